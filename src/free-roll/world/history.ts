import type { Impact } from '../../physics/types';
import { CAPACITY } from './measures';
import { bareRecords, blend, type Recording, type Snapshot } from './snapshot';

/** Long enough for a whole avalanche. */
const HISTORY_SECONDS = 20;

/** The last twenty seconds of motion. The world's time stands still at rest, so a pause pushes nothing out. */
export class History {
  private snapshots: Snapshot[] = [{ time: 0, records: bareRecords(0) }];
  private impacts: Impact[] = [];
  private readonly blended = bareRecords(CAPACITY);

  get start(): number {
    return Math.max(this.snapshots[0].time, this.end - HISTORY_SECONDS);
  }

  get end(): number {
    return this.snapshots[this.snapshots.length - 1].time;
  }

  /** What it adds replaces anything from the same time or later. */
  add({ snapshots, impacts }: Recording): void {
    const from = snapshots[0].time;
    const oldest = snapshots[snapshots.length - 1].time - HISTORY_SECONDS - 0.1;
    this.snapshots = [...this.snapshots.filter(({ time }) => time < from), ...snapshots].filter(
      ({ time }) => time > oldest,
    );
    this.impacts = [...this.impacts, ...impacts].filter(({ time }) => time > oldest);
  }

  /** The records at a time. They are overwritten by the next call. */
  at(time: number): Float32Array {
    const { snapshots } = this;
    const index = Math.max(
      0,
      snapshots.findLastIndex((snapshot) => snapshot.time < time),
    );
    const [from, to] = [snapshots[index], snapshots[Math.min(index + 1, snapshots.length - 1)]];
    if (time <= from.time) return blend(from.records, from.records, 1, this.blended);
    return blend(
      from.records,
      to.records,
      Math.min(1, (time - from.time) / (to.time - from.time)),
      this.blended,
    );
  }

  impactsBetween(after: number, upTo: number): Impact[] {
    return this.impacts.filter(({ time }) => time > after && time <= upTo);
  }

  /** From `from` to the end, at `rate` snapshots a second. Its times count from 0. */
  resample(from: number, rate: number): Recording {
    const frames = Math.floor((this.end - Math.max(from, this.start)) * rate);
    const start = this.end - frames / rate;
    return {
      snapshots: Array.from({ length: frames + 1 }, (_, frame) => ({
        time: frame / rate,
        records: this.at(this.end - (frames - frame) / rate).slice(),
      })),
      impacts: this.impactsBetween(start, this.end).map((impact) => ({
        ...impact,
        time: impact.time - start,
      })),
    };
  }
}
