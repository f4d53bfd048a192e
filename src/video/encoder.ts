/** Encodes frames and sound into a file, with the browser's WebCodecs. */
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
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
  { Format: Mp4OutputFormat, video: ['avc'], audio: ['aac'] },
  { Format: WebMOutputFormat, video: ['vp8', 'vp9'], audio: ['opus'] },
] as const;

/** Null if the browser can encode neither format. `name` has no extension. */
export async function openEncoder(canvas: HTMLCanvasElement, name: string): Promise<Encoder | null> {
  for (const { Format, video, audio } of FORMATS) {
    const videoCodec = await getFirstEncodableVideoCodec([...video], {
      width: canvas.width,
      height: canvas.height,
    });
    const audioCodec = await getFirstEncodableAudioCodec([...audio]);
    if (!videoCodec || !audioCodec) continue;

    const output = new Output({ format: new Format(), target: new BufferTarget() });
    const pictures = new CanvasSource(canvas, { codec: videoCodec, bitrate: QUALITY_HIGH });
    const sounds = new AudioBufferSource({ codec: audioCodec, bitrate: QUALITY_HIGH });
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
