import type { Canvas } from '@napi-rs/canvas';
import { DECK, PILE, SLAB } from '../../../src/games/dino-dump/presenter/measures';
import { seededRandom } from '../../../src/physics/random';
import { at, type Brush, dot, picture } from '../paint/brush';
import { range } from '../shapes';
import { FOOTPRINT, fill, line, placed } from './ink';

const PIXELS = 64;
const [WIDTH, HEIGHT] = [SLAB.width * PIXELS, Math.round(SLAB.depth * PIXELS)];
const BONE = '#dcc29c';

/** A point on the slab's edge, which is between an ellipse and a rectangle, and a little uneven. */
export function slabEdge(angle: number, inset = 0, rough = 1): [x: number, z: number] {
  const bulge = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.48;
  const chipped = inset + rough * (0.2 + 0.1 * Math.sin(angle * 11) + 0.08 * Math.sin(angle * 23 + 1));
  return [
    bulge(Math.cos(angle)) * (SLAB.width / 2 - chipped),
    bulge(Math.sin(angle)) * (SLAB.depth / 2 - chipped),
  ];
}

/** A groove, lit from the upper left. */
function carve(brush: Brush, path: string, width: number, colour = '#4a2f2a80'): void {
  placed(brush, 1.5, 2.5, 1, () => line(brush, path, width, '#ffe2b438'));
  line(brush, path, width, colour);
}

function fossil(brush: Brush, path: string, width: number): void {
  placed(brush, 2, 3, 1, () => line(brush, path, width + 3, '#40282455'));
  line(brush, path, width, BONE);
}

function ammonite(): string {
  const point = (angle: number, share = 1): string => {
    const radius = 5 * Math.exp(angle * 0.15) * share;
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  };
  const spiral = range(121).map((i) => point(i * 0.16));
  const ribs = range(31).map((i) => `M${point(19.2 - i * 0.36)}L${point(19.1 - i * 0.36, 0.42)}`);
  return `M${spiral.join('L')}${ribs.join('')}`;
}

function fish(): string {
  const ribs = range(7).map((i) => {
    const [x, reach] = [36 - i * 19, 44 - i * 4.5];
    return `M${x - 14} ${-reach}Q${x + 10} 0 ${x - 14} ${reach}`;
  });
  return `M-104 0H56M-104 0L-136-30M-104 0L-140 0M-104 0L-136 30M56-38Q96-30 116 0Q96 30 56 38ZM82-8v1${ribs.join('')}`;
}

/** The table's top: sandstone with fossils in it. */
export function paintStone(): Canvas {
  const random = seededRandom(140);
  const onSlab = (brush: Brush, x: number, z: number, angle: number, paint: () => void): void =>
    at(brush, x * PIXELS, z * PIXELS, angle, paint);
  const anywhere = (): [number, number] => [(random() - 0.5) * WIDTH, (random() - 0.5) * HEIGHT];

  return picture(WIDTH, HEIGHT, (brush) => {
    brush.translate(WIDTH / 2, HEIGHT / 2);
    const glow = brush.createRadialGradient(0, 0, 120, 0, 0, WIDTH * 0.56);
    glow.addColorStop(0, '#a88a68');
    glow.addColorStop(1, '#725a50');
    brush.fillStyle = glow;
    brush.fillRect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);

    for (const patch of range(420)) {
      const size = 20 + random() ** 2 * 130;
      const corners = range(7).map((i) =>
        [Math.cos(i * 0.9) * 1.4, Math.sin(i * 0.9)]
          .map((way) => way * size * (0.6 + random() * 0.5))
          .join(' '),
      );
      at(brush, ...anywhere(), 0, () =>
        fill(brush, `M${corners.join('L')}Z`, patch % 2 ? '#ffe6c409' : '#38263a0b'),
      );
    }
    for (const speck of range(3600))
      dot(brush, ...anywhere(), 1 + random() ** 3 * 4, speck % 2 ? '#ffe9c61c' : '#35201c20');
    for (const crack of range(15)) {
      let [x, z] = slabEdge(crack * 0.42 + random() * 0.2);
      const points = range(6).map(() => {
        const point = `${x * PIXELS} ${z * PIXELS}`;
        [x, z] = [x * 0.965 + (random() - 0.5) * 0.6, z * 0.95 + (random() - 0.5) * 0.5];
        return point;
      });
      carve(brush, `M${points.join('L')}`, 2.5);
    }

    const border = range(240).map((i) =>
      slabEdge((i * Math.PI) / 120, 0.85, 0)
        .map((value) => value * PIXELS)
        .join(' '),
    );
    carve(brush, `M${border.join('L')}Z`, 6);
    brush.globalAlpha = 0.62;
    onSlab(brush, -11.6, -0.4, 0.6, () => fossil(brush, ammonite(), 6));
    onSlab(brush, 11.6, -0.6, -0.5, () => fossil(brush, fish(), 8));
    onSlab(brush, 6, 5.6, 2, () => placed(brush, 0, 0, 0.5, () => fossil(brush, ammonite(), 8)));
    brush.globalAlpha = 1;
    for (const step of range(5)) {
      onSlab(brush, -12.2 + step * 1.65, 4.6 + step * 0.2 + (step % 2) * 0.9, 1.65, () => {
        placed(brush, 2, -2, 1.15, () => fill(brush, FOOTPRINT, '#ffe2b422'));
        placed(brush, 0, 0, 1.15, () => fill(brush, FOOTPRINT, '#4a2f2a55'));
      });
    }
    for (const { x, z } of [DECK, PILE]) {
      onSlab(brush, x, z, 0, () => {
        const hollow = 'M-70-118H70Q86-118 86-102V102Q86 118 70 118H-70Q-86 118-86 102V-102Q-86-118-70-118Z';
        fill(brush, hollow, '#4a2f2a30');
        carve(brush, hollow, 4);
        placed(brush, 0, 4, 1.7, () => fill(brush, FOOTPRINT, '#4a2f2a40'));
      });
    }
  });
}
