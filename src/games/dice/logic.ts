import type { HostOptions } from '../../match/driver';
import type { GameLogic } from '../../match/game';
import { turnToFaces } from '../../physics/clip';
import type { Random } from '../../physics/random';
import { drawSeed } from '../../physics/random';
import { throwDice } from '../../physics/throw';
import type { Clip } from '../../physics/types';
import { createRacer, EXTRA_RACERS } from './bots/racer';
import { generatorThrower, physicsThrower, roundThrower, type Thrower } from './driver/thrower';
import { createTurnDriver } from './driver/turn-driver';
import { createVolleyDriver } from './driver/volley-driver';
import { featsOf } from './feats';
import { turnNetwork, volleyNetwork } from './network';
import type { TurnTypes, VolleyTypes } from './protocol';
import type { VolleyRules } from './rules/by-volleys';
import { isOut, seatsOf, supplyOf } from './rules/position';
import type { DiceRules, DiceState } from './rules/types';
import {
  diceMoveSchema,
  type RecordedDiceMove,
  turnOptionsSchema,
  upgradeVolleyRecord,
  volleyOptionsSchema,
} from './schemas';
import { samplesOf } from './statistics';
import { describeRefusal, describeState } from './text';

/** Another browser may round the same throw differently, so the dice are turned to end on the recorded faces. */
function clipFor(move: RecordedDiceMove, random: Random): Clip | undefined {
  const listed = 'faces' in move ? move.faces : 'face' in move ? [move.face] : [];
  const faces = listed.filter((face) => face !== null);
  if (faces.length === 0) return undefined;
  const noGestures = faces.map(() => undefined);
  const clip =
    move.throw?.gestures.length === faces.length
      ? throwDice(move.throw)
      : physicsThrower(noGestures, random).clip;
  return clip && turnToFaces(clip, faces);
}

function stateAsJson(state: DiceState): object {
  return {
    over: state.winners !== null,
    winners: state.winners ?? [],
    turn: state.turn,
    dice: seatsOf(state).map((seat) => supplyOf(state, seat)),
    lids: state.lids.map((lid) => lid.map((die) => die?.seat ?? null)),
    dumped: state.dumped.length,
    sets: state.sets,
  };
}

const COMMON = {
  hasSecrets: false,
  moveSchema: diceMoveSchema,
  clipFor,
  samples: samplesOf,
  feats: featsOf,
  isOut,
  stateAsJson,
  describeState,
  describeRefusal,
};

const defaultThrower = ({ skipsPhysics }: HostOptions): Thrower =>
  skipsPhysics ? generatorThrower : physicsThrower;

export function turnLogic(rules: DiceRules, thrower?: Thrower): GameLogic<TurnTypes> {
  return {
    ...COMMON,
    rules,
    optionsSchema: turnOptionsSchema,
    createDriver: (context) => createTurnDriver(context, thrower ?? defaultThrower(context)),
    network: turnNetwork,
  };
}

export function volleyLogic(rules: VolleyRules, thrower?: Thrower): GameLogic<VolleyTypes> {
  return {
    ...COMMON,
    rules,
    optionsSchema: () => volleyOptionsSchema(rules.canDump),
    upgradeRecord: upgradeVolleyRecord,
    extraBots: { names: EXTRA_RACERS, accepts: (name) => createRacer(name, 'signal', () => 0) !== null },
    randomiseOptions: (options, _, random) =>
      options.volleys ? { seed: drawSeed(random), ...options } : options,
    createDriver(context) {
      const { seed, faces, volleys } = context.options;
      const isSeeded = volleys && seed !== undefined && !context.skipsPhysics;
      const usual = isSeeded ? roundThrower(context, seed, faces) : defaultThrower(context);
      return createVolleyDriver(rules, context, thrower ?? usual);
    },
    points: ({ scores }) => scores.map(({ points }) => points),
    network: volleyNetwork,
  };
}
