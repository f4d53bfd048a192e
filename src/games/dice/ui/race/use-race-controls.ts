import { useEffect, useEffectEvent } from 'react';
import { assignPads, connectedPads, readStick } from '../../../../input/gamepads';
import type { Controls } from '../../../../storage/settings';
import { useKeys, usePads } from '../../../../ui/use-keys';
import { peopleOf, useControls } from '../../../../ui/use-players';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { useIsPlaying } from '../hud-parts';
import { throwOrSkip } from '../throw-or-skip';
import { useActionKeys } from './use-action-keys';

/** A stick sends no events, so it is read on a timer, which unlike frames keeps its rate on a slow machine. */
const STICK_POLL_MS = 8;

/** Each person's gamepad, out of those connected now. */
function padsOf(chosen: readonly Controls[]): (number | null)[] {
  return assignPads(
    chosen.map(({ pad }) => pad),
    connectedPads().map(({ index }) => index),
  );
}

/** Binds the keyboard and the gamepads. */
export function useRaceControls(presenter: VolleyPresenter): void {
  const controls = useControls(peopleOf(presenter.session));
  const actionKeys = useActionKeys(presenter.session);
  const playing = useIsPlaying(presenter);
  const { session, press, steer, options } = presenter;
  const keys: Record<string, (at: number) => void> = { Space: () => throwOrSkip(presenter) };
  for (const [person, seat] of session.seats.entries()) {
    for (const action of ['dump', 'dash'] as const)
      for (const code of actionKeys[person][action]) keys[code] = (at) => press(seat, { action }, at);
  }
  useKeys(playing ? keys : {}, 'each');
  usePads(({ pad, action, at }) => {
    const seat = session.seats[padsOf(controls).indexOf(pad)];
    if (playing && seat !== undefined) press(seat, { action }, at);
  });

  const readSticks = useEffectEvent(() => {
    for (const [person, pad] of padsOf(controls).entries()) {
      steer(session.seats[person], pad === null ? 'unplugged' : readStick(pad), performance.now());
    }
  });
  useEffect(() => {
    if (!playing || options.style !== 'scramble') return;
    const timer = setInterval(() => readSticks(), STICK_POLL_MS);
    return () => clearInterval(timer);
  }, [playing, options]);
}
