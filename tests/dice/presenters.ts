import { physicsThrower } from '../../src/games/dice/driver/thrower';
import { createDicePresenter } from '../../src/games/dice/presenter/presenter';
import { restingScenery } from '../../src/games/dice/presenter/scenery';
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

export function present(session, kit, services) {
  return createDicePresenter(session, kit, services, restingScenery());
}

/** A live match on real physics, with a clock that the test moves. */
export async function openTable(game, bots, settings = {}) {
  const services = quietServices(settings.seed, settings.botSpeed);
  const host = await hostFor(game, bots, { thrower: physicsThrower, awaitsShown: true, ...settings });
  const presenter = present(createLocalSession(host, services.clock), host.kit, services);
  return { ...services, host, presenter };
}
