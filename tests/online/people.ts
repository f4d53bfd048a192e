import { playSeat } from '../../bench/load-player';
import { GAMES } from '../../src/games/definitions';
import { createRemoteSession } from '../../src/net/remote-session';
import { seededRandom } from '../../src/physics/random';
import { loadGames } from '../../src/server/deps';

export const games = await loadGames(GAMES);

/** The games, with some of one game's logic replaced. */
export function gamesWith(id, changes) {
  return { ...games, [id]: { ...games[id], logic: { ...games[id].logic, ...changes } } };
}

const sessions = new WeakMap();

/** The session of the client's latest match: the same one each time, as in a page. */
export function sessionOf(client) {
  const { match } = client.state.getState();
  if (!sessions.has(match)) sessions.set(match, createRemoteSession(match, games[match.setup.game].logic));
  return sessions.get(match);
}

export const stateOf = (client) => client.state.getState();

/** Plays every seat of a page that has several. */
export function playAll(client, clock, model = {}) {
  const session = sessionOf(client);
  for (const seat of session.seats) {
    const defaults = { clock, random: seededRandom(seat), thinkMs: () => 50, reactionMs: () => 400 + seat };
    playSeat({ ...session, seats: [seat] }, { ...defaults, ...model });
  }
}

/** Real time, `speed` times as fast. */
export function fastClock(speed) {
  return {
    now: () => performance.now() * speed,
    after(ms, call) {
      const timer = setTimeout(call, Math.ceil(ms / speed)).unref();
      return () => clearTimeout(timer);
    },
  };
}

/** Resolves with what `pick` returns, as soon as the client's state makes that truthy. */
export function until(client, pick) {
  return new Promise((resolve) => {
    const look = () => {
      const found = pick(client.state.getState());
      if (found) resolve(found);
      return found;
    };
    if (look()) return;
    const stop = client.state.subscribe(() => look() && stop());
  });
}

/** Sends a message, and returns the code of the refusal that follows. */
export async function refusalOf(client, message) {
  const before = client.state.getState().refusal;
  client.send(message);
  return (await until(client, ({ refusal }) => refusal !== before && refusal)).code;
}

/** Plays the client's match. `heard` fills with its updates, and `done` resolves with the last. */
export function play(client, clock, { seed = 1, onUpdate, ...model } = {}) {
  const heard = [];
  let stop;
  const done = until(client, ({ match }) => match && !match.over).then(
    () =>
      new Promise((resolve) => {
        const session = sessionOf(client);
        stop = playSeat(session, {
          clock,
          random: seededRandom(seed),
          thinkMs: () => 50,
          reactionMs: () => 400,
          ...model,
          onUpdate(update) {
            heard.push(update);
            onUpdate?.(update, session);
            if (update.outcome) resolve(update);
          },
        });
      }),
  );
  return { heard, done, stop: () => stop(), moves: () => heard.filter(({ type }) => type === 'move') };
}
