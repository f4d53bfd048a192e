import { t } from '@lingui/core/macro';
import { translate } from '../../../../i18n/translate';
import type { Outcome } from '../../../../match/rules';
import type { Session } from '../../../../match/session';
import { shownName } from '../../../../presentation/names';
import { players } from '../../../../storage/browser';
import { Face } from '../../../../ui/cast/Face';
import { finishName } from '../../../../ui/finish-name';
import type { AppLinks, Challenge, ChallengeResult } from '../../../../ui/game-screen';
import { ghostMatch, ghostTimesIn, hasGhost } from '../../challenges/ghost';
import { nextRival, type Rival, rivalIn, rivalMatch, withBeaten } from '../../challenges/ladder';
import { isSpeedRound } from '../../challenges/speed-round';
import type { VolleyTypes } from '../../protocol';
import { median } from '../../statistics';
import { RivalBar } from './RivalBar';
import { RIVAL_TEXT } from './rival-text';
import './challenges.css';

export { prepare, resumes } from './round/round-start';

import { notifyBriefly } from '../../../../ui/Notices';
import { cleanTimesOf } from '../../challenges/bests';
import type { Attempt } from './attempt';
import { movesOf, updateProgress, wordedOnRead } from './attempt';
import { roundChallenge } from './round/round-challenge';

function compareWithGhost(ms: number, lead: number): string {
  const marginMs = Math.abs(lead);
  if (lead === 0)
    return t({
      comment: 'A clean play is one with no fumble before it',
      message: `Your clean plays took ${ms} ms: the same as your ghost.`,
    });
  return lead > 0
    ? t`Your clean plays took ${ms} ms: ${marginMs} ms quicker than your ghost.`
    : t`Your clean plays took ${ms} ms: ${marginMs} ms slower than your ghost.`;
}

function finishGhostRace(attempt: Attempt, ghostMs: number[]): ChallengeResult {
  const { session, person, links } = attempt;
  const ownMs = median(cleanTimesOf(movesOf(session), 0));
  const [, after] = updateProgress(attempt, (own) => own);
  const lead = ownMs === null ? 0 : Math.round((median(ghostMs) ?? 0) - ownMs);
  return wordedOnRead(() => ({
    note: ownMs !== null && <p className="summary">{compareWithGhost(Math.round(ownMs), lead)}</p>,
    actions: [
      {
        label: t`Rematch`,
        run: () => links.start(hasGhost(after) ? ghostMatch(person, after) : session.setup),
      },
      {
        label: t({ comment: 'Button: your best results', message: `Your bests` }),
        run: () => links.openDialog('bests', person.player),
      },
    ],
  }));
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
  const finish = (): string => finishName(rival.finish);
  const rematch = () => ({ label: won ? t`Rematch` : t`Try again`, run: () => play(rival) });
  const wear = (): void => {
    players.update(person.player, { finish: rival.finish });
    notifyBriefly(
      'finish',
      t({
        comment: 'finish is the name of a look for dice, such as Pearl',
        message: `Your dice now have the ${{ finish: finish() }} finish.`,
      }),
    );
  };
  function remark(): string | false {
    if (earned)
      return t({
        comment: 'finish is the name of a look for dice, such as Pearl',
        message: `You have earned the ${{ finish: finish() }} finish.`,
      });
    return winners.length > 1
      ? t({ comment: 'To climb the ladder of rivals', message: `A shared win is not enough to climb.` })
      : !won && translate(habit);
  }
  return wordedOnRead(() => ({
    headline: earned && !next ? t`Top of the ladder!` : undefined,
    note: (
      <p className="summary rival-says" role="status">
        <Face character={rival.id} mood={won ? 'glum' : 'glad'} isRival />
        <span>
          <q>{translate(won ? lines.lost : lines.won)}</q>
          <small>{remark()}</small>
        </span>
      </p>
    ),
    actions: [
      next
        ? {
            label: t({
              comment: 'Button: play against the next rival',
              message: `Next: ${{ name: shownName(next.name) }}`,
            }),
            run: () => play(next),
          }
        : rematch(),
      ...(earned
        ? [
            {
              label: t({
                comment: 'Button. finish is the name of a look for dice, such as Pearl',
                message: `Use ${{ finish: finish() }} dice`,
              }),
              run: wear,
            },
          ]
        : []),
      ...(next ? [rematch()] : []),
      {
        label: t({ comment: 'Button: back to the Alley Ladder', message: `The ladder` }),
        run: () => links.openDialog('ladder', person.player),
      },
    ],
  }));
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
