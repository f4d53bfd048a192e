/** What the world's events and impacts do to the state, the sound and the screen reader. */
import { plural, t } from '@lingui/core/macro';
import type { StoreApi } from 'zustand/vanilla';
import { sentences } from '../../i18n/format';
import { HINGE } from '../../physics/measures';
import { BINS } from '../../physics/pile/bins';
import type { Impact, Pose } from '../../physics/types';
import type { Services } from '../../presentation/presenter';
import { BANG, HARDEST_BANG, type WorldEvent } from '../world/protocol';
import type { Trick } from '../world/trick-points';
import type { FreeRollState } from './state';
import { achievementText, readingText } from './text';

/** The best score for each trick, which outlives the page. */
export interface TrickBests {
  get(trick: Trick): number;
  set(trick: Trick, score: number): void;
}

export interface FreeRollServices extends Pick<Services, 'clock' | 'sound' | 'announce'> {
  bests: TrickBests;
}

export function playImpacts(
  impacts: readonly Impact[],
  dice: readonly Pose[],
  { sound }: Pick<Services, 'sound'>,
): void {
  if (impacts.length === 0) return;
  const fullness = BINS.map(
    ({ holds, topY, capacity }) =>
      dice.filter(({ position: [x, y, z] }) => y < topY && holds(x, z, 0)).length / capacity,
  );
  for (const impact of impacts) {
    if (impact.die === BANG && impact.speed > 0.6 * HARDEST_BANG) sound.cue('slam');
    // A frame's impacts keep their spacing, or a pour on a slow machine would come in bursts.
    else sound.impact(impact, fullness[impact.position[0] > HINGE.x ? 1 : 0], impact.time - impacts[0].time);
  }
}

export function applyEvent(
  event: WorldEvent,
  state: StoreApi<FreeRollState>,
  { sound, announce, bests }: FreeRollServices,
): void {
  const now = state.getState();
  switch (event.type) {
    case 'settled': {
      const text = readingText(event.reading);
      if (!now.reading || text !== readingText(now.reading)) announce(text);
      state.setState({ reading: event.reading });
      break;
    }
    case 'fair-faces':
      state.setState({
        counts: now.counts.map((sum, index) => sum + event.faces.filter((face) => face === index + 1).length),
      });
      break;
    case 'tricks': {
      const achieved = event.scores.map((each) => ({ ...each, isBest: each.score > bests.get(each.trick) }));
      for (const { trick, score, isBest } of achieved) if (isBest) bests.set(trick, score);
      state.setState({ achieved });
      sound.cue('trick');
      announce(sentences(...achieved.map(achievementText)));
      break;
    }
    case 'grabbed':
      if (event.count > 0) sound.cue(event.count > 1 ? 'rattle' : 'lift');
      if (now.keys === 'unused') break;
      announce(
        event.count > 0
          ? t({
              comment: 'Read aloud: how many dice or cans',
              message: `Picked up ${{ count: event.count }}.`,
            })
          : t`There is nothing to pick up. Throw some dice first.`,
      );
      break;
    case 'full':
      state.setState({ roomFor: event.added });
      announce(
        t`The alley is full, and had room for ${plural({ count: event.added }, { one: '# die', other: '# dice' })}. Clear it to add more.`,
      );
  }
}
