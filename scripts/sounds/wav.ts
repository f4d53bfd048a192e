import type { Audio } from './measure';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** A 16-bit PCM file. */
export function encodeWav({ sampleRate, channels }: Audio): Buffer {
  const frameBytes = SAMPLE_BYTES * channels.length;
  const file = Buffer.alloc(HEADER_BYTES + frameBytes * channels[0].length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(sampleRate * frameBytes, 28);
  file.writeUInt16LE(frameBytes, 32);
  file.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  file.write('data', 36);
  file.writeUInt32LE(file.length - HEADER_BYTES, 40);
  for (const [channel, samples] of channels.entries()) {
    for (const [frame, sample] of samples.entries())
      file.writeInt16LE(
        Math.round(32767 * sample),
        HEADER_BYTES + frame * frameBytes + channel * SAMPLE_BYTES,
      );
  }
  return file;
}
