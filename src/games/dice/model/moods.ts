import type { Note } from './hud-state';

/** How a seat's character takes what has just happened to its die. A die that is simply dumped leaves it calm. */
export function moodAfter(note: Note | null): 'glad' | 'glum' | undefined {
  switch (note?.type) {
    case 'placed':
    case 'set':
    case 'shut-out':
      return 'glad';
    case 'fumble':
    case 'fined':
    case 'spilled':
    case 'misread':
      return 'glum';
    case 'dumped':
      return note.cause && note.cause.kind !== 'taken' ? 'glum' : undefined;
    default:
      return undefined;
  }
}
