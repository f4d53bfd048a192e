import { edgeContact, faceContacts } from './box-features';
import type { ContactList } from './contacts';
import type { Solid } from './solid';

/** Faces give steadier contacts than edges, so an edge axis must be better by this much to be chosen. */
const EDGE_BIAS = 0.01;
const FACE_BIAS = 0.002;
const NEXT = [1, 2, 0];

/** The cosine between a's axis i and b's axis j, at 3i + j. */
const cosines = new Float64Array(9);
const spans = new Float64Array(9);
/** From b's centre to a's, along a's axes. */
const offset = new Float64Array(3);

/** A separating-axis test of the two boxes' cores on 15 axes. Contacts are made along the best axis. */
export function collideBoxes(a: Solid, b: Solid, margin: number, contacts: ContactList): void {
  const reach = a.rounding + b.rounding + margin;
  const { axes: axesA, core: coreA } = a;
  const { axes: axesB, core: coreB } = b;
  const x = a.centre[0] - b.centre[0];
  const y = a.centre[1] - b.centre[1];
  const z = a.centre[2] - b.centre[2];
  let best = -Infinity;
  let axisA = -1;
  let axisB = -1;

  for (let i = 0; i < 3; i++) {
    const ux = axesA[3 * i];
    const uy = axesA[3 * i + 1];
    const uz = axesA[3 * i + 2];
    offset[i] = x * ux + y * uy + z * uz;
    let apart = Math.abs(offset[i]) - coreA[i];
    for (let j = 0; j < 3; j++) {
      const cosine = ux * axesB[3 * j] + uy * axesB[3 * j + 1] + uz * axesB[3 * j + 2];
      cosines[3 * i + j] = cosine;
      spans[3 * i + j] = Math.abs(cosine);
      apart -= coreB[j] * Math.abs(cosine);
    }
    if (apart > reach) return;
    if (apart > best) {
      best = apart;
      axisA = i;
    }
  }

  for (let j = 0; j < 3; j++) {
    const along = x * axesB[3 * j] + y * axesB[3 * j + 1] + z * axesB[3 * j + 2];
    const apart =
      Math.abs(along) - coreB[j] - coreA[0] * spans[j] - coreA[1] * spans[3 + j] - coreA[2] * spans[6 + j];
    if (apart > reach) return;
    if (apart > best - (axisA < 0 ? 0 : FACE_BIAS)) {
      best = apart;
      axisA = -1;
      axisB = j;
    }
  }

  let toBeat = best + EDGE_BIAS;
  for (let i = 0; i < 3; i++) {
    const i1 = NEXT[i];
    const i2 = NEXT[i1];
    for (let j = 0; j < 3; j++) {
      const sineSquared = 1 - cosines[3 * i + j] * cosines[3 * i + j];
      if (sineSquared < 1e-4) continue;
      const j1 = NEXT[j];
      const j2 = NEXT[j1];
      const along = offset[i2] * cosines[3 * i1 + j] - offset[i1] * cosines[3 * i2 + j];
      const widthA = coreA[i1] * spans[3 * i2 + j] + coreA[i2] * spans[3 * i1 + j];
      const widthB = coreB[j1] * spans[3 * i + j2] + coreB[j2] * spans[3 * i + j1];
      const scaled = Math.abs(along) - widthA - widthB;
      if (scaled <= 0 && toBeat >= 0) continue;
      const apart = scaled / Math.sqrt(sineSquared);
      if (apart > reach) return;
      if (apart > toBeat) {
        toBeat = apart;
        axisA = i;
        axisB = j;
      }
    }
  }

  if (axisA >= 0 && axisB >= 0) edgeContact(a, b, axisA, axisB, margin, contacts);
  else if (axisA >= 0) faceContacts(a, b, a, axisA, margin, contacts);
  else faceContacts(a, b, b, axisB, margin, contacts);
}
