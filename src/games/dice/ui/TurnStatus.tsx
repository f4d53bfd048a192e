import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { DieFace } from '../../../ui/DieFace';
import { describeStakes } from '../model/captions';
import type { DicePresenter } from '../presenter/dice-presenter';
import { FACES } from '../rules/position';

interface TurnStatusProps {
  presenter: DicePresenter;
  headline: string;
  /** Shown to people with a seat when there is no caption. */
  advice: string;
}

function NeededFaces({ needed }: { needed: number[] }): ReactNode {
  return (
    <div className="needed" role="img" aria-label={`The lid needs ${needed.join(', ')}`}>
      <span>Needed</span>
      {FACES.map((face) => (
        <DieFace key={face} face={face} className={needed.includes(face) ? '' : 'taken'} />
      ))}
    </div>
  );
}

export function TurnStatus({ presenter, headline, advice }: TurnStatusProps): ReactNode {
  const { caption, view, stakes } = useStore(presenter.hud);
  const seated = presenter.session.seats.length > 0;
  const fallback = view.winners ? 'The dumpster is shut for the night.' : seated ? advice : '';
  return (
    <div className="turn-status">
      <div className="status">
        <p className="headline">{view.winners ? 'Game over' : headline}</p>
        <p className={`caption ${caption?.tone ?? ''}`}>{caption?.text ?? fallback}</p>
      </div>
      {stakes ? (
        <p className="stakes">{describeStakes(stakes)}</p>
      ) : (
        !view.winners && <NeededFaces needed={presenter.rules.needed(view)} />
      )}
    </div>
  );
}
