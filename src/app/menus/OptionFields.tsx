import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GAMES } from '../../games/definitions';
import { translate } from '../../i18n/translate';
import {
  applies,
  defaultOptions,
  type OptionSpec,
  type OptionValues,
  quickOptions,
} from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { Choice } from '../../ui/Choice';

function Field({
  spec,
  value,
  onChange,
}: {
  spec: OptionSpec;
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  const [label, hint] = [translate(spec.label), spec.hint && translate(spec.hint)];
  if (spec.kind === 'choice') {
    const choices = spec.choices.map((choice) => [choice, translate(spec.labels[choice])] as const);
    return <Choice<unknown> label={label} hint={hint} value={value} choices={choices} onChange={onChange} />;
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
          {label} <small>{hint}</small>
        </span>
      </label>
    );
  }
  return (
    <label className="field">
      <span>{label}</span>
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
  earned = [],
  onChange,
}: {
  setup: MatchSetup;
  earned?: OptionSpec[];
  onChange(options: OptionValues): void;
}): ReactNode {
  const { options, presets = [] } = GAMES[setup.game];
  const specs = [...options, ...earned];
  const values = { ...defaultOptions(specs), ...setup.options };
  const shortcuts = [{ label: /* i18n */ 'Quick game', values: quickOptions(specs) }, ...presets];
  return (
    <div className="options">
      {shortcuts.map(({ label, values: preset }) => {
        const covered = specs.filter((spec) => spec.key in preset);
        const isOn = covered.every(({ key }) => values[key] === preset[key]);
        const toggle = (): void =>
          onChange({ ...setup.options, ...(isOn ? defaultOptions(covered) : preset) });
        return (
          covered.length > 0 && (
            <button key={label} type="button" aria-pressed={isOn} onClick={toggle}>
              {translate(label)}
            </button>
          )
        );
      })}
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
  if (seconds < 50) return t`About ${{ seconds: Math.max(10, Math.round(seconds / 10) * 10) }} seconds`;
  const minutes = seconds < 300 ? Math.round(seconds / 30) / 2 : Math.round(seconds / 60);
  return plural(minutes, { one: 'About # minute', other: 'About # minutes' });
}
