/** The one IndexedDB database. It holds finished matches and their summaries, told apart by the start of their keys. */
import type { GameCatalogue } from '../match/game';
import type { SafeStorage } from './safe-storage';

export const MATCH_PREFIX = 'match/';
export const SUMMARY_PREFIX = 'summary/';

/** The entries that share a prefix. */
export interface Section {
  keys(): Promise<string[]>;
  get(key: string): Promise<unknown>;
  getMany(keys: string[]): Promise<unknown[]>;
  set(key: string, value: unknown): Promise<void>;
  setMany(entries: [key: string, value: unknown][]): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface MatchStoreDeps {
  games: GameCatalogue;
  storage: SafeStorage;
  archive: Section;
  summaries: Section;
  now(): number;
  newId(): string;
}
