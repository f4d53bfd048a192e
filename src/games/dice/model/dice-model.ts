/**
 * What a player should be told about a dice match. The 3D HUD, the controller and the screen reader all draw on it.
 * It runs behind the match: a presenter or a controller feeds it each event when the dice are seen to get there.
 */
import { plural, t } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { inSentence } from '../../../presentation/names';
import type { Timeline } from '../../../presentation/timeline';
import type { DiceEvent, DiceRules, DiceState, EventOf, ThrownDie } from '../rules/types';
import { applyEvent } from './apply-event';
import { over } from './captions';
import { type Banner, type HudState, hudStateFor, type SeatHud, type Tone } from './hud-state';

/** The questions that may be asked of the rules. A model never applies a move. */
export type RuleQueries = Pick<DiceRules, 'canDump' | 'needed' | 'lidCounts'>;

export interface ModelParts {
  session: Pick<Session, 'setup' | 'seats'>;
  rules: RuleQueries;
  timeline: Timeline;
  /** Reads a sentence to screen readers. */
  announce(text: string): void;
}

export interface DiceModel extends ModelParts {
  /** The seats' names, as they are stored. Show one through `inSentence`. */
  names: string[];
  hud: StoreApi<HudState>;
}

export function createDiceModel(parts: ModelParts, view: DiceState): DiceModel {
  const names = parts.session.setup.seats.map((seat) => seat.name);
  return { ...parts, names, hud: createStore(() => hudStateFor(view)) };
}

export function updateSeat({ hud }: DiceModel, seat: Seat, change: Partial<SeatHud>): void {
  hud.setState(({ seats }) => ({ seats: seats.with(seat, { ...seats[seat], ...change }) }));
}

/** Moves the HUD's counts on by one event, so that they change as the dice move. */
export function advanceView({ hud }: DiceModel, event: DiceEvent): void {
  hud.setState(({ view }) => ({ view: applyEvent(view, event) }));
}

/** Shows a caption, and reads it to screen readers. */
export function say({ hud, announce }: DiceModel, text: string, tone: Tone = 'plain'): void {
  hud.setState({ caption: { text, tone } });
  announce(text);
}

/** Banners stack, so that one never cuts another short. */
export function showBanner({ hud, timeline }: DiceModel, banner: Banner, seconds: number): void {
  hud.setState(({ banners }) => ({ banners: [...banners, banner] }));
  timeline.later(seconds, () =>
    hud.setState(({ banners }) => ({ banners: banners.filter((other) => other !== banner) })),
  );
}

export function tellRolling(model: DiceModel, dice: ThrownDie[]): void {
  for (const { seat } of dice) updateSeat(model, seat, { face: null });
  model.hud.setState({ phase: 'tumble', throwers: dice.map((die) => die.seat), hand: null });
}

export function tellFaces(model: DiceModel, dice: ThrownDie[]): void {
  for (const { seat, face } of dice) updateSeat(model, seat, { face });
}

export function tellSet(model: DiceModel, event: EventOf<'set'>): void {
  const name = inSentence(model.names[event.seat]);
  const count = event.dice;
  updateSeat(model, event.seat, { note: event });
  const text = plural(count, { one: `${name} takes # die`, other: `${name} takes # dice` });
  showBanner(
    model,
    {
      kind: 'set',
      title: t({ comment: 'Banner: every slot of the lid is filled', message: `Full set!` }),
      text,
    },
    1.8,
  );
  say(
    model,
    plural(count, {
      one: `${name} fills the lid, and takes # die.`,
      other: `${name} fills the lid, and takes all # dice.`,
    }),
    'good',
  );
}

export function tellOut(model: DiceModel, { seat }: EventOf<'out'>): void {
  const name = inSentence(model.names[seat]);
  const title = t({ comment: 'Banner: a player is out of the game', message: `Out!` });
  showBanner(model, { kind: 'out', title, text: t`${name} has no dice left` }, 1.8);
  say(model, t`${name} has no dice left, and is out.`, 'bad');
}

/** `view` is the last of the match. */
export function tellEnd(model: DiceModel, view: DiceState, won: boolean): void {
  model.hud.setState({ view, phase: 'idle', throwers: [], stakes: null });
  say(model, over(view, model.names), won ? 'good' : 'bad');
}
