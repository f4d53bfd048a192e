import { createStatic } from '../engine/bodies';
import type { RigidBody } from '../engine/body';
import { alleyPieces } from './alley';
import { canColliders, canLidColliders } from './can';
import { dumpsterColliders } from './dumpster';
import { lidColliders } from './lid';

let always: RigidBody[] | undefined;
let can: RigidBody[] | undefined;

/** The alley with its lid open, as static bodies that every world shares. Most games draw no trash can. */
export function sceneryBodies(withCan: boolean): readonly RigidBody[] {
  always ??= [...alleyPieces(), dumpsterColliders(), lidColliders()].map((piece) => createStatic(piece));
  if (!withCan) return always;
  can ??= [canColliders(), canLidColliders()].map((piece) => createStatic(piece));
  return [...always, ...can];
}
