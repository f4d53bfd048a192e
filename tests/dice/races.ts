import { hostFor, landing, seatsFor, throwing } from '../match/matches';
import { moveOf } from './play';

export const FOUR_PLACED = 'v12 dash0 dash1 v34 dash0 dash1';
export const FIVE_PLACED = `${FOUR_PLACED} v51 dash0 dump1`;

/** A volley of people, stepped to its signal. With `landings`, it is a scramble, stepped to its throw. */
async function atStart(
  faces,
  { before = '', game = 'dump-and-dash', pace, hands, landings, seat1, seed } = {},
) {
  const seats = seatsFor(faces.map(() => null));
  Object.assign(seats[1], seat1);
  const moves = before.split(' ').filter(Boolean).map(moveOf);
  const host = await hostFor(game, [], {
    seats,
    moves,
    seed,
    options: { pace, hands, style: landings && 'scramble' },
    thrower: landings ? landing(faces, landings) : throwing(faces),
    waitsForDisplay: true,
  });
  let now = 0;
  for (let wakeAt = 0; wakeAt !== null; wakeAt = host.step({ type: 'tick' }, now).wakeAt) now = wakeAt;
  host.step({ type: 'shown', at: now }, now);
  return { host, startAt: now };
}

function wordFor({ type, move, seat, reason, ms, winner, byMs }) {
  if (type === 'move') return `${move.type}${move.seat ?? ''}${move.ms === undefined ? '' : `@${move.ms}`}`;
  return {
    fumble: `${reason}${seat}`,
    slam: `slam@${Math.round(ms)}`,
    'photo-finish': `photo${winner}@${byMs}`,
  }[type];
}

/** Presses are words such as `dash0@250`, or `dash0@250>3` for a die carried to slot 3.
 * Each is handed in on the first frame after it, latest first. */
export async function race(faces, presses, { frameMs = 16, ...terms } = {}) {
  const { host, startAt } = await atStart(faces, terms);
  let waiting = presses
    .split(' ')
    .filter(Boolean)
    .map((word) => {
      const [, action, seat, ms, carried, slot] = word.match(/(\D+)(\d)@([^>]+)(>)?(\d)?/);
      return {
        type: 'press',
        action,
        seat: Number(seat),
        at: startAt + Number(ms),
        carried: Boolean(carried),
        slot: slot && Number(slot),
      };
    });
  const calls = [];
  for (let now = startAt; !calls.some((call) => call.cue?.type === 'countdown'); now += frameMs) {
    for (const press of waiting.filter(({ at }) => at <= now).reverse())
      calls.push(...host.step(press, now).events);
    waiting = waiting.filter(({ at }) => at > now);
    calls.push(...host.step({ type: 'tick' }, now).events);
  }
  return calls
    .map((call) => wordFor(call.cue ?? call))
    .filter(Boolean)
    .join(' ');
}
