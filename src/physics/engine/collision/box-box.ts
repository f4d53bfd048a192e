import { square } from '../../portable-math';
import { doubles } from '../buffers';
import { FRAME } from '../layout';
import { edgeContact, faceContacts } from './box-contacts';
import type { Manifold } from './manifold';

const { AXES, CORE, ROUNDING } = FRAME;
/** Faces give steadier contacts than edges, so an edge axis must be better by this much to be chosen. */
const EDGE_BIAS = 0.003;
const FACE_BIAS = 0.001;

/** The cosine between a's axis i and b's axis j, at 3i + j. */
const cosines = doubles(9);
/** From b's centre to a's, along a's axes. */
const offset = doubles(3);

/** A separating-axis test of the two boxes' cores on 15 axes. Contacts are made along the best axis. */
export function collideBoxes(a: number[], b: number[], manifold: Manifold): void {
  const reach = a[ROUNDING] + b[ROUNDING] + manifold.margin;
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  const b0 = b[CORE];
  const b1 = b[CORE + 1];
  const b2 = b[CORE + 2];
  let best = -Infinity;
  let axisA = -1;
  let axisB = -1;

  for (let i = 0; i < 3; i++) {
    const ux = a[AXES + 3 * i];
    const uy = a[AXES + 3 * i + 1];
    const uz = a[AXES + 3 * i + 2];
    const c0 = ux * b[AXES] + uy * b[AXES + 1] + uz * b[AXES + 2];
    const c1 = ux * b[AXES + 3] + uy * b[AXES + 4] + uz * b[AXES + 5];
    const c2 = ux * b[AXES + 6] + uy * b[AXES + 7] + uz * b[AXES + 8];
    const along = x * ux + y * uy + z * uz;
    cosines[3 * i] = c0;
    cosines[3 * i + 1] = c1;
    cosines[3 * i + 2] = c2;
    offset[i] = along;
    const apart = Math.abs(along) - a[CORE + i] - b0 * Math.abs(c0) - b1 * Math.abs(c1) - b2 * Math.abs(c2);
    if (apart > best) {
      best = apart;
      axisA = i;
    }
  }

  best -= FACE_BIAS;
  for (let j = 0; j < 3; j++) {
    const apart =
      Math.abs(x * b[AXES + 3 * j] + y * b[AXES + 3 * j + 1] + z * b[AXES + 3 * j + 2]) -
      b[CORE + j] -
      a[CORE] * Math.abs(cosines[j]) -
      a[CORE + 1] * Math.abs(cosines[3 + j]) -
      a[CORE + 2] * Math.abs(cosines[6 + j]);
    if (apart > best) {
      best = apart;
      axisA = -1;
      axisB = j;
    }
  }

  if (best <= reach) {
    best += EDGE_BIAS;
    for (let i = 0, i1 = 1, i2 = 2; i < 3; i1 = i2, i2 = i++) {
      const a1 = a[CORE + i1];
      const a2 = a[CORE + i2];
      for (let j = 0, j1 = 1, j2 = 2; j < 3; j1 = j2, j2 = j++) {
        const c1 = cosines[3 * i1 + j];
        const c2 = cosines[3 * i2 + j];
        const scaled =
          Math.abs(offset[i2] * c1 - offset[i1] * c2) -
          a1 * Math.abs(c2) -
          a2 * Math.abs(c1) -
          b[CORE + j1] * Math.abs(cosines[3 * i + j2]) -
          b[CORE + j2] * Math.abs(cosines[3 * i + j1]);
        const sineSquared = c1 * c1 + c2 * c2;
        // Compares signed squares, which saves a square root for each axis that loses.
        if (scaled * Math.abs(scaled) <= best * Math.abs(best) * sineSquared || sineSquared < 1e-4) continue;
        best = scaled / Math.sqrt(sineSquared);
        axisA = i;
        axisB = j;
      }
    }
  }

  const { normal } = manifold;
  let nx: number;
  let ny: number;
  let nz: number;
  const u = AXES + 3 * axisA;
  const v = AXES + 3 * axisB;
  if (axisA >= 0 && axisB >= 0) {
    const scale = 1 / Math.sqrt(1 - square(cosines[3 * axisA + axisB]));
    nx = (a[u + 1] * b[v + 2] - a[u + 2] * b[v + 1]) * scale;
    ny = (a[u + 2] * b[v] - a[u] * b[v + 2]) * scale;
    nz = (a[u] * b[v + 1] - a[u + 1] * b[v]) * scale;
  } else {
    nx = axisA >= 0 ? a[u] : b[v];
    ny = axisA >= 0 ? a[u + 1] : b[v + 1];
    nz = axisA >= 0 ? a[u + 2] : b[v + 2];
  }
  const side = x * nx + y * ny + z * nz < 0 ? -1 : 1;
  normal[0] = nx * side;
  normal[1] = ny * side;
  normal[2] = nz * side;
  if (best > reach + EDGE_BIAS) return;

  if (axisA >= 0 && axisB >= 0) edgeContact(a, b, axisA, axisB, manifold);
  else if (axisA >= 0) faceContacts(a, b, true, axisA, manifold);
  else faceContacts(a, b, false, axisB, manifold);
}
