/** Encodes frames and sound into a file, with the browser's WebCodecs. */
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';

export const FRAMES_PER_SECOND = 30;

export interface Encoder {
  /** Adds what the canvas shows now as the next frame. */
  addFrame(): Promise<void>;
  finish(sound: AudioBuffer): Promise<File>;
  cancel(): Promise<void>;
}

/** MP4 comes first, as every phone and chat app plays it. */
const FORMATS = [
  { Format: Mp4OutputFormat, video: ['avc'], audio: 'aac' },
  { Format: WebMOutputFormat, video: ['vp8', 'vp9'], audio: 'opus' },
] as const;

/** Firefox, Chromium on Linux and Safari before 26 encode H.264 but not AAC, so they fetch an encoder for it. */
async function addAacEncoder(): Promise<boolean> {
  const library = await import('@mediabunny/aac-encoder').catch(() => null);
  library?.registerAacEncoder();
  return library !== null;
}

/** Null if the browser can encode neither format. `name` has no extension. */
export async function openEncoder(canvas: HTMLCanvasElement, name: string): Promise<Encoder | null> {
  for (const { Format, video, audio } of FORMATS) {
    const videoCodec = await getFirstEncodableVideoCodec([...video], {
      width: canvas.width,
      height: canvas.height,
    });
    if (!videoCodec) continue;
    if (!(await canEncodeAudio(audio)) && !(audio === 'aac' && (await addAacEncoder()))) continue;

    const output = new Output({ format: new Format(), target: new BufferTarget() });
    const pictures = new CanvasSource(canvas, { codec: videoCodec, bitrate: QUALITY_HIGH });
    const sounds = new AudioBufferSource({ codec: audio, bitrate: QUALITY_HIGH });
    output.addVideoTrack(pictures, { frameRate: FRAMES_PER_SECOND });
    output.addAudioTrack(sounds);
    await output.start();
    let frames = 0;
    return {
      addFrame: () => pictures.add(frames++ / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND),
      async finish(sound) {
        await sounds.add(sound);
        await output.finalize();
        const { fileExtension, mimeType } = output.format;
        return new File([output.target.buffer as ArrayBuffer], name + fileExtension, { type: mimeType });
      },
      cancel: () => output.cancel(),
    };
  }
  return null;
}
