/** Writes a Free Roll throw as a link, and reads it back. */
import { COLOUR_IDS, type ColourId } from '../../../match/colours';
import { ALL_FINISHES, type Finish } from '../../../match/finishes';
import { fromBase64Url, toBase64Url } from '../../../storage/base64-url';
import type { History } from '../history';
import { type Recording, slotCount } from '../snapshot';
import { isPossibleScene } from './possible-scene';
import { decodeRecording, encodeRecording } from './recording-codec';
import { type LinkV1Error, readLinkV1 } from './throw-link-v1';

export interface DiceLook {
  /** The dice cycle through these colours. */
  colours: ColourId[];
  finish: Finish;
}

export type SharedThrow = DiceLook & Recording;

/** Why a link can't be read. */
export type LinkError =
  | LinkV1Error
  | { code: 'too-long'; max: number }
  | { code: 'unknown-version'; version: string }
  | { code: 'bad-scene' | 'impossible-scene' };

export type LinkResult = { ok: true; value: SharedThrow } | { ok: false; error: LinkError };

export interface ThrowLink {
  /** The part of the address after the `#`. */
  hash: string;
  /** False if it holds only how everything lies at the end. */
  hasMotion: boolean;
}

/** Chat programs cut longer links. */
const MAX_MOTION_BYTES = 5500;
const MAX_MOTION_SECONDS = 10;
const MAX_LINK_LENGTH = 20_000;
const RATES = [60, 30];
/** The motion of more things than this never fits, and takes long to pack. */
const MAX_MOVING_SLOTS = 120;
const IMPACTS_KEPT = 40;

function motionOf(history: History, from: number): Uint8Array | undefined {
  if (slotCount(history.at(history.end)) > MAX_MOVING_SLOTS) return undefined;
  for (const rate of RATES) {
    const { snapshots, impacts } = history.resample(Math.max(from, history.end - MAX_MOTION_SECONDS), rate);
    const loudest = impacts.sort((a, b) => b.speed - a.speed).slice(0, IMPACTS_KEPT);
    const bytes = encodeRecording({ snapshots, impacts: loudest }, rate);
    if (bytes.length <= MAX_MOTION_BYTES) return bytes;
  }
  return undefined;
}

/** A link to the end of the history, with the motion since `from` if that fits. */
export function linkFor(history: History, from: number, { colours, finish }: DiceLook): ThrowLink {
  const motion = motionOf(history, from);
  const bytes = motion ?? encodeRecording(history.resample(history.end, RATES[0]), RATES[0]);
  const fields = { throw: '2', colours: colours.join('.'), finish, scene: toBase64Url(bytes) };
  return { hash: new URLSearchParams(fields).toString(), hasMotion: motion !== undefined };
}

async function recordingIn(fields: URLSearchParams): Promise<Recording | LinkError> {
  const version = fields.get('throw') ?? '';
  if (version === '1') return readLinkV1(fields);
  if (version !== '2') return { code: 'unknown-version', version };
  return decodeRecording(fromBase64Url(fields.get('scene') ?? '')) ?? { code: 'bad-scene' };
}

export async function readLink(link: string): Promise<LinkResult> {
  if (link.length > MAX_LINK_LENGTH) return { ok: false, error: { code: 'too-long', max: MAX_LINK_LENGTH } };
  const fields = new URLSearchParams(link);
  const recording = await recordingIn(fields);
  if ('code' in recording) return { ok: false, error: recording };
  const { records } = recording.snapshots[recording.snapshots.length - 1];
  if (!isPossibleScene(records)) return { ok: false, error: { code: 'impossible-scene' } };
  const colours = (fields.get('colours') ?? '')
    .split('.')
    .flatMap((name) => COLOUR_IDS.filter((id) => id === name));
  return {
    ok: true,
    value: {
      ...recording,
      colours: colours.length > 0 ? [...new Set(colours)] : ['white'],
      finish: ALL_FINISHES.find((id) => id === fields.get('finish')) ?? ALL_FINISHES[0],
    },
  };
}
