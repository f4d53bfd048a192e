/**
 * Visits the screens and dialogs in the pseudo-language, with the longest names, and looks at each in every language
 * at three sizes. `npm run screens` also saves their pictures, in English or in `SCREENS_LANGUAGE`.
 */
import { expect, inject, test } from 'vitest';
import { GAMES, speedRound } from '../../src/games/definitions';
import { LADDER } from '../../src/games/dice/challenges/ladder';
import { createHost, runUntilBlocked } from '../../src/match/host';
import { newRecord } from '../../src/match/record';
import { BOT_NAMES } from '../../src/match/seat';
import { seededRandom } from '../../src/physics/random';
import { play, until } from '../online/people';
import { realClock, serverForTests } from '../online/sockets';
import { resultOf, setupOf } from './dice';
import { findLayoutFaults } from './layout';
import { button, NO_OFFLINE_COPY, skipWarmUp, useGame } from './page';
import { findText, LANGUAGES, servePseudoLanguage, switchLanguage } from './pseudo-language';
import { barOf, chooseGame, gameIs, giveName } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

const SAVES_PICTURES = process.env.npm_lifecycle_event === 'screens';
const SIZES = [
  { width: 1920, height: 1080 },
  { width: 320, height: 568 },
  { width: 960, height: 540 },
];
/** Each has the 16 letters that are shown of a name. */
const NAMES = [
  'Maximiliana Wood',
  'Wolfgang Amadeus',
  'Nguyễn Thị Hương',
  'Mohammed Mahmoud',
  'Łucja Wiśniewska',
  'Bartholomew Webb',
];

const PLAYER = { id: 'a', name: NAMES[0], colour: 'red' };
const QUIET = {
  ...NO_OFFLINE_COPY,
  draws: SAVES_PICTURES,
  viewport: SIZES.at(-1),
  settings: { motion: 'reduced' },
  prepare: servePseudoLanguage,
};

/** They are the same in every language. */
const PROPER_NAMES = [...NAMES, ...BOT_NAMES, ...LADDER.map(({ name }) => name), 'Dumpster Dice'];
const PICTURED = process.env.SCREENS_LANGUAGE ?? 'en';

/** The test goes on, so that one run lists every fault. */
const expectNone = (faults, where) => expect.soft(faults.length, `${where}: ${faults.join(' | ')}`).toBe(0);

async function look(page, name) {
  expectNone(await page.evaluate(findText, { names: PROPER_NAMES }), name);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const language of SAVES_PICTURES ? [PICTURED] : [...LANGUAGES, 'pseudo']) {
      const label = `${name}-${size.width}x${size.height}`;
      await switchLanguage(page, language);
      const stale = language === 'en' ? await page.evaluate(findText, { stale: true }) : [];
      expectNone([...(await page.evaluate(findLayoutFaults, NAMES)), ...stale], `${label} in ${language}`);
      if (SAVES_PICTURES) await page.screenshot({ path: `screens/${label}.png` });
    }
  }
  if (SAVES_PICTURES) await switchLanguage(page, 'pseudo');
  // What was said or painted in the other languages is not left out.
  await page.evaluate(findText, { forgets: true });
}

const dialogsOf = (page) => page.locator('dialog[open]');
const press = (scope, name) => button(scope, name).first().dispatchEvent('click');

/** Opens a dialog by its button, looks at it and at whatever `inside` opens, and closes it. */
async function visit(page, buttonName, name, inside) {
  const isOver = (await dialogsOf(page).count()) > 0;
  await press(isOver ? dialogsOf(page).last() : page, buttonName);
  await dialogsOf(page).last().waitFor();
  await look(page, name);
  await inside?.();
  await press(dialogsOf(page).last(), 'Close');
}

function fullTable(game, options) {
  const setup = setupOf(game, 1, 5, options);
  return { ...setup, seats: setup.seats.map((seat, index) => ({ ...seat, name: NAMES[index] })) };
}

