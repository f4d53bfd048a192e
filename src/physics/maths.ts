import { cos, sin, square } from './portable-math';
import type { Random } from './random';
import type { Quat, Vec3 } from './types';

/** NaN becomes the middle of the range. */
export function clamp(value: number, low: number, high: number): number {
  return Number.isNaN(value) ? (low + high) / 2 : Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(random: Random, low: number, high: number): number {
  return mix(low, high, random());
}

export function smoothstep(share: number): number {
  const t = clamp(share, 0, 1);
  return t * t * (3 - 2 * t);
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt(square(a[0] - b[0]) + square(a[1] - b[1]) + square(a[2] - b[2]));
}

/** Uniform over all rotations (Shoemake's method). */
export function randomRotation(random: Random): Quat {
  const split = random();
  const first = 2 * Math.PI * random();
  const second = 2 * Math.PI * random();
  const a = Math.sqrt(1 - split);
  const b = Math.sqrt(split);
  return [a * sin(first), a * cos(first), b * sin(second), b * cos(second)];
}

export function randomDirection(random: Random): Vec3 {
  const y = between(random, -1, 1);
  const angle = 2 * Math.PI * random();
  const across = Math.sqrt(1 - y * y);
  return [across * cos(angle), y, across * sin(angle)];
}
