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

export const SHARP_ATTACK = 0.001;

export function layerEnd({ at = 0, attack = SHARP_ATTACK, hold = 0, decay }: Layer): number {
  return at + attack + hold + decay;
}

export function voiceSeconds({ layers }: Voice): number {
  return Math.max(0, ...layers.map(layerEnd));
}

/** Copies layers with a delay, a gain or a change of pitch. */
export function shifted(layers: Layer[], { at = 0, gain = 1, pitch = 1 }): Layer[] {
  return layers.map((layer) => ({
    ...layer,
    at: (layer.at ?? 0) + at,
    gain: layer.gain * gain,
    pitch: layer.pitch * pitch,
    glide: layer.glide && layer.glide * pitch,
  }));
}
