import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { clamp } from '../../physics/maths';
import { MAX_AT_ONCE } from '../world/measures';
import { countErrorText, parseCount } from './dice-count';

interface CountFieldProps {
  label: string;
  /** What screen readers call the box and its buttons. */
  names: Record<'box' | 'fewer' | 'more', string>;
  value: number;
  /** How much its buttons add or take away. */
  step: number;
  onChange(count: number): void;
  /** Enter or Space was pressed in it. */
  onSubmit(): void;
}

/** A number of dice, which can be typed or stepped. */
export function CountField({ label, names, value, step, onChange, onSubmit }: CountFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  // On the way to 600, 60 is valid too. A bad number goes back to the one from before the typing began.
  const beforeTyping = useRef(value);
  const errorId = useId();
  const parsed = typed === null ? value : parseCount(typed);
  const error = typeof parsed === 'string' ? parsed : null;

  function type(text: string): void {
    if (typed === null) beforeTyping.current = value;
    const count = parseCount(text);
    setTyped(text);
    onChange(typeof count === 'number' ? count : beforeTyping.current);
  }

  function add(count: number): void {
    setTyped(null);
    onChange(clamp(value === 1 && count > 1 ? count : value + count, 1, MAX_AT_ONCE));
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (by === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (by !== undefined) add(by);
    else if (!error && !event.repeat) {
      // The toys' keys don't work while the box has the focus.
      event.currentTarget.blur();
      onSubmit();
    }
  }

  return (
    <div>
      <div className="field count" data-repeatable>
        <span>{label}</span>
        <button type="button" aria-label={names.fewer} onClick={() => add(-step)}>
          −
        </button>
        <input
          type="text"
          role="spinbutton"
          inputMode="numeric"
          aria-label={names.box}
          aria-valuemin={1}
          aria-valuemax={MAX_AT_ONCE}
          aria-valuenow={value}
          aria-invalid={error !== null}
          aria-describedby={errorId}
          value={typed ?? String(value)}
          onChange={({ target }) => type(target.value)}
          onFocus={({ target }) => target.select()}
          onBlur={() => !error && setTyped(null)}
          onKeyDown={onKeyDown}
        />
        <button type="button" aria-label={names.more} onClick={() => add(step)}>
          +
        </button>
      </div>
      <p id={errorId} className="count-error" aria-live="polite">
        {error && countErrorText(error, value)}
      </p>
    </div>
  );
}
