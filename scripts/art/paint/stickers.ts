import type { Canvas } from '@napi-rs/canvas';
import { ATLAS, CELLS, type Cell, numeralCell } from '../atlas';
import { PALETTE } from '../palette';
import { at, type Brush, dieFace, dot, picture, slab, word } from './brush';

const { cream, navy, red, yellow, pink, sky, violet } = PALETTE;

function sign(brush: Brush, paper: string, ink: string, first: string, second: string): void {
  slab(brush, 226, 130, 16, paper);
  word(brush, first, -28, 56, ink);
  word(brush, second, 28, 52, ink);
}

const DESIGNS: Record<keyof typeof CELLS, (brush: Brush) => void> = {
  logo(brush) {
    slab(brush, 538, 282, 36, red);
    at(brush, 0, 0, -0.04, () => {
      word(brush, 'DUMPSTER', -66, 106, cream, [[navy, 18]]);
      word(brush, 'DICE', 56, 144, yellow, [[navy, 20]]);
    });
    at(brush, -205, 66, -0.3, () => dieFace(brush, 5, 76, cream, navy));
    at(brush, 207, 50, 0.25, () => dieFace(brush, 3, 76, sky, navy));
  },
  noDoubles: (brush) => sign(brush, yellow, navy, 'NO', 'DOUBLES'),
  fresh: (brush) => sign(brush, violet, cream, 'FRESH', 'TRASH'),
  keepOut: (brush) => sign(brush, navy, cream, 'BANDITS', 'ONLY'),
  paw(brush) {
    dot(brush, 0, 0, 65, pink);
    dot(brush, 0, 20, 25, navy);
    for (const angle of [-0.95, -0.32, 0.32, 0.95])
      at(brush, 0, 14, angle, () => dot(brush, 0, -46, 12, navy));
  },
  banana(brush) {
    dot(brush, 0, 0, 65, violet);
    brush.fillStyle = yellow;
    brush.beginPath();
    brush.moveTo(-40, -34);
    brush.bezierCurveTo(-58, 40, 20, 62, 50, 12);
    brush.quadraticCurveTo(-16, 24, -28, -36);
    brush.fill();
    dot(brush, -34, -36, 8, navy);
  },
  luckySix: (brush) => dieFace(brush, 6, 110, sky, cream),
  fillLine(brush) {
    slab(brush, 360, 72, 10, navy);
    word(brush, 'DOUBLES GO HERE', 0, 43, cream);
  },
  hazard(brush) {
    slab(brush, 576, 48, 0, yellow);
    for (let x = -288; x <= 288; x += 64) at(brush, x, 0, 0.7, () => slab(brush, 24, 120, 0, navy));
  },
};

function inCell(brush: Brush, { x, y, width, height }: Cell, paper: string, paint: () => void): void {
  at(brush, x + width / 2, y + height / 2, 0, () => {
    slab(brush, width, height, 0, paper);
    brush.clip();
    paint();
  });
}

export function paintStickers(): Canvas {
  return picture(ATLAS.width, ATLAS.height, (brush) => {
    brush.fillStyle = '#ffffff';
    brush.fillRect(0, 0, ATLAS.width, ATLAS.height);
    for (let face = 1; face <= 6; face++) {
      inCell(brush, numeralCell(face), navy, () => word(brush, String(face), 0, 156, cream));
    }
    for (const name of Object.keys(CELLS) as (keyof typeof CELLS)[]) {
      inCell(brush, CELLS[name], cream, () => DESIGNS[name](brush));
    }
  });
}
