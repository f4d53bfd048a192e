/** Tells the player when a saved match is not as they last saw it, or can't go on in this tab. */
import { t } from '@lingui/core/macro';
import { formatNumber } from '../../i18n/format';
import { MAX_MOVES, type MatchRecord } from '../../match/record';
import type { Presenter } from '../../presentation/presenter';
import { onOtherTabsChange, sessionStore } from '../../storage/browser';
import type { SaveSlot } from '../../storage/matches';
import { notify, notifyBriefly } from '../../ui/Notices';
import { navigate } from '../navigation';
import { TITLE } from '../routes';

/** Holds the key of this tab's match while some of its moves are saved but not yet shown. */
const UNSEEN = 'unseen';

export function reportMatchGone(): void {
  notify('continue', { text: t`That match has been deleted, or continued in another tab.` });
  navigate(TITLE);
}

/** `continuedFrom` is the key that the match had before. Returns a function that stops watching. */
export function watchSavedMatch(
  slot: SaveSlot,
  record: MatchRecord,
  { progress }: Presenter,
  continuedFrom?: string,
): () => void {
  // A topic of its own, as the match that is on screen now clears its notice when it is closed.
  const topic = slot.key;
  if (sessionStore.read(UNSEEN) === continuedFrom)
    notifyBriefly(topic, t`You left before the last moves were shown. They count, and are on the table.`);

  let shown = record.moves.length;
  function check(): void {
    const { busy, outcome } = progress.getState();
    const moves = record.moves.length;
    if (!busy) shown = moves;
    sessionStore.write(UNSEEN, moves > shown ? slot.key : '');
    if (moves >= MAX_MOVES && !busy && !outcome)
      notify(topic, {
        text: t`This match has reached the limit of ${{ limit: formatNumber(MAX_MOVES) }} moves, so it can't go on.`,
      });
  }
  check();
  const stops = [progress.subscribe(check), onOtherTabsChange(() => slot.isTaken() && reportMatchGone())];
  return () => {
    for (const stop of stops) stop();
    notify(topic, null);
  };
}
