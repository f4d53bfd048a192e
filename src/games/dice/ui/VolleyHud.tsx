import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../match/rules';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { useSettings } from '../../../ui/use-settings';
import type { HudState, RaceState } from '../presenter/hud-state';
import type { VolleyPresenter } from '../presenter/volley-presenter';
import type { Action } from '../protocol';
import { DiceHud, JumpToResult, useIsPlaying } from './DiceHud';
import { SeatPlate } from './SeatPlate';
import { StatusBar } from './StatusBar';
import { throwOrSkip } from './throw-or-skip';

/** Binds the keyboard and the gamepads. The people at this page take the key pairs in seat order. */
function useRaceControls(presenter: VolleyPresenter): void {
  const { controls } = useSettings();
  const playing = useIsPlaying(presenter);
  const { session, press } = presenter;
  const keys: Record<string, (at: number) => void> = { Space: () => throwOrSkip(presenter) };
  for (const [person, seat] of session.seats.entries()) {
    keys[controls[person].dump] = (at) => press(seat, 'dump', at);
    keys[controls[person].dash] = (at) => press(seat, 'dash', at);
  }
  useKeys(playing ? keys : {});
  usePads(({ pad, action, at }) => {
    const seat = session.seats.find((_, person) => controls[person].pad === pad);
    if (playing && seat !== undefined && !document.querySelector('dialog[open]')) press(seat, action, at);
  });
}

/** Shows a seat's keys. They are also buttons for a finger. */
function RaceButtons({ presenter, seat }: { presenter: VolleyPresenter; seat: Seat }): ReactNode {
  const { session, rules, press } = presenter;
  const keys = useSettings().controls[session.seats.indexOf(seat)];
  const keyCap = useKeyCap();
  const actions: Action[] = rules.canDump ? ['dump', 'dash'] : ['dash'];
  return (
    <div className="race-keys">
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          className={action}
          onPointerDown={({ timeStamp }) => press(seat, action, timeStamp)}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={({ detail, timeStamp }) => detail === 0 && press(seat, action, timeStamp)}
        >
          <kbd>{keyCap(keys[action])}</kbd> {action.toUpperCase()}
        </button>
      ))}
    </div>
  );
}

function IdlePause({ onResume }: { onResume(): void }): ReactNode {
  return (
    <Dialog title="Still there?" onClose={onResume}>
      <div className="stack">
        <p>Nobody has pressed for three volleys, so the game is waiting.</p>
        <button type="button" className="primary" onClick={onResume}>
          Back to the game
        </button>
      </div>
    </Dialog>
  );
}

function headline(phase: HudState['phase'], { count, timer }: RaceState): string {
  if (phase === 'countdown') return count === null ? 'Get ready' : `Throwing in ${count}`;
  if (phase === 'hold') return 'Wait for it…';
  if (phase === 'race') return timer?.slam ? 'The lid is falling!' : 'GO!';
  return phase === 'paused' ? 'Paused' : phase === 'tumble' ? 'Watch your die' : 'Next volley';
}

export function VolleyHud({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session, rules } = presenter;
  const { phase, banner, view } = useStore(presenter.hud);
  const race = useStore(presenter.race);
  const { timer } = race;
  useRaceControls(presenter);

  const status = (
    <StatusBar
      presenter={presenter}
      className={phase}
      headline={session.live ? headline(phase, race) : 'Replay'}
      advice={
        rules.canDump
          ? 'On GO: DASH if your number is free, DUMP if it is taken.'
          : 'The highest free number wins its slot. On a tie, DASH on GO.'
      }
      warning={
        race.watched && (
          <p className="caption watched">
            <Icon name="eye" /> The raccoon is watching: holding back costs five dice.
          </p>
        )
      }
    >
      {timer && (
        <i key={`${phase}${timer.slam}`} className="timer" style={{ animationDuration: `${timer.ms}ms` }} />
      )}
    </StatusBar>
  );
  const plates = session.setup.seats.map(({ colour }, seat) => (
    <SeatPlate key={colour} presenter={presenter} seat={seat} locked={race.locked.includes(seat)}>
      {session.seats.includes(seat) && !view.winners && <RaceButtons presenter={presenter} seat={seat} />}
    </SeatPlate>
  ));
  return (
    <DiceHud
      presenter={presenter}
      status={status}
      actions={<JumpToResult presenter={presenter} />}
      plates={plates}
    >
      <div className={`race-light ${phase}`} />
      {banner?.kind === 'caught' && <div className="race-light siren" />}
      {phase === 'paused' && race.pausedForIdle && <IdlePause onResume={() => presenter.setPaused(false)} />}
    </DiceHud>
  );
}
