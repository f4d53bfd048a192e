/** What a player is told in a game by turns. */
import { t } from '@lingui/core/macro';
import { formatList, sentences } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import { inSentence } from '../../../presentation/names';
import type { DiceState, EventOf } from '../rules/types';
import * as captions from './captions';
import { type DiceModel, say, updateSeat } from './dice-model';

export interface TurnModel extends DiceModel {
  dumpsInARow: number;
}

const DRY_RUN = 5;

/** Whether the last die made a run of dumped dice that is long enough to remark on. */
export function isDryRun({ dumpsInARow }: TurnModel): boolean {
  return dumpsInARow > 0 && dumpsInARow % DRY_RUN === 0;
}

/** Call it before the view takes the event in. */
export function tellThrow(model: TurnModel, event: EventOf<'rolled-off' | 'placed' | 'dumped'>): void {
  const { names, rules, hud } = model;
  const { view } = hud.getState();
  if (event.type === 'rolled-off') {
    say(model, captions.rolledOff(event, names));
    return;
  }
  updateSeat(model, event.seat, { note: event });
  model.dumpsInARow = event.type === 'dumped' ? model.dumpsInARow + 1 : 0;
  if (event.type === 'placed') say(model, captions.placed(event, names), 'good');
  else {
    const text = captions.dumped(event, names, rules.needed(view), view.lids.length);
    const count = model.dumpsInARow;
    const remark =
      isDryRun(model) &&
      t({
        comment: 'How many dice were dumped one after another: 5, 10, 15…',
        message: `That is ${count} in a row.`,
      });
    say(model, sentences(text, remark), 'bad');
  }
}

/** `seat` plays at this page, and may throw now. */
export function tellTurn({ announce, names, rules }: TurnModel, view: DiceState, seat: Seat): void {
  announce(
    view.rollOff
      ? t`Roll-off: throw to see who starts.`
      : t({
          comment: 'Read aloud. faces is a list of numbers',
          message: `${{ name: inSentence(names[seat]) }} to throw. The lid needs ${{ faces: formatList(rules.needed(view).map(String), 'unit') }}.`,
        }),
  );
}
