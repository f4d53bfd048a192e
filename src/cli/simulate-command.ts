import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { GAME_IDS, GAMES, type GameId } from '../games/definitions';
import type { Kit } from '../match/game';
import { PACE } from '../match/options';
import type { MatchRecord } from '../match/record';
import { simulate, type Tally } from '../match/simulate';
import { fromCaller, seedNumber, wholeNumber } from './arguments';
import { causeOf, printJson, printLines, progress, WrongCall } from './output';

interface Flags {
  game: GameId;
  bots: string;
  games: number;
  seed: number;
  pace: string;
  physics?: boolean;
  records?: string;
  json?: boolean;
}

function seatBots(list: string, game: GameId, kit: Kit): string[] {
  const { title, seats } = GAMES[game];
  const bots = list.split(',').map((bot) => bot.trim());
  const unknown = bots.find((bot) => !kit.bots.knows(bot));
  if (unknown !== undefined) throw new WrongCall(`${title} has no bot "${unknown}". Use ${kit.bots.names}.`);
  if (bots.length < 2 || bots.length > seats.max) {
    throw new WrongCall(`--bots takes 2 to ${seats.max} bots, not ${bots.length}.`);
  }
  while (bots.length < seats.min) bots.push('normal');
  return bots;
}

function save(folder: string, record: MatchRecord, index: number, games: number): void {
  const name = `${record.game}-${String(index + 1).padStart(String(games).length, '0')}.json`;
  try {
    mkdirSync(fromCaller(folder), { recursive: true });
    writeFileSync(join(fromCaller(folder), name), `${JSON.stringify(record)}\n`);
  } catch (error) {
    throw new WrongCall(`Records can't be written to ${folder}: ${causeOf(error)}.`);
  }
}

function describe(title: string, bots: string[], { games, wins, penalties, unfinished }: Tally): string[] {
  const width = Math.max(...bots.map((bot) => bot.length));
  const rows = bots.map((bot, seat) => {
    const share = ((100 * wins[seat]) / games).toFixed(1).padStart(5);
    const caught = penalties[seat] > 0 ? `, times caught waiting: ${penalties[seat]}` : '';
    return `  seat ${seat}  ${bot.padEnd(width)}  won ${share}%${caught}`;
  });
  return [`${title}, games: ${games}`, ...rows, ...(unfinished > 0 ? [`  unfinished: ${unfinished}`] : [])];
}

async function run(flags: Flags): Promise<void> {
  const { game, games, seed, pace, physics, records } = flags;
  const kit = await GAMES[game].load();
  const bots = seatBots(flags.bots, game, kit);
  const show = progress(games, 'games');
  const tally = simulate(kit, { game, bots, games, seed, physics, options: { pace } }, (record, index) => {
    if (records !== undefined) save(records, record, index, games);
    show(index + 1);
  });
  if (flags.json) printJson(tally);
  else printLines(describe(GAMES[game].title, bots, tally));
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play bots against each other, and count their wins')
    .addOption(new Option('--game <game>', 'the game').choices(GAME_IDS).makeOptionMandatory())
    .requiredOption(
      '--bots <a,b,...>',
      'in seat order: easy, normal or hard; in the real-time games also honest:MS, waiter:MS, shader:MS:DELAY, masher or idle',
    )
    .option('--games <n>', 'how many games', wholeNumber(1, 10_000_000), 1000)
    .option('--seed <s>', 'the same seed gives the same games', seedNumber, 1)
    .addOption(
      new Option('--pace <pace>', 'for the real-time games').choices(PACE.choices).default(PACE.usual),
    )
    .option('--physics', 'take faces from real throws, not from a generator')
    .option('--records <dir>', "write each game's record into this folder")
    .option('--json', 'print JSON')
    .action(run);
}
