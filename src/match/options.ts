/** A match's options by key, as they are stored. The game's `optionsSchema` gives them their types. */
export type OptionValues = Record<string, unknown>;

interface CommonSpec {
  key: string;
  label: string;
  hint?: string;
  /** The option applies only while another has this value. */
  requires?: { key: string; value: string };
  /** Makes the option a flag of `simulate`. */
  flag?: { help: string };
}

/** An option as the set-up screen offers it. `quick` is the value for a quick game. */
export type OptionSpec = CommonSpec &
  (
    | { kind: 'number'; min: number; max: number; default: number; quick: number }
    | { kind: 'choice'; choices: readonly string[]; labels: Record<string, string>; default: string }
    | { kind: 'switch'; default: boolean }
  );

export function defaultOptions(specs: readonly OptionSpec[]): OptionValues {
  return Object.fromEntries(specs.map((spec) => [spec.key, spec.default]));
}

/** The values that shorten a match. */
export function quickOptions(specs: readonly OptionSpec[]): OptionValues {
  return Object.fromEntries(
    specs.flatMap((spec) => (spec.kind === 'number' ? [[spec.key, spec.quick]] : [])),
  );
}

export function applies({ requires }: OptionSpec, options: OptionValues): boolean {
  return !requires || options[requires.key] === requires.value;
}
