import type { Action } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import { useKeys, usePads } from '../../../ui/use-keys';
import { useSettings } from '../../../ui/use-settings';
import type { Shown } from '../presenter/context';
import type { DicePresenter } from '../presenter/presenter';
import { isOut } from '../rules/position';

export function onlyBotsLeft({ session }: DicePresenter, { view }: Shown): boolean {
  return session.kind === 'local' && !view.winners && session.seats.every((seat) => isOut(view, seat));
}

export function throwOrSkip(presenter: DicePresenter): void {
  const shown = presenter.shown.getState();
  if (shown.hand) presenter.hand.release();
  else if (onlyBotsLeft(presenter, shown)) presenter.session.send({ type: 'finish' });
  else presenter.skip();
}

function nextColour({ shown, hand }: DicePresenter): void {
  const { hand: offered, view } = shown.getState();
  if (!offered) return;
  const owned = view.supplies[offered.seat].flatMap((count, colour) => (count > 0 ? [colour] : []));
  hand.choose(owned.find((colour) => colour > offered.colour) ?? owned[0]);
}

/** Binds the keyboard and the gamepads. The people at this page take the key pairs in seat order. */
export function useDiceControls(presenter: DicePresenter, active: boolean): void {
  const { controls } = useSettings();
  const { session, realTime } = presenter;
  const press = (seat: Seat, action: Action, at: number): void =>
    session.send({ type: 'press', seat, action, at });

  const keys: Record<string, (at: number) => void> = {
    Space: () => throwOrSkip(presenter),
    KeyC: () => nextColour(presenter),
  };
  for (const [person, seat] of realTime ? session.seats.entries() : []) {
    keys[controls[person].dump] = (at) => press(seat, 'dump', at);
    keys[controls[person].dash] = (at) => press(seat, 'dash', at);
  }
  useKeys(active ? keys : {});
  usePads(({ pad, action, at }) => {
    if (!active || document.querySelector('dialog[open]')) return;
    const seat = session.seats.find((_, person) => controls[person].pad === pad);
    if (!realTime) throwOrSkip(presenter);
    else if (seat !== undefined) press(seat, action, at);
  });
}
