/** The page's half of `network.ts`. It is apart so that a controller loads no schemas and no clip codec. */
import type { ClientAdapter } from '../../match/network';
import type { ThrowInput, ThrowMessage, TurnTypes, VolleyTypes } from './protocol';

function toThrowMessage({ gesture, colour }: ThrowInput, moves: number): ThrowMessage {
  return { type: 'throw', after: moves, gesture, colour };
}

export function createTurnClient(): ClientAdapter<TurnTypes> {
  return { toMessage: toThrowMessage };
}

/** A press is sent as the time since this page showed the signal or the throw, so the page's clock never has to match the server's. */
export function createVolleyClient(
  onRoundShown: (round: number, at: number) => void,
): ClientAdapter<VolleyTypes> {
  /** Set from when presses start to count until the next countdown. */
  let race: { number: number; started: boolean; shownAt?: number } | null = null;
  return {
    observe({ type }, round) {
      if (type === 'hold' || type === 'signal' || type === 'scramble')
        race = { number: round, started: type !== 'hold' };
      else if (type === 'countdown' || type === 'paused' || type === 'sync') race = null;
    },
    toMessage(input, moves) {
      if (input.type === 'throw') return toThrowMessage(input, moves);
      if (!race) return null;
      if (input.type === 'grab') return { type: 'grab', holding: input.holding };
      if (input.type === 'press') {
        const ms = Math.max(0, input.at - (race.shownAt ?? Infinity));
        const { action, slot, carried } = input;
        return { type: 'press', race: race.number, action, ms, slot, carried };
      }
      if (!race.started || race.shownAt !== undefined) return null;
      race.shownAt = input.at;
      onRoundShown(race.number, input.at);
      return { type: 'shown', race: race.number };
    },
  };
}
