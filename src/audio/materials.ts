/** The resonances of everything that a die can strike. */
import type { Surface } from '../physics/types';

/** One resonance. `decay` is the seconds in which it falls by 60 dB. */
export interface Mode {
  pitch: number;
  gain: number;
  decay: number;
}

/** Pairs go from the lowest mode to the highest. Modes are loudest near `centre` hertz. */
function modes(count: number, pitch: [number, number], centre: number, decay: [number, number]): Mode[] {
  const along = ([low, high]: [number, number], share: number): number => low * (high / low) ** share;
  return Array.from({ length: count }, (_, index) => {
    // Uneven gaps, because evenly spaced modes would sound like a chord.
    const share = (index + 0.9 * ((index * index * 0.618) % 1)) / count;
    const hertz = along(pitch, share);
    return { pitch: hertz, gain: 1 / (1 + 0.5 * Math.log2(hertz / centre) ** 2), decay: along(decay, share) };
  });
}

interface Material {
  /** What rings briefly at the place of the hit. */
  modes: Mode[];
  /** How loud the die's own modes are beside them. */
  die: number;
  /** The peak of the hardest hit, as a share of full scale. */
  peak: number;
}

export const DIE_MODES = modes(14, [2800, 11500], 6200, [0.04, 0.018]);

export const MATERIALS: Record<Surface, Material> = {
  die: { modes: modes(12, [1500, 9500], 5600, [0.045, 0.025]), die: 1, peak: 0.62 },
  lid: { modes: modes(28, [380, 7000], 1900, [0.11, 0.035]), die: 0.8, peak: 0.78 },
  ground: { modes: modes(16, [900, 7500], 3300, [0.02, 0.012]), die: 0.9, peak: 0.72 },
  wall: { modes: modes(20, [450, 5000], 1300, [0.04, 0.015]), die: 0.4, peak: 0.72 },
  dumpster: { modes: modes(18, [900, 8000], 2600, [0.13, 0.07]), die: 0.9, peak: 0.42 },
  can: { modes: modes(16, [1500, 9500], 4200, [0.13, 0.07]), die: 0.9, peak: 0.42 },
};

export type SteelBin = 'dumpster' | 'can';

/** What rings on in the whole bin. */
export const BIN_MODES: Record<SteelBin, Mode[]> = {
  dumpster: modes(44, [150, 6500], 1450, [1.5, 0.6]),
  can: modes(26, [420, 8500], 2400, [1, 0.45]),
};

export function isSteel(surface: Surface): surface is SteelBin {
  return surface in BIN_MODES;
}
