/** A real party and real visits, joined without sockets, on a clock that the test moves. */
import { GAME_IDS, GAMES } from '../../src/games/definitions';
import { generatorThrower } from '../../src/games/dice/driver/thrower';
import { LIMITS } from '../../src/net/limits';
import { WIRE_VERSION } from '../../src/net/messages';
import { visitRoom } from '../../src/net/room-client';
import { seededRandom } from '../../src/physics/random';
import { newLobby } from '../../src/server/lobby';
import { Party } from '../../src/server/room-state';
import { readMessage } from '../../src/server/socket';

export const kits = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await GAMES[id].load()])),
);

function virtualClock() {
  let now = 1_000_000;
  let timers = [];
  return {
    now: () => now,
    after(ms, call) {
      const timer = { at: now + ms, call };
      timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      return () => {
        timers = timers.filter((other) => other !== timer);
      };
    },
    /** Lets time pass, and stops early when `done` says so. */
    async pass(ms, done = () => false) {
      const end = now + ms;
      for (;;) {
        for (let turn = 0; turn < 4; turn++) await null;
        if (done()) return;
        if (!(timers[0]?.at <= end)) break;
        const timer = timers.shift();
        now = timer.at;
        timer.call();
      }
      now = end;
    },
  };
}

export function virtualRoom({ limits = {}, seed = 1 } = {}) {
  const clock = virtualClock();
  const setting = {
    clock,
    heardTo: clock.now,
    random: seededRandom(seed),
    thrower: generatorThrower,
    kits,
    limits: { ...LIMITS, ...limits },
  };
  const room = { clock, ended: null };
  const party = new Party(
    { code: 'BCDF2345', openedAt: clock.now(), lobby: newLobby(), sitting: null },
    setting,
    {
      onChange() {},
      onEnd(why) {
        room.ended = why;
        party.close(why);
      },
    },
  );

  async function dial(_code, visitor, { onReport }) {
    let open = true;
    const send = (report) => {
      const copy = structuredClone(report);
      clock.after(0, () => open && onReport(copy));
    };
    const link = { send, close: (message) => send({ type: 'closed', message }) };
    party.enter(link, { version: WIRE_VERSION, ...visitor });
    return {
      send(message) {
        const read = readMessage(Buffer.from(JSON.stringify(message)));
        if (!read.ok) throw new Error(read.message);
        clock.after(0, () => party.hear(link, read.value));
      },
      close() {
        open = false;
        clock.after(0, () => party.drop(link));
      },
    };
  }

  async function join(name, { through = (same) => same, ...visitor } = {}) {
    let settled = false;
    const visit = visitRoom(through(dial), clock, 'BCDF2345', { name, ...visitor });
    const settle = () => {
      settled = true;
    };
    visit.then(settle, settle);
    await clock.pass(2000, () => settled);
    await clock.pass(0);
    return visit;
  }

  async function say(visit, message) {
    visit.say(message);
    await clock.pass(0);
    return visit.state.getState();
  }

  /** The host starts a match with only the people in it. */
  async function start(host, game, options = {}) {
    host.say({ type: 'choose', game, options });
    for (let chair = 5; chair >= 0; chair--) host.say({ type: 'remove-chair', chair });
    await say(host, { type: 'start' });
  }

  return Object.assign(room, { join, say, start, record: () => party.saved.sitting.record });
}
