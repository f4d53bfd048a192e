import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { watchForDoublePress } from '../../../input/double-press';
import { COLOURS } from '../../../match/colours';
import { seatStyle } from '../../../ui/PlayerName';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { Viewport } from '../../../ui/Viewport';
import { turnMessage } from '../model/messages';
import type { TurnPresenter } from '../presenter/turn-presenter';
import { JumpToResult, NeededFaces, useIsPlaying, useLidAnchors } from './hud-parts';
import { SeatPlate } from './SeatPlate';
import { TableMessage } from './TableMessage';
import { canJumpToResult, throwOrSkip } from './throw-or-skip';

const isDoublePress = watchForDoublePress();

function ColourPicker({ presenter }: { presenter: TurnPresenter }): ReactNode {
  const { hand, view } = useStore(presenter.hud);
  const keyCap = useKeyCap();
  const owned = hand && !view.rollOff ? view.supplies[hand.seat] : [];
  if (owned.filter((count) => count > 0).length < 2) return null;
  return (
    <fieldset className="colours">
      <legend className="unseen">Die colour</legend>
      <kbd>{keyCap('KeyC')}</kbd>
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

export function TurnHud({ presenter }: { presenter: TurnPresenter }): ReactNode {
  const { session } = presenter;
  const { seats } = session.setup;
  const hud = useStore(presenter.hud);
  const playing = useIsPlaying(presenter);
  useKeys(playing ? { Space: () => throwOrSkip(presenter) } : {});
  useKeys(playing ? { KeyC: () => chooseNextColour(presenter) } : {}, 'each');
  usePads(({ at }) => playing && !isDoublePress(at) && throwOrSkip(presenter));

  useLidAnchors(presenter);

  const actions = (
    <>
      <ColourPicker presenter={presenter} />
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
      <TableMessage presenter={presenter} message={turnMessage(presenter)} />
      <NeededFaces presenter={presenter} />
      <Viewport />
      <ol className="plates" aria-label="Seats">
        {seats.map(({ colour }, seat) => (
          <SeatPlate key={colour} presenter={presenter} seat={seat} active={hud.throwers.includes(seat)} />
        ))}
      </ol>
      {playing && <div className="actions">{actions}</div>}
    </div>
  );
}
