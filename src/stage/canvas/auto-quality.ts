import { MathUtils } from 'three';
import type { Quality } from './quality';

/** The time between refreshes that is assumed of a display until it is measured, and of any that is faster. */
const USUAL_REFRESH_MS = 1000 / 60;
/** No display is slower than 24 Hz. A longer gap means that the machine was busy. */
const LONGEST_REFRESH_MS = 1000 / 24;
/** About 28 frames a second. On a slow display, a frame is slow only if it also misses a refresh. */
const SLOW_FRAME_MS = 36;
const SAMPLE_MS = 1500;
const SAMPLE_FRAMES = 8;

/** How much longer than a refresh a frame may take and still keep up. */
const JITTER = 1.08;
/** How many smooth samples in a row earn a step up. Each step up that fails multiplies this, so that quality never see-saws. */
const PATIENCE = { samples: 5, factor: 4 };
const LEVELS: Quality[] = ['low', 'medium', 'high'];

/**
 * Returns a function that takes the time between two consecutive frames and between two of the display's
 * refreshes, and gives the quality to draw at. It never goes above `best`. It uses medians, so that one long
 * frame from a shader compiling or a hidden tab is ignored.
 */
export function createQualityGovernor(best: Quality): (gapMs: number, refreshMs?: number) => Quality {
  let level = LEVELS.indexOf(best);
  let gaps: number[] = [];
  let total = 0;
  let smoothSamples = 0;
  let samplesNeeded = PATIENCE.samples;
  let hasRisen = false;
  return (gapMs, refreshMs = USUAL_REFRESH_MS) => {
    gaps.push(gapMs);
    total += gapMs;
    if (total < SAMPLE_MS || gaps.length < SAMPLE_FRAMES) return LEVELS[level];
    const median = gaps.sort((a, b) => a - b)[gaps.length >> 1];
    gaps = [];
    total = 0;
    const refresh = MathUtils.clamp(refreshMs, USUAL_REFRESH_MS, LONGEST_REFRESH_MS);
    smoothSamples = median <= JITTER * refresh ? smoothSamples + 1 : 0;
    if (median > Math.max(SLOW_FRAME_MS, 1.5 * refresh) && level > 0) {
      level -= 1;
      if (hasRisen) samplesNeeded *= PATIENCE.factor;
    } else if (smoothSamples >= samplesNeeded && LEVELS[level] !== best) {
      level += 1;
      smoothSamples = 0;
      hasRisen = true;
    }
    return LEVELS[level];
  };
}

const REFRESH_SAMPLES = 9;

/** Times the display's refreshes while nothing is drawn, which is when only the display sets the pace. */
export async function measureRefresh(
  nextFrame: () => Promise<number>,
  isIdle: () => boolean,
): Promise<number | undefined> {
  const times: number[] = [];
  while (times.length <= REFRESH_SAMPLES) {
    times.push(await nextFrame());
    if (!isIdle()) return undefined;
  }
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  return gaps.sort((a, b) => a - b)[REFRESH_SAMPLES >> 1];
}

export function isBetter(quality: Quality, than: Quality): boolean {
  return LEVELS.indexOf(quality) > LEVELS.indexOf(than);
}

let probed: Quality | undefined;

/** Low on a software renderer. It asks a spare context, because antialiasing is fixed at creation. */
export function startingQuality(): Quality {
  if (probed) return probed;
  const gl = document.createElement('canvas').getContext('webgl2');
  let renderer = String(gl?.getParameter(gl.RENDERER));
  // Chromium and Safari mask the renderer's name. Firefox doesn't, and warns if the extension is used.
  const unmasked = /webkit/i.test(renderer) && gl?.getExtension('WEBGL_debug_renderer_info');
  if (unmasked) renderer = String(gl?.getParameter(unmasked.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  probed = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? 'low' : 'high';
  return probed;
}
