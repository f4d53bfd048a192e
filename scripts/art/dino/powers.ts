/** The power cards. Each picture is drawn about the origin, within about 80 each way. */
import type { Power } from '../../../src/games/dino-dump/rules/cards';
import { at, type Brush, dot, word } from '../paint/brush';
import { eye, FOOTPRINT, fill, INK, inked, line, PAPER, placed } from './ink';
import { SPECIES } from './species';

interface PowerDesign {
  sky: [string, string];
  picture(brush: Brush): void;
  /** The small symbol for the card's corner, within 24 of the origin each way. */
  index(brush: Brush): void;
}

const SUN = '#ffd23f';
const FLAME =
  'M2-30Q6-14 15-8Q17-14 16-18Q28-2 22 13Q16 26 0 26Q-18 26-23 10Q-26-4-14-16Q-14-8-9-6Q-10-20 2-30Z';
const BENT_ARROW = 'M-68-14Q-54-70 6-70Q34-70 50-52L64-66L70-14L18-20L33-35Q22-46 4-46Q-34-46-44-8Z';
const DOWN_ARROW = 'M-16-50H16V4H38L0 52L-38 4H-16Z';

function flame(brush: Brush): void {
  inked(brush, FLAME, '#ff7a2a');
  placed(brush, 0, 10, 0.52, () => fill(brush, FLAME, SUN));
}

function twoArrows(brush: Brush, width: number): void {
  inked(brush, BENT_ARROW, SUN, width);
  at(brush, 0, 0, Math.PI, () => inked(brush, BENT_ARROW, PAPER, width));
}

export const POWER_DESIGNS: Record<Power, PowerDesign> = {
  'back-to-1': {
    sky: ['#0a6f78', '#22b8a8'],
    picture(brush) {
      placed(brush, 0, 4, 1.15, () => {
        brush.scale(-1, 1);
        inked(brush, BENT_ARROW, SUN);
      });
      inked(brush, 'M4-36Q44-30 50 28Q50 72 4 72Q-42 72-42 28Q-36-30 4-36Z', PAPER, 5);
      for (const [x, y, radius] of [
        [-24, 44, 7],
        [32, 14, 6],
        [28, 52, 5],
        [-18, 0, 4],
      ])
        dot(brush, x, y, radius, '#9fe3d2');
      at(brush, 4, 0, 0, () => word(brush, '1', 22, 84, '#0a6f78'));
    },
    index(brush) {
      at(brush, 9, 0, 0, () => word(brush, '1', 0, 62, PAPER, [[INK, 9]]));
      inked(brush, 'M-25 2L-8-12V16Z', SUN);
    },
  },
  'cant-see-me': {
    sky: ['#4a5878', '#93a9c9'],
    picture(brush) {
      placed(brush, -84, -82, 0.86, () => {
        const { body, before } = SPECIES[7];
        brush.setLineDash([9, 11]);
        for (const path of [body, before[0][0]]) {
          fill(brush, path, '#ffffff44');
          line(brush, path, 5, PAPER);
        }
        eye(brush, 146, 32, 12);
        eye(brush, 122, 34, 14);
      });
    },
    index(brush) {
      inked(brush, 'M-25 0Q0-32 25 0Q0 32-25 0Z', PAPER);
      dot(brush, 0, 0, 9, INK);
      line(brush, 'M-18 20L18-20', 10);
      line(brush, 'M-18 20L18-20', 4, SUN);
    },
  },
  '4-or-under': {
    sky: ['#a8246e', '#f06aa8'],
    picture(brush) {
      at(brush, -38, 0, -0.08, () => word(brush, '4', 0, 160, PAPER, [[INK, 12]]));
      placed(brush, 50, 4, 1.1, () => inked(brush, DOWN_ARROW, SUN, 5));
    },
    index(brush) {
      word(brush, '4', -2, 62, PAPER, [[INK, 9]]);
      inked(brush, 'M-16 28H16L0 46Z', SUN);
    },
  },
  'switch-direction': {
    sky: ['#4a2a9c', '#9a6cf0'],
    picture(brush) {
      placed(brush, 0, 0, 1.05, () => twoArrows(brush, 5));
      placed(brush, 0, 2, 0.85, () => inked(brush, FOOTPRINT, '#a5e05a', 5));
    },
    index: (brush) => placed(brush, 0, 0, 0.35, () => twoArrows(brush, 10)),
  },
  'burn-deck': {
    sky: ['#2e1630', '#d8481f'],
    picture(brush) {
      placed(brush, 0, -34, 1.6, () => flame(brush));
      inked(brush, 'M-96 84Q-46 50-28-6Q0 4 28-6Q46 50 96 84Z', '#5d4058', 5);
      inked(
        brush,
        'M-28-6Q0 4 28-6L38 20Q32 34 24 22Q20 54 8 46Q2 20-6 26Q-12 42-20 28Q-30 34-38 20Z',
        '#ff9a2a',
      );
      for (const [x, y, radius] of [
        [-58, -30, 7],
        [60, -42, 8],
        [-72, 8, 5],
        [70, 0, 5],
      ])
        dot(brush, x, y, radius, SUN);
    },
    index: flame,
  },
};
