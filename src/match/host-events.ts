/** What happens inside a host, and the one filter through which it reaches a page. */
import type { GameLogic } from './game';
import type { GameTypes, RefusedUpdate, SyncUpdate, Update } from './protocol';
import type { Viewer } from './rules';

/** It may hold secrets, so a page gets it only through `updateFor`. */
export type HostEvent<G extends GameTypes = GameTypes> =
  | { type: 'move'; move: G['move']; events: G['event'][]; state: G['state']; clip?: G['clip'] }
  | RefusedUpdate<G>
  | { type: 'cue'; cue: G['cue'] };

export function syncFor<G extends GameTypes>(
  { rules }: GameLogic<G>,
  state: G['state'],
  viewer: Viewer,
): SyncUpdate<G> {
  return { type: 'sync', view: rules.view(state, viewer), outcome: rules.outcome(state) };
}

/** The event as this viewer may see it, or null if it is meant for someone else. */
export function updateFor<G extends GameTypes>(
  { logic }: { logic: GameLogic<G> },
  event: HostEvent<G>,
  viewer: Viewer,
): Update<G> | null {
  if (event.type === 'cue') return event.cue;
  if (event.type === 'refused') return viewer.includes(event.seat) ? event : null;
  const { rules } = logic;
  return {
    type: 'move',
    events: event.events.map((each) => rules.redact(each, viewer)),
    view: rules.view(event.state, viewer),
    outcome: rules.outcome(event.state),
    clip: event.clip,
  };
}
