import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { inset, within } from '../../src/physics/arenas';
import { ALLEY, CAN, DIE, DRAIN, DUMPSTER, FACE_NORMALS, slotCentre, TRAY } from '../../src/physics/measures';
import { PITCH } from '../../src/stage/camera/framing';
import { loadModel, probe } from './probe';

const [die, dumpster, can, alley] = await Promise.all(['die', 'dumpster', 'can', 'alley'].map(loadModel));
const lid = [dumpster.lid, dumpster.mat];
const DOWN = [0, -1, 0];
const TO_CAMERA = [0, Math.sin(PITCH), Math.cos(PITCH)];

/** What lies under each of the nine places for a pip on the face that points along `normal`. */
function pipPlaces(geometry, normal) {
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...normal));
  return [-0.24, 0.01, 0.26].flatMap((x) =>
    [-0.24, 0.02, 0.26].map((y) => {
      const hit = probe(
        [geometry],
        new Vector3(x, y, 2).applyQuaternion(turn),
        normal.map((n) => -n),
      );
      return { pip: hit.red === 0, height: new Vector3(...normal).dot(hit) };
    }),
  );
}

describe.each(['die', 'plain'])('the %s model', (name) => {
  const pips = (normal) => pipPlaces(die[name], normal).filter(({ pip }) => pip).length;

  test('shows on each face the number that the physics reads', () => {
    expect(FACE_NORMALS.map(pips)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('has opposite faces that add to seven', () => {
    for (const normal of FACE_NORMALS) expect(pips(normal) + pips(normal.map((n) => -n))).toBe(7);
  });

  test('has the corners of the collider', () => {
    const corner = DIE.side / 2 - DIE.cornerRadius + DIE.cornerRadius / Math.sqrt(3);
    expect(probe([die[name]], [2, 2.001, 2.002], [-1, -1, -1]).x).toBeCloseTo(corner, 2);
  });
});

test('pips are sunk in faces that lie on the collider', () => {
  for (const { pip, height } of FACE_NORMALS.flatMap((normal) => pipPlaces(die.die, normal))) {
    if (pip) expect(height).toBeLessThan(DIE.side / 2 - 0.03);
    else expect(height).toBeCloseTo(DIE.side / 2, 3);
  }
});

test("the tray's floor and walls are where the measures put them", () => {
  const inside = [6.1, TRAY.floorY + 1, 1.1];
  expect(probe(lid, inside, DOWN).y).toBeCloseTo(TRAY.floorY, 2);
  expect(probe(lid, inside, [-1, 0, 0]).x).toBeCloseTo(TRAY.minX, 1);
  expect(probe(lid, inside, [1, 0, 0]).x).toBeCloseTo(TRAY.maxX, 1);
  expect(probe(lid, inside, [0, 0, -1]).z).toBeCloseTo(TRAY.minZ, 1);
  for (const y of [TRAY.floorY + 0.3, TRAY.topY - 0.1]) {
    expect(probe([...lid, dumpster.pane], [6.1, y, 1.1], [0, 0, 1]).z).toBeCloseTo(TRAY.maxZ, 1);
  }
});

test('nothing opaque hides the top of a die by the near wall', () => {
  for (let x = TRAY.minX + 0.2; x < TRAY.maxX; x += 0.5) {
    for (let z = TRAY.maxZ - 0.05; z > TRAY.maxZ - 3; z -= 0.1) {
      expect(probe(lid, [x, TRAY.floorY + DIE.side, z], TO_CAMERA)).toBeUndefined();
    }
  }
});

test.each([0, 1])('a die in each slot of lid %i sits on its floor, below the plate', (which) => {
  const parts = which === 0 ? lid : [can.can];
  for (let slot = 0; slot < 6; slot++) {
    const [x, y, z] = slotCentre(which, slot);
    expect(probe(parts, [x + 0.1, 20, z], DOWN).y).toBeCloseTo(y - DIE.side / 2, 1);
    expect(probe(parts, [x + 0.8, 20, z], DOWN).y).toBeGreaterThan(y - DIE.side / 2 + 0.25);
  }
});

test("the dumpster's floor and leaning walls are where the measures put them", () => {
  const inside = [-5.6, (DUMPSTER.floorY + DUMPSTER.topY) / 2 - 0.1, 1.3];
  const lean = (DUMPSTER.taper * (DUMPSTER.topY - inside[1])) / (DUMPSTER.topY - DUMPSTER.floorY);
  const hit = (direction) => probe([dumpster.body], inside, direction);
  expect(hit(DOWN).y).toBeCloseTo(DUMPSTER.floorY, 2);
  expect(hit([-1, 0, 0]).x).toBeCloseTo(DUMPSTER.minX + lean, 1);
  expect(hit([1, 0, 0]).x).toBeCloseTo(DUMPSTER.maxX - lean, 1);
  // The far wall has a sign on it, which stands a little proud.
  expect(Math.abs(hit([0, 0, -1]).z - DUMPSTER.minZ - lean)).toBeLessThan(0.11);
  expect(hit([0, 0, 1]).z).toBeCloseTo(DUMPSTER.maxZ - lean, 1);
});

test("the can's floor and wall are where the measures put them", () => {
  expect(probe([can.can], [CAN.x + 0.3, 20, CAN.z + 0.2], DOWN).y).toBeCloseTo(CAN.floorY, 2);
  expect(probe([can.can], [CAN.x, 3, CAN.z + 0.01], [1, 0, 0]).x).toBeCloseTo(CAN.x + CAN.radius, 1);
});

test('the ground in front of the table is bare, except for the drain', () => {
  for (let x = ALLEY.minX + 1; x < ALLEY.maxX - 0.9; x += 1) {
    for (let z = 5.7; z < ALLEY.maxZ; z += 1) {
      if (within(inset(DRAIN, -0.3), x, z)) continue;
      expect(probe([alley.ground, alley.clutter], [x + 0.01, 30, z], DOWN).y).toBeCloseTo(0, 2);
    }
  }
});

test('the art that loads before the first throw is within 125 kB', () => {
  const models = ['die', 'dumpster', 'alley', 'can'].map((name) => `models/${name}.glb`);
  const textures = ['stickers', 'paving', 'bricks', 'graffiti', 'lid', 'wear'].map(
    (name) => `textures/${name}.webp`,
  );
  const sizes = [...models, ...textures].map((path) => gzipSync(readFileSync(path)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(125_000);
});
