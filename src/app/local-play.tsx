/** Starts, continues and replays matches on this machine. */
import { createPractice } from '../games/dice/driver/practice';
import { physicsThrower } from '../games/dice/driver/thrower';
import { PracticeBar } from '../games/dice/ui/PracticeBar';
import { loadGame } from '../games/screens';
import { newPerson } from '../match/default-setup';
import { createHost } from '../match/host';
import { createLocalSession } from '../match/local-session';
import { readRecord, tooLarge } from '../match/read-record';
import { type MatchRecord, type MatchSetup, newRecord } from '../match/record';
import { describeFault, fault, type Replayed } from '../match/replay';
import { createReplaySession } from '../match/replay-session';
import { shortName } from '../presentation/names';
import { matches, tabShelf } from '../storage/browser';
import type { SavedMatch } from '../storage/matches';
import { notify } from '../ui/Notices';
import { ReplayBar } from './match/ReplayBar';
import { showMatch } from './match/show-match';
import { clock, random } from './services';
import { showTitle } from './title';

const THIS_TABS_MATCH = 'playing';
const LEAVE = { label: 'Main menu', run: () => showTitle() };

async function play(from: MatchRecord, continuing?: SavedMatch): Promise<void> {
  const game = await loadGame(from.game);
  const conditions = { random, thrower: physicsThrower, awaitsShown: true, pausesWhenIdle: true };
  const host = createHost(game.kit, from, conditions);
  const slot = matches.openSlot(continuing);
  const save = (): void => slot.save(host.record);
  save();
  tabShelf.write(THIS_TABS_MATCH, slot.key);

  const { game: id, seats } = from;
  // Who goes first is settled afresh.
  const again = { game: id, seats, options: { ...from.options, firstSeat: undefined } };
  const afterwards = [
    { label: 'Rematch', run: () => startMatch(again) },
    { label: 'Change the game', run: () => showTitle({ setup: again }) },
  ];
  showMatch(createLocalSession(host, clock, save), game, () => ({
    afterwards,
    leave: LEAVE,
    onResult: () => slot.close(host.record),
  }));
}

export function startMatch(setup: MatchSetup): Promise<void> {
  return play(newRecord(setup));
}

export async function continueMatch({ replayed, key }: SavedMatch): Promise<void> {
  // Loaded first, so that nothing slow comes between reading the save and replacing it.
  await loadGame(replayed.record.game);
  const saved = await matches.find(key);
  notify('continue', saved?.open ? null : { text: 'Another tab has taken that match over, or deleted it.' });
  if (saved?.open) await play(saved.replayed.record, saved);
  else showTitle();
}

/** The match that this tab was playing, or else the newest that is open. */
export function matchToContinue(saved: SavedMatch[]): SavedMatch | undefined {
  const open = saved.filter((match) => match.open);
  return open.find((match) => match.key === tabShelf.read(THIS_TABS_MATCH)) ?? open[0];
}

export async function startPractice(then: MatchSetup): Promise<void> {
  const game = await loadGame('dump-and-dash');
  const { name, colour } = then.seats.find((seat) => !seat.bot) ?? newPerson([]);
  const session = createPractice({ name, colour }, clock, random);
  showMatch(session, game, () => ({
    leave: LEAVE,
    bar: <PracticeBar session={session} onDone={() => startMatch(then)} />,
  }));
}

export async function startReplay(replayed: Replayed): Promise<void> {
  const game = await loadGame(replayed.record.game);
  const session = createReplaySession(replayed, random);
  showMatch(session, game, ({ presenter }) => ({
    leave: LEAVE,
    bar: (
      <ReplayBar session={session} presenter={presenter} onClose={() => showTitle({ dialog: 'matches' })} />
    ),
  }));
}

/** Keeps and replays a record, or gives the reason why not. */
export async function importRecord(file: File): Promise<string | undefined> {
  const result =
    tooLarge(file.size) ??
    (await file.arrayBuffer().then(
      (bytes) => readRecord(new Uint8Array(bytes)),
      () => fault("The file can't be read."),
    ));
  if (!result.ok) return `${shortName(file.name, 40)} was not imported. ${describeFault(result)}`;
  await matches.add(result.record, true);
  await startReplay(result);
  return undefined;
}
