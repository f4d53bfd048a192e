import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { onlookers } from '../../../../match/session';
import { Icon } from '../../../../ui/Icon';
import { tempoAfter } from '../../driver/pace';
import type { HudState, RaceState } from '../../model/hud-state';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { isOut } from '../../rules/position';
import { multiplierOf } from '../../rules/score';

export function headline({ session }: VolleyPresenter, { phase, view }: HudState, race: RaceState): string {
  const playing = onlookers(session).filter((seat) => !isOut(view, seat));
  if (view.winners) return 'Game over';
  if (!session.live) return 'Replay';
  if (phase === 'paused') return 'Paused';
  if (playing.length === 0) return session.seats.length === 0 ? 'Watching' : 'You are out';
  if (race.lidFalling) return 'The lid is falling!';
  if (phase === 'countdown') return race.count === null ? 'Get ready' : `Throwing in ${race.count}`;
  if (phase === 'hold') return 'Wait for it…';
  if (phase === 'race') return 'GO!';
  if (phase === 'idle') return view.volleys === 0 ? 'Get ready' : 'Next volley';
  const holding = playing.filter((seat) => view.held[seat]);
  if (phase === 'scramble' && holding.length === 0) return 'Played';
  return holding.some((seat) => race.landed.includes(seat)) ? 'Go for it!' : 'Watch your die';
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
      <p className="headline">{headline(presenter, hud, race)}</p>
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
