import { ArrayCollisionMatrix, Body, Vec3 as Vector, World } from 'cannon-es';
import { CROWD, GRAVITY, STEP } from '../settings';
import type { ContactMaterial, Impact, Pose, Quat, Vec3 } from '../types';
import { RigidBody } from './body';
import { removeFrom } from './buffers';
import { SweepAndPrune } from './collision/broadphase';
import { LazyNarrowphase } from './collision/narrowphase';
import { PairCache } from './collision/pairs';
import { doze } from './dynamics/dozing';
import { ImpactLog } from './dynamics/impacts';
import { Islands } from './dynamics/islands';
import { MovingBodies } from './dynamics/moving-bodies';
import { ContactSolver } from './dynamics/solver';
import { CONTACT_FIELDS } from './layout';
import { Drag, KinematicMove, type Motor } from './motors';

const { GAP, CONTACT_SIZE } = CONTACT_FIELDS;

/** The stock matrix serves only collide events, and grows with the square of the number of bodies. */
class NoCollisionMatrix extends ArrayCollisionMatrix {
  override setNumObjects(): void {}
}

/**
 * A cannon-es world with a step of our own, made for hundreds of dice. cannon-es keeps the list of bodies and the
 * time, and none of its collision or solver code runs. It holds `RigidBody`s, and no constraints.
 */
export class DiceWorld extends World {
  /** The dynamic bodies, awake or asleep, in the order in which they were added. */
  readonly dynamicBodies: RigidBody[] = [];
  private readonly kinematicBodies: RigidBody[] = [];
  private readonly motors: Motor[] = [];
  private readonly cache = new PairCache();
  private readonly sweepAndPrune = new SweepAndPrune(this.cache);
  private readonly moving = new MovingBodies();
  private readonly contactSolver = new ContactSolver(this.cache, this.moving);
  private readonly lazyNarrowphase = new LazyNarrowphase(this.cache, this.moving, this.contactSolver);
  private readonly islands = new Islands();
  private readonly impactLog = new ImpactLog();
  /** Whether the next step only finishes a move that the last one solved. */
  private isCoasting = false;

  constructor(bodies: readonly RigidBody[] = []) {
    super({ gravity: new Vector(0, -GRAVITY, 0), allowSleep: true });
    this.collisionMatrix = new NoCollisionMatrix();
    for (const body of bodies) this.addBody(body);
  }

  /** Whether a step would change nothing. */
  get atRest(): boolean {
    return (
      this.motors.length === 0 && !this.dynamicBodies.some(isAwake) && !this.kinematicBodies.some(isMoving)
    );
  }

  override addBody(body: Body): void {
    if (!(body instanceof RigidBody)) throw new TypeError('A DiceWorld holds only RigidBody objects.');
    if (this.getBodyById(body.id)) return;
    super.addBody(body);
    if (body.type !== Body.STATIC) body.updateColliders();
    this.sweepAndPrune.add(body);
    if (body.type === Body.KINEMATIC) this.kinematicBodies.push(body);
    if (body.type !== Body.DYNAMIC) return;
    this.cache.register(body);
    this.dynamicBodies.push(body);
  }

  /** Whatever rested on the body wakes. */
  override removeBody(body: Body): void {
    if (!(body instanceof RigidBody && this.getBodyById(body.id))) return;
    body.wakeUp();
    body.displacement.fill(0);
    this.release(body);
    this.cache.forget(body, true);
    if (body.proxy >= 0) this.cache.unregister(body);
    this.sweepAndPrune.remove(body);
    removeFrom(this.dynamicBodies, body);
    removeFrom(this.kinematicBodies, body);
    super.removeBody(body);
  }

  override addConstraint(): never {
    throw new TypeError('A DiceWorld solves only contacts. Use drag or moveKinematic.');
  }

  /** Puts a body somewhere else at once, at rest. It pushes nothing on the way. */
  teleport(body: RigidBody, pose: Pose): void {
    this.release(body);
    this.cache.forget(body, true);
    body.wakeUp();
    body.setPose(pose);
    body.velocity.setZero();
    body.angularVelocity.setZero();
  }

  /** Moves a kinematic body to a pose over `seconds`, at a steady velocity that it passes to what it hits. */
  moveKinematic(body: RigidBody, pose: Pose, seconds = STEP): void {
    if (body.type !== Body.KINEMATIC) throw new TypeError('Only a kinematic body can be moved to a pose.');
    this.release(body);
    this.motors.push(new KinematicMove(body, pose, seconds));
  }

  /** Pulls a dynamic body toward a point, and turns it to `rotation` if given, until it is released. */
  drag(body: RigidBody, point: Vec3, rotation?: Quat): void {
    if (body.type !== Body.DYNAMIC) throw new TypeError('Only a dynamic body can be dragged.');
    this.release(body);
    this.motors.push(new Drag(body, point, rotation));
  }

  /** Ends a drag, and the body flies on; or ends a kinematic move, and the body stops. */
  release(body: RigidBody): void {
    const index = this.motors.findIndex((motor) => motor.body === body);
    if (index >= 0) this.motors.splice(index, 1);
    if (body.type !== Body.KINEMATIC) return;
    body.velocity.setZero();
    body.angularVelocity.setZero();
  }

  /** Makes a dynamic body static where it lies, with another material if one is given. */
  freeze(body: RigidBody, material?: ContactMaterial): void {
    this.release(body);
    this.cache.forget(body, false);
    body.sleep();
    body.dozing = false;
    body.type = Body.STATIC;
    this.sweepAndPrune.freeze(body);
    removeFrom(this.dynamicBodies, body);
    if (material) for (const collider of body.colliders) collider.material = material;
  }

