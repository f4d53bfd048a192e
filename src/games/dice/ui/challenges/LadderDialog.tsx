import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import { translate } from '../../../../i18n/translate';
import { useLanguage } from '../../../../i18n/use-language';
import type { ColourId } from '../../../../match/colours';
import { shownName } from '../../../../presentation/names';
import { TurningDie } from '../../../../stage/dice/TurningDie';
import { Face } from '../../../../ui/cast/Face';
import { Dialog } from '../../../../ui/Dialog';
import { finishName } from '../../../../ui/finish-name';
import type { GameDialogProps } from '../../../../ui/game-screen';
import { Icon } from '../../../../ui/Icon';
import { LADDER, nextRival, type Rival, rivalMatch } from '../../challenges/ladder';
import { RIVAL_TEXT } from './rival-text';
import { useProgress } from './use-progress';

type Standing = 'beaten' | 'next' | 'locked';

function RivalRow({
  rival,
  standing,
  colour,
  onPlay,
}: {
  rival: Rival;
  standing: Standing;
  /** The player's, in which the prize is shown. */
  colour: ColourId;
  onPlay(): void;
}): ReactNode {
  const { animal, habit } = RIVAL_TEXT[rival.id];
  const name = shownName(rival.name);
  const finish = finishName(rival.finish);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // After the dialog has opened, which happens in its own effect.
    if (standing === 'next') requestAnimationFrame(() => row.current?.scrollIntoView({ block: 'nearest' }));
  }, [standing]);
  return (
    <li ref={row} className={`rival ${standing}`}>
      <Face character={rival.id} isRival />
      <div className="grow">
        <h3>
          {name} <small>{translate(animal)}</small>
        </h3>
        {standing !== 'locked' && <p>{translate(habit)}</p>}
        <small>
          {standing === 'beaten'
            ? t({
                comment: 'You have beaten this rival. finish is the name of a look for dice, such as Pearl',
                message: `Beaten. The ${finish} finish is yours.`,
              })
            : t({
                comment: 'finish is the name of a look for dice, such as Pearl',
                message: `Prize: the ${finish} finish`,
              })}
        </small>
      </div>
      <TurningDie colour={colour} finish={rival.finish} />
      {standing === 'locked' && (
        <span role="img" aria-label={t`Locked until the rival before is beaten`}>
          <Icon name="lock" />
        </span>
      )}
      {standing === 'beaten' && (
        <button
          type="button"
          aria-label={t({ comment: 'Play against this rival again', message: `Play ${name} again` })}
          onClick={onPlay}
        >
          {t({ comment: 'Small button: play against this rival again', message: `Again` })}
        </button>
      )}
    </li>
  );
}

export function LadderDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
  useLanguage();
  const { own, name } = useProgress(player);
  const next = nextRival(own);
  const play = (rival: Rival) => () => links.start(rivalMatch(seat(), rival));
  const count = LADDER.filter(({ id }) => own.beaten.includes(id)).length;
  const footer = (
    <>
      <p className="estimate">
        {count > 0 && name
          ? next
            ? t({
                comment: 'Counts rivals',
                message: `${name} has beaten ${count} of ${{ total: LADDER.length }}.`,
              })
            : t({ comment: 'All the rivals', message: `${name} has beaten them all.` })
          : t`Beat each rival at Dump & Dash to meet the next.`}
      </p>
      {next && (
        <button type="button" className="primary" onClick={play(next)}>
          {t({
            comment: 'Button: play against this rival',
            message: `Play ${{ name: shownName(next.name) }}`,
          })}
        </button>
      )}
    </>
  );
  return (
    <Dialog
      title={t({
        comment: 'A series of eight rivals, each harder than the last',
        message: `The Alley Ladder`,
      })}
      wide
      onClose={onClose}
      footer={footer}
    >
      <ol className="rows ladder">
        {LADDER.map((rival) => (
          <RivalRow
            key={rival.id}
            rival={rival}
            standing={rival === next ? 'next' : own.beaten.includes(rival.id) ? 'beaten' : 'locked'}
            colour={player?.colour ?? 'red'}
            onPlay={play(rival)}
          />
        ))}
      </ol>
    </Dialog>
  );
}
