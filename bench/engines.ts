import { createDie, createStatic } from '../src/physics/engine/bodies';
import { box } from '../src/physics/engine/shapes';
import { DiceWorld } from '../src/physics/engine/world';
import { DIE } from '../src/physics/measures';
import type { Pose } from '../src/physics/types';
import type { Scene, Start } from './scenes';

export interface Simulation {
  step(): void;
  poses(): Pose[];
  dispose(): void;
}

export interface Engine {
  name: string;
  /** The radius of its dice's edges, so that overlap is measured on the shape that it simulates. */
  rounding: number;
  /** It is so far behind that it gets fewer rounds, or the benchmark would take half an hour. */
  slow?: boolean;
  build(scene: Scene): Simulation;
}

export function addDice(world: DiceWorld, dice: Start[]): void {
  dice.forEach((start, label) => {
    const die = createDie(label, start);
    die.velocity.set(...start.velocity);
    die.angularVelocity.set(...start.spin);
    world.addBody(die);
  });
}

export function buildWorld({ walls, dice }: Scene): DiceWorld {
  const world = new DiceWorld(
    walls.map(({ size, ...options }) => createStatic([box('wall', size, options)])),
  );
  addDice(world, dice);
  return world;
}

export const ours: Engine = {
  name: 'ours',
  rounding: DIE.cornerRadius,
  build(scene) {
    const world = buildWorld(scene);
    return {
      step: () => world.tick(),
      poses: () => world.dynamicBodies.map((die) => die.pose),
      dispose() {},
    };
  },
};

/** The path is computed so that the type checker, which runs without the peers, doesn't follow it. */
export async function loadPeers(): Promise<Engine[]> {
  const peers: { PEERS: Engine[] } = await import(new URL('./peers/index.ts', import.meta.url).href);
  return peers.PEERS;
}
