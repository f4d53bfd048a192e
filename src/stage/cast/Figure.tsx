import { createPortal, useFrame } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect, useMemo, useReducer } from 'react';
import type { Character } from '../../match/cast';
import { useDisposable, useModel } from '../canvas/assets';
import type { FigurePose } from './figure-pose';
import { createFurMaterial } from './fur-material';
import { createRig } from './rig';

const URLS = import.meta.glob<string>('../../../models/cast/*.glb', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function castUrl(character: Character): string {
  return URLS[`../../../models/cast/${character}.glb`];
}

interface FigureProps {
  /** A model with the parts that `skeleton.ts` names, such as `castUrl` gives. */
  url: string;
  name: string;
  /** Called on each frame. Start from `restingPose()`, and add to it with `act`. */
  pose(seconds: number): FigurePose;
  /** What it wears on its head, placed from its neck. */
  hat?: ReactNode;
  /** What it wears on its trunk, placed from between its hips. */
  badge?: ReactNode;
}

function LoadedFigure({ url, name, pose, hat, badge }: FigureProps): ReactNode {
  const model = useModel(url);
  const { rig } = useDisposable(
    useMemo(() => {
      const material = createFurMaterial();
      return { material, rig: createRig(model, material) };
    }, [model]),
  );
  useFrame((_, seconds) => rig.pose(pose(seconds)));
  return (
    <>
      <primitive object={rig.mesh} name={name} castShadow />
      {hat && createPortal(hat, rig.head)}
      {badge && createPortal(badge, rig.body)}
    </>
  );
}

const fetched = new Set<string>();

/** Whether the file is in the browser's cache. A loader that failed would take the whole scene down with it. */
function useIsFetched(url: string): boolean {
  const [, arrived] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (fetched.has(url)) return;
    fetch(url)
      .then(async (response) => {
        await response.blob();
        if (response.ok) fetched.add(url);
        arrived();
      })
      .catch(() => {});
  }, [url]);
  return fetched.has(url);
}

/** A character in 3D. It is fetched once the rest of the scene is drawn, and the game plays on if it never arrives. */
export function Figure(props: FigureProps): ReactNode {
  return <Suspense>{useIsFetched(props.url) && <LoadedFigure {...props} />}</Suspense>;
}
