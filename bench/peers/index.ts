import { crashcat } from './crashcat';
import { havok } from './havok';
import { jolt } from './jolt';
import { physx } from './physx';
import { rapier } from './rapier';

/** Each has plain boxes for dice, our masses and materials, and its own default solver and sleeping. */
export const PEERS = [rapier, havok, jolt, physx, crashcat];
