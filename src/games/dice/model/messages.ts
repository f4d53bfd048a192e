/** Picks the one message that the table shows, out of all that the model knows. */
import { t } from '@lingui/core/macro';
import { sentences } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import type { Seat } from '../../../match/rules';
import { inSentence } from '../../../presentation/names';
import { describeStakes } from './captions';
import type { DiceModel } from './dice-model';
import type { Banner, Tone } from './hud-state';
import { notesOf } from './notes';
import { HEADLINES, type RaceModel, statusOf } from './race-model';

export interface Message {
  /** An `instruction` says how to play a die, and a `verdict` what became of one. */
  kind: Banner['kind'] | 'status' | 'stakes' | 'signal' | 'instruction' | 'warning' | 'verdict';
  title?: string;
  /** A line has a seat only where several people share the screen. */
  lines: { text: string; tone?: Tone; seat?: Seat }[];
}

/** A player is shown how to play a die until they have done it this often. */
const NEWCOMER_PLAYS = 3;

const withText = (kind: Message['kind'], title?: string, text?: string): Message => ({
  kind,
  title,
  lines: text ? [{ text }] : [],
});

export function turnMessage({ hud, session, names }: Pick<DiceModel, 'hud' | 'session' | 'names'>): Message {
  const { view, throwers, stakes, caption, banners, hand } = hud.getState();
  const banner = banners.at(-1);
  if (banner) return withText(banner.kind, banner.title, banner.text);
  const advice = hand ? [{ text: t`Fling the die, or click.` }] : [];
  const lines = caption ? [caption] : advice;
  if (view.winners) return { kind: 'status', lines };
  if (stakes) return { kind: 'stakes', title: describeStakes(stakes), lines };
  const seat = throwers.length === 1 ? throwers[0] : (view.turn ?? 0);
  if (view.rollOff)
    return {
      kind: 'status',
      title: t({
        comment: 'Headline: everyone throws one die to see who goes first',
        message: `Roll-off: the highest starts`,
      }),
      lines,
    };
  const isOwn = session.seats.join() === String(seat);
  const title = isOwn
    ? t({ comment: 'Headline: it is your turn', message: `Your throw` })
    : t({ comment: 'Headline: whose turn it is', message: `${{ name: inSentence(names[seat]) }}'s throw` });
  return { kind: 'status', title, lines };
}

type RaceParts = Pick<RaceModel, 'hud' | 'race' | 'session' | 'names'>;

/** Several people each get a short line. */
function verdictFor({ hud, names }: RaceParts, seats: readonly Seat[], shared: boolean): Message | null {
  const lines = seats.flatMap((seat) => {
    const notes = notesOf(hud.getState().seats[seat], names);
    const last = notes.at(-1);
    if (!last) return [];
    const others = notes.slice(0, -1).map(({ short }) => short);
    return {
      text: sentences(shared ? last.short : last.full, ...others),
      tone: last.tone,
      ...(shared && { seat }),
    };
  });
  return lines.length > 0 ? { kind: 'verdict', lines } : null;
}

/** `here` are the seats of the people who are looking at this screen. Null leaves the table clear. */
export function raceMessage(model: RaceParts, here: readonly Seat[]): Message | null {
  const { view, banners, caption } = model.hud.getState();
  const { stale, watched } = model.race.getState();
  const status = statusOf(model, here);
  const fresh = here.filter((seat) => !stale.includes(seat));
  const verdict = verdictFor(model, fresh, here.length > 1);
  const banner = banners.findLast(
    ({ seats = here }) => here.some((seat) => seats.includes(seat)) || here.length === 0,
  );
  const headline = withText('status', translate(HEADLINES[status]), caption?.text);
  const holds = (seat: Seat): boolean => view.held[seat] !== null;

  if (status === 'paused') return headline;
  if (status === 'over') return withText('status', undefined, caption?.text);
  // A fumble's explanation comes first, as its die is still to be played.
  if (verdict && fresh.some(holds) && status !== 'signal') return verdict;
  if (banner) return withText(banner.kind, banner.title, banner.text);
  if (status === 'signal' && (here.length > 1 || !verdict))
    return withText('signal', translate(HEADLINES.signal));
  if (verdict && status !== 'out') return verdict;
  if (['hold', 'out', 'watching', 'lid-falling'].includes(status) || caption?.tone === 'bad') return headline;
  // At a quick pace, the last volley's mistake needs the time in which the next die is rolling.
  const last = status === 'rolling' ? verdictFor(model, here, here.length > 1) : null;
  if (last?.lines.some(({ tone }) => tone === 'bad')) return last;
  if (here.some((seat) => view.scores[seat].cleanPlays < NEWCOMER_PLAYS)) return withText('instruction');
  return watched
    ? withText('warning', undefined, t`The raccoon is watching: waiting costs five dice.`)
    : null;
}
