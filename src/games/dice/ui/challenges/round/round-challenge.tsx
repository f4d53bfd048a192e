/** Adds a finished speed round to its player's progress, and makes its result. */
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { labelled, sentences } from '../../../../../i18n/format';
import { translate } from '../../../../../i18n/translate';
import { inSentence, shortName, withDistinctNames } from '../../../../../presentation/names';
import type { Challenge, ChallengeResult } from '../../../../../ui/game-screen';
import { echoedPresses } from '../../../bots/echo';
import { accuracyOf, bestOf, groupOf, newBests, roundOf } from '../../../challenges/bests';
import { ghostMatch, hasGhost } from '../../../challenges/ghost';
import { progressOf, type Round, withProgress } from '../../../challenges/progress';
import type { SharedRound } from '../../../challenges/round-link';
import { biggestCost, volleysOf } from '../../../challenges/round-report';
import { speedRound } from '../../../challenges/speed-round';
import { progress } from '../../../challenges/stored-progress';
import { scoreOf } from '../../../rules/score';
import { type Attempt, movesOf, updateProgress, wordedOnRead } from '../attempt';
import { BEST_LABELS, describeBest, formatPoints, percent } from '../best-text';
import { copyDaily } from './copy-daily';
import { type Friend, FriendBar } from './FriendBar';
import { RoundScore, VolleyChart } from './RoundParts';
import { describeCost, formatDay } from './round-text';
import { SendDialog } from './SendDialog';

function RoundDetails({
  earlier,
  round,
  counts,
}: {
  earlier: Round[];
  round: Round;
  counts: boolean;
}): ReactNode {
  const percentage = percent(accuracyOf([round]));
  return (
    <div className="challenge-note">
      {(counts ? newBests(earlier, round) : []).map((kind) => (
        <p key={kind}>
          {labelled(translate(BEST_LABELS[kind]), '')}
          <b>{describeBest(kind, round[kind])}</b>
          {bestOf(earlier, kind) !== null &&
            ` ${t({ comment: 'After a new best score, time or streak', message: `(was ${{ oldBest: describeBest(kind, bestOf(earlier, kind)) }})` })}`}
        </p>
      ))}
      <small>
        {sentences(
          round.medianMs === null
            ? t`${percentage} of your first presses were right.`
            : t`${percentage} of your first presses were right, at ${{ ms: Math.round(round.medianMs) }} ms a die.`,
          t({
            comment: 'places: first, second and so on',
            message: `Points are for your own presses, and places go by dice left.`,
          }),
        )}
      </small>
    </div>
  );
}

function SendWhenAsked({ asked, round }: { asked: StoreApi<boolean>; round: SharedRound }): ReactNode {
  return useStore(asked) && <SendDialog round={round} onClose={() => asked.setState(false, true)} />;
}

function friendIn({ session }: Attempt): Friend | undefined {
  // As on the friend's plate: two people who typed no name may both be called Red.
  const seats = withDistinctNames(session.setup.seats);
  const { name, bot } = seats[seats.length - 1];
  const presses = echoedPresses(bot);
  return presses ? { name, presses } : undefined;
}

function headlineAgainst(name: string, lead: number): string {
  if (lead === 0) return t`Level with ${name}`;
  return lead > 0
    ? t({ comment: 'Past tense', message: `You beat ${name}!` })
    : t({ comment: 'Past tense', message: `${name} beat you` });
}

