/** What this browser keeps of online play: a name, and the token for its place in a room. */
import type { Visitor } from '../../net/connection';
import { shelf, tabShelf } from '../../storage/browser';
import type { Shelf } from '../../storage/safe-storage';

const NAME = 'online/name';
const PLACE = 'online/place';
const ARCHIVED = 'online/archived';

function tokenOn(from: Shelf, code: string | null): string | undefined {
  const [kept, token] = from.read(PLACE)?.split(' ') ?? [];
  return kept === code ? token : undefined;
}

export function lastName(): string {
  return tabShelf.read(NAME) ?? shelf.read(NAME) ?? '';
}

/** After a reload, this tab takes its place back without asking. */
export function returningVisitor(code: string): Visitor | null {
  const token = tokenOn(tabShelf, code);
  return token && lastName() ? { name: lastName(), token, takeOver: true } : null;
}

/** A new tab gets a closed one's place, but sits beside one that is still open. */
export function newVisitor(name: string, code: string | null): Visitor {
  return { name, token: tokenOn(shelf, code) };
}

export function rememberPlace(name: string, code: string, token: string): void {
  for (const each of [shelf, tabShelf]) {
    each.write(NAME, name);
    each.write(PLACE, `${code} ${token}`);
  }
}

export function forgetPlace(): void {
  tabShelf.remove(PLACE);
}

/** True the first time that it is asked of a match, so that a reload doesn't archive it twice. */
export function isNewlyFinished(code: string, match: number): boolean {
  const id = `${code} ${match}`;
  const isNew = shelf.read(ARCHIVED) !== id;
  shelf.write(ARCHIVED, id);
  return isNew;
}
