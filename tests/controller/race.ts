import { holdsFittingDie } from '../../src/games/dice/rules/position';
import { seededRandom } from '../../src/physics/random';
import { sessionOf, stateOf } from '../online/people';
import { virtualRoom } from '../online/virtual';
import { joinDevice, openController } from './devices';

/**
 * Two people play Dump & Dash in front of one big screen, and react to its picture alone.
 * `lines(random)` gives the delay of the screen's line and then of each phone's. With one phone, the other
 * person has the keyboard.
 */
export async function raceAtBigScreen({
  lines,
  reactionMs,
  drawMs,
  style,
  seed = 1,
  watching = true,
  onUpdate,
}) {
  const random = seededRandom(-seed);
  const room = virtualRoom({ seed });
  const [screenLine, ...phoneLines] = lines(random);
  const screen = await joinDevice(room, 'Screen', '3d', random, screenLine);
  if (phoneLines.length === 2) screen.client.send({ type: 'sit', seated: false });
  await room.clock.pass(500);
  const phones = [];
  for (const line of phoneLines) phones.push(await joinDevice(room, 'Phone', 'controller', random, line));
  await room.start(screen.client, 'dump-and-dash', { startingDice: 60, style });
  await room.clock.pass(1000);

  const session = sessionOf(screen.client);
  const controllers = phones.map((phone) => openController(phone, { watching }));
  const hands = [];
  for (const seat of session.seats) {
    hands[seat] = (action) => session.send({ type: 'press', seat, action, at: screen.clock.now() });
  }
  for (const { match, press, now } of controllers)
    hands[match.seats[0]] = (action) => press({ action }, now());

  function show(startsMs) {
    const { view } = session.snapshot();
    session.send({ type: 'shown', at: screen.clock.now() });
    for (const [seat, press] of hands.entries()) {
      const action = holdsFittingDie(view, seat) ? 'dash' : 'dump';
      if (view.held[seat]) room.clock.after(startsMs[seat] + reactionMs(seat, random), () => press(action));
    }
  }

  session.subscribe((update) => {
    onUpdate?.(update);
    if (update.type === 'signal' || update.type === 'scramble') {
      room.clock.after(drawMs(random), () => show(update.landingsMs ?? [0, 0]));
    }
  });
  const playToEnd = () => room.clock.pass(3_600_000, () => stateOf(screen.client).match.over);
  return { room, screen, phones, controllers, playToEnd };
}
