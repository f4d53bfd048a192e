/** The server under load, in a process of its own. It answers each message with what it has used. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { startServer } from '../src/server/server';

export interface Usage {
  cpuMs: number;
  rssBytes: number;
  heapBytes: number;
  /** Since the last reading. */
  longestStallMs: number;
}

const UNLIMITED = 1_000_000;
const { dataDir, shedding } = JSON.parse(process.argv[2]);

const server = await startServer({
  host: '127.0.0.1',
  port: 0,
  dataDir,
  deps: shedding ? {} : { isOverloaded: () => false },
  // Every player comes from one address.
  limits: {
    roomsPerAddress: UNLIMITED,
    roomsPerProcess: UNLIMITED,
    requestsPerMinute: UNLIMITED,
    wrongCodesPerMinute: UNLIMITED,
  },
  log: console.error,
});
const stalls = monitorEventLoopDelay();
stalls.enable();

process.on('message', (collect) => {
  if (collect === 'stop') process.exit();
  const { user, system } = process.cpuUsage();
  const longestStallMs = stalls.max / 1e6;
  const { rss } = process.memoryUsage();
  if (collect) globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  stalls.reset();
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    rssBytes: rss,
    heapBytes: heapUsed + external,
    longestStallMs,
  };
  process.send?.({ usage });
});
process.on('disconnect', () => process.exit());
process.send?.({ url: server.urls[0] });
