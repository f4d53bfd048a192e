/** Reads the links of version 1, which hold a throw that was simulated to rest in an empty alley. */
import { decodeClip, poseAt, turnToFaces } from '../../../physics/clip';
import { distance } from '../../../physics/maths';
import { seededRandom } from '../../../physics/random';
import { throwInSlices } from '../../../physics/throw';
import type { ArenaId, Clip, Gesture } from '../../../physics/types';
import { fromBase64Url } from '../../../storage/base64-url';
import { STACKED_TINS, TIN_STACK } from '../measures';
import { bareRecords, FIRST_DIE_ID, type Recording, SLOT, writePose } from '../snapshot';

export type LinkV1Error =
  | { code: 'unknown-arena'; arena: string }
  | { code: 'bad-dice-count'; max: number }
  | { code: 'bad-seed-or-gesture' }
  | { code: 'bad-faces'; dice: number };

const MAX_DICE: Record<ArenaId, number> = { tray: 12, alley: 120, dumpster: 120 };
const GESTURE_PARTS = 6;
const RATE = 60;

/** One gesture for each die, scattered a little. More dice scatter more widely. */
function gesturesOf(gesture: Gesture, dice: number, seed: number): Gesture[] {
  const random = seededRandom(seed + 1);
  const scatter = (most: number): number => (random() * 2 - 1) * most * (1 - 1 / Math.sqrt(dice));
  return Array.from({ length: dice }, () => ({
    ...gesture,
    heading: gesture.heading + scatter(dice > MAX_DICE.tray ? 0.9 : 0.4),
    strength: gesture.strength + scatter(0.2),
  }));
}

/** The clip is the last field, so a truncated link loses it first. The throw is then simulated again. */
function clipIn(text: string, faces: number[]): Clip | undefined {
  try {
    const clip = decodeClip(fromBase64Url(text));
    return clip.faces.join() === faces.join() ? clip : undefined;
  } catch {
    return undefined;
  }
}

function recordingOf(clip: Clip): Recording {
  const times = Array.from({ length: Math.ceil(clip.seconds * RATE) + 1 }, (_, frame) => frame / RATE);
  const poses = times.map((time) => clip.faces.map((_, die) => poseAt(clip, die, time)));
  // There were no tin cans then, so they are left out if a die would pass through them.
  const hasTins = poses.flat().every(({ position }) => distance(position, [TIN_STACK.x, 3, TIN_STACK.z]) > 5);
  const snapshots = times.map((time, frame) => {
    const records = bareRecords(clip.dice);
    for (const [tin, pose] of (hasTins ? STACKED_TINS : []).entries()) {
      writePose(records, SLOT.tins + tin, pose, SLOT.tins + tin);
    }
    for (const [die, pose] of poses[frame].entries())
      writePose(records, SLOT.dice + die, pose, FIRST_DIE_ID + die);
    return { time, records };
  });
  return { snapshots, impacts: clip.impacts };
}

export async function readLinkV1(fields: URLSearchParams): Promise<Recording | LinkV1Error> {
  const text = (name: string): string => fields.get(name) ?? '';
  const arena = (Object.keys(MAX_DICE) as ArenaId[]).find((id) => id === text('arena'));
  if (!arena) return { code: 'unknown-arena', arena: text('arena') };
  const dice = Number(text('dice'));
  if (!Number.isInteger(dice) || dice < 1 || dice > MAX_DICE[arena]) {
    return { code: 'bad-dice-count', max: MAX_DICE[arena] };
  }
  const parts = text('hand').split('_').map(Number);
  if (!/^\d{1,10}$/.test(text('seed')) || parts.length !== GESTURE_PARTS || !parts.every(Number.isFinite)) {
    return { code: 'bad-seed-or-gesture' };
  }
  if (!/^[1-6]+$/.test(text('faces')) || text('faces').length !== dice) return { code: 'bad-faces', dice };

  const faces = [...text('faces')].map(Number);
  const seed = Number(text('seed'));
  const [x, z, heading, strength, curve, loft] = parts;
  const gestures = gesturesOf({ x, z, heading, strength, curve, loft }, dice, seed);
  return recordingOf(
    clipIn(text('clip'), faces) ?? turnToFaces(await throwInSlices({ seed, arena, gestures }), faces),
  );
}
