import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { expect } from 'vitest';
import { exported } from './dice';
import { button } from './page';

/** Presses a button that saves a video, and checks that it has sound and 30 frames in each second. Returns its seconds. */
export async function savedVideoSeconds(page, name) {
  page.setDefaultTimeout(240_000);
  const file = new Input({
    source: new BufferSource(await exported(page, () => button(page, name).click())),
    formats: ALL_FORMATS,
  });
  const tracks = [await file.getPrimaryVideoTrack(), await file.getPrimaryAudioTrack()];
  const [seconds, soundSeconds] = await Promise.all(tracks.map((track) => track.computeDuration()));
  const { packetCount, averageBitrate } = await tracks[0].computePacketStats();
  expect(packetCount / seconds).toBeCloseTo(30, 0);
  // A blank or frozen picture would take next to nothing.
  expect(averageBitrate).toBeGreaterThan(100_000);
  expect(soundSeconds).toBeCloseTo(seconds, 0);
  await button(page, 'Done').click();
  return seconds;
}
