/** The lettering on a video: its captions, and the card that it ends on. */
import { clamp, smoothstep } from '../physics/maths';
import type { EndCard } from '../ui/footage';
import { canvasFont } from '../ui/one-typeface';

export const CARD_SECONDS = 2;
const UNSPACED = /^[\p{Script=Han}\p{Script=Katakana}\p{Script=Hiragana}\p{Script=Thai}]/u;
const [NIGHT, SUN, PAPER] = ['#1c142e', '#ffd23f', '#fff7e8'];

/** Sizes are in hundredths of the picture's mean side, so that lettering weighs the same in every shape. */
const unitOf = ({ canvas }: CanvasRenderingContext2D): number =>
  Math.sqrt(canvas.width * canvas.height) / 100;

function setFont(brush: CanvasRenderingContext2D, text: string, size: number): void {
  brush.font = canvasFont(text, size * unitOf(brush));
}

/** `whole` is the text that this line is part of, so that its lines share a typeface. */
function write(
  brush: CanvasRenderingContext2D,
  text: string,
  y: number,
  size: number,
  colour: string,
  whole = text,
): void {
  const { width } = brush.canvas;
  setFont(brush, whole, size);
  // What is too long is made smaller, not squeezed.
  const fitted = size * Math.min(1, (0.92 * width) / brush.measureText(text).width);
  setFont(brush, whole, fitted);
  Object.assign(brush, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 0.28 * fitted * unitOf(brush),
    strokeStyle: NIGHT,
    fillStyle: colour,
  });
  brush.strokeText(text, width / 2, y);
  brush.fillText(text, width / 2, y);
}

/** Breaks at the space nearest to the middle, or between words where the script has no spaces. */
export function inTwoLines(text: string): string[] {
  const breaks = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
    .filter(({ index }) => index > 0)
    .filter(
      ({ index, isWordLike, segment }) => text[index - 1] === ' ' || (isWordLike && UNSPACED.test(segment)),
    )
    .map(({ index }) => index);
  const [at] = breaks.sort((a, b) => Math.abs(2 * a - text.length) - Math.abs(2 * b - text.length));
  return at ? [text.slice(0, at).trimEnd(), text.slice(at)] : [text];
}

export function drawCaption(brush: CanvasRenderingContext2D, text: string): void {
  const { width, height } = brush.canvas;
  const size = 5;
  setFont(brush, text, size);
  const fits = brush.measureText(text).width < 0.92 * width;
  const lines = fits ? [text] : inTwoLines(text);
  // The apps that show upright videos put their own buttons over the bottom.
  const bottom = (height > width ? 0.82 : 0.92) * height;
  for (const [index, line] of lines.entries())
    write(brush, line, bottom - (lines.length - 1 - index) * 1.2 * size * unitOf(brush), size, SUN, text);
}

/** The card slides up under the last picture, which moves aside for it. */
export function drawCard(
  brush: CanvasRenderingContext2D,
  picture: CanvasImageSource,
  { headline, detail }: EndCard,
  seconds: number,
): void {
  const { width, height } = brush.canvas;
  const unit = unitOf(brush);
  const cover = (height > width ? 38 : 25) * unit * smoothstep(clamp(seconds / 0.35, 0, 1));
  const top = height - cover;
  brush.drawImage(picture, 0, -cover / 2);
  brush.fillStyle = NIGHT;
  brush.fillRect(0, top, width, cover);
  brush.fillStyle = SUN;
  brush.fillRect(0, top, width, Math.min(cover, 0.6 * unit));
  const pop = 1 + 0.18 * Math.sin(Math.PI * clamp((seconds - 0.25) / 0.3, 0, 1));
  write(brush, headline, top + 7.3 * unit, 10 * pop, PAPER);
  write(brush, detail, top + 14.6 * unit, 3.6, PAPER);
  write(brush, 'Dumpster Dice', top + 20.4 * unit, 5.4, SUN);
}
