/** What the Dice tray keeps in the browser. */
import * as z from 'zod/mini';
import { MAX_RETHROWN_DICE } from '../physics/settings';
import { storedFormat } from '../storage/stored-value';

/** With more, a leaning die would not be thrown again. */
export const MAX_TRAY_DICE = MAX_RETHROWN_DICE;
export const MAX_HISTORY = 100;

const within = (limit: number) => z.number().check(z.gte(-limit), z.lte(limit));
const handful = <Item extends z.ZodMiniType>(item: Item) => z.array(item).check(z.maxLength(MAX_TRAY_DICE));

const schema = z.object({
  dice: handful(
    z.object({
      position: z.tuple([within(50), within(50), within(50)]),
      rotation: z
        .tuple([within(1.01), within(1.01), within(1.01), within(1.01)])
        .check(z.refine((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01)),
      held: z.boolean(),
    }),
  ),
  /** The newest first. */
  history: z.array(handful(z.object({ face: z.int().check(z.gte(1), z.lte(6)), held: z.boolean() }))),
  /** How many throws there have been since the history was cleared. */
  throws: z.int().check(z.gte(0)),
});

export type StoredTray = z.infer<typeof schema>;
export type TrayDie = StoredTray['dice'][number];
export type ReadThrow = StoredTray['history'][number];

export const STORED_TRAY = storedFormat<StoredTray>('dice-tray', schema, {
  dice: [],
  history: [],
  throws: 0,
});
