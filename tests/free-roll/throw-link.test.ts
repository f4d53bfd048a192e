import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkFor, makeToss, readLink } from '../../src/free-roll/world/free-roll-throw';
import { poseAt } from '../../src/physics/clip';
import { topFace } from '../../src/physics/faces';

const RECIPE = {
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
  const toss = await makeToss({ ...RECIPE, arena, dice });
  const { value } = await readLink(linkFor(toss));
  expect(value).toMatchObject({ ...RECIPE, arena, dice });
  expect(facesOnTop(value.clip)).toEqual(toss.clip.faces);
  for (const [axis, place] of poseAt(toss.clip, 1, 0.5).position.entries()) {
    expect(poseAt(value.clip, 1, 0.5).position[axis]).toBeCloseTo(place, 2);
  }
});

test('where the throw comes out differently, as on another engine, the faces still hold', async () => {
  const toss = await makeToss({ ...RECIPE, arena: 'alley', dice: 20 });
  const { value } = await readLink(linkFor({ ...toss, seed: 5 }));
  expect(facesOnTop(value.clip)).toEqual(toss.clip.faces);
});

test('a link that is cut anywhere keeps its faces, or says why not', async () => {
  const toss = await makeToss(RECIPE);
  const link = linkFor(toss);
  const whole = link.indexOf('&clip=');
  for (let length = 0; length < link.length; length += length < whole ? 1 : 211) {
    const result = await readLink(link.slice(0, length));
    if (length < whole) expect(result.message).toMatch(/can't be read: \S/);
    else expect(facesOnTop(result.value.clip)).toEqual(toss.clip.faces);
  }
});

test('a fuzzed link is shown or refused with a reason', async () => {
  const link = linkFor(await makeToss(RECIPE));
  const place = fc.oneof(fc.nat(130), fc.nat(link.length));
  const junk = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('%', '1e308', '-1', '__proto__', '&dice=120'),
  );
  const holds = fc.asyncProperty(place, junk, async (at, text) => {
    const result = await readLink(link.slice(0, at) + text + link.slice(at + 1));
    if (result.ok) expect(facesOnTop(result.value.clip)).toEqual(result.value.clip.faces);
    else expect(result.message).toMatch(/can't be read: \S/);
  });
  await fc.assert(holds, { seed: 5, numRuns: 400 });
});
