import { type RootState, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, type RefObject, useEffect, useImperativeHandle } from 'react';
import { type PerspectiveCamera, Vector3 } from 'three';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { clamp } from '../../physics/maths';
import { aimCamera } from '../../stage/camera/aim-camera';
import { type Box, corners, fitView, NO_INSETS } from '../../stage/camera/framing';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import { shotOf } from '../presenter/views';
import { HandMarker } from './HandMarker';
import { placeHints } from './hint-places';
import { OrbitRig } from './OrbitRig';
import { useToyPointer } from './use-toy-pointer';
import { WorldMeshes } from './WorldMeshes';

/** About the height at which fresh dice fly in, and the nearest and farthest that they may start. */
const ENTRY = { y: 6, least: 24, most: 70 };

/** Draws a frame, framed on `box` if one is given, and returns the canvas, to be read before it is cleared. */
export type DrawFrame = (box?: Box) => HTMLCanvasElement;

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
  const invalidate = useThree((state) => state.invalidate);
  const get = useThree((state) => state.get);
  const isUpright = useThree(({ size }) => size.height > size.width);
  const { finish, ownsCamera, ...seen } = useStore(
    presenter.state,
    useShallow(({ finish, ownsCamera, view, inBucket, tipped, avalanche }) => ({
      finish,
      ownsCamera,
      view,
      inBucket: inBucket === null ? null : 1,
      tipped,
      avalanche,
    })),
  );

  useEffect(() => presenter.onChange(invalidate), [presenter, invalidate]);
  useToyPointer(presenter, actions);

  function onFrame({ camera }: RootState): void {
    if (presenter.frame()) invalidate();
    actions.entryZ = entryZ(camera as PerspectiveCamera);
  }

  useFrame(({ camera, size }) => presenter.state.getState().isInviting && placeHints(camera, size));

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

  return (
    <>
      <OrbitRig
        {...shotOf(seen, isUpright)}
        isOwn={ownsCamera}
        onTakeOver={() => presenter.state.setState({ ownsCamera: true })}
      />
      <WorldMeshes drawn={presenter.drawn} finish={finish} onFrame={onFrame} />
      <HandMarker presenter={presenter} />
    </>
  );
}
