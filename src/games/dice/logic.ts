import { type Kit, LEVEL_BOTS } from '../../match/game';
import { turnToFaces } from '../../physics/clip';
import type { Random } from '../../physics/random';
import { throwDice } from '../../physics/throw';
import type { Clip } from '../../physics/types';
import { createRacer, RACER_NAMES } from './bots/racer';
import { physicsThrower } from './driver/thrower';
import { driveTurns } from './driver/turn-driver';
import { driveVolleys } from './driver/volley-driver';
import { binBattle } from './rules/bin-battle';
import type { VolleyRules } from './rules/by-volleys';
import { classic } from './rules/classic';
import { dumpAndDash } from './rules/dump-and-dash';
import { seatsOf, supplyOf } from './rules/position';
import { tidyTrash } from './rules/tidy-trash';
import type { DiceEvent, DiceOptions, DiceRules, DiceState } from './rules/types';
import { wasteWar } from './rules/waste-war';
import {
  diceMoveSchema,
  type RecordedDiceMove,
  turnOptionsSchema,
  type VolleyOptions,
  volleyOptionsSchema,
} from './schemas';

type DiceKit<Options> = Kit<DiceState, RecordedDiceMove, DiceEvent, DiceState, Options>;

/** Engines may round a throw differently, so the recorded faces always have the last word. */
function restage(move: RecordedDiceMove, random: Random): Clip | undefined {
  const listed = 'faces' in move ? move.faces : 'face' in move ? [move.face] : [];
  const faces = listed.filter((face) => face !== null);
  if (faces.length === 0) return undefined;
  const clip =
    move.throw?.gestures.length === faces.length
      ? throwDice(move.throw)
      : physicsThrower(
          Array.from(faces, () => undefined),
          random,
        ).clip;
  return clip && turnToFaces(clip, faces);
}

function summarise(state: DiceState): object {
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

function standing({ winners, turn, rollOff }: DiceState, names: string[]): string {
  if (winners)
    return `${winners.length > 1 ? 'Shared win' : 'Winner'}: ${winners.map((seat) => names[seat]).join(', ')}`;
  if (turn !== null) return `${names[turn]} to throw`;
  return rollOff ? 'In the roll-off' : 'In play';
}

function describe(state: DiceState, names: string[]): string[] {
  return [
    standing(state, names),
    ...seatsOf(state).map(
      (seat) => `${names[seat]}: dice ${supplyOf(state, seat)}, sets ${state.sets[seat]}`,
    ),
    ...state.lids.map((lid) => `Lid: ${lid.map((die, slot) => (die ? slot + 1 : '-')).join(' ')}`),
    `Dumped: ${state.dumped.length}`,
  ];
}

const shared = { hasSecrets: false, moveSchema: diceMoveSchema, restage, summarise, describe };

function turnKit(rules: DiceRules): DiceKit<DiceOptions> {
  return { ...shared, rules, optionsSchema: turnOptionsSchema, bots: LEVEL_BOTS, drive: driveTurns };
}

function volleyKit(rules: VolleyRules): DiceKit<VolleyOptions> {
  return {
    ...shared,
    rules,
    optionsSchema: volleyOptionsSchema,
    bots: { names: RACER_NAMES, knows: (name) => createRacer(name, () => 0) !== null },
    drive: (table) => driveVolleys(rules, table),
  };
}

export const classicKit = turnKit(classic);
export const tidyTrashKit = turnKit(tidyTrash);
export const binBattleKit = turnKit(binBattle);
export const dumpAndDashKit = volleyKit(dumpAndDash);
export const wasteWarKit = volleyKit(wasteWar);
