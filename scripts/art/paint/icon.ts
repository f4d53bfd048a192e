import type { Canvas } from '@napi-rs/canvas';
import { PALETTE } from '../palette';
import { at, dieFace, dot, picture, slab } from './brush';

/** A die dropping into the dumpster. A `tab` icon is cropped close, and has no backdrop. */
export function paintIcon(size: number, tab = false): Canvas {
  return picture(size, size, (brush) => {
    const scale = size / (tab ? 70 : 100);
    brush.translate(size / 2, size / 2);
    brush.scale(scale, scale);
    if (!tab) {
      slab(brush, 100, 100, 0, '#3a2a5e');
      dot(brush, 0, 0, 42, PALETTE.yellow);
    }
    at(brush, 2, -14, 0.3, () => dieFace(brush, 5, 30, PALETTE.red, '#ffffff'));
    at(brush, 0, 14, 0, () => {
      slab(brush, 52, 28, 5, PALETTE.navy);
      slab(brush, 48, 24, 3, PALETTE.teal);
      for (const x of [-15, -5, 5, 15]) at(brush, x, 0, 0, () => slab(brush, 3.5, 15, 2, PALETTE.tealLight));
    });
    at(brush, 0, 2, 0, () => {
      slab(brush, 60, 10, 5, PALETTE.navy);
      slab(brush, 56, 6, 3, PALETTE.tealLight);
    });
    for (const x of [-15, 15]) {
      dot(brush, x, 28, 6, PALETTE.navy);
      dot(brush, x, 28, 2.5, PALETTE.cream);
    }
  });
}
