/** Builds a figure's parts from its design. All figures share one body plan, so that one skeleton moves them. */
import { Color, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '../../../src/physics/types';
import { HEAD_CENTRE, JOINTS, type PartName } from '../../../src/stage/cast/skeleton';
import { type Blob, distanceTo, egg, horn, normalAt, sculpt } from '../sculpt';
import { ball, join, type Part, steps, tint, tube, type Vec2 } from '../shapes';

export const INK = '#1d1726';
export const CREAM = '#fff4e4';

/** The head, the ear and the face are given about the head's centre, and the tail about its root. */
export interface Design {
  fur: string;
  belly: string;
  /** The hands and the feet. */
  paws: string;
  head: Blob[];
  markings?: Blob[];
  ear?: [blobs: Blob[], markings: Blob[]];
  tail: [blobs: Blob[], markings?: Blob[]];
  /** Added to the body, in the figure's own space. */
  back?: Blob[];
  coat?: Blob[];
  isBird?: boolean;
  eye: { at: Vec2; radius: number; iris?: string; pupil?: Vec2; lid?: string };
  /** The colour of its brows, and of its eyes when they are shut. */
  lines?: string;
  brows?: string;
  /** The mouth's height, and half its width. */
  mouth: Vec2;
  /** Whatever else the head wears. `onFace` finds its surface. */
  extras?(onFace: OnFace): Part[];
}

/** The point of the face that is seen from the front at x and y, lifted off it. */
export type OnFace = (x: number, y: number, lift?: number) => Vec3;

function faceOf(head: Blob[]): OnFace {
  return (x, y, lift = 0) => {
    const point = new Vector3(x, y, 4);
    while (point.z > 0 && distanceTo(head, point) > 0) point.z -= 0.01;
    return point.addScaledVector(normalAt(head, point), lift).toArray();
  };
}

export const SIDES = [-1, 1];

function face({
  head,
  eye,
  lines = INK,
  brows = lines,
  mouth: [mouthY, half],
}: Design): Partial<Record<PartName, Part>> {
  const onFace = faceOf(head);
  const { at, radius, iris, pupil = [0.62, 0.68], lid } = eye;
  const [x, y] = at;
  /** Lays a part on each eye, half turned the way that the face slopes there. */
  const onEyes = (build: () => Part): Part =>
    join(
      SIDES.map((side) => {
        const centre = new Vector3(...onFace(side * x, y));
        const facing = normalAt(head, centre)
          .add(new Vector3(0, 0, 0.5))
          .normalize();
        return build()
          .scale(radius, radius, radius)
          .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), facing))
          .translate(...centre.toArray());
      }),
    );
  const stroke = (curve: (t: number) => Vec2, thickness: number, colour: string): Part =>
    tube(
      steps(-1, 1, 6).map((t) => onFace(...curve(t), 0.02)),
      thickness,
      colour,
      8,
      4,
    );
  const arcs = (bow: number): Part =>
    join(SIDES.map((side) => stroke((t) => [side * x + t * radius, y + bow * (0.5 - t * t)], 0.06, lines)));
  const gape = onFace(0, mouthY - 0.1);
  return {
    eyes: onEyes(() =>
      join(
        ball([0, 0, 0], [1, 1.12, 0.5], iris ?? '#ffffff', 14),
        lid ? ball([0, 0.62, 0.12], [1.14, 0.68, 0.62], lid, 12) : [],
      ),
    ),
    pupils: onEyes(() =>
      join(
        ball([0, -0.02, 0.34], [...pupil, 0.26], INK, 12),
        ball([-0.22, 0.26, 0.54], [0.2, 0.2, 0.1], '#ffffff', 6),
      ),
    ),
    shut: arcs(-0.16),
    joy: arcs(0.3),
    brow: ball([0, 0, 0], [0.3, 0.075, 0.09], brows, 8)
      .rotateY(0.35)
      .translate(...onFace(x, y + radius + 0.24, 0.05)),
    smile: stroke((t) => [t * half, mouthY + 0.16 * t * t - 0.06], 0.04, INK),
    frown: stroke((t) => [t * half * 0.8, mouthY - 0.15 * t * t], 0.04, INK),
    gape: join(
      ball([0, 0, 0], [half * 0.95, 0.3, 0.2], '#54182c', 10),
      ball([0, -0.12, 0.1], [half * 0.6, 0.15, 0.14], '#f0708a', 8),
    ).translate(...gape),
  };
}

