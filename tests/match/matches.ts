import { GAMES } from '../../src/games/definitions';
import { turnLogic, volleyLogic } from '../../src/games/dice/logic';
import { COLOUR_IDS } from '../../src/match/colours';
import { createHost, runUntilBlocked } from '../../src/match/host';
import { newRecord } from '../../src/match/record';
import { seededRandom } from '../../src/physics/random';

export const DICE_GAMES = ['classic', 'tidy-trash', 'bin-battle', 'dump-and-dash', 'waste-war'];

/** A seat for each entry: a bot's name, or null for a person. */
export function seatsFor(bots) {
  return bots.map((bot, seat) => ({ name: `Seat ${seat}`, colour: COLOUR_IDS[seat], ...(bot && { bot }) }));
}

export async function hostFor(
  game,
  bots,
  { seed = 1, options = {}, moves = [], seats = seatsFor(bots), thrower, ...hostOptions } = {},
) {
  const record = { ...newRecord({ game, seats, options }), moves };
  const logic = await GAMES[game].load();
  const withThrower = GAMES[game].usesActionKeys ? volleyLogic : turnLogic;
  return createHost(thrower ? withThrower(logic.rules, thrower) : logic, record, {
    random: seededRandom(seed),
    skipsPhysics: true,
    ...hostOptions,
  });
}

export async function finishedGame(game, settings = {}) {
  const host = await hostFor(game, new Array(GAMES[game].seats.default).fill('easy'), settings);
  runUntilBlocked(host, 0);
  return host;
}

/** A thrower that gives these faces, one list for each throw. */
export function throwing(...throws) {
  return () => ({ faces: throws.shift(), seconds: 1 });
}

/** A thrower for a scramble, whose dice always show these faces and land after these times. */
export function landing(faces, landingsMs) {
  return () => ({ faces, seconds: 1.5, landings: () => landingsMs.map((ms) => ms / 1000) });
}
