/** Any number of dice as one instanced mesh, each in its own colour and finish. */
import {
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Vector3,
} from 'three';
import { COLOURS } from '../../match/colours';
import { ALL_FINISHES, type Finish } from '../../match/finishes';
import type { Quality } from '../canvas/quality';
import type { Model } from '../canvas/unpack-model';
import { createDieMaterial } from './die-material';
import type { DrawnDie } from './drawn-die';

export interface DiceInstances {
  mesh: InstancedMesh;
  /** `finish` is for dice that have none of their own. With `topFaceOnly`, a level die shows only its top face. */
  place(dice: readonly DrawnDie[], finish: Finish, topFaceOnly: boolean): void;
  dispose(): void;
}

const PAINTS = Object.fromEntries(
  Object.entries(COLOURS).map(([id, { body, ink }]) => [id, { body: new Color(body), ink: new Color(ink) }]),
);
const [matrix, at, turn, size] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];

export function createDiceInstances(model: Model, quality: Quality, capacity: number): DiceInstances {
  const perDie = (width: number): InstancedBufferAttribute =>
    new InstancedBufferAttribute(new Float32Array(capacity * width), width);
  const [bodies, inks, finishes] = [perDie(3), perDie(3), perDie(1)];
  const geometry = (quality === 'low' ? model.plain : model.die)
    .clone()
    .setAttribute('ink', inks)
    .setAttribute('finish', finishes);
  const blankSides = { value: 0 };
  const material = createDieMaterial(quality, blankSides);
  const mesh = new InstancedMesh(geometry, material, capacity);
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  mesh.instanceColor = bodies;
  mesh.count = 0;
  mesh.frustumCulled = false;
  const painted: Pick<DrawnDie, 'colour' | 'finish'>[] = [];

  function paint(index: number, colour: DrawnDie['colour'], finish: Finish): void {
    painted[index] = { colour, finish };
    PAINTS[colour].body.toArray(bodies.array, 3 * index);
    PAINTS[colour].ink.toArray(inks.array, 3 * index);
    finishes.setX(index, ALL_FINISHES.indexOf(finish));
    bodies.needsUpdate = inks.needsUpdate = finishes.needsUpdate = true;
  }

  return {
    mesh,
    place(dice, usualFinish, topFaceOnly) {
      blankSides.value = Number(topFaceOnly);
      mesh.count = Math.min(dice.length, capacity);
      for (let i = 0; i < mesh.count; i++) {
        const { position, rotation, scale, colour, finish = usualFinish } = dice[i];
        mesh.setMatrixAt(
          i,
          matrix.compose(at.fromArray(position), turn.fromArray(rotation), size.setScalar(scale)),
        );
        if (painted[i]?.colour !== colour || painted[i].finish !== finish) paint(i, colour, finish);
      }
      mesh.instanceMatrix.needsUpdate = true;
    },
    dispose() {
      for (const resource of [mesh, geometry, material]) resource.dispose();
    },
  };
}
