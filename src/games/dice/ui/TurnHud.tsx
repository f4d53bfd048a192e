import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { watchForDoublePress } from '../../../input/double-press';
import { COLOURS } from '../../../match/colours';
import { inSentence } from '../../../presentation/names';
import { settings } from '../../../storage/browser';
import { seatStyle } from '../../../ui/PlayerName';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { BOT_SPEEDS, useSettings } from '../../../ui/use-settings';
import { Viewport } from '../../../ui/Viewport';
import type { HudState } from '../model/hud-state';
import type { TurnPresenter } from '../presenter/turn-presenter';
import { Banners, JumpToResult, useIsPlaying } from './hud-parts';
import { SeatPlate } from './SeatPlate';
import { TurnStatus } from './TurnStatus';
import { canJumpToResult, throwOrSkip } from './throw-or-skip';

const isDoublePress = watchForDoublePress();

function ColourPicker({ presenter }: { presenter: TurnPresenter }): ReactNode {
  const { hand, view } = useStore(presenter.hud);
  const keyCap = useKeyCap();
  const owned = hand && !view.rollOff ? view.supplies[hand.seat] : [];
  if (owned.filter((count) => count > 0).length < 2) return null;
  return (
    <fieldset className="colours">
      <legend>
        Die colour <kbd>{keyCap('KeyC')}</kbd>
      </legend>
      {presenter.session.setup.seats.map(
        ({ colour }, origin) =>
          owned[origin] > 0 && (
            <button
              key={colour}
              type="button"
              style={seatStyle(colour)}
              aria-label={`${COLOURS[colour].name}: ${owned[origin]}`}
              aria-pressed={hand?.colour === origin}
              onClick={() => presenter.chooseColour(origin)}
            >
              {`${COLOURS[colour].symbol}\ufe0e`} {owned[origin]}
            </button>
          ),
      )}
    </fieldset>
  );
}

function chooseNextColour({ hud, chooseColour }: TurnPresenter): void {
  const { hand, view } = hud.getState();
  if (!hand) return;
  const owned = view.supplies[hand.seat].flatMap((count, colour) => (count > 0 ? [colour] : []));
  chooseColour(owned.find((colour) => colour > hand.colour) ?? owned[0]);
}

function BotSpeed(): ReactNode {
  const { botSpeed } = useSettings();
  const [next] = BOT_SPEEDS.find(([speed]) => speed > botSpeed) ?? BOT_SPEEDS[0];
  return (
    <button type="button" className="quiet" onClick={() => settings.change({ botSpeed: next })}>
      Bot speed ×{botSpeed}
    </button>
  );
}

function headline({ session }: TurnPresenter, { view, throwers }: HudState): string {
  if (view.rollOff) return 'Roll-off: the highest starts';
  const seat = throwers.length === 1 ? throwers[0] : (view.turn ?? 0);
  const yours = session.seats.length === 1 && session.seats[0] === seat;
  return yours ? 'Your throw' : `${inSentence(session.setup.seats[seat].name)}'s throw`;
}

export function TurnHud({ presenter }: { presenter: TurnPresenter }): ReactNode {
  const { session } = presenter;
  const { seats } = session.setup;
  const hud = useStore(presenter.hud);
  const playing = useIsPlaying(presenter);
  useKeys(playing ? { Space: () => throwOrSkip(presenter) } : {});
  useKeys(playing ? { KeyC: () => chooseNextColour(presenter) } : {}, 'each');
  usePads(({ at }) => playing && !isDoublePress(at) && throwOrSkip(presenter));

  const advice = hud.hand ? 'Drag the die and fling it, or click, or press Space.' : '';
  const actions = (
    <>
      <ColourPicker presenter={presenter} />
      {seats.some((seat) => seat.bot) && !session.shared && <BotSpeed />}
      {canJumpToResult(presenter, hud.view) ? (
        <JumpToResult presenter={presenter} />
      ) : (
        <button
          type="button"
          className={hud.hand ? 'primary' : undefined}
          onClick={() => throwOrSkip(presenter)}
        >
          {hud.hand ? 'Throw' : 'Skip'} <kbd>Space</kbd>
        </button>
      )}
    </>
  );
  return (
    <div className="dice-hud" data-phase={hud.phase} data-stakes={hud.stakes !== null}>
      <Viewport />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window, and must do so by keyboard */}
      <div className="dice-panel" tabIndex={0}>
        <TurnStatus presenter={presenter} headline={headline(presenter, hud)} advice={advice} />
        <Banners banners={hud.banners} />
        <ol className="plates" aria-label="Seats">
          {seats.map(({ colour }, seat) => (
            <SeatPlate key={colour} presenter={presenter} seat={seat} active={hud.throwers.includes(seat)} />
          ))}
        </ol>
        {playing && <div className="actions">{actions}</div>}
      </div>
    </div>
  );
}
