/** Tells bots what a person in their seat would notice, and turns their answers into presses. */

import type { Seat } from '../../../match/rules';
import type { Random } from '../../../physics/random';
import { createRacer, type Observation, type PlannedPress, type Racer } from '../bots/racer';
import { freeFaces, holders, holdsFittingDie } from '../rules/position';
import type { DiceState } from '../rules/types';
import { LOCK_MS } from './pace';
import { type Race, type Verdict, withPress } from './referee';

export interface RaceBots {
  atRest(race: Race): Race;
  atSignal(race: Race): Race;
  after(verdict: Verdict, before: DiceState, state: DiceState): Race;
}

export function createRaceBots(botAt: (seat: Seat) => string | undefined, random: Random): RaceBots {
  function prompt(
    race: Race,
    seats: Seat[],
    from: number,
    ask: (racer: Racer, observation: Observation) => PlannedPress[] | undefined,
  ): Race {
    let next = race;
    for (const seat of seats) {
      const name = botAt(seat);
      const racer = name ? createRacer(name, random) : null;
      if (!racer) continue;
      const observation: Observation = {
        fits: holdsFittingDie(race.opening, seat),
        watched: race.opening.volley?.watched ?? false,
        canDump: race.canDump,
        limitMs: race.pace.limitMs,
      };
      for (const { action, afterMs } of ask(racer, observation) ?? []) {
        next = withPress(next, { seat, action, at: from + afterMs });
      }
    }
    return next;
  }

  return {
    atRest: (race) =>
      prompt(race, race.opening.volley?.seats ?? [], race.restAt, (racer) => racer.onRest?.()),
    atSignal: (race) =>
      prompt(race, holders(race.opening), race.signalAt, (racer, observation) => racer.onSignal(observation)),
    after({ race, at, cues }, before, state) {
      const fumblers = cues.flatMap((cue) =>
        cue.type === 'fumble' && state.held[cue.seat] ? [cue.seat] : [],
      );
      const recovered = prompt(race, fumblers, at, (racer, observation) =>
        racer.onFumble?.(observation, LOCK_MS),
      );
      if (freeFaces(state).length !== 1 || freeFaces(before).length === 1) return recovered;
      const lucky = holders(state).filter((seat) => holdsFittingDie(state, seat));
      return prompt(recovered, lucky, at, (racer, observation) => racer.onLastSlot?.(observation));
    },
  };
}
