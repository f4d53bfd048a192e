import { expect, test } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { virtualRoom } from '../online/virtual';
import { joinDevice, openController } from './devices';
import { raceAtBigScreen } from './race';

test("a phone's press counts from its die's landing on the big screen", async () => {
  const { room } = await raceAtBigScreen({
    lines: () => [30, 5, 80].map((ms) => () => ms),
    drawMs: () => 70,
    style: 'scramble',
    reactionMs: (seat) => 400 + seat,
  });
  await room.clock.pass(20_000);
  const presses = room.record().moves.filter(({ type }) => type === 'dash' || type === 'dump');
  expect(presses.length).toBeGreaterThan(5);
  for (const { seat, ms } of presses) expect(Math.abs(ms - 400 - seat)).toBeLessThan(1);
});

test('on the plain table, no face of a scramble shows before its die has landed', async () => {
  const room = virtualRoom();
  const phone = await joinDevice(room, 'Phone', 'controller', seededRandom(1));
  await room.start(phone.client, 'dump-and-dash');
  await room.clock.pass(10);
  const { match, shown } = openController(phone, { watching: false });
  let landingMs;
  match.subscribe(({ landingsMs }) => {
    landingMs ??= landingsMs?.[0];
  });
  await room.clock.pass(10_000, () => landingMs);
  await room.clock.pass(landingMs - 1);
  expect([shown().canPlay, shown().dice[0].face]).toEqual([false, null]);
  await room.clock.pass(20);
  expect([shown().canPlay, shown().dice[0].face]).toEqual([true, room.record().moves[0].faces[0]]);
});
