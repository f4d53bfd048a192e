/** This runs in the browser, for renderer.ts. */
import { renderSound } from '../../src/audio/render';
// Free Roll's presenter words what it announces, so it needs a language.
import '../../tests/english';
import { SCENES } from './scenes';

function toBase64(samples: Float32Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.readAsDataURL(new Blob([samples]));
  });
}

export function names(): string[] {
  return Object.keys(SCENES);
}

/** The samples are sent as base64, which crosses to Node far faster than a list of numbers. */
export async function render(
  name: string,
  seed: number,
): Promise<{ sampleRate: number; channels: string[] }> {
  const { calls, seconds, options } = SCENES[name](seed);
  const buffer = await renderSound(calls, seconds, { ...options, seed });
  const channels = await Promise.all([0, 1].map((channel) => toBase64(buffer.getChannelData(channel))));
  return { sampleRate: buffer.sampleRate, channels };
}
