import { type ColliderDesc, plane, sphere, transformed } from '../engine/shapes';
import { ALLEY, KERB, TRAY } from '../measures';
import { SIDE_CONTACT } from '../settings';
import { binBag, cone, crate, pallet, tyre } from './junk';
import { block, tube, turnAbout } from './parts';

const { minX, maxX, minZ, maxZ } = ALLEY;

function placed(colliders: ColliderDesc[], x: number, z: number, turn = 0, y = 0): ColliderDesc[] {
  return transformed(colliders, [x, y, z], turnAbout('y', turn));
}

/** The tyres, the crate and the pallets on which the open lid rests. */
function lidStand(): ColliderDesc[][] {
  const height = TRAY.floorY - TRAY.wall - 0.16;
  const tier = height / 3;
  const front = TRAY.maxZ + 0.45;
  return [
    [0, 1, 2].flatMap((k) => placed(tyre(1.9, tier), 2.4 + (k % 2) * 0.2, front - 1.85, 0, k * tier)),
    placed(crate([4, height - 0.3, 6]), 6.6, front - 3),
    [0, 1, 2].flatMap((k) => placed(pallet(4, tier, 8), 11.2 - (k % 2) * 0.25, front - 4, 0, k * tier)),
  ];
}

/** The door, the drainpipe, the lamp and the windows. */
function wallFittings(): ColliderDesc[][] {
  const door = [
    block('wall', [-2.7, 0, -1], [2.7, 8.4, 0.24]),
    block('wall', [-2.2, 0.6, -1], [2.2, 7.9, 0.36]),
    block('ground', [-3, -1, -1], [3, 0.6, 1.7], { rounding: 0.12 }),
  ];
  const drainpipe = tube(
    'can',
    [
      [0, 60, 0],
      [0, 1.5, 0.05],
      [0, 0.9, 0.5],
      [0, 0.75, 0.9],
    ],
    0.42,
  );
  const window = [
    block('wall', [-2.7, -0.4, -1], [2.7, 0.06, 0.7], { rounding: 0.12 }),
    block('wall', [-2.4, 0, -1], [2.4, 5.18, 0.2]),
  ];
  return [
    placed(door, -18.4, minZ),
    placed(drainpipe, 14.2, minZ + 0.55),
    [sphere('can', 0.95, { position: [-13.9, 7.7, minZ + 1.45] })],
    ...[-6, 6.5].map((x) => placed(window, x, minZ, 0, 11.5)),
    placed(window, minX, 3, Math.PI / 2, 4.5),
    placed(window, maxX, 3, -Math.PI / 2, 4.5),
  ];
}

/**
 * The ground, the walls, the kerb and the junk, as they are drawn. Make a body of each piece, so that the
 * broadphase can skip it whole. A die that clears the kerb lands on the ground beyond.
 */
export function alleyPieces(): ColliderDesc[][] {
  return [
    [plane('ground', [0, 0, 0], [0, 1, 0])],
    [plane('wall', [minX, 0, 0], [1, 0, 0], SIDE_CONTACT)],
    [plane('wall', [maxX, 0, 0], [-1, 0, 0], SIDE_CONTACT)],
    [plane('wall', [0, 0, minZ], [0, 0, 1], SIDE_CONTACT)],
    [block('wall', [minX - 1, -1, maxZ], [maxX + 1, KERB.height, maxZ + KERB.depth], { rounding: 0.16 })],
    ...lidStand(),
    ...wallFittings(),
    placed(binBag(1.8), -16.3, -2.6),
    placed(binBag(1.4), -16.1, 0.9, 2),
    placed(binBag(1.5), -20, -3.2, 4),
    placed(cone(), -19.8, 3, 0.4),
    placed(crate([2.8, 2.4, 2.4]), 22.2, -6.5, -0.12),
    placed(tyre(1.3, 0.9), 22.5, 0.6),
  ];
}
