import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../i18n/use-language';
import { Dialog } from '../ui/Dialog';
import { DieFace } from '../ui/DieFace';
import { FitText } from '../ui/FitText';
import { Icon } from '../ui/Icon';
import { MuteButton } from '../ui/MuteButton';
import { useKeyCap, useKeys } from '../ui/use-keys';
import { useWakeLock } from '../ui/use-wake-lock';
import { Viewport } from '../ui/Viewport';
import { colourOf, type TrayPresenter, type TrayView } from './presenter';
import { MAX_TRAY_DICE } from './stored-tray';
import { ThrowHistory } from './ThrowHistory';
import { readDice, totalOf } from './tray-rules';
import './tray.css';

/** The top row of a keyboard has a key for each of twelve dice. */
const HOLD_KEYS = [...[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => `Digit${digit}`), 'Minus', 'Equal'];

function hintOf({ phase, dice }: TrayView): string {
  const held = dice.filter((die) => die.held).length;
  if (phase === 'rethrow')
    return t({
      comment: 'A die is leaning, and is thrown again',
      message: `Not flat in the lid, so it goes again.`,
    });
  if (held === dice.length) return t`Every die is held. Tap one to let it go.`;
  return held > 0
    ? t({
        comment: 'Counts dice',
        message: `${plural(held, { one: '# held', other: '# held' })}, ${{ free: dice.length - held }} to throw.`,
      })
    : t`Swipe to throw. Tap a die to hold it.`;
}

export function TrayScreen({ presenter, onLeave }: { presenter: TrayPresenter; onLeave(): void }): ReactNode {
  useLanguage();
  const view = useStore(presenter.view);
  const [showsHistory, setShowsHistory] = useState(false);
  const cap = useKeyCap();
  const read = readDice(view.dice);
  const isRolling = view.phase !== 'resting';
  const held = read.filter((die) => die.held).length;
  useWakeLock(true);
  useKeys(
    {
      Space: () => presenter.throw(),
      Escape: () => presenter.releaseAll(),
      ArrowUp: () => presenter.addDice(1),
      ArrowDown: () => presenter.addDice(-1),
      ...Object.fromEntries(HOLD_KEYS.map((code, index) => [code, () => presenter.toggleHold(index)])),
    },
    'each',
  );

  return (
    <div className="tray">
      <h1 className="unseen">{t`Dice tray`}</h1>
      <div className="tray-top">
        <button type="button" className="round" aria-label={t`Close the Dice tray`} onClick={onLeave}>
          <Icon name="close" />
        </button>
        <div className="tray-count" data-repeatable>
          <button
            type="button"
            className="round"
            aria-label={t`Fewer dice`}
            disabled={read.length === 1}
            onClick={() => presenter.addDice(-1)}
          >
            −
          </button>
          <b>
            <FitText>{plural({ count: read.length }, { one: '# die', other: '# dice' })}</FitText>
          </b>
          <button
            type="button"
            className="round"
            aria-label={t`More dice`}
            disabled={read.length === MAX_TRAY_DICE}
            onClick={() => presenter.addDice(1)}
          >
            +
          </button>
        </div>
        <MuteButton />
        <button
          type="button"
          className="round"
          aria-label={t({ comment: 'The list of past throws', message: `History` })}
          onClick={() => setShowsHistory(true)}
        >
          <Icon name="clock" />
        </button>
      </div>
      <Viewport />
      <section className="tray-panel" aria-label={t`The dice`}>
        <p className="tray-total">
          <FitText>{isRolling ? t`Rolling…` : t`Total ${{ total: totalOf(read) }}`}</FitText>
        </p>
        <div className={read.length > 6 ? 'tray-faces many' : 'tray-faces'} data-repeatable>
          {[...read.entries()].map(([index, die]) => (
            <button
              key={index}
              type="button"
              aria-label={
                isRolling
                  ? t`Hold die ${{ number: index + 1 }}`
                  : t({
                      comment: 'number says which die, and face what it shows',
                      message: `Hold die ${{ number: index + 1 }}, a ${{ face: die.face }}`,
                    })
              }
              aria-pressed={die.held}
              onClick={() => presenter.toggleHold(index)}
            >
              <DieFace face={isRolling && !die.held ? 0 : die.face} colour={colourOf(die)} />
              {die.held && <Icon name="lock" />}
            </button>
          ))}
        </div>
        <p className="aside">{hintOf(view)}</p>
        <div className="tray-recent" aria-hidden="true">
          <ThrowHistory history={view.history.slice(0, 4)} throws={view.throws} />
        </div>
        <div className="tray-throw">
          {held > 0 && (
            <button type="button" onClick={() => presenter.releaseAll()}>
              {t({ comment: 'Button: let go of every held die', message: `Free all` })}
            </button>
          )}
          <button
            type="button"
            className="primary"
            aria-disabled={isRolling || held === read.length}
            onClick={() => presenter.throw()}
          >
            {held > 0 && held < read.length
              ? t({
                  comment: 'Button: throw this many dice',
                  message: `Throw ${{ count: read.length - held }}`,
                })
              : t`Throw`}{' '}
            <kbd>{cap('Space')}</kbd>
          </button>
        </div>
      </section>
      {showsHistory && (
        <Dialog
          title={t({ comment: 'The list of past throws', message: `History` })}
          onClose={() => setShowsHistory(false)}
          footer={
            <button type="button" disabled={view.throws === 0} onClick={() => presenter.clearHistory()}>
              {t`Clear the history`}
            </button>
          }
        >
          <ThrowHistory {...view} />
        </Dialog>
      )}
    </div>
  );
}
