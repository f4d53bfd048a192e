import { atPlaybackSpeed, SLIDE_SECONDS, slideBetween } from '../../physics/sliding';
import type { Impact } from '../../physics/types';
import type { History } from '../world/history';
import { idAt, readPose, SLOT, slotCount } from '../world/snapshot';

/** More than this at once could not be told apart. */
const MAX_SLIDES = 3;

/** The dice that slid or spun as the history's time moved on, in one frame, from `from` to `to`. */
export function slidesBetween(history: History, from: number, to: number, playbackSpeed: number): Impact[] {
  if (Math.floor(to / SLIDE_SECONDS) <= Math.floor(from / SLIDE_SECONDS)) return [];
  const [before, after] = [history.at(to - SLIDE_SECONDS).slice(), history.at(to)];
  const slides: Impact[] = [];
  // The newest dice are the likeliest to be moving.
  for (let slot = slotCount(after) - 1; slot >= SLOT.dice && slides.length < MAX_SLIDES; slot--) {
    const id = idAt(after, slot);
    const found =
      id === idAt(before, slot) && slideBetween(readPose(before, slot), readPose(after, slot), id, to);
    if (found) slides.push(atPlaybackSpeed(found, playbackSpeed));
  }
  return slides;
}
