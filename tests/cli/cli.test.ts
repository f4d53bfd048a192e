import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/definitions';

const PLAIN = 'tests/samples/record-v1/plain.json';
const scratch = mkdtempSync(join(tmpdir(), 'dumpster-dice-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function cli(line, ...more) {
  const words = ['--import', 'tsx', 'src/cli/main.ts', ...line.split(' '), ...more];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(stderr).not.toMatch(/\n\s+at /);
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split('\n')
        .map((each) => JSON.parse(each)),
  };
}

function file(name, record) {
  const path = join(scratch, name);
  writeFileSync(
    path,
    JSON.stringify({ format: 'dumpster-dice/record', version: 1, game: 'classic', ...record }),
  );
  return path;
}

test('replay prints a line for each file, and goes on past a refused one', () => {
  const seats = [{ name: 'Red' }, { name: 'Blue' }];
  const roll = { type: 'roll', seat: 0, face: 1 };
  const illegal = file('illegal.json', { seats, options: { firstSeat: 0 }, moves: [roll, roll] });
  const huge = file('huge.json', {});
  truncateSync(huge, 2 ** 26);
  const { status, json } = cli('replay --json', illegal, 'nowhere.json', scratch, huge, PLAIN);
  expect(json()).toEqual([
    { error: { move: 1, message: "It is Blue's turn, not Red's." } },
    { error: { move: null, message: "The file can't be read: there is no such file." } },
    { error: { move: null, message: "The file can't be read: it is a folder." } },
    { error: { move: null, message: 'The file is larger than the limit of 16 MiB.' } },
    {
      over: false,
      winners: [],
      turn: 1,
      dice: [19, 20],
      lids: [[null, null, 0, null, null, null]],
      dumped: 0,
      sets: [0, 0],
    },
  ]);
  expect(status).toBe(1);
});

test('replay for people lets no name command the terminal', () => {
  const { status, stdout } = cli(
    'replay',
    file('name.json', { seats: [{ name: '\x1b[2JRed' }, {}], moves: [] }),
  );
  expect([status, stdout.includes('\x1b'), stdout.includes('Red: dice 20')]).toEqual([0, false, true]);
});

test('simulate plays a scramble, unless it is asked for a signal', () => {
  const recordOf = (name, flags) => {
    const folder = join(scratch, name);
    cli(`simulate --game dump-and-dash --bots blind:280:DUDUDD,normal --games 1 ${flags}--records`, folder);
    return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0])));
  };
  expect(recordOf('signal', '--style signal ')).toMatchObject({ options: { style: 'signal' } });
  const scramble = recordOf('scramble', '--hands ');
  expect(scramble).toMatchObject({ version: 3, options: { style: 'scramble', hands: true } });
  expect(scramble.moves).toContainEqual({ type: 'spill', seat: 0 });
  expect(scramble.moves).toContainEqual({ type: 'wrong-dump', seat: 0, ms: 280 });
});

test('simulate --speed-round lists a score for each round of one bot against the usual rivals', () => {
  const [{ wins, scores }] = cli('simulate --speed-round --bots honest:550 --games 3 --json').json();
  expect([wins.length, scores.length, Math.min(...scores) > 3000]).toEqual([4, 3, true]);
});

test.each(GAME_IDS)('simulated games of %s replay to the same wins', (game) => {
  const folder = join(scratch, game);
  const [tally] = cli(
    `simulate --game ${game} --bots easy,normal --games 3 --seed 5 --physics --json --records`,
    folder,
  ).json();
  const ends = cli('replay --json', ...readdirSync(folder).map((name) => join(folder, name))).json();
  const shareOf = (seat, { winners, out }) =>
    out ? Number(out[0] === seat) : winners.includes(seat) / winners.length;
  expect(tally).toMatchObject({ games: 3, unfinished: 0 });
  expect(tally.wins).toEqual(
    tally.wins.map((_, seat) => ends.reduce((sum, end) => sum + shareOf(seat, end), 0)),
  );
});

test('roll counts every die, and repeats for a seed', () => {
  const [first, second] = [1, 2].map(
    () => cli('roll --dice 6 --throws 20 --seed 9 --strength 1 --json').json()[0],
  );
  expect(first).toEqual(second);
  expect([first.counts.reduce((sum, count) => sum + count), first.escaped]).toEqual([120, 0]);
});

test('roll into the dumpster leaves a crowd of dice leaning, and throws none again', () => {
  const [report] = cli('roll --arena dumpster --dice 120 --throws 1 --json').json();
  expect(report).toMatchObject({ rethrows: 0, escaped: 0 });
  expect(report.leaning).toBeGreaterThan(20);
});

test.each([
  ['replay', 'missing required argument'],
  ['juggle', 'unknown command'],
  ['simulate --game chess --bots easy,easy', 'Allowed choices'],
  ['simulate --game classic --bots easy,honest:500', 'no bot "honest:500"'],
  ['simulate --game dump-and-dash --bots shader:500,idle', 'no bot "shader:500"'],
  ['simulate --game dump-and-dash --bots blind:280:UUD,idle', 'no bot "blind:280:UUD"'],
  ['simulate --bots easy,easy', 'Name a game with --game'],
  ['simulate --speed-round --bots easy,easy', 'takes one bot'],
  ['simulate --game classic --bots easy', '2 to 6 bots'],
  ['roll --dice 501', 'from 1 to 500'],
  ['roll --arena roof', 'tray, alley, dumpster'],
  ['roll --strength 2', 'from 0 to 1'],
])('"%s" is a wrong call', (line, cause) => {
  expect(cli(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('seeds that differ only past 32 bits give different throws', () => {
  const [low, high] = [1, 2 ** 32 + 1].map((seed) => cli(`roll --throws 50 --seed ${seed} --json`).stdout);
  expect(low).not.toBe(high);
});

test('--help lists the commands', () => {
  expect(cli('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/replay.*simulate.*roll/s),
  });
});
