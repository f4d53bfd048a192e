import { type ReactNode, useEffect, useRef } from 'react';
import type { ColourId } from '../../../../match/colours';
import { TurningDie } from '../../../../stage/dice/TurningDie';
import { Face } from '../../../../ui/cast/Face';
import { Dialog } from '../../../../ui/Dialog';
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
          {rival.name} <small>{animal}</small>
        </h3>
        {standing !== 'locked' && <p>{habit}</p>}
        <small>
          {standing === 'beaten'
            ? `Beaten. The ${rival.finish} finish is yours.`
            : `Prize: the ${rival.finish} finish`}
        </small>
      </div>
      <TurningDie colour={colour} finish={rival.finish} />
      {standing === 'locked' && (
        <span role="img" aria-label="Locked until the rival before is beaten">
          <Icon name="lock" />
        </span>
      )}
      {standing === 'beaten' && (
        <button type="button" aria-label={`Play ${rival.name} again`} onClick={onPlay}>
          Again
        </button>
      )}
    </li>
  );
}

export function LadderDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
  const { own, name } = useProgress(player);
  const next = nextRival(own);
  const play = (rival: Rival) => () => links.start(rivalMatch(seat(), rival));
  const count = LADDER.filter(({ id }) => own.beaten.includes(id)).length;
  const footer = (
    <>
      <p className="estimate">
        {count > 0
          ? `${name} has beaten ${next ? `${count} of ${LADDER.length}` : 'them all'}.`
          : 'Beat each rival at Dump & Dash to meet the next.'}
      </p>
      {next && (
        <button type="button" className="primary" onClick={play(next)}>
          Play {next.name}
        </button>
      )}
    </>
  );
  return (
    <Dialog title="The Alley Ladder" wide onClose={onClose} footer={footer}>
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
