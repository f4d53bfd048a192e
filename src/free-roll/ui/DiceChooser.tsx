import type { ReactNode } from 'react';
import { COLOUR_IDS, COLOURS, type ColourId } from '../../match/colours';
import { FINISHES, type Finish } from '../../match/finishes';
import type { Trick } from '../../physics/tricks';
import { Choice, capitalised } from '../../ui/Choice';
import { seatStyle } from '../../ui/PlayerName';
import type { FreeRollPresenter } from '../presenter/presenter';
import { type Aim, type FreeRollState, TRICK_NAMES } from '../presenter/state';
import { MAX_DICE } from '../world/free-roll-throw';

interface ChooserProps {
  presenter: FreeRollPresenter;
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

function TrickShots({ presenter, state: { aim, tricks } }: ChooserProps): ReactNode {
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
              presenter.state.setState({ aim: { ...aim, [part]: Number(event.target.value) } })
            }
          />
        </label>
      ))}
      <ul className="tricks">
        {Object.entries(TRICK_NAMES).map(([trick, label]) => (
          <li key={trick} className={tricks.includes(trick as Trick) ? 'note good' : 'note'}>
            {tricks.includes(trick as Trick) && '✓ '}
            {label}
          </li>
        ))}
      </ul>
    </>
  );
}

export function DiceChooser({ presenter, state }: ChooserProps): ReactNode {
  const { arena, dice, colours, finish } = state;

  function toggle(colour: ColourId): void {
    const next = colours.includes(colour)
      ? colours.filter((other) => other !== colour)
      : [...colours, colour];
    if (next.length > 0) presenter.choose({ colours: next });
  }

  return (
    <>
      <Choice
        label="Into"
        value={arena}
        choices={PLACES}
        onChange={(to) => presenter.choose({ arena: to })}
      />
      <label className="field">
        <span>Dice</span>
        <input
          type="range"
          min={1}
          max={MAX_DICE.alley}
          value={dice}
          onChange={({ target }) => {
            const wanted = Number(target.value);
            // If the lid can't hold that many dice, throw them on the ground instead.
            presenter.choose({ dice: wanted, arena: wanted > MAX_DICE[arena] ? 'alley' : arena });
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
        <select
          value={finish}
          onChange={(event) => presenter.choose({ finish: event.target.value as Finish })}
        >
          {FINISHES.map((id) => (
            <option key={id} value={id}>
              {capitalised(id)}
            </option>
          ))}
        </select>
      </label>
      {arena === 'alley' && <TrickShots presenter={presenter} state={state} />}
    </>
  );
}
