import { Quaternion, Vec3 as Vector } from 'cannon-es';
import { hypot } from '../portable-math';
import type { ContactMaterial, Vec3 } from '../types';
import { doubles } from './buffers';
import { CAP_COSINES, CAP_SINES } from './collision/cap';
import { FRAME } from './layout';
import type { ColliderDesc } from './shapes';

const { AXES, CORE, ROUNDING, ORIGIN, FRAME_SIZE } = FRAME;
const turn = new Quaternion();
const shift = new Vector();

/** A collider description placed in the world. */
export class Collider {
  readonly frame = doubles(FRAME_SIZE);
  readonly isBox: boolean;
  readonly isPlane: boolean;
  readonly isCentred: boolean;
  /** The half extents of a box around the core. */
  readonly bounds = doubles(3);
  /** From the centre to the core's farthest point. */
  readonly coreRadius: number;
  material: ContactMaterial;
  private readonly offset: Vector | null = null;
  private readonly orientation: Quaternion | null = null;

  constructor(readonly desc: ColliderDesc) {
    const { kind, core, rounding, position, rotation } = desc;
    this.material = desc.material;
    this.isBox = kind === 'box';
    this.isPlane = kind === 'plane';
    const radius = Math.max(core[0], core[2]);
    for (let k = 0; k < 3; k++) this.bounds[k] = this.isBox || k === 1 ? core[k] : radius;
    this.coreRadius = this.isBox ? hypot(...core) : hypot(radius, core[1]);
    for (let k = 0; k < 3; k++) this.frame[CORE + k] = core[k];
    this.frame[ROUNDING] = rounding;
    this.isCentred = position.every((part) => part === 0);
    if (!this.isCentred) this.offset = new Vector(...position);
    if (rotation.some((part, k) => k < 3 && part !== 0)) this.orientation = new Quaternion(...rotation);
  }

  /** A box around it in the world's axes. Edges count as square, and a cylinder as twelve-sided. A plane's is endless. */
  boundingBox(): { min: Vec3; max: Vec3 } {
    const { frame, bounds, desc } = this;
    const [x, y, z] = bounds.map((half) => half + desc.rounding);
    const reach = [0, 1, 2].map((k) => {
      const [alongX, alongY, alongZ] = [0, 3, 6].map((axis) => frame[AXES + axis + k]);
      if (this.isPlane) return Infinity;
      if (this.coreRadius === 0) return desc.rounding;
      const across = this.isBox
        ? Math.abs(x * alongX) + Math.abs(z * alongZ)
        : x * Math.max(...CAP_COSINES.map((cos, corner) => cos * alongX + CAP_SINES[corner] * alongZ));
      return Math.abs(y * alongY) + across;
    });
    const corner = (side: number): Vec3 => reach.map((half, k) => frame[k] + side * half) as Vec3;
    return { min: corner(-1), max: corner(1) };
  }

  /** Follows its body to this pose. */
  update(position: Vector, quaternion: Quaternion): void {
    const { frame, offset, orientation } = this;
    frame[0] = frame[ORIGIN] = position.x;
    frame[1] = frame[ORIGIN + 1] = position.y;
    frame[2] = frame[ORIGIN + 2] = position.z;
    if (offset) {
      quaternion.vmult(offset, shift);
      frame[0] += shift.x;
      frame[1] += shift.y;
      frame[2] += shift.z;
    }
    const { x, y, z, w } = orientation ? quaternion.mult(orientation, turn) : quaternion;
    frame[AXES] = 1 - 2 * (y * y + z * z);
    frame[AXES + 1] = 2 * (x * y + z * w);
    frame[AXES + 2] = 2 * (x * z - y * w);
    frame[AXES + 3] = 2 * (x * y - z * w);
    frame[AXES + 4] = 1 - 2 * (x * x + z * z);
    frame[AXES + 5] = 2 * (y * z + x * w);
    frame[AXES + 6] = 2 * (x * z + y * w);
    frame[AXES + 7] = 2 * (y * z - x * w);
    frame[AXES + 8] = 1 - 2 * (x * x + y * y);
  }
}
