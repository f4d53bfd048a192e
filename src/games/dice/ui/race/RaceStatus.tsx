import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { onlookers } from '../../../../match/session';
import { Icon } from '../../../../ui/Icon';
import { tempoAfter } from '../../driver/pace';
import type { HudState } from '../../model/hud-state';
import { HEADLINES, statusOf } from '../../model/race-model';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { isOut } from '../../rules/position';
import { multiplierOf } from '../../rules/score';

export function headline(presenter: VolleyPresenter): string {
  const { session, hud, race } = presenter;
  const status = statusOf(presenter, onlookers(session));
  const { count } = race.getState();
  if (!session.live && status !== 'over') return 'Replay';
  if (status === 'countdown' && count !== null) return `Throwing in ${count}`;
  if (status === 'idle' && hud.getState().view.volleys > 0) return 'Next volley';
  return status === 'landed' ? 'Go for it!' : HEADLINES[status];
}

function advice({ session, rules, options }: VolleyPresenter, { view }: HudState): string {
  if (view.winners) return 'The dumpster is shut for the night.';
  if (onlookers(session).every((seat) => isOut(view, seat))) return '';
  if (!rules.canDump) return 'The highest free number wins its slot. On a tie, DASH on GO.';
  if (options.hands) return 'Drag your die to its slot if that is lit, or else to the dumpster.';
  return `${options.style === 'scramble' ? 'When it lands' : 'On GO'}: DASH if its slot is lit, DUMP if it is full.`;
}

function ScoreLine({
  presenter: { session },
  hud: { view },
}: {
  presenter: VolleyPresenter;
  hud: HudState;
}): ReactNode {
  const own = session.seats.length === 1 && view.scores[session.seats[0]];
  return (
    <p className="score-line">
      {own && (
        <>
          <b key={own.points}>{own.points.toLocaleString('en-GB')}</b>
          <span className="unseen"> points, </span>
          <span className={multiplierOf(own) > 1 ? 'multiplier on' : 'multiplier'}>×{multiplierOf(own)}</span>
        </>
      )}
      <small>Tempo</small>
      <span className="tempo" aria-hidden="true">
        <i style={{ width: `${8 + 92 * tempoAfter(view.volleys)}%` }} />
      </span>
    </p>
  );
}

export function RaceStatus({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const hud = useStore(presenter.hud);
  const race = useStore(presenter.race);
  const { caption, phase, view } = hud;
  return (
    <div className={`status race-status ${phase}`}>
      <p className="headline">{headline(presenter)}</p>
      {race.watched ? (
        <p className="caption watched">
          <Icon name="eye" /> The raccoon is watching: holding back costs five dice.
        </p>
      ) : (
        <p className={`caption ${caption?.tone ?? ''}`}>{caption?.text ?? advice(presenter, hud)}</p>
      )}
      {presenter.options.pace === 'rising' && <ScoreLine presenter={presenter} hud={hud} />}
      {!view.winners && (
        <p
          className="unseen"
          role="img"
          aria-label={`The lid needs ${presenter.rules.needed(view).join(', ')}`}
        />
      )}
      {race.countdownMs !== null && (
        <i className="timer" style={{ animationDuration: `${race.countdownMs}ms` }} />
      )}
    </div>
  );
}
