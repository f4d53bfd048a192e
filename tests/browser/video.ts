import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { expect } from 'vitest';
import { exported } from './dice';
import { button } from './page';

/** Runs in the page. A hidden tab gets no frames, and each timer takes a second. `show` says how many were set. */
function hideTab() {
  const { setTimeout, requestAnimationFrame } = window;
  const frames = [];
  let timers = 0;
  window.requestAnimationFrame = (call) => frames.push(call);
  window.setTimeout = (call, ms = 0) => {
    timers++;
    return setTimeout(call, Math.max(1000, ms));
  };
  window.show = () => {
    Object.assign(window, { setTimeout, requestAnimationFrame });
    for (const call of frames) requestAnimationFrame(call);
    return timers;
  };
}

/**
 * Presses a button that saves a video and chooses a shape. The video must be finished in a hidden tab, be an MP4 if the
 * browser encodes H.264, and have sound and 30 frames in each second. Returns its seconds and its size.
 */
export async function savedVideo(page, name, shape) {
  page.setDefaultTimeout(240_000);
  await button(page, name).click();
  const bytes = await exported(page, async () => {
    await button(page, shape).click();
    await page.locator('progress:not([value="0"])').waitFor();
    await page.evaluate(hideTab);
  });
  expect(await page.evaluate(() => window.show())).toBeLessThan(40);
  const file = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const tracks = [await file.getPrimaryVideoTrack(), await file.getPrimaryAudioTrack()];
  const [seconds, soundSeconds] = await Promise.all(tracks.map((track) => track.computeDuration()));
  const { packetCount, averageBitrate } = await tracks[0].computePacketStats();
  expect(packetCount / seconds).toBeCloseTo(30, 0);
  // A blank or frozen picture would take next to nothing.
  expect(averageBitrate).toBeGreaterThan(100_000);
  expect(soundSeconds).toBeCloseTo(seconds, 0);
  const { supported } = await page.evaluate(() =>
    VideoEncoder.isConfigSupported({ codec: 'avc1.64001f', width: 640, height: 640 }),
  );
  expect(tracks.map(({ codec }) => codec)).toEqual(supported ? ['avc', 'aac'] : ['vp8', 'opus']);
  await button(page, 'Done').click();
  return { seconds, size: [tracks[0].displayWidth, tracks[0].displayHeight] };
}
