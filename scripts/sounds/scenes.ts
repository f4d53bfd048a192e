/** What each file holds. Dice are moved by the game's own physics. */
import { CUES } from '../../src/audio/cues/named';
import { type RenderOptions, recordSoundCalls, type SoundCall } from '../../src/audio/render';
import type { CueRecipe } from '../../src/audio/sound';
import { FreeRollPresenter } from '../../src/free-roll/presenter/presenter';
import { createStepper } from '../../src/free-roll/world/stepper';
import { SOUNDS as DICE_SOUNDS, risingTick, slotNote } from '../../src/games/dice/presenter/sounds';
import { SOUNDS as CARD_SOUNDS } from '../../src/games/dino-dump/presenter/sounds';
import { createVirtualClock } from '../../src/match/virtual-clock';
import { poseAt } from '../../src/physics/clip';
import { randomGesture } from '../../src/physics/gesture';
import { createPile } from '../../src/physics/pile/pile';
import { seededRandom } from '../../src/physics/random';
import { impactsAndSlides } from '../../src/physics/sliding';
import { throwDice } from '../../src/physics/throw';
import type { ArenaId, Bin, Clip } from '../../src/physics/types';

interface Scene {
  calls: SoundCall[];
  seconds: number;
  options?: RenderOptions;
}

/** Long enough for the longest ring or cue to die away. */
const TAIL_SECONDS = 3;

function sceneOf(calls: SoundCall[]): Scene {
  return { calls, seconds: calls.reduce((last, { at }) => Math.max(last, at), 0) + TAIL_SECONDS };
}

function clipOf(seed: number, dice: number, arena: ArenaId): Clip {
  const random = seededRandom(seed);
  const gestures = Array.from({ length: dice }, (_, lane) => randomGesture(random, lane, dice));
  return throwDice({ seed, gestures, arena });
}

function thrown(seed: number, dice: number, arena: ArenaId): Scene {
  return sceneOf(impactsAndSlides(clipOf(seed, dice, arena)).map((impact) => ({ at: impact.time, impact })));
}

/** A die goes from the lid into a bin that holds some already, as it does in a match. */
function dumped(seed: number, bin: Bin, held: number, fullness: number): Scene {
  const pile = createPile(seededRandom(seed));
  pile.place(
    Array.from({ length: held }, (_, index) => index + 1),
    bin,
  );
  pile.toss(0, poseAt(clipOf(seed, 1, 'tray'), 0, Infinity), bin);
  let now = 0;
  const { sound, calls } = recordSoundCalls(() => now);
  for (; pile.moving; now += 1 / 60)
    for (const impact of pile.advance(1 / 60)) sound.impact(impact, fullness);
  return sceneOf(calls);
}

/** Free Roll's bucket is emptied into the dumpster, through its own presenter. */
function poured(seed: number, count: number): Scene {
  let now = 0;
  const { sound, calls } = recordSoundCalls(() => now);
  const step = createStepper(seededRandom(seed), () => 0);
  const replies: (() => void)[] = [];
  const presenter = new FreeRollPresenter(
    {
      clock: { ...createVirtualClock(), now: () => 1000 * now },
      sound,
      announce() {},
      bests: { get: () => 0, set() {} },
    },
    (onReply) => ({ post: (request) => void replies.push(() => onReply(step(request))), close() {} }),
    () => undefined,
  );
  presenter.send({ type: 'tilt-bucket', tilt: 1 });
  presenter.send({ type: 'bring-bucket', count });
  for (; presenter.frame() || replies.length > 0; now += 1 / 60)
    for (const reply of replies.splice(0)) reply();
  // A trick's chime is not part of the pour.
  return sceneOf(calls.filter((call) => 'impact' in call));
}

function inTurn(cues: CueRecipe[], gap = 0): Scene {
  return sceneOf(cues.map((cue, index) => ({ at: index * gap, cue })));
}

function music(calls: SoundCall[], seconds: number): Scene {
  return { calls, seconds, options: { musicVolume: 1 } };
}

function cueScenes(prefix: string, cues: Record<string, CueRecipe>): Record<string, () => Scene> {
  const fileName = (name: string): string => `${prefix}-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return Object.fromEntries(Object.entries(cues).map(([name, cue]) => [fileName(name), () => inTurn([cue])]));
}

export const SCENES: Record<string, (seed: number) => Scene> = {
  'die-in-lid': (seed) => thrown(seed, 1, 'tray'),
  'die-in-dumpster': (seed) => dumped(seed, 0, 0, 0),
  pour: (seed) => poured(seed, 120),
  'six-dice-in-lid': (seed) => thrown(seed, 6, 'tray'),
  'die-in-full-dumpster': (seed) => dumped(seed, 0, 80, 1),
  'die-in-can': (seed) => dumped(seed, 1, 0, 0),
  'die-in-alley': (seed) => thrown(seed, 1, 'alley'),
  'die-sliding': (seed) =>
    sceneOf(thrown(seed, 1, 'tray').calls.filter((call) => 'impact' in call && call.impact.slide)),
  ambience: () => ({ calls: [], seconds: 40, options: { ambience: true } }),
  music: () => music([], 50),
  'music-in-a-race': () =>
    music(
      Array.from({ length: 11 }, (_, step) => ({
        at: 3 * step,
        mood: { tension: step / 10, silent: false },
      })),
      40,
    ),
  'music-and-big-throw': () =>
    music(
      [
        { at: 6, mood: { tension: 0, silent: true } },
        { at: 6, cue: DICE_SOUNDS.buildUp },
        { at: 9, cue: DICE_SOUNDS.groan },
        { at: 9.5, mood: { tension: 0, silent: false } },
      ],
      15,
    ),
  ...cueScenes('cue', CUES),
  ...cueScenes('dice', DICE_SOUNDS),
  'dice-countdown': () => inTurn([0, 0.5, 1].map(risingTick), 0.3),
  'dice-slots': () => inTurn([1, 2, 3, 4, 5, 6].map(slotNote), 0.11),
  ...cueScenes('cards', CARD_SOUNDS),
};
