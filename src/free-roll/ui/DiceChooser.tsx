import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { translate } from '../../i18n/translate';
import { COLOUR_IDS, COLOURS, type ColourId } from '../../match/colours';
import { Choice } from '../../ui/Choice';
import { seatStyle } from '../../ui/PlayerName';
import { CountField } from './CountField';
import type { ControlProps } from './control-props';

const ARENAS = [
  ['tray', msg({ comment: "The dumpster's open lid, which is the tray for dice", message: `Lid` })],
  ['alley', msg`Ground`],
  ['dumpster', msg`Dumpster`],
] as const;

/** How many dice are thrown or poured, where, and how they look. A change of look repaints the dice as they lie. */
export function DiceChooser({ presenter, actions, state, FinishPicker }: ControlProps): ReactNode {
  const { arena, throwCount, pourCount, colours, finish } = state;
  const { setState } = presenter.state;

  function toggle(colour: ColourId): void {
    const next = colours.includes(colour)
      ? colours.filter((other) => other !== colour)
      : [...colours, colour];
    if (next.length > 0) setState({ colours: next });
  }

  return (
    <>
      <CountField
        label={t`Throw`}
        names={{ box: t`Dice to throw`, fewer: t`Fewer dice to throw`, more: t`More dice to throw` }}
        value={throwCount}
        step={1}
        onChange={(count) => setState({ throwCount: count })}
        onSubmit={() => actions.throwDice()}
      />
      <Choice
        label={t({ comment: 'Label of where dice are thrown: Lid, Ground or Dumpster', message: `Into` })}
        value={arena}
        choices={ARENAS.map(([id, name]) => [id, translate(name)] as const)}
        onChange={(to) => setState({ arena: to })}
      />
      <CountField
        label={t({ comment: 'Pour dice from a bucket. A narrow button.', message: `Pour` })}
        names={{ box: t`Dice to pour`, fewer: t`Fewer dice to pour`, more: t`More dice to pour` }}
        value={pourCount}
        step={25}
        onChange={(count) => setState({ pourCount: count })}
        onSubmit={() => actions.pour()}
      />
      <fieldset className="swatches" aria-label={t`Colours`}>
        {COLOUR_IDS.map((colour) => (
          <button
            key={colour}
            type="button"
            style={seatStyle(colour)}
            aria-label={translate(COLOURS[colour].name)}
            aria-pressed={colours.includes(colour)}
            onClick={() => toggle(colour)}
          >
            <span aria-hidden="true">{colours.includes(colour) && '✓'}</span>
          </button>
        ))}
      </fieldset>
      <div className="field">
        <span>{t({ context: 'finish of dice', message: `Finish` })}</span>
        <FinishPicker colour={colours[0]} value={finish} onChange={(to) => setState({ finish: to })} />
      </div>
    </>
  );
}
