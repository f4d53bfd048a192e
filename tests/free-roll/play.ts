import { expect } from 'vitest';
import { Actions } from '../../src/free-roll/presenter/actions';
import { FreeRollPresenter } from '../../src/free-roll/presenter/presenter';
import { runCommand } from '../../src/free-roll/world/commands';
import { rayDownTo } from '../../src/free-roll/world/protocol';
import { Sandbox } from '../../src/free-roll/world/sandbox';
import { dicePoses } from '../../src/free-roll/world/snapshot';
import { createStepper } from '../../src/free-roll/world/stepper';
import { topFace } from '../../src/physics/faces';
import { seededRandom } from '../../src/physics/random';
import { STEP } from '../../src/physics/settings';

const LONGEST_SECONDS = 40;

export const handOver = (x, z) => ({ type: 'move-hand', ray: rayDownTo({ x, z }) });
export const throwInto = (arena, count) => ({ type: 'throw', count, arena, entryZ: 28 });
export const pour = (count) => [
  { type: 'tilt-bucket', tilt: 1 },
  { type: 'bring-bucket', count },
];
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const facesIn = (records) => dicePoses(records).map(({ rotation }) => topFace(rotation).face);

/** A world that a test steps by itself. */
export function openSandbox(seed = 1) {
  const sandbox = new Sandbox(seededRandom(seed));
  const impacts = [];

  function runFor(seconds, ...commands) {
    for (const command of commands) runCommand(sandbox, command);
    for (let step = 0; step < seconds / STEP && !sandbox.atRest; step++) impacts.push(...sandbox.step());
  }

  /** Runs until everything rests, and returns what has happened since the last call. */
  function settle(...commands) {
    runFor(LONGEST_SECONDS, ...commands);
    expect(sandbox.atRest).toBe(true);
    const events = sandbox.events.splice(0);
    const of = (type) => events.filter((event) => event.type === type);
    return {
      reading: of('settled').at(-1)?.reading,
      fair: of('fair-faces').flatMap(({ faces }) => faces),
      scores: Object.fromEntries(
        of('tricks').flatMap(({ scores }) => scores.map(({ trick, score }) => [trick, score])),
      ),
      full: of('full'),
      impacts: impacts.splice(0),
    };
  }

  const inBin = () => sandbox.dice.all.filter((die) => sandbox.dumpster.holds(die)).length;
  return { sandbox, runFor, settle, inBin };
}

/** The presenter on a world without a worker. Its replies arrive between frames, as a worker's do. */
export function openPresenter(seed = 1) {
  const step = createStepper(seededRandom(seed), () => 0);
  const [inbox, said, bests] = [[], [], {}];
  const page = { now: 0, ownActions: 0 };
  const services = {
    clock: { now: () => page.now },
    sound: { cue() {}, impact() {} },
    announce: (line) => said.push(line),
    bests: {
      get: (trick) => bests[trick] ?? 0,
      set: (trick, score) => Object.assign(bests, { [trick]: score }),
    },
  };
  const world = (onReply) => ({ post: (request) => inbox.push(() => onReply(step(request))), close() {} });
  const presenter = new FreeRollPresenter(services, world, () => page.ownActions++);

  function deliver() {
    while (inbox.length > 0) inbox.shift()();
  }

  /** Draws frames for this long, or until none is needed. Returns whether more are. */
  function run(seconds = LONGEST_SECONDS, rate = 60, eachFrame = () => {}) {
    for (let frame = 0; frame < seconds * rate; frame++) {
      deliver();
      page.now += 1000 / rate;
      eachFrame(frame);
      if (!presenter.frame() && inbox.length === 0) return false;
    }
    return true;
  }

  deliver();
  return {
    presenter,
    actions: new Actions(presenter),
    run,
    said,
    bests,
    page,
    state: presenter.state.getState,
    drawnFaces: () => presenter.drawn.dice.map(({ rotation }) => topFace(rotation).face),
  };
}