/** A match that bots have played, whose result is still to be shown. */
async function finished(setup) {
  const seats = setup.seats.map((seat) => ({ ...seat, bot: 'easy' }));
  const host = createHost(await GAMES[setup.game].load(), newRecord({ ...setup, seats }), {
    random: seededRandom(1),
    skipsPhysics: true,
  });
  runUntilBlocked(host, 0);
  return { ...host.record, seats: setup.seats, open: true };
}

/** Continues each record in turn, on one page. */
async function continueEach(records, visitMatch) {
  const players = { version: 1, all: [PLAYER], main: PLAYER.id, migrated: true };
  const page = await open({ ...QUIET, stored: { players: JSON.stringify(players) } });
  for (const [index, [name, record]] of Object.entries(records).entries()) {
    await page.evaluate(
      ([key, text]) => {
        localStorage.setItem(`dumpster-dice/${key}`, text);
        sessionStorage.setItem('dumpster-dice/playing', key);
      },
      [`match/${name}`, JSON.stringify({ ...record, savedAt: Date.now() + index })],
    );
    await visitDialogToRefresh(page);
    const title = record.options.volleys ? 'Speed round' : GAMES[record.game].title;
    await button(page, `Continue.*${title}`).dispatchEvent('click');
    await page.locator('.match').waitFor();
    await visitMatch(page, name);
  }
  return page;
}

/** The title looks for a match to continue whenever a dialog closes. */
async function visitDialogToRefresh(page) {
  await press(page, 'More');
  await press(page, 'Close');
}

test('the check finds text that is cut off, and controls that are covered or out of reach', async () => {
  const page = await open({ url: 'about:blank' });
  await page.setContent(`
    <p style="width: 20px; overflow: hidden">Unabridged</p> <button>Fine</button>
    <button style="position: fixed; top: 200px">Under</button> <div style="position: fixed; inset: 190px 0 0"></div>
    <input aria-label="Away" style="position: fixed; top: 900px">`);
  expect(await page.evaluate(findLayoutFaults)).toEqual([
    'cut off: Unabridged',
    'covered: Under',
    'out of reach: Away',
  ]);
});

test('the check finds text that spills, overlaps, is broken, or is too long for its list', async () => {
  const page = await open({ url: 'about:blank' });
  await page.setContent(`
    <p style="width: 20px; background: red">Sprawling</p>
    <p style="width: 50px; overflow-wrap: anywhere">Indivisible Wolfgang</p>
    <p style="display: flex"><span style="width: 20px">Trespassing</span><span>Neighbour</span></p>
    <p style="display: flex"><span style="width: 20px">Hidden</span><input type="text"></p>
    <select style="width: 50px"><option>Lengthy</option></select> <select><option>Fine</option></select>`);
  expect(await page.evaluate(findLayoutFaults, NAMES)).toEqual([
    'spills: Sprawling',
    'broken: Indivisible',
    'overlap: Trespassing / Neighbour',
    'on a control: Hidden',
    'cut off: Lengthy',
  ]);
});

test('the check finds text that is left out of translation, or stays behind in a switch', async () => {
  const page = await open(QUIET);
  await button(page, 'Games').waitFor();
  await page.evaluate(() => {
    const games = document.querySelector('.ways button').textContent;
    document.body.insertAdjacentHTML(
      'beforeend',
      `<p>Plain</p> <p>${games} joined</p> <i aria-label="Spoken"></i> <p>Rusty</p> <p>${games}</p>`,
    );
    new OffscreenCanvas(1, 1).getContext('2d').fillText('Painted', 0, 0);
  });
  const found = await page.evaluate(findText, { names: PROPER_NAMES });
  expect(found.map((fault) => fault.replace(/^left out: (\w+) .*/, '$1'))).toEqual([
    'Plain',
    'joined',
    'Spoken',
    'Painted',
  ]);
  await switchLanguage(page, 'en');
  expect(await page.evaluate(findText, { stale: true })).toEqual([
    expect.stringMatching(/^stale:.*Games.*joined$/),
    expect.stringMatching(/^stale:.*Games/),
  ]);
});

