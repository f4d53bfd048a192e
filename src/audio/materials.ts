import type { Random } from '../physics/random';
import type { Surface } from '../physics/types';
import type { Layer } from './voice';

/** One resonant mode of a struck object. */
type Mode = [pitch: number, gain: number, decay: number];

interface Material {
  /** The burst of noise at the moment of impact. */
  click: Mode;
  /** Lowest first. */
  modes: Mode[];
  echo: number;
}

/** Steel's modes are inharmonic and decay slowly. Plastic's and stone's decay quickly. */
export const MATERIALS: Record<Surface, Material> = {
  die: {
    click: [4600, 0.7, 0.02],
    modes: [
      [2750, 0.2, 0.035],
      [4150, 0.18, 0.028],
      [6300, 0.1, 0.02],
    ],
    echo: 0.1,
  },
  lid: {
    click: [2100, 0.6, 0.03],
    modes: [
      [195, 0.3, 0.12],
      [410, 0.24, 0.085],
      [790, 0.15, 0.06],
      [1680, 0.08, 0.035],
    ],
    echo: 0.12,
  },
  ground: {
    click: [2300, 0.8, 0.035],
    modes: [
      [150, 0.2, 0.04],
      [1900, 0.14, 0.025],
    ],
    echo: 0.2,
  },
  wall: {
    click: [1300, 0.9, 0.04],
    modes: [
      [260, 0.22, 0.07],
      [1150, 0.16, 0.035],
    ],
    echo: 0.35,
  },
  dumpster: {
    click: [1700, 0.4, 0.035],
    modes: [
      [92, 0.2, 0.9],
      [171, 0.17, 0.8],
      [293, 0.14, 0.7],
      [467, 0.12, 0.55],
      [811, 0.08, 0.4],
      [1390, 0.05, 0.3],
    ],
    echo: 0.35,
  },
  can: {
    click: [3400, 0.4, 0.03],
    modes: [
      [388, 0.16, 0.5],
      [701, 0.15, 0.45],
      [1187, 0.12, 0.38],
      [1930, 0.09, 0.3],
      [3110, 0.05, 0.2],
    ],
    echo: 0.3,
  },
};

/**
 * One impact, of `force` 0 to 1. A harder one is brighter as well as louder. `damping`, 0 to 1, shortens
 * the ring, as a load of dice does in a bin. The modes vary a little at random each time.
 */
export function strike(surface: Surface, force: number, random: Random, damping = 0): Layer[] {
  const { click, modes } = MATERIALS[surface];
  const vary = (share: number): number => 1 + share * (2 * random() - 1);
  const tuning = vary(0.05);
  const rings = modes.map(
    ([pitch, gain, decay], order): Layer => ({
      wave: 'sine',
      pitch: pitch * tuning * vary(0.015),
      gain: gain * force ** (1 + 0.12 * order) * vary(0.35) * (1 - 0.35 * damping),
      decay: decay * vary(0.15) * (1 - 0.75 * damping),
    }),
  );
  const pitch = click[0] * (0.75 + 0.4 * force) * vary(0.12);
  return [{ wave: 'noise', pitch, gain: click[1] * force, decay: click[2], focus: 1.1 }, ...rings];
}
