import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { reserve } from '../../src/net/connection';
import { LIMITS } from '../../src/net/limits';
import { createRoutes } from '../../src/server/routes';

test('a crowd behind one address, all with the right code at once, does not lock it out', async () => {
  const crowd = 2 * LIMITS.wrongCodesPerMinute;
  let admit;
  const slowly = new Promise((resolve) => {
    admit = () => resolve({ ok: true, reservation: { sessionId: 'x', room: {} } });
  });
  const health = () => ({ status: 'ok', rooms: 0, connections: 0 });
  const routes = createRoutes({ limits: LIMITS, log() {}, health, matchmaker: { join: () => slowly } });
  const server = routes.listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const join = () => reserve(`http://127.0.0.1:${server.address().port}/`, 'BCDF2345', { name: 'Ann' });

  let refused = 0;
  const all = Array.from({ length: crowd }, () => join().catch(() => ++refused === crowd / 2 && admit()));
  await Promise.all(all);
  await expect(join()).resolves.toMatchObject({ sessionId: 'x' });
});
