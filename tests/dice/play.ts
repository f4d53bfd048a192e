import { binBattleRules } from '../../src/games/dice/rules/bin-battle';
import { classicRules } from '../../src/games/dice/rules/classic';
import { dumpAndDashRules } from '../../src/games/dice/rules/dump-and-dash';
import { seatsOf, supplyOf } from '../../src/games/dice/rules/position';
import { tidyTrashRules } from '../../src/games/dice/rules/tidy-trash';
import { wasteWarRules } from '../../src/games/dice/rules/waste-war';

export const RULES = {
  classic: classicRules,
  'tidy-trash': tidyTrashRules,
  'bin-battle': binBattleRules,
  'dump-and-dash': dumpAndDashRules,
  'waste-war': wasteWarRules,
};

/** `3` is a throw by the seat to move, `1:3` one by seat 1, `v2-5` a volley, `o44` a roll-off, `dash1` an action, `dash1@300` one with its time. */
export function moveOf(word, state) {
  const faces = [...word.slice(1)].map((face) => (face === '-' ? null : Number(face)));
  if (word[0] === 'v') return { type: 'volley', faces };
  if (word[0] === 'o') return { type: 'roll-off', faces };
  if (word === 'sweep') return { type: 'sweep' };
  if (/^\d/.test(word)) {
    return { type: 'roll', seat: word.length > 1 ? Number(word[0]) : state.turn, face: Number(word.at(-1)) };
  }
  const [, type, seat, ms] = word.match(/(\D+)(\d)(?:@(.+))?/);
  return { type, seat: Number(seat), ...(ms && { ms: Number(ms) }) };
}

/** Plays the moves, and gives the last one's refusal or the position after it. */
export function play(game, words, { seats = 2, ...options } = {}) {
  let result = {
    state: RULES[game].start(seats, { startingDice: 20, firstSeat: 0, ...options }),
    events: [],
  };
  for (const word of words.split(' ').filter(Boolean)) {
    if (result.ok === false) throw new Error(`Refused before ${word}: ${result.code}`);
    result = RULES[game].apply(result.state, moveOf(word, result.state));
  }
  if (result.ok === false) return { refused: result.code };
  const { state, events } = result;
  return {
    ...state,
    state,
    events,
    dice: seatsOf(state).map((seat) => supplyOf(state, seat)),
    lid: state.lids.map((lid) => lid.map((die) => die?.seat ?? '.').join('')).join(' '),
    dumped: state.dumped.length,
  };
}
