import { cpus } from 'node:os';
import { median } from 'simple-statistics';

export const HARDWARE = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;

/** CPU time, unlike the clock, hardly changes when the machine is busy with other work. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** JavaScript and WebAssembly are both compiled again, better, after they have run for a while. */
export const WARM_UP_ROUNDS = 3;

/** Times the candidates in interleaved rounds, after some to warm up, and returns each one's median. */
export function race(rounds: number, rivals: ((round: number) => number)[]): number[] {
  const results = Array.from({ length: WARM_UP_ROUNDS + rounds }, (_, round) =>
    rivals.map((rival) => rival(round)),
  );
  return rivals.map((_, index) => median(results.slice(WARM_UP_ROUNDS).map((round) => round[index])));
}
