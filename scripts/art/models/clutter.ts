import { KERB_HEIGHT } from '../../../src/physics/arenas';
import { ALLEY, TRAY } from '../../../src/physics/measures';
import type { Vec3 } from '../../../src/physics/types';
import { CELLS } from '../atlas';
import { decal } from '../decal';
import { PALETTE } from '../palette';
import { ball, box, join, lathe, type Part, profile, range, tube } from '../shapes';
import { binBag, cone, crate, fishBone, manhole, pallet, tyre, weed } from './junk';
import { LID_UNDERSIDE } from './lid';

const WALL = ALLEY.minZ;
const KERB = { height: KERB_HEIGHT, depth: 1.5, stones: 8 };

/** What the open lid rests on. It stops short of the ribs and the handle on the lid's outside. */
function lidStand(): Part {
  const height = LID_UNDERSIDE - 0.16;
  const tier = height / 3;
  const front = TRAY.maxZ + 0.45;
  return join(
    range(3).map((i) => tyre(1.9, tier).translate(2.4 + (i % 2) * 0.2, i * tier, front - 1.85)),
    crate([4, height - 0.3, 6], PALETTE.woodDark, PALETTE.wood).translate(6.6, 0, front - 3),
    decal(CELLS.fresh, 2.5)
      .rotateZ(-0.06)
      .translate(6.6, 1.6, front - 0.04),
    [PALETTE.wood, PALETTE.sky, PALETTE.wood].map((colour, i) =>
      pallet(4, tier, 8, colour).translate(11.2 - (i % 2) * 0.25, i * tier, front - 4),
    ),
  );
}

function door(): Part {
  return join(
    box([-2.7, 0, -0.2], [2.7, 8.4, 0.24], PALETTE.cream, 0.12),
    box([-2.2, 0.6, 0], [2.2, 7.9, 0.36], PALETTE.violet),
    box([-1.6, 1.2, 0.2], [1.6, 3.2, 0.46], '#8f6fdc'),
    box([-3, 0, -0.2], [3, 0.6, 1.7], '#a79db0', 0.14),
    ball([1.6, 3.8, 0.6], 0.3, PALETTE.yellow, 8),
    decal(CELLS.keepOut, 2.9).rotateZ(0.05).translate(0, 5.4, 0.4),
  ).translate(-18.4, 0, WALL);
}

function drainpipe(): Part {
  const spout: Vec3[] = [
    [0, 2.4, 0],
    [0, 1.5, 0.05],
    [0, 0.9, 0.5],
    [0, 0.7, 1.2],
  ];
  const collars = [2.4, 6.4].map((y) =>
    lathe(profile(0.4, -0.3, 0.58, -0.24, 0.58, 0.24, 0.4, 0.3), 10, PALETTE.steel).translate(0, y, 0),
  );
  return join(
    lathe(profile(0.42, 2.4, 0.42, 12, 0.42, 60), 10, PALETTE.sky),
    tube(spout, 0.42, PALETTE.sky, 6, 10),
    ball(spout[3], [0.41, 0.41, 0.08], PALETTE.navy, 8),
    collars,
  ).translate(14.2, 0, WALL + 0.55);
}

function kerb(): Part {
  const length = (ALLEY.maxX - ALLEY.minX) / KERB.stones;
  return join(
    range(KERB.stones).map((i) =>
      box([0, -0.2, 0], [length, KERB.height, KERB.depth], i % 2 ? '#8b8298' : '#7c748c', 0.2).translate(
        ALLEY.minX + i * length,
        0,
        ALLEY.maxZ,
      ),
    ),
  );
}

/** Everything that stands about in the alley. None of it lies where the supplies stand or the can goes. */
export function buildClutter(): Part {
  return join(
    lidStand(),
    door(),
    drainpipe(),
    kerb(),
    manhole().translate(18.4, 0, 3.4),
    fishBone().rotateY(0.5).translate(-16.2, 0, 4),
    binBag(1.8, '#62628c').translate(-16.3, 0, -2.6),
    binBag(1.4, '#3f7f62').rotateY(2).translate(-16.1, 0, 0.9),
    binBag(1.5, '#62628c').rotateY(4).translate(-20, 0, -3.2),
    cone().rotateY(0.4).translate(-19.8, 0, 3),
    crate([2.8, 2.4, 2.4], PALETTE.woodDark, PALETTE.wood).rotateY(-0.12).translate(22.2, 0, -6.5),
    tyre(1.3, 0.9).translate(22.5, 0, 0.6),
    weed().translate(16.4, 0, WALL + 0.2),
    weed().translate(-14.6, 0, WALL + 0.2),
    weed()
      .rotateY(1.6)
      .translate(ALLEY.minX + 0.2, 0, 0),
  );
}
