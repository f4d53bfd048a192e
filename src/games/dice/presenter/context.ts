/** What the animation scripts of a dice match share, and their common steps. */

import type { StoreApi } from 'zustand/vanilla';
import type { CueName, CueRecipe } from '../../../audio/sound';
import type { Session } from '../../../match/session';
import type { Impact } from '../../../physics/types';
import type { Progress, Services } from '../../../presentation/presenter';
import type { DiceModel } from '../model/dice-model';
import type { TurnTypes, VolleyTypes } from '../protocol';
import type { DiceState, DieColour } from '../rules/types';
import type { Paws } from './pieces/paws';
import type { Scenery } from './pieces/scenery';
import type { DiceSprites } from './pieces/sprites';

export type DiceSession = Session<TurnTypes> | Session<VolleyTypes>;

export interface PresenterContext extends DiceModel, Services {
  session: DiceSession;
  sprites: DiceSprites;
  /** In a game of turns, a paw is seen only while it has a die. */
  paws: Paws;
  scenery: Scenery;
  /** How brightly a free slot is lit, from 0 to 1. */
  slotGlow: number;
  progress: StoreApi<Progress>;
  /** The colour that each seat last chose to throw. */
  chosenColours: (DieColour | undefined)[];
  /** These two are silent while the timeline is being fast-forwarded. */
  playCue(cue: CueName | CueRecipe): void;
  playImpact(impact: Impact): void;
  requestFrame(): void;
  /** Whether a full dumpster is letting dice out. */
  isDraining(): boolean;
}

/** Lights the slots that a die could take now. The only one left is at its brightest. */
export function lightSlots({ rules, scenery, timeline, slotGlow }: PresenterContext, view: DiceState): void {
  const needed = view.winners ? [] : rules.needed(view);
  const glow = needed.length === 1 && slotGlow > 0 ? 1 : slotGlow;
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