function finishRound(attempt: Attempt, friend?: Friend): ChallengeResult {
  const { session, person, links } = attempt;
  const { style, daily, practice, seed = 0 } = session.options;
  const scramble = style === 'scramble';
  const volleys = volleysOf(movesOf(session), session.setup.seats.length, session.options);
  const round = roundOf(volleys, style, Date.now(), daily);
  const own = progressOf(progress.store.getState(), person.player);
  // Times from throws that were known would make the ghost too quick, so practice changes nothing at all.
  const [before, after] = practice
    ? [own, own]
    : updateProgress(attempt, (now) => ({ ...now, rounds: [...now.rounds, round] }));
  const earlier = before.rounds.filter((each) => groupOf(each) === style);
  const best = earlier.find(({ points }) => points === bestOf(earlier, 'points'));
  const isBest = !practice && newBests(earlier, round).includes('points');

  const friendTotals = friend && [
    0,
    ...friend.presses.map((_, index) => scoreOf(friend.presses.slice(0, index + 1), scramble).points),
  ];
  const rival = friend &&
    friendTotals && {
      name: friend.name,
      points: friendTotals[friendTotals.length - 1],
      volleyPoints: friendTotals.slice(1).map((total, index) => total - friendTotals[index]),
    };
  function headline(): string {
    if (rival) return headlineAgainst(inSentence(rival.name), round.points - rival.points);
    if (isBest) return t({ comment: 'Headline: your highest score so far', message: `New best!` });
    if (practice)
      return t({
        comment: 'Headline: this round does not count toward your best results',
        message: `Practice: no best is set`,
      });
    return daily ? t`Daily, ${{ date: formatDay(daily) }}` : t`Speed round`;
  }
  function comparison(): string | undefined {
    if (rival) return t`${{ name: inSentence(rival.name) }} scored ${{ points: formatPoints(rival.points) }}`;
    if (!best) return undefined;
    const points = formatPoints(best.points);
    return isBest ? t`Your best was ${points}` : t`Your best is ${points}`;
  }
  const remark = (): string =>
    [
      rival && practice && t`Practice`,
      !scramble && t({ comment: 'The round was played in the style Signal', message: `On a signal` }),
      comparison(),
    ]
      .filter(Boolean)
      .join(' · ');
  const cost = biggestCost(volleys, scramble);

  const asked = createStore(() => false);
  const faces = volleys.map((volley) => volley.faces);
  const shared = {
    name: shortName(person.name),
    colour: person.colour,
    style,
    seed,
    faces,
    presses: volleys,
  };
  const raceGhost = (): void => links.start(ghostMatch(person, after));
  return wordedOnRead(() => ({
    headline: headline(),
    note: <RoundScore round={round} remark={remark()} />,
    lesson: (
      <>
        <VolleyChart
          round={round}
          against={(rival || best)?.volleyPoints}
          label={
            rival
              ? inSentence(rival.name)
              : t({ comment: "In a chart's key: your best round", message: `Your best` })
          }
        />
        <p className="summary">{describeCost(cost)}</p>
        <SendWhenAsked asked={asked} round={shared} />
      </>
    ),
    details: <RoundDetails earlier={earlier} round={round} counts={!practice} />,
    actions: [
      {
        label: daily || friend ? t`Another round` : t`Rematch`,
        onEnter: true,
        run: () => links.start(speedRound(person, style)),
      },
      ...(daily && !friend ? [{ label: t`Copy result`, run: () => void copyDaily(round) }] : []),
      { label: friend ? t`Send a link back` : t`Challenge a friend`, run: () => asked.setState(true, true) },
      ...(daily && friend ? [{ label: t`Copy result`, run: () => void copyDaily(round) }] : []),
      ...(scramble && hasGhost(after) ? [{ label: t`Race your ghost`, run: raceGhost }] : []),
      { label: t`Your bests`, run: () => links.openDialog('bests', person.player) },
    ],
  }));
}

/** Call it when the round starts, as from then on its throws count as seen. */
export function roundChallenge(attempt: Attempt): Challenge {
  const { session, person } = attempt;
  const { seed } = session.options;
  progress.change((all) => {
    const own = progressOf(all, person.player);
    const { seen = [] } = own;
    return seed === undefined || seen.includes(seed)
      ? all
      : withProgress(all, person.player, { ...own, seen: [...seen, seed] });
  });
  const friend = friendIn(attempt);
  return {
    bar: friend && <FriendBar friend={friend} session={session} />,
    finish: () => finishRound(attempt, friend),
  };
}
