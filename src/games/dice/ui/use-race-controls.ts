import { useEffect } from 'react';
import { assignPads, connectedPads, readStick } from '../../../input/gamepads';
import { settings } from '../../../storage/browser';
import { useKeys, usePads } from '../../../ui/use-keys';
import { useSettings } from '../../../ui/use-settings';
import type { VolleyPresenter } from '../presenter/volley-presenter';
import { useIsPlaying } from './hud-parts';
import { throwOrSkip } from './throw-or-skip';

/** A stick sends no events, so it is read on a timer, which unlike frames keeps its rate on a slow machine. */
const STICK_POLL_MS = 8;

/** The gamepad of each of the first so many people, out of those connected now. */
function padsOf(people: number): (number | null)[] {
  const chosen = settings.store.getState().controls.slice(0, people);
  return assignPads(
    chosen.map(({ pad }) => pad),
    connectedPads().map(({ index }) => index),
  );
}

/** Binds the keyboard and the gamepads. The people at this page take the key pairs and pads in seat order. */
export function useRaceControls(presenter: VolleyPresenter): void {
  const { controls } = useSettings();
  const playing = useIsPlaying(presenter);
  const { session, press, steer, options } = presenter;
  const keys: Record<string, (at: number) => void> = { Space: () => throwOrSkip(presenter) };
  for (const [person, seat] of session.seats.entries()) {
    for (const action of ['dump', 'dash'] as const)
      keys[controls[person][action]] = (at) => press(seat, { action }, at);
  }
  useKeys(playing ? keys : {});
  usePads(({ pad, action, at }) => {
    const seat = session.seats[padsOf(session.seats.length).indexOf(pad)];
    if (playing && seat !== undefined && !document.querySelector('dialog[open]')) press(seat, { action }, at);
  });

  useEffect(() => {
    if (!playing || options.style !== 'scramble') return;
    const timer = setInterval(() => {
      for (const [person, pad] of padsOf(session.seats.length).entries()) {
        steer(session.seats[person], pad === null ? 'unplugged' : readStick(pad), performance.now());
      }
    }, STICK_POLL_MS);
    return () => clearInterval(timer);
  }, [playing, options, session, steer]);
}
