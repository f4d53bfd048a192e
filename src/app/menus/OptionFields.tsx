import type { ReactNode } from 'react';
import { GAMES } from '../../games/definitions';
import {
  applies,
  defaultOptions,
  type OptionSpec,
  type OptionValues,
  quickOptions,
} from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { Choice, capitalised } from '../../ui/Choice';

function Field({
  spec,
  value,
  onChange,
}: {
  spec: OptionSpec;
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  if (spec.kind === 'choice') {
    const choices = spec.choices.map((choice) => [choice, capitalised(choice)] as const);
    return (
      <Choice<unknown>
        label={spec.label}
        hint={spec.hint}
        value={value}
        choices={choices}
        onChange={onChange}
      />
    );
  }
  if (spec.kind === 'switch') {
    return (
      <label className="field switch">
        <input
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span>
          {spec.label} <small>{spec.hint}</small>
        </span>
      </label>
    );
  }
  return (
    <label className="field">
      <span>{spec.label}</span>
      <input
        type="range"
        min={spec.min}
        max={spec.max}
        value={Number(value)}
        onChange={(event) => onChange(Number(event.target.value))}
      />
      <b aria-hidden="true">{Number(value)}</b>
    </label>
  );
}

/** A game's options, as its definition lists them. */
export function OptionFields({
  setup,
  onChange,
}: {
  setup: MatchSetup;
  onChange(options: OptionValues): void;
}): ReactNode {
  const specs = GAMES[setup.game].options;
  const values = { ...defaultOptions(specs), ...setup.options };
  const quick = quickOptions(specs);
  const lengths = specs.filter((spec) => spec.key in quick);
  const isQuick = lengths.every(({ key }) => setup.options[key] === quick[key]);
  return (
    <div className="options">
      {lengths.length > 0 && (
        <button
          type="button"
          aria-pressed={isQuick}
          onClick={() => onChange({ ...setup.options, ...(isQuick ? defaultOptions(lengths) : quick) })}
        >
          Quick game
        </button>
      )}
      {specs
        .filter((spec) => applies(spec, values))
        .map((spec) => (
          <Field
            key={spec.key}
            spec={spec}
            value={values[spec.key]}
            onChange={(value) => onChange({ ...setup.options, [spec.key]: value })}
          />
        ))}
    </div>
  );
}

export function describeDuration({ game, seats, options }: MatchSetup): string {
  const seconds = GAMES[game].estimateSeconds(seats.length, options);
  if (seconds < 50) return `About ${Math.max(10, Math.round(seconds / 10) * 10)} seconds`;
  const minutes = seconds < 300 ? Math.round(seconds / 30) / 2 : Math.round(seconds / 60);
  return `About ${String(minutes).replace('.5', '½')} ${minutes > 1 ? 'minutes' : 'minute'}`;
}
