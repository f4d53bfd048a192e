/** A controller's own few sounds. They are apart from `audio/`, which is too large for its download. */
import type { Feedback } from '../../controller/game-controller';
import { settings } from '../../storage/browser';

/** Times are in seconds. A note slides to `toHz`, if it has one. */
type Note = [start: number, length: number, hz: number, toHz?: number];

/** A phone's speaker gives little below 400 Hz. A knock is a note that falls too fast to have a pitch. */
const SOUNDS: Record<Feedback, Note[]> = {
  press: [[0, 0.03, 1900, 700]],
  throw: [0, 0.05, 0.085, 0.15, 0.19, 0.27].map((start, nth) => [
    start,
    0.03,
    2900 - 370 * ((nth * 3) % 5),
    800,
  ]),
  turn: [
    [0, 0.14, 784],
    [0.12, 0.28, 1047],
  ],
  good: [
    [0, 0.08, 1047],
    [0.06, 0.2, 1568],
  ],
  bad: [[0, 0.28, 520, 330]],
  win: [523, 659, 784, 1047, 1319, 1568].map((hz, nth) => [
    0.09 * Math.min(nth, 3),
    nth < 3 ? 0.16 : 0.8,
    hz,
  ]),
};

/** The last chord has three notes, which together must not clip. */
const NOTE_GAIN = 0.3;
const ATTACK_SECONDS = 0.002;

let context: AudioContext | undefined;

/** A browser starts sound only during a gesture, and an iPhone stops it again whenever it is locked. */
export function startSoundOnGestures(): void {
  function start(): void {
    if (settings.store.getState().muted || !window.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== 'running') context.resume().catch(() => undefined);
  }
  for (const type of ['click', 'touchend', 'keydown']) window.addEventListener(type, start);
}

export function playPhoneSound(kind: Feedback): void {
  const { muted, volume } = settings.store.getState();
  // Notes given to a stopped context would all be heard when it starts again.
  if (muted || volume === 0 || context?.state !== 'running' || document.hidden) return;
  for (const [start, length, hz, toHz = hz] of SOUNDS[kind]) {
    const [from, to] = [context.currentTime + start, context.currentTime + start + length];
    const [tone, level] = [context.createOscillator(), context.createGain()];
    tone.type = 'triangle';
    tone.frequency.setValueAtTime(hz, from).exponentialRampToValueAtTime(toHz, to);
    level.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(NOTE_GAIN * volume, from + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(0.001, to);
    tone.connect(level).connect(context.destination);
    tone.start(from);
    tone.stop(to);
  }
}
