/** What this browser remembers for online play: a name, and the token that gets its place in a room back. */
import type { Identity } from '../../net/connection';
import { localStore, sessionStore } from '../../storage/browser';
import type { SafeStorage } from '../../storage/safe-storage';

const NAME = 'online/name';
const PLACE = 'online/place';
const ARCHIVED = 'online/archived';

function savedToken(store: SafeStorage, code: string | null): string | undefined {
  const [kept, token] = store.read(PLACE)?.split(' ') ?? [];
  return kept === code ? token : undefined;
}

export function lastName(): string {
  return sessionStore.read(NAME) ?? localStore.read(NAME) ?? '';
}

/** After a reload, this tab takes its place back without asking. */
export function returningIdentity(code: string): Identity | null {
  const token = savedToken(sessionStore, code);
  return token && lastName() ? { name: lastName(), token, takeOver: true } : null;
}

/** A new tab takes the place of a closed one, but joins as another person if the first is still open. */
export function newIdentity(name: string, code: string | null): Identity {
  return { name, token: savedToken(localStore, code) };
}

export function rememberPlace(name: string, code: string, token: string): void {
  for (const each of [localStore, sessionStore]) {
    each.write(NAME, name);
    each.write(PLACE, `${code} ${token}`);
  }
}

export function forgetPlace(): void {
  sessionStore.remove(PLACE);
}

/** True only the first time for each match, so that a reload doesn't archive it twice. */
export function isNewlyFinished(code: string, match: number): boolean {
  const id = `${code} ${match}`;
  const isNew = localStore.read(ARCHIVED) !== id;
  localStore.write(ARCHIVED, id);
  return isNew;
}
