import { GAMES } from '../../src/games/definitions';
import { physicsThrower } from '../../src/games/dice/driver/thrower';
import { describeNote } from '../../src/games/dice/model/notes';
import { restingScenery } from '../../src/games/dice/presenter/pieces/scenery';
import { createVolleyPresenter } from '../../src/games/dice/presenter/race/volley-presenter';
import { createTurnPresenter } from '../../src/games/dice/presenter/turn-presenter';
import { createLocalSession } from '../../src/match/local-session';
import { createVirtualClock } from '../../src/match/virtual-clock';
import { seededRandom } from '../../src/physics/random';
import { hostFor } from '../match/matches';
import { moveOf } from './play';

/** Services that note what is heard and said. */
export function quietServices(seed = 1, botSpeed = 1, reducedMotion = false) {
  const [heard, moods] = [[], []];
  return {
    heard,
    moods,
    clock: createVirtualClock(),
    random: seededRandom(seed),
    sound: {
      cue: (name) => heard.push(name),
      impact: () => heard.push('impact'),
      setMusicMood: (mood) => moods.push(mood),
      latency: () => 0,
    },
    announce: (line) => heard.push(line),
    preferences: () => ({ botSpeed, reducedMotion }),
  };
}

export function present(session, services) {
  const create = GAMES[session.setup.game].usesActionKeys ? createVolleyPresenter : createTurnPresenter;
  return create(session, session.logic.rules, services, restingScenery());
}

/** A live match on real physics, with a clock that the test moves. */
export async function openTable(game, bots, settings = {}) {
  const services = quietServices(settings.seed, settings.botSpeed, settings.reducedMotion);
  const host = await hostFor(game, bots, { thrower: physicsThrower, waitsForDisplay: true, ...settings });
  const presenter = present(createLocalSession(host, services.clock), services);
  return { ...services, host, presenter };
}

/**
 * A scramble, stopped just after a real throw that `suits(faces, landings)`. `before` has the moves so far.
 * `landsAt` has the clock's time at which each seat's die lands.
 */
export async function scrambleTable(bots, suits, { before = '', options, ...settings } = {}) {
  let landings;
  const thrower = (gestures, random) => {
    for (;;) {
      const thrown = physicsThrower(gestures, random);
      if (landings) return thrown;
      if (!suits(thrown.faces, thrown.landings(), thrown.clip)) continue;
      landings = thrown.landings();
      return thrown;
    }
  };
  const moves = before.split(' ').filter(Boolean).map(moveOf);
  const table = await openTable('dump-and-dash', bots, {
    thrower,
    moves,
    options: { style: 'scramble', ...options },
    ...settings,
  });
  const { clock, presenter, host } = table;
  while (presenter.hud.getState().phase !== 'scramble') clock.run(1);
  const landsAt = landings.map((seconds) => clock.now() + Math.round(1000 * seconds));
  const thrownMove = host.record.moves.length;
  return {
    ...table,
    landsAt,
    runUntil(time) {
      while (clock.now() < time) {
        clock.run(Math.min(8, time - clock.now()));
        presenter.frame();
      }
    },
    movesSinceThrow: () => host.record.moves.slice(thrownMove),
    notesOf(seat) {
      const { extra, note } = presenter.hud.getState().seats[seat];
      return [extra, note].flatMap((each) =>
        each
          ? describeNote(
              each,
              bots.map((_, seat) => ['Ann', 'Rusty', 'Cat'][seat]),
            ).full.replace(/[\u2068\u2069]/g, '')
          : [],
      );
    },
  };
}