test('the menus fit', async () => {
  const page = await open({
    ...QUIET,
    settings: { ...QUIET.settings, lastSetup: fullTable('dump-and-dash') },
    stored: { 'match/saved': JSON.stringify(newRecord(fullTable('classic'))) },
  });
  await button(page, 'Continue').waitFor();
  await look(page, 'title');
  await visit(page, 'Games', 'games', () =>
    visit(page, 'Dump & Dash', 'setup', () =>
      visit(page, 'Options', 'setup-options', async () => {
        await visit(page, 'Keys and gamepads', 'keys');
        await visit(page, 'Seat 1.*finish', 'finishes');
      }),
    ),
  );
  await visit(page, 'Daily', 'daily');
  await visit(page, "Who's playing", 'players');
  await visit(page, 'More', 'more');
  for (const item of ['Alley Ladder', 'Your bests', 'Matches', 'Statistics', 'Settings']) {
    await press(page, 'More');
    await visit(page, item, item.toLowerCase().replace(' ', '-'));
  }
  await press(page, 'Free Roll');
  await button(page, 'Throw').waitFor();
  await look(page, 'free-roll');
  await visit(page, 'How to play', 'free-roll-help');
  await press(page, 'Throw');
  await page.getByText(/^\W*Total\W+\d+/).waitFor();
  await look(page, 'free-roll-thrown');
  await visit(page, 'Share', 'free-roll-share');
  await press(page, 'Dice, scores and views');
  await look(page, 'free-roll-drawer');
  await press(page, 'Dice tray');
  for (let dice = 5; dice < 12; dice++) await press(page, 'More dice');
  await press(page, 'Hold die 1');
  await press(page, 'Throw');
  await page.locator('.throw-history').waitFor();
  await look(page, 'dice-tray');
  await visit(page, 'History', 'dice-tray-history');
});

test('the matches fit', async () => {
  const records = Object.fromEntries(
    ['classic', 'dino-dump', 'dump-and-dash'].map((game) => [
      game,
      newRecord(fullTable(game, { firstSeat: 0, style: 'scramble', twist: 'numerals' })),
    ]),
  );
  const page = await continueEach(records, async (page, game) => {
    if (game === 'dino-dump') await page.locator('[data-choosing=true]').waitFor();
    if (game === 'dump-and-dash') {
      await look(page, 'twist');
      await press(page, 'Play');
    }
    // A race would go on, and each language would be seen at another moment.
    await page.evaluate(() => window.setTimeRate(0));
    await look(page, game);
    await visit(page, 'How to play', `${game}-help`);
    await page.evaluate(() => window.setTimeRate(1));
    await press(page, 'Menu');
    if (game === 'classic') await look(page, 'pause');
    await press(page, 'Main menu');
  });
  await press(page, 'Speed round');
  await button(page, 'Try it').waitFor();
  await look(page, 'warm-up');
  await visit(page, 'How to play', 'speed-round-help', () =>
    dialogsOf(page).getByText('places go by dice left').waitFor(),
  );
});

test('the results fit', async () => {
  const records = {
    classic: await finished(fullTable('classic', { startingDice: 5 })),
    'dino-dump': await finished(fullTable('dino-dump')),
    'speed-round': await finished(speedRound({ ...PLAYER, player: PLAYER.id }, 'scramble')),
  };
  let link;
  const page = await continueEach(records, async (page, name) => {
    await resultOf(page).waitFor();
    await look(page, `${name}-result`);
    await visit(page, 'Details', `${name}-details`);
    if (name === 'speed-round')
      await visit(page, 'Challenge a friend', 'send-round', async () => {
        link = await page.getByLabel("The round's link").inputValue();
      });
    await press(page, 'Main menu');
  });
  await press(page, 'More');
  await press(page, 'Matches');
  await press(page, 'Replay');
  await press(page, 'Pause');
  await look(page, 'replay');
  for (const [name, hash, text] of [
    ['friends-round', new URL(link).hash, 'challenges you'],
    ['damaged-link', '#round=1-0-0', 'is damaged'],
  ]) {
    await page.goto(inject('site') + hash);
    await page.getByText(text).waitFor();
    await look(page, name);
  }
});

