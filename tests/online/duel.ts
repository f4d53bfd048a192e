import { delayed } from '../../bench/load-player';
import { virtualRoom } from './virtual';

/** Two people start Dump & Dash. `oneWays` has a function for each, which gives a message's delay. */
export async function duel(oneWays, style = 'signal', seed = 1) {
  const room = virtualRoom({ seed });
  const clients = [];
  for (const oneWay of oneWays) {
    clients.push(await room.join('Racer', { through: (connect) => delayed(connect, room.clock, oneWay) }));
  }
  await room.start(clients[0], 'dump-and-dash', { startingDice: 60, style });
  return {
    room,
    clients,
    playToEnd: () => room.clock.pass(3_600_000, () => clients[0].state.getState().match?.over),
  };
}
