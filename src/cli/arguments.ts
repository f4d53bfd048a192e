import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function fraction(text: string): number {
  const value = Number(text);
  if (text.trim() !== '' && value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

export const seedNumber = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** `npm run cli` runs in the project's root, but a path is relative to the folder in which it was typed. */
export function fromCaller(path: string): string {
  const viaNpmRun = process.env.npm_lifecycle_event === 'cli';
  return resolve((viaNpmRun && process.env.INIT_CWD) || '.', path);
}