  /** Undoes `freeze`. */
  thaw(body: RigidBody): void {
    this.removeBody(body);
    body.type = Body.DYNAMIC;
    for (const collider of body.colliders) collider.material = collider.desc.material;
    this.addBody(body);
  }

  tick(): void {
    this.step(STEP);
  }

  /** The last step's impacts, one for each pair of colliders. Read them before changing the world. */
  impacts(minSpeed = 0): Impact[] {
    return this.impactLog.list(this.time, minSpeed);
  }

  /** How far anything reaches into this body. It grows when a kinematic body crushes something. */
  overlapOf(body: RigidBody): number {
    return this.deepestOverlap(new Set([body]));
  }

  /** The same for the worst of several bodies. */
  deepestOverlap(bodies: ReadonlySet<RigidBody>): number {
    const { pairs, contacts } = this.cache;
    let deepest = 0;
    for (let index = 0; index < this.cache.count && bodies.size > 0; index++) {
      const { bodyA, bodyB, offset, count } = pairs[index];
      if (count === 0 || !(bodies.has(bodyA) || bodies.has(bodyB))) continue;
      for (let k = 0; k < count; k++) deepest = Math.max(deepest, -contacts[offset + k * CONTACT_SIZE + GAP]);
    }
    return deepest;
  }

  /** The dynamic bodies that touch a static or kinematic one, or are about to. */
  touching(scenery: RigidBody): Set<RigidBody> {
    const found = new Set<RigidBody>();
    for (let index = 0; index < this.cache.count; index++) {
      const { bodyA, bodyB, count } = this.cache.pairs[index];
      if (bodyB === scenery && count > 0) found.add(bodyA);
    }
    return found;
  }

  override internalStep(seconds: number): void {
    const { moving } = this;
    this.dt = seconds;
    this.impactLog.count = 0;
    this.stepnumber++;
    if (this.isCoasting) {
      this.isCoasting = false;
      moving.integrate();
      return;
    }
    this.runMotors();
    const steps = this.isCalmCrowd() ? 2 : 1;
    if (steps !== moving.steps) this.cache.scaleImpulses(steps / moving.steps);
    this.isCoasting = steps > 1;
    moving.begin(seconds, steps);
    this.gatherAwake();
    this.gatherKinematic();
    if (moving.count > 0) this.simulate();
  }

  /** Whatever is steered, by a motor or a force, is steered anew in each step. */
  private isCalmCrowd(): boolean {
    const { dynamicBodies } = this;
    if (dynamicBodies.length < CROWD.bodies || this.motors.length > 0 || this.kinematicBodies.some(isMoving))
      return false;
    let awake = 0;
    let speeds = 0;
    for (let index = 0; index < dynamicBodies.length; index++) {
      const body = dynamicBodies[index];
      if (!isAwake(body)) continue;
      if (!body.force.isZero()) return false;
      awake++;
      const speed = body.velocity.length();
      if (speed > CROWD.fastSpeed && this.cache.isNearAnything(body)) return false;
      speeds += speed;
    }
    // The last few to settle are the wedged ones, which need short steps, and are cheap.
    return awake >= Math.max(CROWD.bodies, dynamicBodies.length / 3) && speeds < CROWD.calmSpeed * awake;
  }

  private simulate(): void {
    const { moving, lazyNarrowphase, contactSolver } = this;
    this.cache.step++;
    // Find the pairs that are near each other, and wake the sleepers that something touches.
    this.sweepAndPrune.update();
    if (!this.dynamicBodies.every(isAwake) && lazyNarrowphase.wakeTouched(this.dynamicBodies))
      this.gatherAwake();
    // Solve roughly, add the contacts that the new velocities bring about, and solve again.
    const isCrowd = this.dynamicBodies.length >= CROWD.bodies;
    contactSolver.begin(isCrowd ? Math.max(0, this.dynamicBodies.length - moving.count) : 0);
    lazyNarrowphase.findContacts();
    moving.applyForces(this.gravity);
    contactSolver.estimate();
    lazyNarrowphase.findDeferredContacts();
    contactSolver.refine();
    // Move, bounce, and put what has stopped to sleep.
    moving.plan();
    moving.integrate();
    contactSolver.bounce(this.impactLog);
    moving.storeVelocities();
    if (this.allowSleep) this.islands.update(moving, contactSolver, isCrowd);
    if (this.allowSleep && isCrowd) doze(moving, contactSolver, this.cache.contacts);
    moving.end();
  }

  private runMotors(): void {
    const { motors } = this;
    for (let index = motors.length - 1; index >= 0; index--) {
      if (!motors[index].update(this.dt, this.gravity)) motors.splice(index, 1);
    }
  }

  private gatherAwake(): void {
    const { dynamicBodies } = this;
    for (let index = 0; index < dynamicBodies.length; index++) {
      const body = dynamicBodies[index];
      if (body.slot === 0 && body.sleepState !== Body.SLEEPING) this.moving.add(body);
    }
  }

  private gatherKinematic(): void {
    for (let index = 0; index < this.kinematicBodies.length; index++) {
      const body = this.kinematicBodies[index];
      if (isMoving(body)) this.moving.add(body);
      else for (let k = 0; k < 6; k++) body.displacement[k] = 0;
    }
  }
}

function isAwake(body: RigidBody): boolean {
  return body.sleepState !== Body.SLEEPING;
}

function isMoving({ velocity, angularVelocity }: RigidBody): boolean {
  return !(velocity.isZero() && angularVelocity.isZero());
}
