import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { measure, trim } from '../../scripts/sounds/measure';

test.each([
  [[], 'Name one folder'],
  [['--loud'], 'There is no option --loud'],
  [['package.json'], 'it is a file'],
])('npm run sounds refuses %j', (args, message) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/sounds/main.ts', ...args],
    {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: process.cwd() },
    },
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('two equal tones, one each side of 600 Hz, measure as half below it', () => {
  const tone = (hertz, at) => 0.1 * Math.sin((2 * Math.PI * hertz * at) / 48_000);
  const samples = Float32Array.from({ length: 96_000 }, (_, at) =>
    at < 48_000 ? tone(400, at) + tone(900, at) : 0,
  );
  const { seconds, rmsDb, lowShare } = measure(trim({ sampleRate: 48_000, channels: [samples, samples] }));
  expect([seconds, rmsDb, lowShare]).toEqual([1, -20, 0.5].map((value) => expect.closeTo(value, 2)));
});
