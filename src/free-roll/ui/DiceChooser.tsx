import type { ReactNode } from 'react';
import { COLOUR_IDS, COLOURS, type ColourId } from '../../match/colours';
import { FINISHES, type Finish } from '../../match/finishes';
import type { Trick } from '../../physics/tricks';
import { Choice, capitalised } from '../../ui/Choice';
import { seatStyle } from '../../ui/PlayerName';
import type { FreeRoll } from '../presenter/presenter';
import { type Aim, type FreeRollState, TRICKS } from '../presenter/state';
import { MOST_DICE } from '../world/free-roll-throw';

interface ChooserProps {
  table: FreeRoll;
  state: FreeRollState;
}

const PLACES = [
  ['tray', 'Lid'],
  ['alley', 'Ground'],
  ['dumpster', 'Dumpster'],
] as const;

const AIM_SLIDERS: [part: keyof Aim, label: string, min: number, max: number][] = [
  ['heading', 'Aim', -1.6, 1.6],
  ['strength', 'Power', 0, 1],
  ['loft', 'Lob', 0, 1],
];

function TrickShots({ table, state: { aim, tricks } }: ChooserProps): ReactNode {
  return (
    <>
      <h2>Trick shots</h2>
      {AIM_SLIDERS.map(([part, label, min, max]) => (
        <label key={part} className="field">
          <span>{label}</span>
          <input
            type="range"
            min={min}
            max={max}
            step={0.02}
            value={aim[part]}
            onChange={(event) =>
              table.state.setState({ aim: { ...aim, [part]: Number(event.target.value) } })
            }
          />
        </label>
      ))}
      <ul className="tricks">
        {Object.entries(TRICKS).map(([trick, label]) => (
          <li key={trick} className={tricks.includes(trick as Trick) ? 'note good' : 'note'}>
            {tricks.includes(trick as Trick) && '✓ '}
            {label}
          </li>
        ))}
      </ul>
    </>
  );
}

export function DiceChooser({ table, state }: ChooserProps): ReactNode {
  const { arena, dice, colours, finish } = state;

  function toggle(colour: ColourId): void {
    const next = colours.includes(colour)
      ? colours.filter((other) => other !== colour)
      : [...colours, colour];
    if (next.length > 0) table.choose({ colours: next });
  }

  return (
    <>
      <Choice label="Into" value={arena} choices={PLACES} onChange={(to) => table.choose({ arena: to })} />
      <label className="field">
        <span>Dice</span>
        <input
          type="range"
          min={1}
          max={MOST_DICE.alley}
          value={dice}
          onChange={({ target }) => {
            const wanted = Number(target.value);
            // More than the lid holds go on the ground.
            table.choose({ dice: wanted, arena: wanted > MOST_DICE[arena] ? 'alley' : arena });
          }}
        />
        <b aria-hidden="true">{dice}</b>
      </label>
      <fieldset className="swatches" aria-label="Colours">
        {COLOUR_IDS.map((colour) => (
          <button
            key={colour}
            type="button"
            style={seatStyle(colour)}
            aria-label={COLOURS[colour].name}
            aria-pressed={colours.includes(colour)}
            onClick={() => toggle(colour)}
          >
            <span aria-hidden="true">{colours.includes(colour) && '✓'}</span>
          </button>
        ))}
      </fieldset>
      <label className="field">
        <span>Finish</span>
        <select value={finish} onChange={(event) => table.choose({ finish: event.target.value as Finish })}>
          {FINISHES.map((id) => (
            <option key={id} value={id}>
              {capitalised(id)}
            </option>
          ))}
        </select>
      </label>
      {arena === 'alley' && <TrickShots table={table} state={state} />}
    </>
  );
}
