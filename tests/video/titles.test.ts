import { afterEach, expect, test, vi } from 'vitest';
import { drawCaption } from '../../src/video/titles';

afterEach(() => vi.unstubAllGlobals());

test.for([
  ['Zoë throws a 6, and wins the set!', '--display'],
  ['Nguyễn throws a 6, and wins the set!', '--text'],
])('both lines of "%s" are in the typeface %s', ([caption, family]) => {
  vi.stubGlobal('document', {});
  vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: (name) => name }));
  const families = [];
  const brush = {
    canvas: { width: 640, height: 640 },
    measureText: (text) => ({ width: 20 * text.length }),
    strokeText() {},
    fillText: () => families.push(brush.font.split(' ').at(-1)),
  };
  drawCaption(brush, caption);
  expect(families).toEqual([family, family]);
});
