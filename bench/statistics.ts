import { chiSquaredDistributionTable, sum } from 'simple-statistics';

export interface Verdict {
  chiSquare: number;
  /** The chi-square limit, which fair dice exceed once in 200 trials. */
  limit: number;
  fair: boolean;
}

function verdict(observed: number[], expected: number[], freedom: 5 | 25): Verdict {
  const chiSquare = sum(observed.map((count, cell) => (count - expected[cell]) ** 2 / expected[cell]));
  const limit = chiSquaredDistributionTable[freedom][0.005];
  return { chiSquare, limit, fair: chiSquare < limit };
}

function tally(cells: number[], size: number): number[] {
  const counts = new Array<number>(size).fill(0);
  for (const cell of cells) counts[cell]++;
  return counts;
}

function countFaces(faces: number[]): number[] {
  return tally(faces, 7).slice(1);
}

export function uniformity(faces: number[]): Verdict {
  return verdict(countFaces(faces), new Array(6).fill(faces.length / 6), 5);
}

/** Tests whether each face in `firsts` is independent of the face at the same index in `seconds`. */
export function independence(firsts: number[], seconds: number[]): Verdict {
  const pairs = firsts.map((face, index) => 6 * (face - 1) + seconds[index] - 1);
  const columns = countFaces(seconds);
  const expected = countFaces(firsts).flatMap((row) =>
    columns.map((column) => (row * column) / pairs.length),
  );
  return verdict(tally(pairs, 36), expected, 25);
}

export function consecutiveIndependence(faces: number[]): Verdict {
  return independence(faces.slice(0, -1), faces.slice(1));
}
