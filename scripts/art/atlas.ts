export const ATLAS = { width: 1024, height: 640 } as const;

export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

const cell = (x: number, y: number, width: number, height: number): Cell => ({ x, y, width, height });

/** Where each picture lies in the stickers texture, in pixels. */
export const CELLS = {
  logo: cell(0, 160, 576, 320),
  noDoubles: cell(576, 160, 256, 160),
  fresh: cell(576, 320, 256, 160),
  paw: cell(832, 160, 160, 160),
  banana: cell(832, 320, 160, 160),
  luckySix: cell(0, 480, 160, 160),
  keepOut: cell(160, 480, 256, 160),
  fillLine: cell(416, 544, 384, 96),
  hazard: cell(416, 480, 576, 48),
} as const;

export const numeralCell = (face: number): Cell => cell((face - 1) * 160, 0, 160, 160);

/** A white area of the atlas. Untextured parts use it, so that they share the stickers' material. */
export const BLANK_UV = [0.9, 0.9375];
