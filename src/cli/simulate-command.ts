import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { GAME_IDS, GAMES, speedRound } from '../games/definitions';
import { BOT_LEVELS, type GameLogic, hasBot } from '../match/game';
import { applies, type OptionSpec, type OptionValues } from '../match/options';
import type { MatchRecord } from '../match/record';
import { newPerson } from '../match/seat';
import { type SimulationResult, simulate } from '../match/simulate';
import { fromCaller, seedNumber, wholeNumber } from './arguments';
import { causeOf, printJson, printLines, progress, UsageError } from './output';

interface Flags {
  game?: string;
  speedRound?: boolean;
  bots: string;
  games: number;
  seed: number;
  physics?: boolean;
  records?: string;
  json?: boolean;
  /** The flags that games declare in their options. */
  [option: string]: unknown;
}

const FLAG_SPECS = new Set(
  Object.values(GAMES).flatMap(({ options }) => options.filter((spec) => spec.flag)),
);

const anyOf = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

function seatBots(list: string, game: string, logic: GameLogic): string[] {
  const { title, seats } = GAMES[game];
  const bots = list.split(',').map((bot) => bot.trim());
  const unknown = bots.find((bot) => !hasBot(logic, bot));
  if (unknown !== undefined)
    throw new UsageError(
      `${title} has no bot "${unknown}". Use ${anyOf([...BOT_LEVELS, ...(logic.extraBots?.names ?? [])])}.`,
    );
  if (bots.length < 2 || bots.length > seats.max) {
    throw new UsageError(`--bots takes 2 to ${seats.max} bots, not ${bots.length}.`);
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
    throw new UsageError(`Records can't be written to ${folder}: ${causeOf(error)}.`);
  }
}

function describe(
  title: string,
  bots: string[],
  { games, wins, penalties, unfinished, scores }: SimulationResult,
): string[] {
  const width = Math.max(...bots.map((bot) => bot.length));
  const rows = bots.map((bot, seat) => {
    const share = ((100 * wins[seat]) / games).toFixed(1).padStart(5);
    const penalised = penalties[seat] > 0 ? `, penalties: ${penalties[seat]}` : '';
    return `  seat ${seat}  ${bot.padEnd(width)}  won ${share}%${penalised}`;
  });
  const middle = scores?.toSorted((a, b) => a - b)[Math.floor(games / 2)];
  if (middle !== undefined) rows.push(`  median score of seat 0: ${middle}`);
  return [`${title}, games: ${games}`, ...rows, ...(unfinished > 0 ? [`  unfinished: ${unfinished}`] : [])];
}

/** The game's options from their flags. A flag that changes nothing in this match gets a warning. */
function optionsFrom(game: string, flags: Flags): OptionValues {
  const { title, options } = GAMES[game];
  const values = Object.fromEntries(options.flatMap(({ key, flag }) => (flag ? [[key, flags[key]]] : [])));
  for (const spec of FLAG_SPECS) {
    const { key, requires } = spec;
    if (flags[key] === undefined || flags[key] === spec.default) continue;
    if (!options.includes(spec)) console.error(`warning: --${key} has no effect in ${title}.`);
    else if (!applies(spec, values)) {
      console.error(`warning: --${key} has no effect without --${requires?.key} ${requires?.value}.`);
    }
  }
  return values;
}

/** The game, the list of bots and the options that the flags ask for. */
function matchFrom(flags: Flags): { game: string; bots: string; options: OptionValues } {
  if (!flags.speedRound) {
    if (flags.game === undefined) throw new UsageError('Name a game with --game, or use --speed-round.');
    return { game: flags.game, bots: flags.bots, options: optionsFrom(flags.game, flags) };
  }
  const { game, seats, options } = speedRound(newPerson([]), String(flags.style));
  if ((flags.game ?? game) !== game)
    throw new UsageError(`--speed-round is always ${game}. Leave --game out.`);
  if (flags.bots.includes(','))
    throw new UsageError('With --speed-round, --bots takes one bot. Its rivals are the usual ones.');
  return { game, bots: seats.map(({ bot }) => bot ?? flags.bots).join(), options };
}

async function run(flags: Flags): Promise<void> {
  const { games, seed, physics, records, speedRound: listsScores } = flags;
  const { game, options, bots: list } = matchFrom(flags);
  const logic = await GAMES[game].load();
  const bots = seatBots(list, game, logic);
  const show = progress(games, 'games');
  const result = simulate(
    logic,
    { game, bots, games, seed, physics, options, listsScores },
    (record, index) => {
      if (records !== undefined) save(records, record, index, games);
      show(index + 1);
    },
  );
  if (flags.json) printJson(result);
  else printLines(describe(GAMES[game].title, bots, result));
}

function flagFor(spec: OptionSpec): Option {
  const flag = new Option(
    spec.kind === 'switch' ? `--${spec.key}` : `--${spec.key} <${spec.key}>`,
    spec.flag?.help,
  );
  if (spec.kind === 'choice') flag.choices(spec.choices);
  if (spec.kind === 'number') flag.argParser(wholeNumber(spec.min, spec.max));
  return spec.kind === 'switch' ? flag : flag.default(spec.default);
}

export async function addSimulate(program: Command): Promise<void> {
  const logics = await Promise.all(Object.values(GAMES).map((definition) => definition.load()));
  const extraBots = new Set(logics.flatMap((logic) => logic.extraBots?.names ?? []));
  const command = program
    .command('simulate')
    .description('play bots against each other, and count their wins')
    .addOption(new Option('--game <game>', 'the game').choices(GAME_IDS))
    .addOption(
      new Option('--speed-round', "play one bot against Speed round's rivals, and list its scores").conflicts(
        ['pace', 'hands'],
      ),
    )
    .requiredOption(
      '--bots <a,b,...>',
      `in seat order: ${anyOf(BOT_LEVELS)}; in some games also ${anyOf([...extraBots])}`,
    )
    .option('--games <n>', 'how many games', wholeNumber(1, 10_000_000), 1000)
    .option('--seed <s>', 'the same seed gives the same games', seedNumber, 1)
    .option('--physics', 'take faces from real throws, not from a generator')
    .option('--records <dir>', "write each game's record into this folder")
    .option('--json', 'print JSON')
    .action(run);
  for (const spec of FLAG_SPECS) command.addOption(flagFor(spec));
}
