/** Plays highlights again for a video, through a presenter and a scene of their own. */
import type { ReactNode } from 'react';
import type { SyncUpdate, Update } from '../../../../match/protocol';
import type { Session } from '../../../../match/session';
import type { Services } from '../../../../presentation/presenter';
import type { Footage } from '../../../../ui/footage';
import { FilmCamera } from '../../../../video/FilmCamera';
import { describeStakes } from '../../model/captions';
import type { DicePresenter } from '../../presenter/dice-presenter';
import type { Highlight } from '../../presenter/highlights';
import { restingScenery, type SceneryValues } from '../../presenter/pieces/scenery';
import type { TurnTypes, VolleyTypes } from '../../protocol';
import { cardOf } from './card';
import { directThrow } from './takes';

export type OpenScene<G extends TurnTypes | VolleyTypes> = (
  session: Session<G>,
  services: Services,
  scenery: SceneryValues,
) => { presenter: DicePresenter; scene: ReactNode };

/** The most of a countdown that is kept. */
const LEAD_IN_MS = 700;
/** After the presenter has finished, for the last dice to come down and a banner to be read. */
const TAIL_MS = { ordinary: 1100, last: 1500 };
const TYPICAL_MS = 5000;

export function footageOf<G extends TurnTypes | VolleyTypes>(
  original: Session<G>,
  highlights: Highlight[],
  open: OpenScene<G>,
  services: Services,
): Footage {
  const { clock } = services;
  const listeners = new Set<(update: Update<G>) => void>();
  let shown = { type: 'sync', view: highlights[0].before, outcome: null } as SyncUpdate<G>;
  let playing = { index: 0, startedAt: 0 };

  const session: Session<G> = {
    ...original,
    seats: [],
    shared: false,
    snapshot: () => shown,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send() {},
    record: () => null,
  };
  const { presenter, scene } = open(session, services, restingScenery());

  let direction = directThrow(highlights[0], presenter, original.seats);
  /** The presenter may wind up first, so a throw is timed from when its dice start to roll. */
  let thrownAt = Infinity;
  presenter.hud.subscribe(({ phase }) => {
    if (phase === 'tumble' || phase === 'scramble') thrownAt = Math.min(thrownAt, clock.now());
  });
  const sinceThrow = (): number => (clock.now() - thrownAt) / 1000;

  function publish(update: Highlight['updates'][number]['update']): void {
    if ('view' in update) shown = { ...shown, view: update.view };
    for (const listener of listeners) listener(update as Update<G>);
  }

  function whenIdle(call: () => void): void {
    if (presenter.progress.getState().busy) clock.nextFrame(() => whenIdle(call));
    else call();
  }

  function play(index: number): void {
    playing = { index, startedAt: clock.now() };
    const highlight = highlights[index];
    if (!highlight) return;
    const { before, updates } = highlight;
    const movedAt = updates.find(({ update }) => update.type === 'move')?.at ?? 0;
    const delayOf = (at: number): number => (at < movedAt ? 0 : at - movedAt + LEAD_IN_MS);
    const tail = index === highlights.length - 1 ? TAIL_MS.last : TAIL_MS.ordinary;
    publish({ type: 'sync', view: before, outcome: null });
    direction = directThrow(highlight, presenter, original.seats);
    thrownAt = Infinity;
    for (const { at, update } of updates) {
      clock.after(delayOf(at), () =>
        publish(update.type === 'countdown' ? { ...update, ms: LEAD_IN_MS } : update),
      );
    }
    clock.after(delayOf(updates[updates.length - 1].at), () =>
      whenIdle(() => clock.after(tail, () => play(index + 1))),
    );
  }

  play(0);
  return {
    scene: (
      <>
        {scene}
        <FilmCamera take={() => direction.take(sinceThrow())} />
      </>
    ),
    speed: () => direction.speed(sinceThrow()),
    card: () => cardOf(highlights[highlights.length - 1], presenter.hud.getState().view, presenter.names),
    // How long each takes is known only afterwards.
    progress: () =>
      (playing.index + Math.min(0.99, (clock.now() - playing.startedAt) / TYPICAL_MS)) / highlights.length,
    caption() {
      const { banners, stakes, caption, view } = presenter.hud.getState();
      const banner = banners.at(-1);
      if (banner && !view.winners) return [banner.title, banner.text].filter(Boolean).join(' · ');
      return caption?.text ?? (stakes ? describeStakes(stakes) : undefined);
    },
    dispose: presenter.dispose,
  };
}
