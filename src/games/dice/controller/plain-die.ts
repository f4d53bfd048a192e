import type { ThrownDie } from '../rules/types';

/** A thrown die, as a controller draws it. Its face is null while it is still rolling. */
export type PlainDie = Omit<ThrownDie, 'face'> & { face: number | null };