function limbs({ fur, paws, isBird }: Design): Record<'arm' | 'leg', Part> {
  const toes = [-0.22, 0, 0.22].map((x) =>
    isBird
      ? horn([0.66, 0.14, 0.05], [0.66 + 1.6 * x, 0.11, 0.75], 0.13, 0.09, paws, 0.08)
      : egg([0.7 + x, 0.17, 0.68], [0.15, 0.17, 0.22], paws, 0.05),
  );
  const leg = isBird
    ? [egg([0.62, 1.05, 0], 0.45, fur), horn([0.64, 0.8, 0], [0.66, 0.15, 0], 0.14, 0.12, paws, 0.1)]
    : [
        horn(JOINTS.leg, [0.68, 0.42, 0.02], 0.56, 0.34, fur),
        egg([0.7, 0.22, 0.26], [0.37, 0.23, 0.5], paws, 0.15),
      ];
  const fingers = [-0.2, 0.02, 0.24].map((z) =>
    isBird
      ? horn([1.3, 2.3, 0.1 + z], [1.62, 1.3 + z, 0.1 + 2.2 * z], 0.22, 0.09, fur, 0.06)
      : horn([1.46, 1.85, 0.22 + 0.6 * z], [1.48, 1.52, 0.24 + z], 0.12, 0.1, paws, 0.05),
  );
  const arm = [
    horn(JOINTS.arm, [1.4, 2.1, 0.18], 0.38, 0.26, fur),
    isBird
      ? egg([1.25, 2.4, 0.1], [0.28, 0.7, 0.55], fur)
      : egg([1.46, 1.88, 0.22], [0.24, 0.28, 0.3], paws, 0.1),
  ];
  return { arm: sculpt([...arm, ...fingers], 260), leg: sculpt([...leg, ...toes], 300) };
}

/** Undersides are a little darker and cooler, which gives a figure weight in flat light. */
function shaded(part: Part): Part {
  const smooth = part.clone();
  smooth.computeVertexNormals();
  const normals = smooth.getAttribute('normal');
  return tint(part, (_, i) =>
    new Color(1, 1, 1).lerp(new Color(0.6, 0.55, 0.72), Math.round(4 * Math.max(0, -normals.getY(i))) / 4),
  );
}

export function buildFigure(design: Design): Record<string, Part> {
  const { fur, belly, head, markings, ear, tail, back = [], coat = [], extras } = design;
  const trunk = [
    egg([0, 1.8, 0.02], [1.25, 1.15, 1.1], fur),
    egg([0, 2.8, 0], [0.92, 0.9, 0.82], fur, 0.5),
    ...back,
  ];
  const onHead = {
    head: join(shaded(sculpt(head, 1900, markings)), extras?.(faceOf(head)) ?? []),
    ...(ear && { ear: sculpt(ear[0], 260, ear[1]) }),
    ...face(design),
  };
  for (const part of Object.values(onHead)) part.translate(...HEAD_CENTRE);
  return {
    body: shaded(
      sculpt(trunk, back.length + coat.length > 0 ? 1400 : 900, [
        egg([0, 2, 0.9], [0.82, 1, 0.7], belly),
        ...coat,
      ]),
    ),
    tail: sculpt(tail[0], 600, tail[1]).translate(...JOINTS.tail),
    ...limbs(design),
    ...onHead,
  };
}
