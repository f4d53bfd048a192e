/** The cards' way of drawing: flat colour inside a thick dark line. */

import { Path2D } from '@napi-rs/canvas';
import { INK, PAPER } from '../../../src/games/dino-dump/presenter/sprite-sheet';
import { type Brush, dot } from '../paint/brush';
import type { Piece, Species } from './species';

export { INK, PAPER };

export function fill(brush: Brush, path: string, colour: Brush['fillStyle']): void {
  brush.fillStyle = colour;
  brush.fill(new Path2D(path));
}

export function line(brush: Brush, path: string, width: number, colour = INK): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke(new Path2D(path));
}

export function inked(brush: Brush, path: string, colour: string, width = 4): void {
  fill(brush, path, colour);
  line(brush, path, width);
}

export function placed(brush: Brush, x: number, y: number, scale: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  paint();
  brush.restore();
}

export function fade(brush: Brush, fromY: number, toY: number, from: string, to: string): Brush['fillStyle'] {
  const gradient = brush.createLinearGradient(0, fromY, 0, toY);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

export function eye(brush: Brush, x: number, y: number, radius: number): void {
  dot(brush, x, y, radius + 1.6, INK);
  dot(brush, x, y, radius - 0.8, '#ffffff');
  dot(brush, x + radius * 0.2, y + radius * 0.05, radius * 0.56, INK);
  dot(brush, x + radius * 0.36, y - radius * 0.2, radius * 0.2, '#ffffff');
}

export function drawDinosaur(brush: Brush, species: Species): void {
  const { body, skin, shade, trim } = species;
  const named: Record<string, string> = { skin, shade, trim };
  const draw = ([path, paint]: Piece): void => inked(brush, path, named[paint] ?? paint, 3.6);
  species.behind.forEach(draw);
  fill(brush, body, skin);
  placed(brush, 0, 0, 1, () => {
    brush.clip(new Path2D(body));
    fill(brush, species.belly, '#fff3cfb8');
    fill(brush, species.markings, shade);
    brush.translate(2, 4);
    line(brush, body, 5, '#ffffff48');
  });
  line(brush, body, 4.4);
  species.before.forEach(draw);
  line(brush, species.lines, 3.2);
  eye(brush, ...species.eye);
}

/** A three-toed footprint about the origin, some 60 long. */
export const FOOTPRINT =
  'M0-34Q9-18 7-2Q16-14 28-17Q26 2 14 14Q10 28 0 28Q-10 28-14 14Q-26 2-28-17Q-16-14-7-2Q-9-18 0-34Z';
