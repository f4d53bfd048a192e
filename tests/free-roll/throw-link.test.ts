import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkErrorText } from '../../src/free-roll/ui/link-error';
import { simulateThrow } from '../../src/free-roll/world/free-roll-throw';
import { linkFor, readLink } from '../../src/free-roll/world/throw-link';
import { poseAt } from '../../src/physics/clip';
import { topFace } from '../../src/physics/faces';

const INPUTS = {
  arena: 'tray',
  dice: 3,
  colours: ['pink', 'green'],
  finish: 'marble',
  seed: 4_000_000_000,
  gesture: { x: -0.25, z: 0.5, heading: 0.3, strength: 0.8, curve: 0, loft: 0 },
};
const facesOnTop = (clip) =>
  clip.faces.map((_, die) => topFace(poseAt(clip, die, clip.seconds).rotation).face);

test.each([
  ['tray', 3],
  ['alley', 40],
])('a link to a throw in the %s shows the same throw', async (arena, dice) => {
  const thrown = await simulateThrow({ ...INPUTS, arena, dice });
  const { value } = await readLink(linkFor(thrown));
  expect(value).toMatchObject({ ...INPUTS, arena, dice });
  expect(facesOnTop(value.clip)).toEqual(thrown.clip.faces);
  for (const [axis, place] of poseAt(thrown.clip, 1, 0.5).position.entries()) {
    expect(poseAt(value.clip, 1, 0.5).position[axis]).toBeCloseTo(place, 2);
  }
});

test('where the throw comes out differently, as on another engine, the faces still hold', async () => {
  const thrown = await simulateThrow({ ...INPUTS, arena: 'alley', dice: 20 });
  const { value } = await readLink(linkFor({ ...thrown, seed: 5 }));
  expect(facesOnTop(value.clip)).toEqual(thrown.clip.faces);
});

test('a link that is cut anywhere keeps its faces, or says why not', async () => {
  const thrown = await simulateThrow(INPUTS);
  const link = linkFor(thrown);
  const whole = link.indexOf('&clip=');
  for (let length = 0; length < link.length; length += length < whole ? 1 : 211) {
    const result = await readLink(link.slice(0, length));
    if (length < whole) expect(linkErrorText(result.error)).toMatch(/can't be read: \S/);
    else expect(facesOnTop(result.value.clip)).toEqual(thrown.clip.faces);
  }
});

test('a fuzzed link is shown or refused with a reason', async () => {
  const link = linkFor(await simulateThrow(INPUTS));
  const place = fc.oneof(fc.nat(130), fc.nat(link.length));
  const junk = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('%', '1e308', '-1', '__proto__', '&dice=120'),
  );
  const holds = fc.asyncProperty(place, junk, async (at, text) => {
    const result = await readLink(link.slice(0, at) + text + link.slice(at + 1));
    if (result.ok) expect(facesOnTop(result.value.clip)).toEqual(result.value.clip.faces);
    else expect(linkErrorText(result.error)).toMatch(/can't be read: \S/);
  });
  await fc.assert(holds, { seed: 5, numRuns: 400 });
});

test.each([
  ['clip', 'a'.repeat(20_000), { code: 'too-long', max: 20_000 }],
  ['throw', '2', { code: 'unknown-version', version: '2' }],
  ['arena', 'moon', { code: 'unknown-arena', arena: 'moon' }],
  ['dice', '13', { code: 'bad-dice-count', max: 12 }],
  ['seed', '', { code: 'bad-seed-or-gesture' }],
  ['faces', '12', { code: 'bad-faces', dice: 3 }],
])('a link with a bad %s is refused with a code', async (field, value, error) => {
  const fields = new URLSearchParams(linkFor(await simulateThrow(INPUTS)));
  fields.set(field, value);
  expect(await readLink(fields.toString())).toEqual({ ok: false, error });
});
