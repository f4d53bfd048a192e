import type { Canvas } from '@napi-rs/canvas';
import { seededRandom } from '../../../src/physics/random';
import { PALETTE } from '../palette';
import { at, type Brush, dieFace, dot, picture, slab, word } from './brush';

interface Bond {
  size: number;
  columns: number;
  rows: number;
  joint: number;
  corner: number;
  mortar: string;
  colours: string[];
  /** The light on each block's upper edge. */
  edge: string;
}

/** Blocks laid in staggered rows, which tile both ways. */
function masonry(seed: number, bond: Bond): Canvas {
  const { size, columns, rows, joint, corner, colours } = bond;
  const random = seededRandom(seed);
  const [width, height] = [size / columns, size / rows];
  return picture(size, size, (brush) => {
    brush.fillStyle = bond.mortar;
    brush.fillRect(0, 0, size, size);
    for (let i = 0; i < rows * columns; i++) {
      const row = Math.floor(i / columns);
      const colour = colours[Math.floor(random() * colours.length)];
      const tilt = (random() - 0.5) * 0.03;
      const flecks = [0, 1, 2].map(() => [
        (random() - 0.5) * width * 0.7,
        (random() - 0.5) * height * 0.6,
        1 + random() * 2,
      ]);
      for (const wrap of [0, -size]) {
        at(brush, ((i % columns) + 0.5 + (row % 2) / 2) * width + wrap, (row + 0.5) * height, tilt, () => {
          slab(brush, width - joint, height - joint, corner, colour);
          slab(brush, width - joint, height - joint, corner, bond.edge);
          at(brush, 1, 1.5, 0, () => slab(brush, width - joint - 2, height - joint - 3, corner, colour));
          for (const [x, y, radius] of flecks) dot(brush, x, y, radius, '#00000012');
        });
      }
    }
  });
}

export function paintBricks(): Canvas {
  const colours = ['#b87466', '#a9675e', '#c2836f', '#9f6664', '#b26e66'];
  return masonry(3, {
    size: 384,
    columns: 4,
    rows: 8,
    joint: 6,
    corner: 7,
    mortar: '#6c4e56',
    colours,
    edge: '#ffd9b040',
  });
}

/** Low in contrast, so that dice read against it. */
export function paintPaving(): Canvas {
  const colours = ['#7b7380', '#776f7e', '#7f7682', '#746e7c'];
  return masonry(5, {
    size: 768,
    columns: 4,
    rows: 6,
    joint: 6,
    corner: 16,
    mortar: '#5d5668',
    colours,
    edge: '#ffffff1c',
  });
}

function drip(brush: Brush, x: number, length: number): void {
  at(brush, x, 50 + length / 2, 0, () => slab(brush, 7, length, 3, PALETTE.pink));
}

export function paintGraffiti(): Canvas {
  return picture(384, 192, (brush) => {
    at(brush, 156, 88, -0.1, () => {
      drip(brush, -96, 28);
      drip(brush, -14, 40);
      drip(brush, 70, 24);
      word(brush, 'ROLL!', 6, 104, PALETTE.yellow, [
        [PALETTE.pink, 32],
        [PALETTE.navy, 15],
      ]);
    });
    at(brush, 336, 74, 0.35, () => dieFace(brush, 5, 56, PALETTE.tealLight, PALETTE.navy));
  });
}
