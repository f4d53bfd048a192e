import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/definitions';
import { holdsFittingDie } from '../../src/games/dice/rules/position';
import { movesFor } from '../../src/games/dino-dump/rules/plays';
import { seededRandom } from '../../src/physics/random';
import { stateOf } from '../online/people';
import { virtualRoom } from '../online/virtual';
import { joinDevice, openController } from './devices';

/** Does whatever the controller's own display offers. */
function act({ shown, throwDie, press, move, now, match }) {
  const { hand, canPlay, locked, choosing, view } = shown();
  const [seat] = match.seats;
  if (hand) throwDie();
  else if (choosing) move(movesFor(view, seat)[0]);
  else if (canPlay && !locked && view.held[seat])
    press({ action: holdsFittingDie(view, seat) ? 'dash' : 'dump' }, now());
}

test.each(GAME_IDS)('%s is played to its end on the plain table, with no big screen', async (game) => {
  const room = virtualRoom();
  const phone = await joinDevice(room, 'Phone', 'controller', seededRandom(1), () => 20);
  await room.start(phone.client, game, {
    startingDice: game === 'waste-war' ? 60 : 4,
    style: 'signal',
    swapping: true,
  });
  await room.clock.pass(100);
  const controller = openController(phone, { watching: false });
  for (let step = 0; step < 5000 && !controller.shown().outcome; step++) {
    await room.clock.pass(350);
    act(controller);
  }
  const { match, status } = stateOf(phone.client);
  expect(match.over).toBe(true);
  expect(controller.shown()).toMatchObject({
    view: match.snapshot().view,
    outcome: match.snapshot().outcome,
  });
  expect(room.record().moves.some(({ type, seat }) => seat === 0 && type !== 'sweep')).toBe(true);
  expect([status.absences, room.record().seats[0].bot]).toEqual([[], undefined]);
});

test('a phone throws the colour that it chose from a set, and is out only when it is for good', async () => {
  const room = virtualRoom({ seed: 1 });
  const phone = await joinDevice(room, 'Phone', 'controller', seededRandom(1));
  phone.client.send({ type: 'choose', game: 'classic', options: { startingDice: 8 } });
  for (const type of ['add-seat', 'add-seat', 'start']) await room.send(phone.client, { type });
  const controller = openController(phone, { watching: false });
  const [chosen, outs] = [[], []];
  controller.isOut.subscribe(() => outs.push(controller.isOut.getState()));
  while (!controller.shown().outcome) {
    await room.clock.pass(350);
    const { hand, view } = controller.shown();
    const won = view.supplies[0].findLastIndex((count) => count > 0);
    if (hand && won > 0) {
      controller.chooseColour(won);
      chosen.push(won);
    }
    controller.throwDie();
  }
  const thrown = room.record().moves.flatMap(({ seat, colour }) => (seat === 0 && colour ? colour : []));
  expect([chosen.length > 0, thrown]).toEqual([true, chosen]);
  expect(outs.filter((out, nth) => out !== outs[nth - 1])).toEqual([false, true]);
  expect(controller.felt).toEqual(expect.arrayContaining(['turn', 'throw', 'press', 'good']));
});
