import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../../i18n/use-language';
import { watchForDoublePress } from '../../../input/double-press';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { Viewport } from '../../../ui/Viewport';
import { turnMessage } from '../model/messages';
import type { TurnPresenter } from '../presenter/turn-presenter';
import { ColourPicker } from './ColourPicker';
import { JumpToResult, NeededFaces, useIsPlaying, useLidAnchors } from './hud-parts';
import { SeatPlate } from './SeatPlate';
import { TableMessage } from './TableMessage';
import { canJumpToResult, throwOrSkip } from './throw-or-skip';

const isDoublePress = watchForDoublePress();

function chooseNextColour({ hud, chooseColour }: TurnPresenter): void {
  const { hand, view } = hud.getState();
  if (!hand) return;
  const owned = view.supplies[hand.seat].flatMap((count, colour) => (count > 0 ? [colour] : []));
  chooseColour(owned.find((colour) => colour > hand.colour) ?? owned[0]);
}

export function TurnHud({ presenter }: { presenter: TurnPresenter }): ReactNode {
  useLanguage(() => presenter.hud.setState({ caption: null }));
  const { session } = presenter;
  const { seats } = session.setup;
  const hud = useStore(presenter.hud);
  const playing = useIsPlaying(presenter);
  const keyCap = useKeyCap();
  useKeys(playing ? { Space: () => throwOrSkip(presenter) } : {});
  useKeys(playing ? { KeyC: () => chooseNextColour(presenter) } : {}, 'each');
  usePads(({ at }) => playing && !isDoublePress(at) && throwOrSkip(presenter));

  useLidAnchors(presenter);

  const actions = (
    <>
      <ColourPicker hud={presenter.hud} seats={seats} onChoose={presenter.chooseColour}>
        <kbd>{keyCap('KeyC')}</kbd>
      </ColourPicker>
      {canJumpToResult(presenter, hud.view) ? (
        <JumpToResult presenter={presenter} />
      ) : (
        <button
          type="button"
          className={hud.hand ? 'primary' : undefined}
          onClick={() => throwOrSkip(presenter)}
        >
          {hud.hand
            ? t({ comment: 'Button: throw the dice', message: `Throw` })
            : t({ comment: 'Button: skip the animation of other players’ throws', message: `Skip` })}{' '}
          <kbd>{keyCap('Space')}</kbd>
        </button>
      )}
    </>
  );
  return (
    <div className="dice-hud" data-phase={hud.phase} data-stakes={hud.stakes !== null}>
      <TableMessage presenter={presenter} message={turnMessage(presenter)} />
      <NeededFaces presenter={presenter} />
      <Viewport />
      <ol className="plates" aria-label={t`Seats`}>
        {seats.map(({ colour }, seat) => (
          <SeatPlate key={colour} presenter={presenter} seat={seat} active={hud.throwers.includes(seat)} />
        ))}
      </ol>
      {playing && <div className="actions">{actions}</div>}
    </div>
  );
}
