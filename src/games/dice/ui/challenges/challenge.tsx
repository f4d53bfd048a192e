/** Adds a finished speed round, ghost race or ladder match to its player's progress, and says what it changed. */
import type { ReactNode } from 'react';
import type { Outcome } from '../../../../match/rules';
import type { SeatSetup } from '../../../../match/seat';
import type { Session } from '../../../../match/session';
import { players } from '../../../../storage/browser';
import type { AppLinks, Challenge, ChallengeResult } from '../../../../ui/game-screen';
import { accuracyOf, bestOf, newBests, playsOf, roundOf } from '../../challenges/bests';
import { ghostMatch, ghostTimesIn, hasGhost, withRecentTimes } from '../../challenges/ghost';
import { nextRival, type Rival, rivalIn, rivalMatch, withBeaten } from '../../challenges/ladder';
import { type PlayerProgress, progressOf, type Round, withProgress } from '../../challenges/progress';
import { isSpeedRound, speedRound } from '../../challenges/speed-round';
import { progress } from '../../challenges/stored-progress';
import type { VolleyTypes } from '../../protocol';
import { median } from '../../statistics';
import { milliseconds } from '../player-statistics';
import { BEST_LABELS, describeBest, percent } from './best-text';
import { RivalBar } from './RivalBar';
import { RivalFace } from './RivalFace';
import { RIVAL_TEXT } from './rival-text';
import './challenges.css';
import { notifyBriefly } from '../../../../ui/Notices';

/** A match in which one person, in the first seat, plays against bots. */
interface Attempt {
  session: Session<VolleyTypes>;
  person: SeatSetup & { player: string };
  links: AppLinks;
}

/** Returns the player's progress before and after. A scramble's times feed the ghost, unless one key made them easier. */
function update(
  { session, person }: Attempt,
  change: (own: PlayerProgress) => PlayerProgress,
): [PlayerProgress, PlayerProgress] {
  progress.reload();
  const before = progressOf(progress.store.getState(), person.player);
  const feedsGhost = session.options.style === 'scramble' && !person.oneKey;
  const after = withRecentTimes(change(before), feedsGhost ? playsOf(movesOf(session), 0).cleanMs : []);
  progress.change((all) => withProgress(all, person.player, after));
  return [before, after];
}

const movesOf = (session: Session<VolleyTypes>): VolleyTypes['move'][] => session.record()?.moves ?? [];

function RoundNote({ earlier, round }: { earlier: Round[]; round: Round }): ReactNode {
  const toBeat = bestOf(earlier, 'points');
  const [best] = newBests(earlier, round);
  const was = best && bestOf(earlier, best);
  return (
    <p className="summary" role="status">
      <b>{describeBest('points', round.points)} points</b>
      {best && best !== 'points'
        ? `${BEST_LABELS[best]}: ${describeBest(best, round[best])}`
        : toBeat !== null && `Your best ${was ? 'was' : 'is'} ${describeBest('points', toBeat)}`}
    </p>
  );
}

function RoundDetails({ earlier, round }: { earlier: Round[]; round: Round }): ReactNode {
  return (
    <div className="challenge-note">
      {newBests(earlier, round).map((kind) => (
        <p key={kind}>
          {BEST_LABELS[kind]}: <b>{describeBest(kind, round[kind])}</b>
          {bestOf(earlier, kind) !== null && ` (was ${describeBest(kind, bestOf(earlier, kind))})`}
        </p>
      ))}
      {round.medianMs !== null && (
        <small>
          {percent(accuracyOf([round]))} of plays were clean, at {milliseconds(round.medianMs)} a die
        </small>
      )}
    </div>
  );
}

