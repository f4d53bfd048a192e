/** Draws single dice into small 2D canvases. They share one renderer, as a page may have only a few. */
import {
  DirectionalLight,
  Euler,
  HemisphereLight,
  NeutralToneMapping,
  PerspectiveCamera,
  Quaternion,
  Scene,
  WebGLRenderer,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import dieUrl from '../../../models/die.glb?url';
import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import { easeOut, shareOf } from '../../presentation/tween';
import { renderDusk } from '../alley/dusk';
import { startingQuality } from '../canvas/auto-quality';
import { type Model, unpackModel } from '../canvas/unpack-model';
import { createDiceInstances } from './dice-instances';

export interface Exhibit {
  canvas: HTMLCanvasElement;
  colour: ColourId;
  finish: Finish;
  /** When its turn began, on the clock of `performance.now()`. */
  turnedAt: number;
}

export interface Turntable {
  /** Draws the die, and sets it turning if it `turns` and is not turning already. */
  show(exhibit: Exhibit, turns: boolean): void;
  remove(exhibit: Exhibit): void;
}

/** A die goes round once and stops, so that an idle page draws nothing. */
const TURN_MS = 7000;
/** All dice are drawn side by side in rows of this many, and then copied out. */
const COLUMNS = 5;

function createStudio(model: Model): { draw(exhibits: Exhibit[], now: number): void; dispose(): void } {
  const quality = startingQuality();
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.autoClear = false;
  renderer.setClearColor(0, 0);
  const dice = createDiceInstances(model, quality, 1);
  const lamp = new DirectionalLight('#ffedd6', 2.4);
  lamp.position.set(-17, 40, 23);
  const scene = new Scene().add(dice.mesh, lamp);
  const sky = quality === 'low' ? undefined : renderDusk(renderer);
  if (sky) Object.assign(scene, { environment: sky.texture, environmentIntensity: 0.8 });
  else scene.add(new HemisphereLight('#d9d2ff', '#a8807c', 2.4));
  const camera = new PerspectiveCamera(18);
  camera.position.set(0, 3.5, 3.9);
  camera.lookAt(0, 0, 0);

  return {
    draw(exhibits, now) {
      const side = exhibits[0].canvas.width;
      const rows = Math.ceil(exhibits.length / COLUMNS);
      const sheet = renderer.domElement;
      if (sheet.width !== COLUMNS * side || sheet.height < rows * side)
        renderer.setSize(COLUMNS * side, rows * side);
      const cell = (index: number): [number, number] => [
        side * (index % COLUMNS),
        side * Math.floor(index / COLUMNS),
      ];
      renderer.clear();
      exhibits.forEach(({ colour, finish, turnedAt }, index) => {
        const turn = 2 * Math.PI * easeOut(shareOf(now, turnedAt, TURN_MS));
        const rotation = new Quaternion()
          .setFromEuler(new Euler(0.25 * Math.sin(turn), 0.6 + turn, 0))
          .toArray();
        const [x, y] = cell(index);
        dice.place([{ position: [0, 0, 0], rotation, scale: 1, colour }], finish, false);
        renderer.setViewport(x, sheet.height - side - y, side, side);
        renderer.render(scene, camera);
      });
      exhibits.forEach(({ canvas }, index) => {
        const brush = canvas.getContext('2d');
        brush?.clearRect(0, 0, side, side);
        brush?.drawImage(sheet, ...cell(index), side, side, 0, 0, side, side);
      });
    },
    dispose() {
      for (const resource of [dice, sky, renderer]) resource?.dispose();
      renderer.forceContextLoss();
    },
  };
}

export async function loadTurntable(): Promise<Turntable> {
  const model = unpackModel(
    (await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync(dieUrl)).scene,
  );
  const [shown, stale] = [new Set<Exhibit>(), new Set<Exhibit>()];
  let studio: ReturnType<typeof createStudio> | undefined;
  let isRequested = false;

  function requestDraw(): void {
    if (!isRequested) requestAnimationFrame(draw);
    isRequested = true;
  }

  function draw(): void {
    const now = performance.now();
    if (stale.size > 0) studio?.draw([...stale], now);
    for (const exhibit of stale) if (now > exhibit.turnedAt + TURN_MS) stale.delete(exhibit);
    isRequested = false;
    if (stale.size > 0) requestDraw();
    if (shown.size > 0) return;
    studio?.dispose();
    studio = undefined;
  }

  return {
    show(exhibit, turns) {
      if (turns && performance.now() > exhibit.turnedAt + TURN_MS) exhibit.turnedAt = performance.now();
      studio ??= createStudio(model);
      shown.add(exhibit);
      stale.add(exhibit);
      requestDraw();
    },
    remove(exhibit) {
      shown.delete(exhibit);
      stale.delete(exhibit);
      requestDraw();
    },
  };
}
