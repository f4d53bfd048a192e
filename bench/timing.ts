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

/** Times the candidates in interleaved rounds, after one to warm up, and returns each one's median. */
export function race(rounds: number, rivals: ((round: number) => number)[]): number[] {
  const results = Array.from({ length: rounds + 1 }, (_, round) => rivals.map((rival) => rival(round)));
  return rivals.map((_, index) => median(results.slice(1).map((round) => round[index])));
}
