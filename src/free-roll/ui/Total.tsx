import type { ReactNode } from 'react';
import { DieFace } from '../../ui/DieFace';
import { useKeyCap } from '../../ui/use-keys';
import { colourOf } from '../presenter/drawn-world';
import type { FreeRollState } from '../presenter/state';
import { countText, diceText, LISTED_FACES } from '../presenter/text';
import { CAPACITY } from '../world/measures';
import type { Reading } from '../world/protocol';

type Lines = [headline: string, caption: ReactNode];

function readingLines(reading: Reading, { colours }: FreeRollState): Lines {
  const { total, dice, latest } = reading;
  const isListed = latest.length > 0 && latest.length <= LISTED_FACES;
  const sum = latest.reduce((sum, { face }) => sum + face, 0);
  const caption = (
    <>
      <span>
        {countText(reading)}
        {isListed
          ? latest.length < dice
            ? `. Last throw ${sum}:`
            : ':'
          : `, ${(total / dice).toFixed(2)} on average`}
      </span>
      {isListed &&
        latest.map(({ id, face }) => <DieFace key={id} face={face} colour={colourOf(id, colours)} />)}
    </>
  );
  return [`Total ${total}`, caption];
}

function linesOf(state: FreeRollState, cap: (code: string) => string): Lines | null {
  const { mode, held, keys, inBucket, tilt, atRest, reading, dice, roomFor, avalanche } = state;
  const moveKeys = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(cap).join('');
  if (mode === 'loading') return ['Loading…', 'The shared throw is on its way.'];
  if (mode !== 'live') return ['Replay', 'Drag the alley to look around.'];
  if (held > 0 && keys === 'aim') return ['Aiming', `${moveKeys} moves the red ring. ${cap('KeyF')} flings.`];
  if (held > 0) {
    const byKeys = `${moveKeys} carries, ${cap('KeyF')} aims, ${cap('KeyR')} rattles, ${cap('KeyG')} sets down.`;
    return [
      `Holding ${held}`,
      keys === 'unused' ? 'Flick to fling, or stop and let go to set down.' : byKeys,
    ];
  }
  if (avalanche) return ['Avalanche!', diceText(dice)];
  if (inBucket !== null) {
    const hint =
      tilt > 0 ? 'Drag the bucket to aim the stream.' : 'Hold the bucket to tilt it, and drag to move it.';
    return [`${diceText(inBucket)} in the bucket`, hint];
  }
  const full =
    roomFor !== null && `The alley holds ${diceText(CAPACITY)}, so ${roomFor} fitted. Clear it to add more.`;
  if (dice === 0 || state.isInviting || (atRest && !reading)) return null;
  if (!atRest || !reading) return ['Rolling…', full || diceText(dice)];
  const [headline, caption] = readingLines(reading, state);
  return [headline, full || caption];
}

/** The total once the dice rest, and until then what is going on. */
export function Total({ state }: { state: FreeRollState }): ReactNode {
  const lines = linesOf(state, useKeyCap());
  if (!lines) return null;
  const [headline, caption] = lines;
  return (
    <div className="status total">
      <p className="headline">{headline}</p>
      <p className="caption">{caption}</p>
    </div>
  );
}
