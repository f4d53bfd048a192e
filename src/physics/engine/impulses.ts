import type { Contact } from './contacts';

// A cube's inertia is the same about every axis, so one number stands for its tensor throughout.

export function applyImpulse(contact: Contact, x: number, y: number, z: number): void {
  const { a, ax, ay, az } = contact;
  const { velocity, angularVelocity, invMass } = a;
  const turn = a.invInertia.x;
  velocity.x += x * invMass;
  velocity.y += y * invMass;
  velocity.z += z * invMass;
  angularVelocity.x += (ay * z - az * y) * turn;
  angularVelocity.y += (az * x - ax * z) * turn;
  angularVelocity.z += (ax * y - ay * x) * turn;
  if (!contact.bMoves) return;
  const { b, bx, by, bz } = contact;
  const turnB = b.invInertia.x;
  b.velocity.x -= x * b.invMass;
  b.velocity.y -= y * b.invMass;
  b.velocity.z -= z * b.invMass;
  b.angularVelocity.x -= (by * z - bz * y) * turnB;
  b.angularVelocity.y -= (bz * x - bx * z) * turnB;
  b.angularVelocity.z -= (bx * y - by * x) * turnB;
}

/** Computes the contact's response to an impulse, and its closing speed. */
export function measureContact(contact: Contact): void {
  const { a, b, nx, ny, nz, ax, ay, az, bx, by, bz } = contact;
  contact.bMoves = b.awake;
  const turnA = a.invInertia.x;
  const turnB = contact.bMoves ? b.invInertia.x : 0;
  const softest =
    a.invMass +
    (contact.bMoves ? b.invMass : 0) +
    turnA * (ax * ax + ay * ay + az * az) +
    turnB * (bx * bx + by * by + bz * bz);
  const leverA = turnA * (ax * nx + ay * ny + az * nz);
  const leverB = turnB * (bx * nx + by * ny + bz * nz);
  contact.kx = softest * nx - leverA * ax - leverB * bx;
  contact.ky = softest * ny - leverA * ay - leverB * by;
  contact.kz = softest * nz - leverA * az - leverB * bz;
  contact.normalMass = 1 / (contact.kx * nx + contact.ky * ny + contact.kz * nz);
  contact.slideMass = 1 / softest;

  const { velocity: va, angularVelocity: wa } = a;
  const { velocity: vb, angularVelocity: wb } = b;
  contact.approach =
    nx * (vb.x + wb.y * bz - wb.z * by - va.x - wa.y * az + wa.z * ay) +
    ny * (vb.y + wb.z * bx - wb.x * bz - va.y - wa.z * ax + wa.x * az) +
    nz * (vb.z + wb.x * by - wb.y * bx - va.z - wa.x * ay + wa.y * ax);
}

/** One Gauss-Seidel sweep with Coulomb friction. Returns the square of the largest change of impulse. */
export function relax(contacts: Contact[], count: number): number {
  let largest = 0;
  for (let index = 0; index < count; index++) {
    const contact = contacts[index];
    const { nx, ny, nz, ax, ay, az } = contact;
    const { velocity: va, angularVelocity: wa } = contact.a;
    let vx = va.x + wa.y * az - wa.z * ay;
    let vy = va.y + wa.z * ax - wa.x * az;
    let vz = va.z + wa.x * ay - wa.y * ax;
    if (contact.bMoves) {
      const { bx, by, bz } = contact;
      const { velocity: vb, angularVelocity: wb } = contact.b;
      vx -= vb.x + wb.y * bz - wb.z * by;
      vy -= vb.y + wb.z * bx - wb.x * bz;
      vz -= vb.z + wb.x * by - wb.y * bx;
    }

    const wanted = contact.push + (contact.target - vx * nx - vy * ny - vz * nz) * contact.normalMass;
    if (wanted <= 0 && contact.push === 0) continue;
    const push = Math.max(wanted, 0);
    const more = push - contact.push;
    vx += contact.kx * more;
    vy += contact.ky * more;
    vz += contact.kz * more;

    let fx = contact.fx - vx * contact.slideMass;
    let fy = contact.fy - vy * contact.slideMass;
    let fz = contact.fz - vz * contact.slideMass;
    const outOfPlane = fx * nx + fy * ny + fz * nz;
    fx -= outOfPlane * nx;
    fy -= outOfPlane * ny;
    fz -= outOfPlane * nz;
    const grip = contact.friction * push;
    const needed = fx * fx + fy * fy + fz * fz;
    if (needed > grip * grip) {
      const slip = grip / Math.sqrt(needed);
      fx *= slip;
      fy *= slip;
      fz *= slip;
    }

    const x = nx * more + fx - contact.fx;
    const y = ny * more + fy - contact.fy;
    const z = nz * more + fz - contact.fz;
    contact.push = push;
    contact.fx = fx;
    contact.fy = fy;
    contact.fz = fz;
    applyImpulse(contact, x, y, z);
    const change = x * x + y * y + z * z;
    if (change > largest) largest = change;
  }
  return largest;
}
