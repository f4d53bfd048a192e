import type { Quality } from './quality';

/** About 28 frames a second, so that a laptop capped at 30 to save power doesn't count as slow. */
const SLOW_FRAME_MS = 36;
const SAMPLE_MS = 1500;
const SAMPLE_FRAMES = 8;

export const STEP_DOWN: Record<Quality, Quality> = { high: 'medium', medium: 'low', low: 'low' };

/**
 * Returns a function that takes the time between two consecutive frames, and says when drawing is too slow.
 * It uses the median, so that one long frame from a shader compiling or a hidden tab is ignored.
 */
export function createSlowFrameDetector(): (gapMs: number) => boolean {
  let gaps: number[] = [];
  let total = 0;
  return (gapMs) => {
    gaps.push(gapMs);
    total += gapMs;
    if (total < SAMPLE_MS || gaps.length < SAMPLE_FRAMES) return false;
    const median = gaps.sort((a, b) => a - b)[gaps.length >> 1];
    gaps = [];
    total = 0;
    return median > SLOW_FRAME_MS;
  };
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
