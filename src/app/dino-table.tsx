import type { OpenTable } from '../ui/match/table';

export function openTable(): OpenTable {
  throw new Error('Dino Dump can be simulated and replayed, but has no table to be drawn on.');
}
