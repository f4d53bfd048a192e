/** What the animation scripts of a dice match share, and their common steps. */

import type { StoreApi } from 'zustand/vanilla';
import type { CueName, CueRecipe } from '../../../audio/sound';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Impact } from '../../../physics/types';
import type { Progress, Services } from '../../../presentation/presenter';
import type { Timeline } from '../../../presentation/timeline';
import { applyEvent } from '../model/apply-event';
import type { Banner, HudState, SeatHud, Tone } from '../model/hud-state';
import type { TurnTypes, VolleyTypes } from '../protocol';
import type { DiceEvent, DiceRules, DiceState, DieColour } from '../rules/types';
import type { Paws } from './pieces/paws';
import type { Scenery } from './pieces/scenery';
import type { DiceSprites } from './pieces/sprites';

export type DiceSession = Session<TurnTypes> | Session<VolleyTypes>;

/** The questions that may be asked of the rules. A presenter never applies a move. */
export type RuleQueries = Pick<DiceRules, 'canDump' | 'needed' | 'lidCounts'>;

export interface PresenterContext extends Services {
  session: DiceSession;
  rules: RuleQueries;
  /** The seats' names, shortened and ready to put in a sentence. */
  names: string[];
  timeline: Timeline;
  sprites: DiceSprites;
  /** In a game of turns, a paw is seen only when its die is thrown again. */
  paws: Paws;
  scenery: Scenery;
  /** How brightly a free slot is lit, from 0 to 1. */
  slotGlow: number;
  hud: StoreApi<HudState>;
  progress: StoreApi<Progress>;
  /** The colour that each seat last chose to throw. */
  chosenColours: (DieColour | undefined)[];
  /** When the raccoon next leaves each of its poses. */
  posedUntil: Record<string, number>;
  /** These two are silent while the timeline is being fast-forwarded. */
  playCue(cue: CueName | CueRecipe): void;
  playImpact(impact: Impact): void;
  requestFrame(): void;
  /** Whether a full dumpster is letting dice out. */
  isDraining(): boolean;
}

export function updateSeat({ hud }: PresenterContext, seat: Seat, change: Partial<SeatHud>): void {
  hud.setState(({ seats }) => ({ seats: seats.with(seat, { ...seats[seat], ...change }) }));
}

/** Moves the HUD's counts on by one event, so that they change as the dice move. */
export function advanceView({ hud }: PresenterContext, event: DiceEvent): void {
  hud.setState(({ view }) => ({ view: applyEvent(view, event) }));
}

/** Shows a caption, and reads it to screen readers. */
export function say(context: PresenterContext, text: string, tone: Tone = 'plain'): void {
  context.hud.setState({ caption: { text, tone } });
  context.announce(text);
}

/** Banners stack, so that one never cuts another short. */
export function showBanner({ hud, timeline }: PresenterContext, banner: Banner, seconds: number): void {
  hud.setState(({ banners }) => ({ banners: [...banners, banner] }));
  timeline.later(seconds, () =>
    hud.setState(({ banners }) => ({ banners: banners.filter((other) => other !== banner) })),
  );
}

/** Lights the slots that a die could take now. The only one left is always at its brightest. */
export function lightSlots({ rules, scenery, timeline, slotGlow }: PresenterContext, view: DiceState): void {
  const needed = view.winners ? [] : rules.needed(view);
  const glow = needed.length === 1 ? 1 : slotGlow;
  scenery.slots.forEach((slot, index) => {
    const free = view.lids[Math.floor(index / 6)]?.[index % 6] === null;
    slot.to(free && needed.includes((index % 6) + 1) ? glow : 0, timeline.time, 0.12);
  });
}

export function shakeCamera({ scenery, timeline, preferences }: PresenterContext, strength: number): void {
  if (preferences().reducedMotion) return;
  scenery.shake.to(strength, timeline.time, 0);
  scenery.shake.to(0, timeline.time, 0.35);
}
