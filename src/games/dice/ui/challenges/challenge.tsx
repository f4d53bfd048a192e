import type { Outcome } from '../../../../match/rules';
import type { Session } from '../../../../match/session';
import { players } from '../../../../storage/browser';
import { Face } from '../../../../ui/cast/Face';
import type { AppLinks, Challenge, ChallengeResult } from '../../../../ui/game-screen';
import { ghostMatch, ghostTimesIn, hasGhost } from '../../challenges/ghost';
import { nextRival, type Rival, rivalIn, rivalMatch, withBeaten } from '../../challenges/ladder';
import { isSpeedRound } from '../../challenges/speed-round';
import type { VolleyTypes } from '../../protocol';
import { median } from '../../statistics';
import { milliseconds } from '../player-statistics';
import { RivalBar } from './RivalBar';
import { RIVAL_TEXT } from './rival-text';
import './challenges.css';

export { prepare, resumes } from './round/round-start';

import { notifyBriefly } from '../../../../ui/Notices';
import { cleanTimesOf } from '../../challenges/bests';
import type { Attempt } from './attempt';
import { movesOf, updateProgress } from './attempt';
import { roundChallenge } from './round/round-challenge';

function finishGhostRace(attempt: Attempt, ghostMs: number[]): ChallengeResult {
  const { session, person, links } = attempt;
  const ownMs = median(cleanTimesOf(movesOf(session), 0));
  const [, after] = updateProgress(attempt, (own) => own);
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
  const [before, after] = updateProgress(attempt, (own) => (won ? withBeaten(own, rival) : own));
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
        <Face character={rival.id} mood={won ? 'glum' : 'glad'} isRival />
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
  return isSpeedRound(setup) ? roundChallenge(attempt) : undefined;
}
