/** Pieces from which each game builds the schemas of its moves and options. */
import * as z from 'zod/mini';

export function wholeNumber(min: number, max: number): z.ZodMiniType<number> {
  const error = `a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

/** A list whose length is checked before its items are, so that a huge one costs nothing. */
export function listOf<T>(item: z.ZodMiniType<T>, max: number): z.ZodMiniType<T[]> {
  const short = z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= max, {
    error: `a list of at most ${max}`,
  });
  return z.pipe(short, z.array(item));
}

/** A field that doesn't affect the rules: it is dropped if it is invalid. */
export function optionalIfValid<T>(
  schema: z.ZodMiniType<T>,
): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> {
  return z.optional(z.catch(z.optional(schema), undefined));
}

/** An option that may be left out, or be null. */
export function withDefault<T>(schema: z.ZodMiniType<T>, fallback: T): z.ZodMiniType<T> {
  return z.pipe(
    z.nullish(schema),
    z.transform((value) => value ?? fallback),
  ) as z.ZodMiniType<T>;
}

export const seatNumber = wholeNumber(0, 5);

/** Quotes a value in an error message, keeping it short however large the value is. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export type Checked<T> = { ok: true; value: T } | { ok: false; message: string };

/** Each schema's error text says what is expected, such as "a whole number from 1 to 6". */
export function check<T>(schema: z.ZodMiniType<T>, input: unknown): Checked<T> {
  if (!isObject(input)) return { ok: false, message: `It must be an object, not ${quote(input)}.` };
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, value: result.data };

  const [{ path, message: expected }] = result.error.issues;
  const found = path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)?.[key], input);
  const field = path.map((key, index) => (index === 0 ? String(key) : `[${String(key)}]`)).join('');
  const message =
    found === undefined
      ? `"${field}" is missing: it must be ${expected}.`
      : `"${field}" must be ${expected}, not ${quote(found)}.`;
  return { ok: false, message };
}
