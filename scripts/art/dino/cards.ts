import type { Canvas } from '@napi-rs/canvas';
import { cellOf, DESIGN, SHEET } from '../../../src/games/dino-dump/presenter/sprite-sheet';
import {
  CARDS,
  type Card,
  isPower,
  numberOf,
  type Power,
  type Suit,
  suitOf,
} from '../../../src/games/dino-dump/rules/cards';
import { at, type Brush, dot, picture, word } from '../paint/brush';
import { drawDinosaur, FOOTPRINT, fade, fill, INK, inked, line, PAPER, placed } from './ink';
import { POWER_DESIGNS } from './powers';
import { SPECIES } from './species';

const { width: WIDTH, height: HEIGHT, scale: SCALE } = DESIGN;
const WHOLE = `M0 0H${WIDTH}V${HEIGHT}H0Z`;
/** The middle of the strip that shows when cards overlap. */
const INDEX_X = 40;

/** Each colour has its own symbol and skyline: volcano, jungle, sea and desert. */
const LANDS: Record<
  Suit,
  { sky: [string, string]; far: string; ground: string; symbol: string; skyline: string }
> = {
  red: {
    sky: ['#d9262f', '#ff9068'],
    far: '#c2373a',
    ground: '#8e1c2a',
    symbol: 'M-6-14H6L19 15H-19Z',
    skyline: 'M0 250L34 176H54L92 250L150 236L200 160H222L250 216V350H0Z',
  },
  green: {
    sky: ['#12903f', '#9be070'],
    far: '#35a04c',
    ground: '#136136',
    symbol: 'M-15 16Q-22-16 17-17Q20 18-15 16Z',
    skyline: 'M0 200Q20 170 44 200Q70 186 80 226Q130 240 170 216Q176 176 208 186Q226 150 250 172V350H0Z',
  },
  blue: {
    sky: ['#1559d6', '#7fd0ff'],
    far: '#3585e0',
    ground: '#143f94',
    symbol: 'M0-19Q15 0 14 6Q12 18 0 18Q-12 18-14 6Q-15 0 0-19Z',
    skyline:
      'M0 226Q22 240 42 220Q62 240 84 220Q104 240 126 220Q146 240 168 220Q188 240 210 220Q230 240 250 222V350H0Z',
  },
  yellow: {
    sky: ['#ffb800', '#ffec8a'],
    far: '#eda923',
    ground: '#96560c',
    symbol: 'M0-19L6-7L19-5L10 5L12 18L0 12L-12 18L-10 5L-19-5L-6-7Z',
    skyline: 'M0 196H36L46 240Q120 216 176 240L188 180H228L236 214H250V350H0Z',
  },
};

function rounded(brush: Brush, inset: number, radius: number): void {
  brush.beginPath();
  brush.roundRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, radius);
}

function framed(brush: Brush, [top, bottom]: [string, string], paint: () => void): void {
  fill(brush, WHOLE, PAPER);
  rounded(brush, 0, 20);
  brush.strokeStyle = '#b39a78';
  brush.lineWidth = 3;
  brush.stroke();
  placed(brush, 0, 0, 1, () => {
    rounded(brush, 9, 13);
    brush.clip();
    fill(brush, WHOLE, fade(brush, 40, 260, top, bottom));
    paint();
  });
}

function rays(brush: Brush, x: number, y: number): void {
  for (let ray = 0; ray < 12; ray++)
    at(brush, x, y, (ray * Math.PI) / 6, () => fill(brush, 'M0 0L-36-280H36Z', '#ffffff14'));
}

function numberCard(brush: Brush, suit: Suit, number: number): void {
  const { sky, far, ground, symbol, skyline } = LANDS[suit];
  const species = SPECIES[number - 1];
  framed(brush, sky, () => {
    rays(brush, 145, 175);
    dot(brush, 145, 175, 84, '#fffbe670');
    fill(brush, skyline, far);
    fill(brush, 'M0 284Q125 262 250 284V350H0Z', ground);
    fill(brush, 'M44 298a86 9 0 1 0 172 0a86 9 0 1 0-172 0', '#00000038');
    placed(brush, 20, 101, 1.05, () => drawDinosaur(brush, species));
    at(brush, INDEX_X + 3, 0, 0, () => word(brush, String(number), 55, 96, '#ffffff', [[INK, 12]]));
    placed(brush, INDEX_X, 122, 1.08, () => inked(brush, symbol, '#ffffff', 4.5));
    placed(brush, 214, 36, 0.8, () => fill(brush, symbol, '#ffffff70'));
  });
}

function powerCard(brush: Brush, power: Power): void {
  const { sky, picture: draw, index } = POWER_DESIGNS[power];
  framed(brush, sky, () => {
    rays(brush, 130, 186);
    at(brush, 130, 186, 0, () => draw(brush));
    fill(brush, 'M0 276Q125 262 250 276V350H0Z', INK);
    placed(brush, INDEX_X + 1, 48, 1.12, () => index(brush));
  });
}

function back(brush: Brush): void {
  framed(brush, ['#33225c', '#33225c'], () => {
    for (let row = 0; row < 8; row++) {
      for (let column = 0; column < 6; column++) {
        const [x, y] = [column * 50 + (row % 2) * 25, row * 46 + 14];
        at(brush, x, y, 0.5, () => placed(brush, 0, 0, 0.46, () => fill(brush, FOOTPRINT, '#49347e')));
      }
    }
    rounded(brush, 19, 8);
    brush.strokeStyle = '#ffb43c';
    brush.lineWidth = 3;
    brush.stroke();
    at(brush, WIDTH / 2, HEIGHT / 2, 0, () => {
      dot(brush, 0, 0, 70, INK);
      dot(brush, 0, 0, 65, '#ffb43c');
      line(brush, 'M-55 0a55 55 0 1 0 110 0a55 55 0 1 0-110 0', 3, '#d97d1e');
      placed(brush, 0, 4, 1.35, () => fill(brush, FOOTPRINT, INK));
    });
  });
}

function paintCard(brush: Brush, card: Card | null): void {
  if (card === null) back(brush);
  else if (isPower(card)) powerCard(brush, card);
  else numberCard(brush, suitOf(card) as Suit, numberOf(card) as number);
}

/** They have numbers, but no words: the game writes those in the player's language. */
export function paintCards(): Canvas {
  return picture(
    Math.round(WIDTH * SCALE * SHEET.columns),
    Math.round(HEIGHT * SCALE * SHEET.rows),
    (brush) => {
      for (const card of [...CARDS, null]) {
        const { column, row } = cellOf(card);
        placed(brush, column * WIDTH * SCALE, row * HEIGHT * SCALE, SCALE, () => paintCard(brush, card));
      }
    },
  );
}
