/** One layer of a sound: a tone, or noise through a band-pass filter. Times are in seconds. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz: the pitch, or the middle of the noise's band. */
  pitch: number;
  gain: number;
  /** How long it takes to die away. */
  decay: number;
  at?: number;
  attack?: number;
  hold?: number;
  /** The pitch at the end, for a tone that slides. */
  glide?: number;
  /** How narrow the noise's band is: the filter's Q. */
  focus?: number;
  /** Hertz: a band-pass filter on a tone, which makes a sawtooth a vowel or a horn. */
  formant?: number;
  vibrato?: { rate: number; depth: number };
}

/** A sound as plain data, so that choosing one needs no audio hardware. */
export interface Voice {
  layers: Layer[];
  /** -1 is left, 1 right. */
  pan: number;
  /** The fraction sent to the echo effect. */
  echo: number;
}

/** A stretch of music or ambience. The next starts after `seconds`, while these voices may still ring. */
export interface Phrase {
  voices: Voice[];
  seconds: number;
}

export const SHARP_ATTACK = 0.001;

/** The frequency, in hertz, of the note this many semitones above middle C. */
export function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

export function layerEnd({ at = 0, attack = SHARP_ATTACK, hold = 0, decay }: Layer): number {
  return at + attack + hold + decay;
}
