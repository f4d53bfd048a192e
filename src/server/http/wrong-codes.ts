/** Keeps the guessing of room codes slow, without holding right codes against anyone. */
import { type Refusal, refuse } from '../../match/rules';

const WINDOW_MS = 60_000;

type Found = { ok: true } | Refusal<{ code: string }>;
export type TooManyGuesses = Refusal<{ code: 'too-many-guesses'; limit: number }>;

interface Tries {
  /** The wrong codes of this minute. */
  wrong: string[];
  /** Tries that have no answer yet. Any of them may turn out wrong. */
  open: number;
  waiting: (() => void)[];
}

export interface WrongCodes {
  /** Runs `look`, unless the address has had too many wrong codes. */
  attempt<Result extends Found>(
    address: string,
    code: string,
    look: () => Promise<Result>,
  ): Promise<Result | TooManyGuesses>;
  /** Like `attempt`, but a code that is already known to be wrong is not counted again. */
  peek<Result extends Found>(
    address: string,
    code: string,
    look: () => Promise<Result>,
  ): Promise<Result | TooManyGuesses>;
  /**
   * For a page that says it has been in the room. When a server has lost its rooms, all its pages do this at once,
   * so they may use only half of the limit. After that they are not counted, and `look` is told to admit only a
   * token that the room knows, which is of no use to a guesser.
   */
  redial<Result extends Found>(
    address: string,
    code: string,
    look: (onlyIfKnown: boolean) => Promise<Result>,
  ): Promise<Result>;
}

export function createWrongCodes(limit: number): WrongCodes {
  const addresses = new Map<string, Tries>();

  function triesOf(address: string): Tries {
    const tries = addresses.get(address) ?? { wrong: [], open: 0, waiting: [] };
    addresses.set(address, tries);
    return tries;
  }

  function settle(address: string, tries: Tries): void {
    for (const wake of tries.waiting.splice(0)) wake();
    if (tries.open === 0 && tries.wrong.length === 0) addresses.delete(address);
  }

  function charge(address: string, tries: Tries, code: string): void {
    if (tries.wrong.push(code) > 1) return;
    setTimeout(() => {
      tries.wrong = [];
      settle(address, tries);
    }, WINDOW_MS).unref();
  }

  /** Resolves with null if `most` wrong codes have been used. A try that might be one too many waits its turn. */
  async function within<Result extends Found>(
    {
      address,
      code,
      most,
      repeatsAreFree,
    }: { address: string; code: string; most: number; repeatsAreFree?: true },
    look: () => Promise<Result>,
  ): Promise<Result | null> {
    let tries = triesOf(address);
    while (tries.wrong.length + tries.open >= most) {
      if (tries.wrong.length >= most) return null;
      await new Promise<void>((wake) => tries.waiting.push(wake));
      tries = triesOf(address);
    }
    tries.open++;
    try {
      const result: Found = await look();
      const isFree = repeatsAreFree && tries.wrong.includes(code);
      if (!result.ok && result.code === 'no-room' && !isFree) charge(address, tries, code);
      return result as Result;
    } finally {
      tries.open--;
      settle(address, tries);
    }
  }

  const tooMany = (): TooManyGuesses => refuse({ code: 'too-many-guesses', limit });
  return {
    attempt: async (address, code, look) => (await within({ address, code, most: limit }, look)) ?? tooMany(),
    peek: async (address, code, look) =>
      (await within({ address, code, most: limit, repeatsAreFree: true }, look)) ?? tooMany(),
    redial: async (address, code, look) =>
      (await within({ address, code, most: Math.ceil(limit / 2), repeatsAreFree: true }, () =>
        look(false),
      )) ?? look(true),
  };
}
