/** Lets the settled depths of a heap sleep while its surface moves. */
import { Body } from 'cannon-es';
import { square } from '../../portable-math';
import { DOZE, REST } from '../../settings';
import type { RigidBody } from '../body';
import { integers } from '../buffers';
import { isSqueezed } from '../collision/contacts';
import type { MovingBodies } from './moving-bodies';
import type { ContactSolver } from './solver';

const DOZE_DISTANCE = square(DOZE.distance);
/** For each slot, 1 if its body may doze. */
const drowsy = integers(16);

/** A body that touches fewer than three things may be teetering, so it must be quite still. */
function isDrowsy({ stillSteps, trembleSteps, drift, lastTouches }: RigidBody): boolean {
  if (stillSteps >= REST.steps) return true;
  if (lastTouches < 3 || trembleSteps < DOZE.steps) return false;
  let squared = 0;
  for (let k = 0; k < 6; k++) squared += drift[k] * drift[k];
  return squared * square(DOZE.steps) < DOZE_DISTANCE * square(trembleSteps);
}

/** Whether what a body touches must be awake: it moves too much, or is wedged and needs its neighbours to give way. */
export function disturbs(body: RigidBody, { seconds }: MovingBodies): boolean {
  if (body.slot === 0) return false;
  const sweep = body.linearSweep + body.angularSweep;
  return body.wedged || body.type === Body.KINEMATIC || sweep > DOZE.wakeSpeed * seconds;
}

/** Call it after `Islands.update`, which counts how long each body has been still. */
export function doze(bodies: MovingBodies, { pairs, count }: ContactSolver, contacts: number[]): void {
  const { list } = bodies;
  for (let slot = 1; slot <= bodies.count; slot++) {
    const body = list[slot - 1];
    drowsy[slot] = +(body.awake && isDrowsy(body));
    if (body.wedged) body.wedgedSteps += bodies.steps;
    body.wedged = false;
    if (disturbs(body, bodies)) body.wedgedSteps = 0;
  }
  for (let index = 0; index < count; index++) {
    const pair = pairs[index];
    const { bodyA, bodyB } = pair;
    if (isSqueezed(pair, contacts)) {
      if (bodyA.awake && bodyA.trembleSteps > DOZE.wedgedSteps) bodyA.wedged = true;
      if (bodyB.awake && bodyB.trembleSteps > DOZE.wedgedSteps) bodyB.wedged = true;
    } else if (!disturbs(bodyA, bodies) && !disturbs(bodyB, bodies)) continue;
    drowsy[bodyA.slot] = drowsy[bodyB.slot] = 0;
  }
  for (let slot = 1; slot <= bodies.count; slot++) {
    if (drowsy[slot] === 0) continue;
    list[slot - 1].sleep();
    list[slot - 1].dozing = true;
  }
}
