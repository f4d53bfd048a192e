/** Adds a finished speed round, ghost race or ladder match to its player's progress, and says what it changed. */
import type { ReactNode } from 'react';
import type { Outcome } from '../../../../match/rules';
import type { SeatSetup } from '../../../../match/seat';
import type { Session } from '../../../../match/session';
import { players } from '../../../../storage/browser';
import type { AppLinks, Challenge, ChallengeResult } from '../../../../ui/game-screen';
import { usePlayers } from '../../../../ui/use-players';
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
  const bests = newBests(earlier, round);
  const toBeat = bestOf(earlier, 'points');
  return (
    <div className="challenge-note" role="status">
      {bests.length > 0 && <strong className="new-best">New best!</strong>}
      {bests.map((kind) => (
        <p key={kind}>
          {BEST_LABELS[kind]}: <b>{describeBest(kind, round[kind])}</b>
          {bestOf(earlier, kind) !== null && ` (was ${describeBest(kind, bestOf(earlier, kind))})`}
        </p>
      ))}
      {!bests.includes('points') && toBeat !== null && (
        <p>Your best is {describeBest('points', toBeat)} points.</p>
      )}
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
  return {
    note: <RoundNote earlier={before.rounds.filter((each) => each.style === style)} round={round} />,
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
      <p className="challenge-note">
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
  return {
    note: (
      <div className="challenge-note" role="status">
        <p className="rival-says">
          <RivalFace id={rival.id} />
          <q>{won ? lines.lost : lines.won}</q>
        </p>
        {earned && <EarnedFinish player={person.player} rival={rival} />}
        {earned && !next && <strong className="new-best">Top of the ladder!</strong>}
        {winners.length > 1 && <p>A shared win is not enough to climb.</p>}
        {!won && <small>{habit}</small>}
      </div>
    ),
    actions: [
      ...(next ? [{ label: `Next: ${next.name}`, run: () => play(next) }] : []),
      rematch,
      { label: 'The ladder', run: () => links.openDialog('ladder', person.player) },
    ],
  };
}

function EarnedFinish({ player, rival: { finish } }: { player: string; rival: Rival }): ReactNode {
  const worn = usePlayers().find(({ id }) => id === player)?.finish === finish;
  return (
    <p className="earned">
      <span>
        You have earned the <b>{finish}</b> finish.
      </span>
      <button type="button" disabled={worn} onClick={() => players.update(player, { finish })}>
        {worn ? 'In use' : 'Use it'}
      </button>
    </p>
  );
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
