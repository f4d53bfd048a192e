import { GAMES } from '../../src/games/definitions';
import { physicsThrower } from '../../src/games/dice/driver/thrower';
import { restingScenery } from '../../src/games/dice/presenter/scenery';
import { createTurnPresenter } from '../../src/games/dice/presenter/turn-presenter';
import { createVolleyPresenter } from '../../src/games/dice/presenter/volley-presenter';
import { createLocalSession } from '../../src/match/local-session';
import { seededRandom } from '../../src/physics/random';
import { fakeClock, hostFor } from '../match/matches';

/** Services that note what is heard and said. */
export function quietServices(seed = 1, botSpeed = 1) {
  const heard = [];
  return {
    heard,
    clock: fakeClock(),
    random: seededRandom(seed),
    sound: { cue: (name) => heard.push(name), impact: () => heard.push('impact') },
    announce: (line) => heard.push(line),
    preferences: () => ({ botSpeed, reducedMotion: false }),
  };
}

export function present(session, services) {
  const create = GAMES[session.setup.game].usesActionKeys ? createVolleyPresenter : createTurnPresenter;
  return create(session, session.logic.rules, services, restingScenery());
}

/** A live match on real physics, with a clock that the test moves. */
export async function openTable(game, bots, settings = {}) {
  const services = quietServices(settings.seed, settings.botSpeed);
  const host = await hostFor(game, bots, { thrower: physicsThrower, waitsForDisplay: true, ...settings });
  const presenter = present(createLocalSession(host, services.clock), services);
  return { ...services, host, presenter };
}
