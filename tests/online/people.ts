import { playSeat } from '../../bench/load-player';
import { seededRandom } from '../../src/physics/random';

/** Real time, `speed` times as fast. */
export function hastyClock(speed) {
  return {
    now: () => performance.now() * speed,
    after(ms, call) {
      const timer = setTimeout(call, Math.ceil(ms / speed)).unref();
      return () => clearTimeout(timer);
    },
  };
}

/** Resolves with what `pick` gives, as soon as the visit's state makes that truthy. */
export function until(visit, pick) {
  return new Promise((resolve) => {
    const look = () => {
      const found = pick(visit.state.getState());
      if (found) resolve(found);
      return found;
    };
    if (look()) return;
    const stop = visit.state.subscribe(() => look() && stop());
  });
}

/** Says something, and gives the refusal that follows. */
export async function refusalOf(visit, message) {
  const before = visit.state.getState().refusal;
  visit.say(message);
  return (await until(visit, ({ refusal }) => refusal !== before && refusal)).message;
}

/** Plays the visit's match. `heard` fills with its updates, and `done` resolves with the last. */
export function play(visit, clock, { seed = 1, onUpdate, ...habits } = {}) {
  const heard = [];
  let stop;
  const done = until(visit, ({ session }) => session && !session.over && session).then(
    (session) =>
      new Promise((resolve) => {
        stop = playSeat(session, {
          clock,
          random: seededRandom(seed),
          thinkMs: () => 50,
          reactionMs: () => 400,
          ...habits,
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
