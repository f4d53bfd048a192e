/** Tells bots what a person in their seat would notice, and turns their answers into presses. */
import type { Seat } from '../../../match/rules';
import type { Random } from '../../../physics/random';
import { createRacer, type RaceStyle } from '../bots/racer';
import type { Observation, PlannedPress, Racer } from '../bots/reactions';
import { freeFaces, holders, holdsFittingDie } from '../rules/position';
import type { DiceState } from '../rules/types';
import { lockEndsAt } from './pace';
import { type Race, withPress } from './race';
import type { Verdict } from './referee';

interface RaceBots {
  /** Call it when presses start to count, which is before any face may be known. */
  atOpening(race: Race): Race;
  /** Call it when the seats' starting times are set. Each bot's presses come after its own. */
  atStart(race: Race): Race;
  after(verdict: Verdict, before: DiceState, state: DiceState): Race;
}

type Question = (racer: Racer, observation: Observation) => PlannedPress[] | undefined;

export function createRaceBots(
  botAt: (seat: Seat) => string | undefined,
  style: RaceStyle,
  random: Random,
): RaceBots {
  function ask(race: Race, seat: Seat, from: number, question: Question): Race {
    const name = botAt(seat);
    const racer = name ? createRacer(name, style, random) : null;
    if (!racer) return race;
    const observation: Observation = {
      face: race.opening.held[seat]?.face ?? 0,
      freeSlots: freeFaces(race.opening).length,
      volley: race.opening.volleys,
      fits: holdsFittingDie(race.opening, seat),
      watched: race.opening.volley?.watched ?? false,
      canDump: race.canDump,
      limitMs: race.pace.limitMs,
    };
    return (question(racer, observation) ?? []).reduce(
      (next, { action, afterMs }) => withPress(next, { seat, action, at: from + afterMs }),
      race,
    );
  }

  function afterFumble(race: Race, seat: Seat, at: number): Race {
    const unlockedAt = lockEndsAt(at, race.scramble ? race.startsAt[seat] : at);
    return ask(race, seat, unlockedAt, (racer, observation) => racer.onUnlock?.(observation));
  }

  function afterLastSlot(race: Race, seat: Seat, at: number): Race {
    const startsAt = race.startsAt[seat];
    if (startsAt <= at) return ask(race, seat, at, (racer, observation) => racer.onLastSlot?.(observation));
    // Its die is still rolling. When it lands there will be nothing to wait for, so a waiter just reads it.
    return ask(race, seat, startsAt, (racer, observation) =>
      racer.onLastSlot && observation.watched ? racer.onStart({ ...observation, watched: false }) : [],
    );
  }

  return {
    atOpening: (race) =>
      (race.opening.volley?.seats ?? []).reduce(
        (next, seat) => ask(next, seat, race.opensAt, (racer) => racer.onOpening?.()),
        race,
      ),
    atStart: (race) =>
      holders(race.opening).reduce(
        (next, seat) =>
          ask(next, seat, race.startsAt[seat], (racer, observation) => racer.onStart(observation)),
        race,
      ),
    after({ race, at, cues }, before, state) {
      const fumblers = cues.flatMap((cue) =>
        cue.type === 'fumble' && state.held[cue.seat] ? [cue.seat] : [],
      );
      const recovered = fumblers.reduce((next, seat) => afterFumble(next, seat, at), race);
      if (freeFaces(state).length !== 1 || freeFaces(before).length === 1) return recovered;
      const lucky = holders(state).filter((seat) => holdsFittingDie(state, seat));
      return lucky.reduce((next, seat) => afterLastSlot(next, seat, at), recovered);
    },
  };
}
