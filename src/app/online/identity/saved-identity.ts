/** What this browser remembers for online play: a name, and the tokens that get its places in rooms back. */

import { finishesFor, progress } from '../../../games/progress';
import type { Finish } from '../../../match/finishes';
import { hasDefaultName } from '../../../match/seat';
import type { Preferences } from '../../../net/client-messages';
import type { Identity } from '../../../net/connection';
import { localStore, mainPlayer, players, sessionStore } from '../../../storage/browser';
import { profileOf } from './online-seats';

export interface Place {
  code: string;
  token: string;
  name: string;
}

const NAME = 'online/name';
const BROWSER = 'online/browser';
/** This tab's place, as "CODE TOKEN". */
const PLACE = 'online/place';
/** Each place has a key of its own, ending in its token, so that one tab never writes over another's. */
const PLACES = 'online/places/';
/** Longer than any room lasts. */
const KEEP_MS = 86_400_000;

export function lastName(): string {
  const main = mainPlayer();
  return sessionStore.read(NAME) ?? localStore.read(NAME) ?? (hasDefaultName(main) ? '' : main.name);
}

/** After a reload, this tab takes its place back without asking. */
export function placeOfThisTab(code: string): Place | null {
  const [kept, token] = sessionStore.read(PLACE)?.split(' ') ?? [];
  return kept === code && lastName() ? { code, token, name: lastName() } : null;
}

/** The places that any tab of this browser has had in the room, and has not given up. */
export function placesIn(code: string | null): Place[] {
  return localStore.keys(PLACES).flatMap((key) => {
    const [kept, at, ...name] = localStore.read(key)?.split(' ') ?? [];
    if (!(Date.now() - Number(at) < KEEP_MS)) localStore.remove(key);
    return kept === code ? [{ code, token: key.slice(PLACES.length), name: name.join(' ') }] : [];
  });
}

function browserId(): string {
  const id = localStore.read(BROWSER) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  localStore.write(BROWSER, id);
  return id;
}

export function finishesOf(name: string): Finish[] {
  return finishesFor(progress.store.getState(), [profileOf(name)?.id]);
}

/** Joining under the name of a saved place takes that place, even from a tab that is still open. */
export function identityFor(code: string | null, name: string, token?: string): Identity {
  const { colour, finish, headStartMs, oneKey } = profileOf(name) ?? {};
  return {
    name,
    token: token ?? placesIn(code).find((place) => place.name === name)?.token,
    takeOver: true,
    browser: browserId(),
    preferences: { colour, finish, headStartMs: headStartMs && Math.round(headStartMs), oneKey },
  };
}

/** So that the next room, and the next local game, start with the same choices. */
export function rememberPreferences(name: string, preferences: Preferences): void {
  const profile = profileOf(name);
  if (profile) players.update(profile.id, preferences);
}

export function rememberName(name: string): void {
  for (const store of [localStore, sessionStore]) store.write(NAME, name);
}

export function rememberPlace({ code, token, name }: Place): void {
  sessionStore.write(PLACE, `${code} ${token}`);
  localStore.write(PLACES + token, `${code} ${Date.now()} ${name}`);
}

/** The place stays saved, for this tab or another to come back to. */
export function leaveTab(): void {
  sessionStore.remove(PLACE);
}

export function forgetPlace(token: string): void {
  localStore.remove(PLACES + token);
}
