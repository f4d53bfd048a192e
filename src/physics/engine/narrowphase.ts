import { type Body, Narrowphase, type World } from 'cannon-es';
import { collideBoxes } from './box-box';
import { SKIN } from './broadphase';
import type { ContactList } from './contacts';
import type { Solid } from './solid';

const point = [0.5, 0.5, 0.5];
const normal = [0.5, 0.5, 0.5];

/** Against a plane, a rounded box collides as eight spheres at the corners of its core. */
function collidePlane(die: Solid, plane: Solid, margin: number, contacts: ContactList): void {
  const { axes, centre, core, rounding } = die;
  let height = -rounding;
  let riseX = 0;
  let riseY = 0;
  let riseZ = 0;
  for (let k = 0; k < 3; k++) {
    normal[k] = plane.axes[6 + k];
    height += (centre[k] - plane.centre[k]) * normal[k];
    riseX += axes[k] * normal[k];
    riseY += axes[3 + k] * normal[k];
    riseZ += axes[6 + k] * normal[k];
  }
  for (let corner = 0; corner < 8; corner++) {
    const x = corner & 1 ? core[0] : -core[0];
    const y = corner & 2 ? core[1] : -core[1];
    const z = corner & 4 ? core[2] : -core[2];
    const gap = height + x * riseX + y * riseY + z * riseZ;
    if (gap > margin) continue;
    for (let k = 0; k < 3; k++) {
      point[k] = centre[k] + x * axes[k] + y * axes[3 + k] + z * axes[6 + k] - rounding * normal[k];
    }
    contacts.add(die, plane, point, normal, gap);
  }
}

/** Finds speculative contacts (before the bodies touch) for rounded boxes, with no Equation objects. */
export class DiceNarrowphase extends Narrowphase {
  constructor(
    world: World,
    private readonly contacts: ContactList,
  ) {
    super(world);
  }

  override getContacts(firsts: Body[], seconds: Body[]): void {
    this.contacts.beginStep();
    for (let pair = 0; pair < firsts.length; pair++) {
      const die = firsts[pair] as Solid;
      const other = seconds[pair] as Solid;
      const margin = die.sweep + other.sweep + SKIN;
      if (other.isPlane) collidePlane(die, other, margin, this.contacts);
      else collideBoxes(die, other, margin, this.contacts);
    }
  }
}
