/**
 * JavaScript engines agree exactly only on + - * / and Math.sqrt, and a tumble magnifies the last digit.
 * These are built from those alone, so that a seed gives the same throw in every browser.
 */

/** Enough terms of each series for full precision, once its argument has been reduced. */
const TERMS = 10;

export function square(x: number): number {
  return x * x;
}

export function hypot(...sides: number[]): number {
  return Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0));
}

/** The sine of `angle` plus a number of quarter turns, by Taylor's series about the nearest quarter turn. */
function sineAhead(angle: number, quarterTurns: number): number {
  const nearest = Math.round(angle / (Math.PI / 2));
  const rest = angle - nearest * (Math.PI / 2);
  const quadrant = (nearest + quarterTurns) & 3;
  const power = quadrant % 2 === 0 ? 1 : 0;
  let sum = 1;
  for (let term = TERMS; term > 0; term--)
    sum = 1 - (sum * rest * rest) / ((2 * term + power) * (2 * term + power - 1));
  return (quadrant < 2 ? sum : -sum) * (power === 1 ? rest : 1);
}

export function sin(angle: number): number {
  return sineAhead(angle, 0);
}

export function cos(angle: number): number {
  return sineAhead(angle, 1);
}

/** The angle of the point (x, y), which must not be the origin. `x` must not be negative. */
export function atan2(y: number, x: number): number {
  // Four halvings of the angle make the series quick.
  let tangent = y / (x + hypot(x, y));
  for (let halving = 0; halving < 3; halving++) tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let sum = 0;
  for (let term = TERMS; term >= 0; term--) sum = 1 / (2 * term + 1) - sum * tangent * tangent;
  return 16 * tangent * sum;
}

export function acos(cosine: number): number {
  return 2 * atan2(Math.sqrt(1 - cosine), Math.sqrt(1 + cosine));
}

/** For an exponent from 0 to 1: the product of the repeated square roots that its binary digits name. */
export function pow(base: number, exponent: number): number {
  let [result, root, digits] = [1, base, exponent];
  for (; digits > 0 && root !== Math.sqrt(root); digits *= 2, root = Math.sqrt(root)) {
    if (digits < 1) continue;
    result *= root;
    digits -= 1;
  }
  return base === 0 && exponent > 0 ? 0 : result;
}
