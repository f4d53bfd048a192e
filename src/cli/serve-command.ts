import { closeSync, existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { LIMITS } from '../net/limits';
import { HOST_KEY_PARAMETER } from '../net/link-addresses';
import { SERVICE } from '../net/server-messages';
import type { RunningServer } from '../server/server';
import { fromCaller, wholeNumber } from './arguments';
import { printable, printLines, UsageError } from './output';

interface Flags {
  port: number;
  host: string;
  open?: boolean;
  party?: boolean;
  publicUrl?: string;
  site?: string | false;
  dataDir?: string;
  save: boolean;
  redis?: string;
  publicAddress?: string;
  trustProxy?: string;
  maxRooms: number;
  roomsPerAddress: number;
}

const DEFAULT_PORT = 2567;
const ENV_PREFIX = 'DUMPSTER_DICE_';
const BUILT_SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

function publicAddress(text: string): string {
  if (!text.includes('://') && URL.canParse(`ws://${text}`)) return text.replace(/\/$/, '');
  throw new InvalidArgumentError('It must be a host, with any port and path, such as dice.example.org/one.');
}

function publicUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (url && !(url.search || url.hash || url.username || url.password)) {
    return url.origin + url.pathname.replace(/\/?$/, '/');
  }
  throw new InvalidArgumentError(
    'It must start with http:// or https://, and have no "?", "#" or password, such as https://example.org/dice/.',
  );
}

function proxies(text: string): string {
  const isSubnet = (each: string): boolean => {
    const [address, bits = '1', ...more] = each.split('/');
    const most = isIP(address) === 4 ? 32 : 128;
    return isIP(address) > 0 && more.length === 0 && /^[1-9]\d*$/.test(bits) && Number(bits) <= most;
  };
  if (text.split(/ *, */).every((each) => each === 'loopback' || isSubnet(each))) return text;
  throw new InvalidArgumentError('It must be loopback, or addresses and subnets, with commas between them.');
}

function siteFolder({ site }: Flags): string | undefined {
  if (site === false) return undefined;
  const folder = site ? fromCaller(site) : BUILT_SITE;
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new UsageError(`There is no built game in ${folder}. Build it with "npm run build", or give --site.`);
}

/** SIGHUP is the terminal being closed, on Windows too. */
function stopOnSignals(stop: () => Promise<void>): void {
  // A line that can't be printed must not end the process before its rooms are saved.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => {});
  const terminals = [0, 1, 2].filter(isatty);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, async () => {
      await stop();
      // On exit Node resets its terminal, and aborts if that has gone.
      for (const descriptor of terminals.splice(0)) if (!isatty(descriptor)) closeSync(descriptor);
      process.exit(0);
    });
  }
}

function dataFolder({ save, redis, dataDir }: Flags): string | undefined {
  if (!save || redis) return undefined;
  return dataDir ? fromCaller(dataDir) : envPaths('dumpster-dice', { suffix: '' }).data;
}

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => printLines([`No browser could be opened. Open ${url} in one.`]));
}

/** If it is this game that has the port, and it is running in the way that was asked for, it is opened. */
async function openRunningGame({ url, message }: Error & { url: string }, flags: Flags): Promise<void> {
  const ask = (path: string): Promise<Record<string, unknown> | null> =>
    fetch(url + path, { redirect: 'manual', signal: AbortSignal.timeout(2000) })
      .then((response) => response.json())
      .catch(() => null);
  if ((await ask('health'))?.service !== SERVICE) throw new UsageError(message);
  const running = `Dumpster Dice is already running at ${url}`;
  const links = await ask('links');
  const isTooPrivate = flags.party && links?.wifi === 'closed';
  if (!flags.open || !links?.addresses || isTooPrivate) {
    const why = isTooPrivate ? ', but only for this machine' : '';
    const how = isTooPrivate ? 'Press "Let phones on my Wi-Fi join" in its lobby, or stop' : 'Stop';
    throw new UsageError(`${running}${why}. ${how} it with Ctrl+C in its terminal, and run this again.`);
  }
  printLines([running]);
  await openInBrowser(url);
}

