import { ball, join, lathe, type Part, range } from '../shapes';

/** White takes the seat's colour when the paw is drawn. */
const FUR = '#ffffff';
const STRIPE = '#4a4558';
const FINGER = '#57516a';
const CLAW = '#fff3d6';
const STRIPES = 7;
const STRIPE_LENGTH = 0.38;

/** Ringed like a raccoon's tail, and rounded off at the far end. */
function forearm(): Part {
  const radius = (along: number): number => (0.4 + 0.03 * along) * Math.sqrt(1 - (along / STRIPES) ** 10);
  const rings = range(STRIPES).map((ring) => {
    const section = [0, 0.5, 0.8, 1].map((part): [number, number] => [
      radius(ring + part),
      (ring + part) * STRIPE_LENGTH,
    ]);
    return lathe(section, 12, ring % 2 ? STRIPE : FUR);
  });
  return join(rings)
    .rotateX(Math.PI / 2)
    .scale(1, 0.75, 1)
    .translate(0, 0.03, 0.8);
}

function finger(length: number, spread: number, x: number, z: number): Part {
  return join(
    ball([0, 0, -length * 0.42], [0.15, 0.15, length * 0.58], FINGER, 8),
    ball([0, 0.01, -length - 0.02], [0.065, 0.065, 0.17], CLAW, 6),
  )
    .rotateY(-spread)
    .translate(x, 0, z);
}

/** A right paw that points along -z. The origin is on the line of the knuckles, about which the fingers curl. */
export function buildPaw(): Record<'arm' | 'fingers', Part> {
  const hand = ball([0, 0.02, 0.42], [0.66, 0.32, 0.66], FUR, 12);
  const fingers = [
    finger(0.62, -0.24, -0.4, 0.04),
    finger(0.74, -0.07, -0.135, -0.04),
    finger(0.72, 0.09, 0.135, -0.04),
    finger(0.58, 0.27, 0.4, 0.06),
    finger(0.5, -0.85, -0.52, 0.48),
  ];
  return { arm: join(hand, forearm()), fingers: join(fingers) };
}
