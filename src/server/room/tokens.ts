import { createHash } from 'node:crypto';
import type { Random } from '../../physics/random';

/** 128 bits. */
export function randomToken(random: Random): string {
  const digit = (): string => Math.floor(random() * 16).toString(16);
  return Array.from({ length: 32 }, digit).join('');
}

/** Only the hash is stored, so reading a saved room doesn't let anyone take a seat. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64');
}
