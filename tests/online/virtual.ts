/** A real room and real clients, joined without sockets, on a clock that the test moves. */
import { WIRE_VERSION } from '../../src/net/client-messages';
import { LIMITS } from '../../src/net/limits';
import { joinRoom } from '../../src/net/room-client';
import { seededRandom } from '../../src/physics/random';
import { newLobby } from '../../src/server/room/lobby';
import { RoomState } from '../../src/server/room/room-state';
import { deliver } from '../../src/server/transport/socket';
import { games } from './people';

export function virtualClock() {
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

export function virtualRoom({ limits = {}, seed = 1, saved } = {}) {
  const clock = virtualClock();
  const deps = {
    clock,
    inputWatermark: clock.now,
    random: seededRandom(seed),
    skipsPhysics: true,
    games,
    limits: { ...LIMITS, ...limits },
  };
  const room = { clock, ended: null };
  const state = new RoomState(
    saved ?? { code: 'BCDF2345', openedAt: clock.now(), lobby: newLobby(games), match: null },
    deps,
    {
      onChange() {},
      onEnd(reason) {
        room.ended = reason.code;
        state.close(reason);
      },
    },
  );

  async function connect(_code, identity, { onMessage }) {
    let open = true;
    const send = (message) => {
      const copy = structuredClone(message);
      clock.after(0, () => open && onMessage(copy));
    };
    const page = { send, close: (reason) => send({ type: 'closed', reason }) };
    state.join(page, { version: WIRE_VERSION, ...identity });
    return {
      send(message) {
        const bytes = Buffer.from(JSON.stringify(message));
        clock.after(0, () => deliver(state, page, bytes));
      },
      close() {
        open = false;
        clock.after(0, () => state.drop(page));
      },
    };
  }

  async function join(name, { through = (same) => same, clock: pageClock = clock, ...identity } = {}) {
    let settled = false;
    const client = joinRoom(through(connect), pageClock, 'BCDF2345', { name, ...identity });
    const settle = () => {
      settled = true;
    };
    client.then(settle, settle);
    await clock.pass(2000, () => settled);
    await clock.pass(0);
    return client;
  }

  async function send(client, message) {
    client.send(message);
    await clock.pass(0);
    return client.state.getState();
  }

  /** The host starts a match with only the people in it. */
  async function start(host, game, options = {}) {
    host.send({ type: 'choose', game, options });
    for (let seat = 5; seat >= 0; seat--) host.send({ type: 'remove-seat', seat });
    await send(host, { type: 'start' });
  }

  return Object.assign(room, {
    join,
    send,
    start,
    setPaused: (isPaused) => state.setPaused(isPaused),
    saved: () => state.saved,
    record: () => state.saved.match.record,
  });
}
