import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useRef } from 'react';
import { type Group, type Material, MathUtils, type Mesh } from 'three';
import { useModel } from '../canvas/assets';
import type { AlleyProps, RaccoonPlace } from './alley-props';

interface RaccoonProps {
  url: string;
  material: Material;
  props: RefObject<AlleyProps>;
}

/** In the model's units, from the point between its paws. */
const HEAD = { y: 1.15, z: -1.2 };
const FEET_Y = -4.2;
/** It holds its face up toward the camera. */
const HEAD_PITCH = -0.62;
const TURN_RATE = 12;

/** Yaw and pitch toward a point. They stop well short of it, so that the face stays in view. */
function turnToward({ x, y, z }: RaccoonPlace, gaze: readonly number[] | undefined): [number, number] {
  if (!gaze) return [0, 0];
  const yaw = 1.15 * Math.atan2(gaze[0] - x, 9 + Math.abs(gaze[2] - z) / 2);
  return [yaw, MathUtils.clamp(0.1 * (y - gaze[1]) + 0.02 * (gaze[2] - z), -0.35, 0.4)];
}

/** The raccoon in the dumpster. It watches a die, and strikes the poses that a presenter asks for. */
export function Raccoon({ url, material, props }: RaccoonProps): ReactNode {
  const model = useModel(url);
  const whole = useRef<Group>(null);
  const body = useRef<Mesh>(null);
  const head = useRef<Mesh>(null);
  const eyelids = useRef<Mesh>(null);
  const turn = useRef([0, 0]);

  useFrame(({ invalidate }, seconds) => {
    if (!whole.current || !body.current || !head.current || !eyelids.current) return;
    const {
      raccoon,
      raccoonPlace: place,
      lidShut,
      gaze,
      duck = 0,
      wince = 0,
      doze = 0,
      cheer = 0,
    } = props.current;
    // It gets out from under a closing lid.
    const up = raccoon * (1 - MathUtils.smoothstep(lidShut, 0.3, 0.7));
    whole.current.visible = place !== undefined && up > 0.01;
    if (!place || !whole.current.visible) return;

    const goal = turnToward(place, gaze);
    // The first frame after an idle period reports that whole period as its duration.
    turn.current = goal.map((angle, i) =>
      MathUtils.damp(turn.current[i], angle, TURN_RATE, Math.min(seconds, 0.1)),
    );
    if (goal.some((angle, i) => Math.abs(angle - turn.current[i]) > 0.01)) invalidate();

    const down = 1 - up;
    whole.current.position.set(place.x, place.y - 3.6 * down + 0.7 * cheer, place.z - 1.4 * down);
    whole.current.rotation.set(0, place.yaw, 0.25 * Math.sin(up * Math.PI));
    // The camera can see into the dumpster, so the raccoon also shrinks as it sinks.
    whole.current.scale.setScalar(Math.max(0.01, place.scale * MathUtils.smoothstep(up, 0, 0.7)));

    const crouch = 0.5 * duck;
    body.current.scale.y = 1 - crouch;
    body.current.position.set(0, FEET_Y * crouch, -0.7 * duck);
    head.current.position.set(0, HEAD.y - 2.9 * duck - 0.45 * (wince + doze), HEAD.z - 0.5 * duck);
    const attention = 1 - Math.max(duck, wince, doze, cheer);
    const headShake = 0.45 * Math.sin(wince * 3 * Math.PI);
    head.current.rotation.set(
      HEAD_PITCH -
        (place.lean ?? 0) +
        attention * turn.current[1] +
        0.3 * (duck + wince + doze) -
        0.2 * cheer,
      attention * (turn.current[0] - place.yaw) + headShake,
      0.12 + 0.5 * doze + 0.3 * Math.sin(cheer * 2 * Math.PI),
      'YXZ',
    );
    eyelids.current.visible = attention < 0.7;
  });

  return (
    <group ref={whole} name="raccoon">
      <mesh ref={body} geometry={model.body} material={material} castShadow />
      <mesh ref={head} geometry={model.head} material={material} castShadow>
        <mesh ref={eyelids} geometry={model.eyelids} material={material} />
      </mesh>
    </group>
  );
}
