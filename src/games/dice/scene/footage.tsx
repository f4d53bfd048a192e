/** Plays highlights again for a video, through a presenter and a scene of their own. */
import type { ReactNode } from 'react';
import type { SyncUpdate, Update } from '../../../match/protocol';
import type { Session } from '../../../match/session';
import type { Services } from '../../../presentation/presenter';
import type { Footage } from '../../../ui/footage';
import { describeStakes } from '../model/captions';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { Highlight } from '../presenter/highlights';
import { restingScenery, type SceneryValues } from '../presenter/pieces/scenery';
import type { TurnTypes, VolleyTypes } from '../protocol';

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
    const thrownAt = updates.find(({ update }) => update.type === 'move')?.at ?? 0;
    const delayOf = (at: number): number => (at < thrownAt ? 0 : at - thrownAt + LEAD_IN_MS);
    const tail = index === highlights.length - 1 ? TAIL_MS.last : TAIL_MS.ordinary;
    publish({ type: 'sync', view: before, outcome: null });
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
    scene,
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
