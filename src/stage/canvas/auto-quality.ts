import type { Quality } from './quality';

/** About 28 frames a second, so that a laptop capped at 30 to save power doesn't count as slow. */
const SLOW_FRAME_MS = 36;
const SAMPLE_MS = 1500;
const SAMPLE_FRAMES = 8;

/** A frame that keeps up with a 60 Hz screen. */
const SMOOTH_FRAME_MS = 18;
/** How many smooth samples in a row earn a step up. Each step up that fails multiplies this, so that quality never see-saws. */
const PATIENCE = { samples: 5, factor: 4 };
const LEVELS: Quality[] = ['low', 'medium', 'high'];

/**
 * Returns a function that takes the time between two consecutive frames, and gives the quality to draw at.
 * It never goes above `best`. It uses medians, so that one long frame from a shader compiling or a hidden tab
 * is ignored.
 */
export function createQualityGovernor(best: Quality): (gapMs: number) => Quality {
  let level = LEVELS.indexOf(best);
  let gaps: number[] = [];
  let total = 0;
  let smoothSamples = 0;
  let samplesNeeded = PATIENCE.samples;
  let hasRisen = false;
  return (gapMs) => {
    gaps.push(gapMs);
    total += gapMs;
    if (total < SAMPLE_MS || gaps.length < SAMPLE_FRAMES) return LEVELS[level];
    const median = gaps.sort((a, b) => a - b)[gaps.length >> 1];
    gaps = [];
    total = 0;
    smoothSamples = median <= SMOOTH_FRAME_MS ? smoothSamples + 1 : 0;
    if (median > SLOW_FRAME_MS && level > 0) {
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
