/** What years in an alley do to paint and plastic. */
import type { Canvas } from '@napi-rs/canvas';
import { TRAY } from '../../../src/physics/measures';
import { type Random, seededRandom } from '../../../src/physics/random';
import { range, steps } from '../shapes';
import { at, type Brush, dot, picture, slab, word } from './brush';

/** A blot with a wandering edge, about the origin. */
function blot(brush: Brush, random: Random, radius: number): void {
  const phases = range(3).map(() => 7 * random());
  brush.beginPath();
  for (const angle of steps(0, 2 * Math.PI, 48)) {
    const wander = phases.reduce(
      (sum, phase, i) => sum + Math.sin((2 * i + 2 + (i % 2)) * angle + phase) / (5 + 3 * i),
      1,
    );
    brush.lineTo(radius * wander * Math.cos(angle), radius * wander * Math.sin(angle));
  }
}

/** A few lines side by side, as a dragged corner leaves. */
function scuff(brush: Brush, random: Random, length: number, colour: string): void {
  brush.strokeStyle = colour;
  for (const line of range(1 + Math.floor(4 * random() ** 2))) {
    const half = length * (0.25 + 0.25 * random());
    brush.lineWidth = 0.9 + 1.1 * random();
    brush.beginPath();
    brush.moveTo(-half, 4 * line);
    brush.quadraticCurveTo(0, 4 * line + 0.08 * length, half, 4 * line);
    brush.stroke();
  }
}

/** Mid grey is sound paint, darker is dirt, and lighter is a scratch. It tiles both ways. */
export function paintWear(): Canvas {
  const size = 512;
  const seeds = seededRandom(23);
  return picture(size, size, (brush) => {
    brush.fillStyle = '#808080';
    brush.fillRect(0, 0, size, size);
    function scatter(count: number, paint: (random: Random) => void): void {
      for (const _ of range(count)) {
        const [x, y, angle, seed] = [size * seeds(), size * seeds(), 7 * seeds(), Math.floor(1e9 * seeds())];
        for (const tile of range(9))
          at(brush, x + size * ((tile % 3) - 1), y + size * (Math.floor(tile / 3) - 1), angle, () =>
            paint(seededRandom(seed)),
          );
      }
    }
    const fill = (colour: string, least: number, most: number) => (random: Random) => {
      blot(brush, random, least + (most - least) * random());
      brush.fillStyle = colour;
      brush.fill();
    };
    brush.filter = 'blur(9px)';
    scatter(16, fill('#0000001f', 25, 70));
    brush.filter = 'none';
    scatter(9, fill('#00000018', 10, 30));
    scatter(46, fill('#00000070', 1.2, 4.5));
    scatter(44, (random) => scuff(brush, random, 16 + 60 * random(), '#ffffff90'));
  });
}

/** The lid's floor. It is all low in contrast, and has no light marks as large as a pip, so that dice read against it. */
export function paintLidFloor(): Canvas {
  const unit = 72;
  const [width, height] = [TRAY.maxX - TRAY.minX, TRAY.maxZ - TRAY.minZ].map((side) =>
    Math.round(side * unit),
  );
  const random = seededRandom(9);
  const rib = (index: number): number => (0.95 + 1.575 * index) * unit;
  return picture(width, height, (brush) => {
    brush.fillStyle = '#62739a';
    brush.fillRect(0, 0, width, height);
    at(brush, width / 2, rib(2), 0, () => {
      word(brush, 'KEEP LID SHUT', 2, 62, '#46536e');
      word(brush, 'KEEP LID SHUT', 0, 62, '#7183aa');
    });
    at(brush, width * 0.22, rib(4), 0, () => word(brush, 'MAX LOAD 1000 DICE', 0, 27, '#7889ae'));
    at(brush, width * 0.86, rib(3) + 6, -0.12, () => {
      slab(brush, 128, 70, 9, '#8a8a90');
      slab(brush, 118, 60, 6, '#7c5f66');
      word(brush, 'NO HOT', -13, 26, '#a09a98');
      word(brush, 'ASHES', 14, 26, '#a09a98');
      at(brush, 62, 30, 0, () => {
        blot(brush, random, 26);
        brush.fillStyle = '#62739a';
        brush.fill();
      });
    });
    for (const [x, y, radius] of [
      [0.82, 0.13, 58],
      [0.73, 0.2, 14],
      [0.08, 0.62, 44],
      [0.55, 0.94, 36],
      [0.145, 0.7, 9],
    ]) {
      at(brush, x * width, y * height, 0, () => {
        blot(brush, random, radius);
        Object.assign(brush, { fillStyle: '#4a341826', strokeStyle: '#33220f30', lineWidth: 2.5 });
        brush.fill();
        brush.stroke();
      });
    }
    // The raccoon has walked across it.
    for (const step of range(5)) {
      at(brush, 70 + 62 * step, 205 - 38 * step + 30 * (step % 2), 1.05, () => {
        const ink = `#241a20${(52 - 8 * step).toString(16)}`;
        dot(brush, 0, 3, 9, ink);
        for (const toe of steps(-0.8, 0.8, 4))
          at(brush, 0, 0, toe, () => at(brush, 0, -17, 0, () => slab(brush, 4.5, 13, 3, ink)));
      });
    }
    for (const _ of range(14))
      at(brush, width * random(), height * random(), 3 * random(), () =>
        scuff(brush, random, 50 + 110 * random(), '#c8d4f01c'),
      );
    // Dirt gathers along the walls.
    Object.assign(brush, { filter: 'blur(16px)', strokeStyle: '#1d1620a0', lineWidth: 44 });
    brush.strokeRect(0, 0, width, height + 14);
  });
}
