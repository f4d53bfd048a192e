import type { Outcome, Seat } from '../../../match/rules';
import type { Tone } from '../model/hud-state';
import type { DiceState, ThrownDie } from '../rules/types';

/** A die on the plain table. Its face is null while it is still rolling. */
export type TableDie = Omit<ThrownDie, 'face'> & { face: number | null };

/** All that a controller shows. Like the 3D table's HUD, it runs behind the match. */
export interface ControllerState {
  view: DiceState;
  dice: TableDie[];
  /** Whether a flick would throw this page's die now. */
  canThrow: boolean;
  caption: { text: string; tone: Tone } | null;
  outcome: Outcome | null;
}

export function stateFor(view: DiceState, outcome: Outcome | null): ControllerState {
  // The faces of a scramble that is under way may not have landed yet.
  const dice = view.held.flatMap((die, seat) =>
    die ? [{ ...die, seat, face: view.scramble ? null : die.face }] : [],
  );
  return { view, dice, canThrow: false, caption: null, outcome };
}

export function rolling(dice: ThrownDie[]): TableDie[] {
  return dice.map((die) => ({ ...die, face: null }));
}

export function withFace(dice: TableDie[], seat: Seat, face: number): TableDie[] {
  return dice.map((die) => (die.seat === seat ? { ...die, face } : die));
}
