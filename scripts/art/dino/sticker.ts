import type { Canvas } from '@napi-rs/canvas';
import { dot, picture } from '../paint/brush';
import { eye, INK, inked, line, PAPER, placed } from './ink';

const POO = 'M17 4c4 2 4 5 3 7 4 0 5 4 3 6 6 2 4 9-1 9H10c-6 0-7-7-1-9-2-3 0-6 4-6 3-1 5-3 4-7z';

/** The round sticker that the loser wears. The game writes its words. */
export function paintSticker(): Canvas {
  return picture(512, 512, (brush) => {
    dot(brush, 256, 256, 400, PAPER);
    dot(brush, 256, 256, 240, INK);
    dot(brush, 256, 256, 230, '#ffd23f');
    placed(brush, 256 - 16 * 10.5, 4, 10.5, () => {
      inked(brush, POO, '#8a5326', 0.9);
      line(brush, 'M10 16.6q6 1.2 12 0M13 11q4 1 7 0', 0.6);
    });
    for (const x of [220, 292]) eye(brush, x, 222, 26);
  });
}
