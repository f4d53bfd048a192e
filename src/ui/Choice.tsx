import { type ReactNode, useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  choices: readonly (readonly [value: Value, label: string])[];
  /** With pictures, the choices are a grid of tiles. */
  pictureOf?(value: Value): ReactNode;
  onChange(value: Value): void;
}

/** A row of radio buttons. */
export function Choice<Value>({
  label,
  hint,
  value,
  choices,
  pictureOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <div
      className={pictureOf ? 'field pictured' : 'field'}
      role="radiogroup"
      aria-label={label}
      aria-describedby={hint && group}
    >
      <span>{label}</span>
      <div className="segments">
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            {pictureOf?.(choice)}
            {text}
          </label>
        ))}
      </div>
      {hint && <small id={group}>{hint}</small>}
    </div>
  );
}
