/** What a player is told at the moments of a volley that are not moves. */

import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { translate } from '../../../i18n/translate';
import type { VolleyCue } from '../protocol';
import { holders } from '../rules/position';
import { say, showBanner, updateSeat } from './dice-model';
import { describePhotoFinish, mistakeOf } from './notes';
import { lock, type RaceModel, showNote } from './race-model';

export type CueOf<Type extends VolleyCue['type']> = VolleyCue & { type: Type };

const COUNT_FROM = 3;
/** The numbers of a shorter countdown would only flicker, so it is heard and not shown. */
const SHORTEST_SHOWN_MS = 600;
/** The rising pace's banners, by the number of volleys thrown. */
const TEMPO_BANNERS: Record<number, MessageDescriptor> = {
  5: msg({ comment: 'Banner: the pace rises', message: `Faster!` }),
  10: msg`Faster still!`,
  14: msg`Top speed!`,
};

/** Calls on each beat of a countdown that lasts `ms`, unless the dice have been thrown by then. */
export function onEachBeat({ hud, timeline }: RaceModel, ms: number, call: (count: number) => void): void {
  for (let beat = 0; beat < COUNT_FROM; beat++) {
    const isCounting = (): boolean => hud.getState().phase === 'countdown';
    timeline.later(((ms / 1000) * beat) / COUNT_FROM, () => isCounting() && call(COUNT_FROM - beat));
  }
}

function countDown(model: RaceModel, { ms, watched }: CueOf<'countdown'>): void {
  const { hud, race, session } = model;
  model.clocks = null;
  hud.setState({ phase: 'countdown', caption: null });
  race.setState({ countdownMs: ms, watched });
  if (watched) model.announce(t`The raccoon is watching.`);
  const title = session.setup.options.pace === 'rising' && TEMPO_BANNERS[hud.getState().view.volleys];
  if (title) showBanner(model, { kind: 'tempo', title: translate(title) }, 1.4);
  if (ms >= SHORTEST_SHOWN_MS) onEachBeat(model, ms, (count) => race.setState({ count }));
}

function hold(model: RaceModel): void {
  const { view } = model.hud.getState();
  model.hud.setState({ phase: 'hold', caption: null });
  for (const seat of holders(view)) updateSeat(model, seat, { face: view.held[seat]?.face });
  if (view.scramble) say(model, t`This volley was interrupted, so it goes on a signal.`);
}

/** A DASH that came after the volley had ended still learns by how much it lost. */
function addMargin(model: RaceModel, { loser, byMs }: CueOf<'beaten'>): void {
  const { note } = model.hud.getState().seats[loser];
  if (note?.type !== 'dumped' || note.cause?.kind !== 'beaten' || note.cause.behindMs !== undefined) return;
  showNote(model, loser, { ...note, cause: { ...note.cause, behindMs: byMs } });
}

function pause(model: RaceModel, { why }: CueOf<'paused'>): void {
  model.clocks = null;
  model.hud.setState({ phase: 'paused', hand: null });
  model.race.setState({
    pausedForIdle: why === 'idle',
    countdownMs: null,
    count: null,
    lidFalling: false,
    locked: [],
    landed: [],
  });
  model.announce(t`Paused.`);
}

/** After a `signal` or a `scramble`, call `startClocks` with the time at which the player saw it. */
export function tellCue(model: RaceModel, cue: VolleyCue): void {
  const { hud, race, clocks, names } = model;
  const { view, phase } = hud.getState();
  switch (cue.type) {
    case 'countdown':
      countDown(model, cue);
      break;
    case 'hold':
      hold(model);
      break;
    case 'signal':
      hud.setState({ phase: 'race' });
      break;
    case 'scramble':
      hud.setState({ phase: 'scramble' });
      break;
    case 'fumble':
      showNote(model, cue.seat, { type: 'fumble', mistake: mistakeOf(view, phase === 'scramble', cue) });
      lock(model, cue.seat);
      break;
    case 'slam':
      if (clocks) clocks.closesAt = cue.closesMs.map((closeMs) => clocks.origin + closeMs / 1000);
      race.setState({ lidFalling: true });
      break;
    case 'beaten':
      addMargin(model, cue);
      break;
    case 'photo-finish': {
      const text = describePhotoFinish(names[cue.winner], cue.byMs);
      showBanner(
        model,
        {
          kind: 'photo',
          title: t({ comment: 'Banner: a very close race for a slot', message: `Photo finish` }),
          text,
          seats: [cue.winner, cue.loser],
        },
        1.8,
      );
      break;
    }
    case 'paused':
      pause(model, cue);
      break;
    case 'resumed':
      hud.setState({ phase: 'idle' });
  }
}
