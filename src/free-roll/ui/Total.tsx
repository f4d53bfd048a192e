import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format';
import { DieFace } from '../../ui/DieFace';
import { useKeyCap } from '../../ui/use-keys';
import { colourOf } from '../presenter/drawn-world';
import type { FreeRollState } from '../presenter/state';
import { countText, diceText, LISTED_FACES, totalText } from '../presenter/text';
import { CAPACITY } from '../world/measures';
import type { Reading } from '../world/protocol';

type Lines = [headline: string, caption: ReactNode];

function readingLines(reading: Reading, { colours }: FreeRollState): Lines {
  const { total, dice, latest } = reading;
  const isListed = latest.length > 0 && latest.length <= LISTED_FACES;
  const sum = latest.reduce((sum, { face }) => sum + face, 0);
  const diceCount = countText(reading);
  const lead = !isListed
    ? t({
        comment: 'diceCount is such as: 50 dice',
        message: `${diceCount}, ${{ average: formatNumber(total / dice, 2) }} on average`,
      })
    : latest.length < dice
      ? t({
          comment: 'diceCount is such as: 50 dice. Pictures of the last dice follow.',
          message: `${diceCount}. Last throw ${sum}:`,
        })
      : t({
          comment: 'diceCount is such as: 5 dice. Pictures of the dice follow.',
          message: `${diceCount}:`,
        });
  const caption = (
    <>
      <span>{lead}</span>
      {isListed &&
        latest.map(({ id, face }) => <DieFace key={id} face={face} colour={colourOf(id, colours)} />)}
    </>
  );
  return [totalText(total), caption];
}

function linesOf(state: FreeRollState, cap: (code: string) => string): Lines | null {
  const { mode, held, keys, inBucket, tilt, atRest, reading, dice, roomFor, avalanche } = state;
  const moveKeys = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(cap).join('');
  if (mode === 'loading') return [t`Loading…`, t`The shared throw is on its way.`];
  if (mode !== 'live')
    return [
      t({ context: 'a recording that is being shown', message: `Replay` }),
      t`Drag the alley to look around.`,
    ];
  if (held > 0 && keys === 'aim')
    return [
      t({ comment: 'Headline: you are aiming a throw', message: `Aiming` }),
      t`${moveKeys} moves the red ring. ${{ flingKey: cap('KeyF') }} flings.`,
    ];
  if (held > 0) {
    const byKeys = t({
      comment: 'What the keys do to the dice in your hand',
      message: `${moveKeys} carries, ${{ aimKey: cap('KeyF') }} aims, ${{ rattleKey: cap('KeyR') }} rattles, ${{ dropKey: cap('KeyG') }} sets down.`,
    });
    return [
      t({
        comment: 'Headline: how many dice or cans are in your hand',
        message: `Holding ${{ count: held }}`,
      }),
      keys === 'unused' ? t`Flick to fling, or stop and let go to set down.` : byKeys,
    ];
  }
  if (avalanche) return [t`Avalanche!`, diceText(dice)];
  if (inBucket !== null) {
    const hint =
      tilt > 0 ? t`Drag the bucket to aim the stream.` : t`Hold the bucket to tilt it, and drag to move it.`;
    return [plural({ count: inBucket }, { one: '# die in the bucket', other: '# dice in the bucket' }), hint];
  }
  const full =
    roomFor !== null &&
    t({
      comment: 'count is how many of the new dice there was room for',
      message: `The alley holds ${{ capacity: formatNumber(CAPACITY) }} dice, so ${plural({ count: roomFor }, { one: '# fitted', other: '# fitted' })}. Clear it to add more.`,
    });
  if (dice === 0 || state.isInviting || (atRest && !reading)) return null;
  if (!atRest || !reading)
    return [t({ comment: 'The dice are rolling', message: `Rolling…` }), full || diceText(dice)];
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