async function welcome(server: RunningServer, flags: Flags): Promise<void> {
  const { urls, partyCode, hostKey, wifiRoom } = server;
  const room = partyCode ?? wifiRoom;
  const links = server.linkAddresses();
  const hash = room ? `#room=${room}` : '';
  // A browser keeps saved games for each address, so a party opens at the one that `npm start` uses.
  const url = partyCode ? urls[urls.length - 1] : urls[0];
  const { addressLines, hostKeyLine, partyLines, qrCodeLines, savingLine } = await import('./welcome');
  printLines([...addressLines(url, urls, links), savingLine(dataFolder(flags), flags.redis)]);
  if (hostKey) printLines([hostKeyLine(hostKey)]);
  if (room && links.addresses.length > 0) {
    const link = links.addresses[0].url + hash;
    process.stdout.write(`${qrCodeLines(link, process.stdout).join('\n')}\n`);
    printLines(partyLines(link, room, links.addresses));
  }
  printLines(['Press Ctrl+C to stop.']);
  if (flags.open) await openInBrowser(url + (hostKey ? `?${HOST_KEY_PARAMETER}=${hostKey}` : '') + hash);
}

async function run(flags: Flags, command: Command): Promise<void> {
  // A mistyped command lands here, as this is the default one.
  if (command.args.length > 0)
    throw new UsageError(`unknown command '${command.args[0]}' (--help lists them)`);
  const site = siteFolder(flags);
  // Checked here, as commander would quote the password back.
  if (flags.redis !== undefined && !(/^rediss?:\/\//.test(flags.redis) && URL.canParse(flags.redis))) {
    throw new UsageError('--redis must be a URL such as redis://127.0.0.1:6379.');
  }
  const { startServer, CannotStart, PortInUse } = await import('../server/server');
  try {
    const server = await startServer({
      ...flags,
      site,
      dataDir: dataFolder(flags),
      host: flags.party && command.getOptionValueSource('host') === 'default' ? '0.0.0.0' : flags.host,
      limits: { roomsPerProcess: flags.maxRooms, roomsPerAddress: flags.roomsPerAddress },
      log: (line) => console.error(line.split('\n').map(printable).join('\n')),
    });
    stopOnSignals(server.stop);
    await welcome(server, flags);
  } catch (error) {
    if (error instanceof PortInUse) return openRunningGame(error, flags);
    throw error instanceof CannotStart ? new UsageError(error.message) : error;
  }
}

/** An option that an environment variable can set too: `--max-rooms` is `DUMPSTER_DICE_MAX_ROOMS`. */
function option(flags: string, description: string, parse?: (text: string) => unknown): Option {
  const made = new Option(flags, description);
  const name = ENV_PREFIX + made.name().toUpperCase().replaceAll('-', '_');
  // Commander would turn a switch on for any value at all, and would take an empty value as given.
  const unset = made.required ? /^$/ : /^(|0|false|no|off)$/i;
  if (unset.test(process.env[name] ?? '')) delete process.env[name];
  return (parse ? made.argParser(parse) : made).env(name);
}

export function addServe(program: Command): void {
  const count = wholeNumber(1, 100_000);
  const options = [
    option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535)).default(DEFAULT_PORT),
    option('--host <address>', 'the address to listen on; 0.0.0.0 for all').default('127.0.0.1'),
    option('--open', 'open the game in a browser'),
    option('--party', 'open the game to your network, and print a QR code for its room').conflicts('redis'),
    option(
      '--public-url <url>',
      "the game's address behind a proxy or a tunnel, for links and QR codes",
      publicUrl,
    ),
    option('--site <dir>', "the built game (default: the package's dist/site)"),
    option('--no-site', 'serve only the rooms, for a game that is hosted elsewhere'),
    option('--data-dir <dir>', "where rooms are saved (default: the system's folder for application data)"),
    option('--no-save', 'keep rooms only in memory, so that they end with the server').conflicts('redis'),
    option('--redis <url>', 'save rooms in Redis instead, and share them with other processes'),
    option(
      '--public-address <host/path>',
      'with --redis behind a proxy: where pages reach this process',
      publicAddress,
    ),
    option(
      '--trust-proxy <addresses>',
      'proxies whose X-Forwarded-For is believed, such as loopback',
      proxies,
    ),
    option('--max-rooms <n>', 'rooms in this process', count).default(LIMITS.roomsPerProcess),
    option('--rooms-per-address <n>', 'rooms that one address may have open', count).default(
      LIMITS.roomsPerAddress,
    ),
  ];
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the game and its online rooms (the default command)')
    .allowExcessArguments()
    .action(run);
  for (const each of options) command.addOption(each);
}
