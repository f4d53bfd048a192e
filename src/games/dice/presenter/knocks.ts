/** How the lid answers a die. With reduced motion it is only heard. */
import { slotCentre } from '../../../physics/measures';
import type { Impact } from '../../../physics/types';
import type { Knock } from '../../../stage/alley/alley-props';
import type { PresenterContext } from './context';

/** In die sides a second: the softest hit that is felt, and the one that is felt in full. */
const THUD_SPEEDS = { least: 6, most: 20 };

function knock({ scenery, timeline, preferences }: PresenterContext, blow: Omit<Knock, 'at'>): void {
  if (!timeline.rushing && !preferences().reducedMotion)
    scenery.values.knocks.push({ ...blow, at: timeline.time });
}

export function thud(context: PresenterContext, { surface, speed, position, slide }: Impact): void {
  const { least, most } = THUD_SPEEDS;
  if (surface === 'lid' && !slide && speed > least)
    knock(context, { kind: 'thud', position, strength: Math.min(1, (speed - least) / (most - least)) });
}

/** Call it as the die reaches its slot. */
export function snap(context: PresenterContext, lid: number, face: number): void {
  context.playCue('place');
  knock(context, { kind: 'snap', position: slotCentre(lid, face - 1), strength: lid === 0 ? 0.35 : 0 });
}
