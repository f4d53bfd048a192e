/** The shape of each character's limb. Every piece is modelled about the bone that carries it. */
import {
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
} from 'three';
import type { Character } from '../../../../match/cast';
import { bindTo } from '../../../../stage/cast/rig';
import { SPINE, WRIST } from '../../presenter/pieces/arms';

/** From left to right: where each digit starts, and the lengths of its two joints. */
export const DIGITS = [
  { x: -0.44, z: 0.2, lengths: [0.58, 0.48] },
  { x: -0.18, z: 0, lengths: [0.38, 0.32] },
  { x: 0.18, z: 0, lengths: [0.38, 0.32] },
  { x: 0.44, z: 0.2, lengths: [0.58, 0.48] },
];

/** A limb's bones are its palm, two for each digit, and one for each point of its arm from the wrist on. */
export const FIRST_ARM_BONE = 1 + 2 * DIGITS.length;
export const BONES = FIRST_ARM_BONE + SPINE.length - WRIST;

interface Limb {
  fur: string;
  palm: string;
  digits: string;
  /** A digit's radius. */
  girth: number;
  claws?: string;
  /** The colour of the bands on its arm. */
  bands?: string;
  isWing?: boolean;
}

const LIMBS: Record<Character, Limb> = {
  raccoon: {
    fur: '#9a98a6',
    palm: '#a5a2b0',
    digits: '#6f6980',
    girth: 0.155,
    claws: '#fff3d6',
    bands: '#4d475c',
  },
  dog: { fur: '#dba765', palm: '#f9e8c8', digits: '#f9e8c8', girth: 0.205, claws: '#7a4a24' },
  cat: { fur: '#f08c2e', palm: '#f08c2e', digits: '#fdebd0', girth: 0.195, bands: '#b85a14' },
  fox: { fur: '#e8622a', palm: '#7a3824', digits: '#5a2c22', girth: 0.17, claws: '#fff4e4' },
  mouse: { fur: '#bdb2ad', palm: '#f0a8b6', digits: '#f5b3c0', girth: 0.115, claws: '#ffffff' },
  squirrel: { fur: '#c06a35', palm: '#c06a35', digits: '#e8b07c', girth: 0.135, claws: '#43221c' },
  pigeon: { fur: '#8d97ad', palm: '#9aa4ba', digits: '#c3cad9', girth: 0.19, isWing: true },
  crow: { fur: '#45446c', palm: '#4d4c7a', digits: '#6668a4', girth: 0.18, isWing: true },
};

const ARM_RADIUS = 0.3;

function painted(geometry: BufferGeometry, colour: Color | string, bone: number): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from({ length: 3 * geometry.attributes.position.count }, (_, i) => rgb[i % 3]);
  return bindTo(geometry.deleteAttribute('uv').setAttribute('color', new BufferAttribute(colours, 3)), bone);
}

const egg = (sides: number, x: number, y: number, z: number): BufferGeometry =>
  new SphereGeometry(1, sides, (2 * sides) / 3).rotateX(Math.PI / 2).scale(x, y, z);

function paw({ palm, digits, girth, claws, isWing }: Limb, first: number, sides: number): BufferGeometry[] {
  const joints = DIGITS.flatMap(({ lengths }, digit) =>
    lengths.flatMap((length, joint) => {
      const bone = first + 1 + 2 * digit + joint;
      const isTip = joint === 1;
      const shape = isWing
        ? egg(sides, girth * 1.15, 0.07, length * (isTip ? 0.9 : 0.8))
        : new CapsuleGeometry(
            girth * (isTip ? 1.04 : 1),
            length,
            Math.floor(sides / 4),
            (5 * sides) / 6,
          ).rotateX(Math.PI / 2);
      const parts = [
        painted(
          shape.translate(0, 0, -length / 2),
          isTip ? digits : new Color(palm).lerp(new Color(digits), 0.6),
          bone,
        ),
      ];
      if (isTip && claws)
        parts.push(
          painted(
            new ConeGeometry(0.055, 0.16, 6).rotateX(-Math.PI / 2).translate(0, 0.03, -length - girth - 0.04),
            claws,
            bone,
          ),
        );
      return parts;
    }),
  );
  return [painted(egg(sides, 0.56, isWing ? 0.2 : 0.29, 0.6).translate(0, 0, 0.42), palm, first), ...joints];
}

/** A length of arm between two places, which are counted in bones from the wrist and lie between the same two. */
function band(
  from: number,
  to: number,
  radii: [number, number],
  colour: Color | string,
  first: number,
  flare: number,
  sides: number,
): BufferGeometry {
  const bone = Math.floor(from);
  const tube = painted(
    new CylinderGeometry(radii[1], radii[0], 1, sides, 1, true).rotateX(Math.PI / 2),
    colour,
    first + bone,
  );
  const { position, skinIndex, skinWeight } = tube.attributes;
  for (let i = 0; i < position.count; i++) {
    const share = (position.getZ(i) > 0 ? to : from) - bone;
    // It widens toward the shoulder, but grows no taller, so that other arms still clear it.
    position.setX(i, position.getX(i) * (1.15 + flare * (bone + share)));
    position.setZ(i, 0);
    skinIndex.setY(i, first + bone + 1);
    skinWeight.setXY(i, 1 - share, share);
  }
  return tube;
}

/**
 * `first` is the number of the limb's first bone, and `sides` is how round it is. The arm wears a jumper's
 * sleeve in the seat's colour. A rival's is seen right up to its body, so it is bare but for a wristband.
 */
export function limbParts(
  character: Character,
  seatColour: string,
  isBare: boolean,
  first: number,
  sides: 6 | 12,
): BufferGeometry[] {
  const limb = LIMBS[character];
  const { fur, bands = fur, isWing, digits } = limb;
  const arm = first + FIRST_ARM_BONE;
  const [wool, dark] = [new Color(seatColour), new Color(seatColour).multiplyScalar(0.72)];
  const flare = isBare ? 0 : 0.09;
  const lengths = Array.from({ length: BONES - FIRST_ARM_BONE - 1 }, (_, bone) => {
    const isFur = isBare || bone < 1;
    const [thin, thick] = isFur ? [ARM_RADIUS, ARM_RADIUS] : [ARM_RADIUS + 0.04, ARM_RADIUS + 0.06];
    // Long feathers overlap along one edge, so that they read as one wing.
    const feathers = (isWing && isFur ? [0, 0.33, 0.66] : []).map((along) =>
      painted(
        egg(sides, 0.24, 0.04, 0.75)
          .translate(0, 0, 0.5)
          .rotateZ(0.15)
          .rotateY(-1.05)
          .translate(0, 0, 0.65 * along),
        along === 0.33 ? digits : fur,
        arm + bone,
      ),
    );
    return [
      band(bone, bone + 0.7, [thin, thick], isFur ? fur : wool, arm, flare, sides),
      band(bone + 0.7, bone + 1, [thick, thin], isFur ? (bone % 2 ? fur : bands) : dark, arm, flare, sides),
      ...feathers,
    ];
  });
  const cuff = painted(egg(sides, 0.54, 0.44, 0.26), wool.clone().lerp(new Color('#ffffff'), 0.08), arm + 1);
  return [
    ...paw(limb, first, sides),
    painted(egg(sides, ARM_RADIUS, ARM_RADIUS, 0.4), fur, arm),
    cuff,
    ...lengths.flat(),
  ];
}