function finishSpeedRound(attempt: Attempt): ChallengeResult {
  const { session, person, links } = attempt;
  const { style } = session.options;
  const round = roundOf(playsOf(movesOf(session), 0), session.snapshot().view.scores[0], style, Date.now());
  const [before, after] = update(attempt, (own) => ({ ...own, rounds: [...own.rounds, round] }));
  const ghost = { label: 'Race your ghost', run: () => links.start(ghostMatch(person, after)) };
  const earlier = before.rounds.filter((each) => each.style === style);
  return {
    headline: newBests(earlier, round).length > 0 ? 'New best!' : undefined,
    note: <RoundNote earlier={earlier} round={round} />,
    details: <RoundDetails earlier={earlier} round={round} />,
    actions: [
      { label: 'Rematch', run: () => links.start(speedRound(person, style)) },
      ...(style === 'scramble' && hasGhost(after) ? [ghost] : []),
      { label: 'Your bests', run: () => links.openDialog('bests', person.player) },
    ],
  };
}

function finishGhostRace(attempt: Attempt, ghostMs: number[]): ChallengeResult {
  const { session, person, links } = attempt;
  const ownMs = median(playsOf(movesOf(session), 0).cleanMs);
  const [, after] = update(attempt, (own) => own);
  const lead = ownMs === null ? 0 : Math.round((median(ghostMs) ?? 0) - ownMs);
  return {
    note: ownMs !== null && (
      <p className="summary">
        Your clean plays took {milliseconds(ownMs)}:{' '}
        {lead === 0
          ? 'the same as'
          : `${milliseconds(Math.abs(lead))} ${lead > 0 ? 'quicker' : 'slower'} than`}{' '}
        your ghost.
      </p>
    ),
    actions: [
      {
        label: 'Rematch',
        run: () => links.start(hasGhost(after) ? ghostMatch(person, after) : session.setup),
      },
      { label: 'Your bests', run: () => links.openDialog('bests', person.player) },
    ],
  };
}

function finishRivalMatch(attempt: Attempt, rival: Rival, { winners }: Outcome): ChallengeResult {
  const { person, links } = attempt;
  const won = winners.length === 1 && winners[0] === 0;
  const [before, after] = update(attempt, (own) => (won ? withBeaten(own, rival) : own));
  const earned = won && !before.beaten.includes(rival.id);
  const next = won ? nextRival(after) : undefined;
  const { lines, habit } = RIVAL_TEXT[rival.id];
  // The profile is read again, as the new finish may have been put on.
  const play = (against: Rival): void => {
    const finish = players.store.getState().all.find(({ id }) => id === person.player)?.finish;
    links.start(rivalMatch({ ...person, finish }, against));
  };
  const rematch = { label: won ? 'Rematch' : 'Try again', run: () => play(rival) };
  const wear = (): void => {
    players.update(person.player, { finish: rival.finish });
    notifyBriefly('finish', `Your dice now have the ${rival.finish} finish.`);
  };
  const remark = earned
    ? `You have earned the ${rival.finish} finish.`
    : winners.length > 1
      ? 'A shared win is not enough to climb.'
      : !won && habit;
  return {
    headline: earned && !next ? 'Top of the ladder!' : undefined,
    note: (
      <p className="summary rival-says" role="status">
        <RivalFace id={rival.id} />
        <span>
          <q>{won ? lines.lost : lines.won}</q>
          <small>{remark}</small>
        </span>
      </p>
    ),
    actions: [
      next ? { label: `Next: ${next.name}`, run: () => play(next) } : rematch,
      ...(earned ? [{ label: `Use ${rival.finish} dice`, run: wear }] : []),
      ...(next ? [rematch] : []),
      { label: 'The ladder', run: () => links.openDialog('ladder', person.player) },
    ],
  };
}

export function challengeOf(session: Session<VolleyTypes>, links: AppLinks): Challenge | undefined {
  const { setup } = session;
  const [{ player, ...seat }] = setup.seats;
  if (player === undefined) return undefined;
  const attempt = { session, person: { ...seat, player }, links };
  const rival = rivalIn(setup);
  if (rival) {
    return {
      bar: <RivalBar rival={rival} session={session} />,
      finish: (outcome) => finishRivalMatch(attempt, rival, outcome),
    };
  }
  const ghostMs = ghostTimesIn(setup);
  if (ghostMs) return { finish: () => finishGhostRace(attempt, ghostMs) };
  return isSpeedRound(setup) ? { finish: () => finishSpeedRound(attempt) } : undefined;
}
