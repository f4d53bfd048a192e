/** The cup that is being played at this screen. A room's cup is saved with the room. */
import * as z from 'zod/mini';
import { type Cup, cupSchema } from '../../cup/schema';
import { openStoredValue } from '../../storage/browser';
import { type StoredFormat, type StoredValue, storedFormat } from '../../storage/stored-value';

interface SavedCup {
  cup: Cup | null;
  /** The key of its match in play, among the saved matches. */
  match: string | null;
}

const schema = z.object({ cup: z.nullable(cupSchema), match: z.nullable(z.string()) });

export const SAVED_CUP: StoredFormat<SavedCup> = storedFormat<SavedCup>('cup', schema, {
  cup: null,
  match: null,
});

export const savedCup: StoredValue<SavedCup> = openStoredValue(SAVED_CUP);
