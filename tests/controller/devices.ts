/** Phones and a big screen in a virtual room. Each has a clock of its own, and runs the controller's real logic. */
import { delayed } from '../../bench/load-player';
import { createBigScreenWatch } from '../../src/controller/big-screen-watch';
import { createRaceController } from '../../src/games/dice/controller/race-controller';
import { raceDisplayOf } from '../../src/games/dice/controller/race-display';
import { createTurnController } from '../../src/games/dice/controller/turn-controller';
import { createHandController } from '../../src/games/dino-dump/controller/hand-controller';
import { createRemoteMatch } from '../../src/net/remote-session';
import { games, stateOf } from '../online/people';

const FRAME_MS = 1000 / 60;

/** It starts at an arbitrary time, and is up to 50 parts in a million fast or slow. */
function deviceClock(room, random) {
  const [start, rate] = [random() * 1e7, 1 + (random() - 0.5) * 1e-4];
  const clock = {
    /** A phone's clock stops while it sleeps. */
    slept: 0,
    now: () => start + room.clock.now() * rate - clock.slept,
    after: room.clock.after,
    nextFrame: (call) => void room.clock.after(random() * FRAME_MS, call),
  };
  return clock;
}

/** `oneWayMs` gives the delay of each message. */
export async function joinDevice(room, name, device, random, oneWayMs = () => 0) {
  const clock = deviceClock(room, random);
  const through = (connect) => delayed(connect, room.clock, oneWayMs);
  return { client: await room.join(name, { device, clock, through }), clock, random };
}

/** Opens the room's match on a phone. `felt` fills with its vibrations. */
export function openController({ client, clock, random }, { watching = true } = {}) {
  const feed = stateOf(client).match;
  const { logic, usesActionKeys, hasDice } = games[feed.setup.game];
  const bigScreen = createBigScreenWatch(client.bigScreen, feed.number, clock);
  bigScreen.setWanted(watching);
  const felt = [];
  const services = { clock, random, bigScreen, feedback: (kind) => felt.push(kind), announce() {} };
  const match = createRemoteMatch(feed, { createClient: logic.network.createClient });
  const controller = usesActionKeys
    ? createRaceController(match, logic.rules, services)
    : hasDice
      ? createTurnController(match, logic.rules, services)
      : createHandController(match, services);
  const { model, dice, progress } = controller;
  const shown = () => ({
    ...model.hud.getState(),
    ...progress.getState(),
    ...(usesActionKeys ? raceDisplayOf(model) : { dice: dice?.getState() }),
  });
  return { ...controller, bigScreen, felt, now: clock.now, shown };
}
