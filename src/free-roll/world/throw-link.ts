/** Writes a Free Roll throw as a link, and reads it back. */
import { COLOUR_IDS } from '../../match/colours';
import { FINISHES } from '../../match/finishes';
import { decodeClip, encodeClip, turnToFaces } from '../../physics/clip';
import type { ArenaId, Clip } from '../../physics/types';
import { type FreeRollThrow, MAX_DICE, simulateThrow, type ThrowInputs } from './free-roll-throw';

/** Why a link can't be read. */
export type LinkError =
  | { code: 'too-long'; max: number }
  | { code: 'unknown-version'; version: string }
  | { code: 'unknown-arena'; arena: string }
  | { code: 'bad-dice-count'; max: number }
  | { code: 'bad-seed-or-gesture' }
  | { code: 'bad-faces'; dice: number };

export type LinkResult = { ok: true; value: FreeRollThrow } | { ok: false; error: LinkError };

const LINK_VERSION = '1';
const GESTURE_PARTS = ['x', 'z', 'heading', 'strength', 'curve', 'loft'] as const;
/** Chat programs cut longer links, so a larger clip is left out and simulated again by the reader. */
const MAX_CLIP_BYTES = 4500;
const MAX_LINK_LENGTH = 20_000;

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** The part of a link after the `#`. */
export function linkFor({ arena, dice, colours, finish, seed, gesture, clip }: FreeRollThrow): string {
  const fields = new URLSearchParams({
    throw: LINK_VERSION,
    arena,
    dice: String(dice),
    colours: colours.join('.'),
    finish,
    seed: String(seed),
    hand: GESTURE_PARTS.map((part) => gesture[part]).join('_'),
    faces: clip.faces.join(''),
  });
  const bytes = dice <= MAX_DICE.tray ? encodeClip(clip) : undefined;
  if (bytes && bytes.length <= MAX_CLIP_BYTES) fields.set('clip', toBase64Url(bytes));
  return fields.toString();
}

/** The clip is the last field, so a truncated link loses it first. The throw is then simulated again. */
function clipIn(text: string | null, faces: number[]): Clip | undefined {
  try {
    const binary = atob((text ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    const clip = decodeClip(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    return clip.faces.join() === faces.join() ? clip : undefined;
  } catch {
    return undefined;
  }
}

function refused(error: LinkError): LinkResult {
  return { ok: false, error };
}

export async function readLink(link: string): Promise<LinkResult> {
  if (link.length > MAX_LINK_LENGTH) return refused({ code: 'too-long', max: MAX_LINK_LENGTH });
  const fields = new URLSearchParams(link);
  const text = (name: string): string => fields.get(name) ?? '';
  if (text('throw') !== LINK_VERSION) return refused({ code: 'unknown-version', version: text('throw') });

  const arena = (Object.keys(MAX_DICE) as ArenaId[]).find((id) => id === text('arena'));
  if (!arena) return refused({ code: 'unknown-arena', arena: text('arena') });
  const dice = Number(text('dice'));
  if (!Number.isInteger(dice) || dice < 1 || dice > MAX_DICE[arena]) {
    return refused({ code: 'bad-dice-count', max: MAX_DICE[arena] });
  }
  const parts = text('hand').split('_').map(Number);
  if (
    !/^\d{1,10}$/.test(text('seed')) ||
    parts.length !== GESTURE_PARTS.length ||
    !parts.every(Number.isFinite)
  ) {
    return refused({ code: 'bad-seed-or-gesture' });
  }
  if (!/^[1-6]+$/.test(text('faces')) || text('faces').length !== dice) {
    return refused({ code: 'bad-faces', dice });
  }

  const faces = [...text('faces')].map(Number);
  const colours = text('colours')
    .split('.')
    .flatMap((name) => COLOUR_IDS.filter((id) => id === name));
  const [x, z, heading, strength, curve, loft] = parts;
  const inputs: ThrowInputs = {
    arena,
    dice,
    colours: colours.length > 0 ? [...new Set(colours)] : ['white'],
    finish: FINISHES.find((id) => id === text('finish')) ?? FINISHES[0],
    seed: Number(text('seed')),
    gesture: { x, z, heading, strength, curve, loft },
  };
  const clip = clipIn(fields.get('clip'), faces) ?? turnToFaces((await simulateThrow(inputs)).clip, faces);
  return { ok: true, value: { ...inputs, clip } };
}
