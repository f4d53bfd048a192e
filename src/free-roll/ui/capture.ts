import { download } from '../../ui/download';

const VIDEO_TYPES = ['video/webm;codecs=vp8,opus', 'video/webm', 'video/mp4'];
const BITS_PER_SECOND = 8_000_000;
/** How long the video goes on after the dice are at rest. */
const TAIL_MS = 800;

export async function savePicture(canvas: HTMLCanvasElement): Promise<void> {
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!picture) throw new Error("This browser couldn't make the picture.");
  download('dumpster-dice-throw.png', picture);
}

/** Records the canvas, and the sound if there is any, for as long as `play` takes. */
export async function saveVideo(
  draw: () => HTMLCanvasElement,
  audio: MediaStream | null,
  play: () => Promise<void>,
): Promise<void> {
  const sounds = audio?.getAudioTracks() ?? [];
  const types = VIDEO_TYPES.map((type) => (sounds.length > 0 ? type : type.replace(',opus', '')));
  const mimeType = types.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new Error("This browser can't record video.");

  // The scene needs a frame to go back in time, and to move the camera.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const [picture] = draw().captureStream().getVideoTracks();
  const recorder = new MediaRecorder(new MediaStream([picture, ...sounds]), {
    mimeType,
    videoBitsPerSecond: BITS_PER_SECOND,
  });
  const parts: Blob[] = [];
  recorder.addEventListener('dataavailable', ({ data }) => parts.push(data));
  const stopped = new Promise((done) => recorder.addEventListener('stop', done));
  recorder.start();
  try {
    await play();
    for (let rest = 0; rest < 2; rest++) {
      await new Promise((resume) => setTimeout(resume, TAIL_MS / 2));
      draw();
    }
    await new Promise(requestAnimationFrame);
  } finally {
    recorder.stop();
    await stopped;
    picture.stop();
  }
  const video = new Blob(parts, { type: mimeType });
  if (video.size === 0) throw new Error('The browser recorded nothing. Try again with lower graphics.');
  download(`dumpster-dice-throw.${mimeType.includes('mp4') ? 'mp4' : 'webm'}`, video);
}
