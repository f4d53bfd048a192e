import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useEffect, useImperativeHandle, useRef } from 'react';
import { type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { clamp } from '../../physics/maths';
import { DUMPSTER } from '../../physics/measures';
import type { Pose } from '../../physics/types';
import { Alley } from '../../stage/Alley';
import { aimCamera } from '../../stage/aim-camera';
import { type AlleyProps, restingAlley } from '../../stage/alley-props';
import { preload } from '../../stage/assets';
import { restingSurfaceUnder } from '../../stage/contact-shadows';
import { DiceMesh } from '../../stage/DiceMesh';
import { type Box, corners, fitView } from '../../stage/framing';
import type { Actions } from '../presenter/actions';
import type { DrawnWorld } from '../presenter/drawn-world';
import type { FreeRollPresenter } from '../presenter/presenter';
import { CAPACITY, TIP_PIVOT } from '../world/measures';
import { HandMarker } from './HandMarker';
import { NO_INSETS, OrbitRig } from './OrbitRig';
import { TOYS_URL, Toys } from './Toys';
import { useToyPointer } from './use-toy-pointer';
import { viewPoints } from './views';

const BEFORE_DRAWING = -1;
/** About the height at which fresh dice fly in, and the nearest and farthest that they may start. */
const ENTRY = { y: 6, least: 20, most: 70 };

/** Draws a frame, framed on `box` if one is given, and returns the canvas, to be read before it is cleared. */
export type DrawFrame = (box?: Box) => HTMLCanvasElement;

/** The model's origin is the alley's, while the dumpster's own pose is that of the point about which it tips. */
function modelPose({ position, rotation }: Pose): Pose {
  const pivot = new Vector3(...TIP_PIVOT).applyQuaternion(new Quaternion(...rotation));
  return { position: new Vector3(...position).sub(pivot).toArray(), rotation };
}

function surfaceUnder({ tip, lidAngle }: DrawnWorld, x: number, y: number, z: number): number {
  const isOverGround = tip > 0.01 || y < DUMPSTER.floorY || (x > 0 && lidAngle > 0.01);
  return isOverGround ? 0 : restingSurfaceUnder(x, y, z);
}

/** The z at which a die is just below the bottom of the canvas. */
function entryZ(camera: PerspectiveCamera): number {
  const { position } = camera;
  const along = new Vector3(0, -1, 0.5).unproject(camera).sub(position);
  return clamp(position.z + (along.z * (ENTRY.y - position.y)) / along.y + 2, ENTRY.least, ENTRY.most);
}

interface FreeRollSceneProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  drawFrame: RefObject<DrawFrame | null>;
}

export function FreeRollScene({ presenter, actions, drawFrame }: FreeRollSceneProps): ReactNode {
  preload([TOYS_URL], []);
  const { drawn } = presenter;
  const invalidate = useThree((state) => state.invalidate);
  const get = useThree((state) => state.get);
  const { finish, view, hasBucket, tipped, isFilming } = useStore(
    presenter.state,
    useShallow(({ finish, view, inBucket, tipped, mode }) => ({
      finish,
      view,
      hasBucket: inBucket !== null,
      tipped,
      isFilming: mode === 'filming',
    })),
  );
  const alley = useRef<AlleyProps>(restingAlley());
  useEffect(() => presenter.onChange(invalidate), [presenter, invalidate]);
  useToyPointer(presenter, actions);

  useFrame(({ camera }) => {
    if (presenter.frame()) invalidate();
    alley.current.lidShut = drawn.lidAngle / Math.PI;
    alley.current.dumpsterPose = modelPose(drawn.dumpster);
    actions.entryZ = entryZ(camera as PerspectiveCamera);
  }, BEFORE_DRAWING);

  useImperativeHandle(drawFrame, () => (box) => {
    const { gl, scene, camera, size } = get();
    const framed = camera.clone() as PerspectiveCamera;
    if (box)
      aimCamera(framed, fitView(corners(box), size.width, size.height, NO_INSETS), size.width, size.height);
    const markers = scene.getObjectByName('markers');
    if (markers) markers.visible = false;
    gl.render(scene, framed);
    if (markers) markers.visible = true;
    invalidate();
    return gl.domElement;
  });

  const filmBox = isFilming && presenter.filmBox;
  return (
    <>
      <OrbitRig
        points={filmBox ? corners(filmBox) : viewPoints(view.id, { hasBucket, tipped })}
        serial={view.serial}
        isFilming={isFilming}
      />
      <Alley can props={alley} />
      <Toys drawn={drawn} alley={alley} />
      <DiceMesh
        dice={() => drawn.dice}
        capacity={CAPACITY}
        finish={finish}
        surfaceUnder={(x, y, z) => surfaceUnder(drawn, x, y, z)}
      />
      <HandMarker presenter={presenter} />
    </>
  );
}
