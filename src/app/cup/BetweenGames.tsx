import { t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { isFinalNext } from '../../cup/cup';
import { earlierTimes } from '../../cup/head-starts';
import type { Cup } from '../../cup/schema';
import { ART } from '../../games/art';
import { GAMES } from '../../games/definitions';
import { formatList } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import { useLanguage } from '../../i18n/use-language';
import { levellingHeadStarts } from '../../match/head-starts';
import { inSentence } from '../../presentation/names';
import { GamePicture, GoalPicture } from '../../ui/GamePicture';
import { Icon } from '../../ui/Icon';
import { describeProgress } from './cup-text';
import { Standings } from './Standings';
import './cup.css';

interface BetweenGamesProps extends ComponentProps<typeof Standings> {
  /** Only the host has them. */
  onSwap?(): void;
  onSkip?(): void;
  /** Shows latecomers how to join. */
  invite?: ReactNode;
  /** The foot's news and buttons. */
  children: ReactNode;
}

function describeHeadStarts(cup: Cup): string {
  const aheadMs = levellingHeadStarts(earlierTimes(cup, GAMES).map((times) => times ?? []));
  const ahead = cup.table.flatMap(({ name }, seat) =>
    aheadMs[seat]
      ? t({
          comment: 'One item in a list of head starts',
          message: `${{ name: inSentence(name) }} ${{ ms: aheadMs[seat] }} ms`,
        })
      : [],
  );
  return ahead.length > 0 && ahead.length <= 3
    ? t`The cup gives head starts: for now, ${{ list: formatList(ahead) }}.`
    : t`The cup gives slower hands a head start.`;
}

/** The standings, and the picture that teaches the next game. */
export function BetweenGames({
  onSwap,
  onSkip,
  invite,
  children,
  ...standings
}: BetweenGamesProps): ReactNode {
  useLanguage();
  const { cup } = standings;
  const [game] = cup.upcoming;
  const { title, goal, cup: terms } = GAMES[game];
  const programme = [...cup.played.map((each) => each.game), ...cup.upcoming];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="cup">
      <section className="dialog wide cup-panel" aria-label={t`Cup`}>
        <div className="dialog-head">
          <h1 ref={heading} tabIndex={-1}>
            <Icon name="cup" /> {describeProgress(cup)}
          </h1>
          <div className="programme" aria-hidden="true">
            {[...programme.entries()].map(([index, id]) => (
              <span key={index} data-when={Math.sign(index - cup.played.length)}>
                <GamePicture art={ART[id]} />
              </span>
            ))}
          </div>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
        <div className="dialog-body" tabIndex={0}>
          <section className="next-game" aria-label={t`Game`}>
            <header>
              <h2>{translate(title)}</h2>
              {onSwap && !isFinalNext(cup) && (
                <>
                  <button type="button" onClick={onSwap}>
                    {t({
                      context: 'cup',
                      comment: 'Deals another game in place of the next one',
                      message: 'Swap',
                    })}
                  </button>
                  <button type="button" onClick={onSkip}>
                    {t`Skip`}
                  </button>
                </>
              )}
            </header>
            <GoalPicture art={ART[game]} goal={goal} />
            <footer>
              {cup.headStarts && terms?.headStartOptions && (
                <p className="aside">{describeHeadStarts(cup)}</p>
              )}
              {invite}
            </footer>
          </section>
          <Standings {...standings} />
        </div>
        <div className="dialog-foot">{children}</div>
      </section>
    </div>
  );
}