test.for(['Classic', 'Dino Dump'])("a phone's %s fits", async (game) => {
  const page = await open({ ...QUIET, url: `${server.url}?view=plain#room=` });
  await giveName(page, NAMES[0]);
  await chooseGame(page, game);
  await press(page, 'Start');
  await barOf(page).waitFor();
  await look(page, `plain-${game.toLowerCase().replace(' ', '-')}`);
});

test.for(['3d', 'plain'])('a room fits in the %s view', async (view) => {
  const page = await open({ ...QUIET, url: 'about:blank' });
  // With an address that others can reach, the lobby has a QR code.
  await page.route('**/links', (route) =>
    route.fulfill({ json: { addresses: [{ url: 'https://dice.example.org/', kind: 'public' }] } }),
  );
  await page.goto(`${server.url}?view=${view}#room=`);
  await page.getByLabel('Your name').waitFor();
  await look(page, `${view}-join`);
  await giveName(page, NAMES[0]);
  await chooseGame(page, 'Dump & Dash');
  const guests = [];
  for (const name of NAMES.slice(1)) guests.push(await server.join(page.url().slice(-8), name));
  guests[0].send({ type: 'ready', ready: true });
  await page.getByText(NAMES[5]).first().waitFor();
  await look(page, `${view}-lobby`);
  await visit(page, 'Options', `${view}-lobby-options`, async () => {
    await page.getByRole('slider').fill('3');
    if (view === '3d') return;
    await visit(page, 'Change', 'seat');
    await visit(page, 'Remove', 'remove');
  });
  await press(page, 'Start');
  await button(page, 'Try it').waitFor();
  if (view === 'plain') {
    await look(page, 'plain-warm-up');
    await press(page, 'Try it');
    await look(page, 'plain-warm-up-volley');
  }
  await skipWarmUp(page);
  await button(page, 'Start anyway').waitFor();
  for (const guest of guests) guest.send({ type: 'ready', ready: true });
  await barOf(page).waitFor();
  await look(page, `${view}-race`);
  if (view === '3d') await visit(page, 'People', 'people');
  else await visit(page, 'Menu', 'plain-menu');
  for (const guest of guests) {
    await until(guest, ({ match }) => match);
    play(guest, realClock, {});
  }
  await resultOf(page).waitFor();
  await look(page, `${view}-room-result`);
  await visit(page, 'Details', `${view}-room-details`);

  await press(page, 'Back to the room');
  await press(page, 'Dumpster Cup');
  await look(page, `${view}-cup-length`);
  await press(page, '30 min');
  await page.getByText('Game 1 of').waitFor();
  await look(page, `${view}-cup`);
  await visit(page, 'Options', `${view}-cup-options`);
});

test.for(['with', 'without'])("a controller's home fits %s WebGL", async (webGL) => {
  const page = await open({
    ...QUIET,
    url: `${server.url}?view=plain#room=`,
    init: webGL === 'with' ? undefined : 'HTMLCanvasElement.prototype.getContext = () => null',
  });
  await page.getByLabel('Your name').waitFor();
  await press(page, 'Close');
  await button(page, 'Join or open a room').waitFor();
  await look(page, `home-${webGL}-webgl`);
});

test('the dialogs for a closed room, a return and a video fit', async () => {
  const page = await open({
    ...QUIET,
    url: `${server.url}?view=plain#room=BCDF2345`,
    tolerate: /Failed to load/,
  });
  await page.getByText('has closed').waitFor();
  await look(page, 'room-closed');
  await press(page, 'Type a code');
  await giveName(page, NAMES[0]);
  await gameIs(page, /./);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, 'Continue as').waitFor();
  await look(tab, 'return');

  await tab.goto(inject('site'));
  await press(tab, 'Free Roll');
  await press(tab, 'Throw');
  await tab.getByText(/^\W*Total\W+\d+/).waitFor();
  await button(tab, 'Video').click();
  await dialogsOf(tab).waitFor();
  await look(tab, 'video');
});
