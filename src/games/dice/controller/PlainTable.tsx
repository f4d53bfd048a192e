import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { translate } from '../../../i18n/translate';
import type { SeatSetup } from '../../../match/seat';
import { DieFace } from '../../../ui/DieFace';
import { PlayerName } from '../../../ui/PlayerName';
import { FACES, isOut, supplyOf } from '../rules/position';
import type { DiceState } from '../rules/types';
import { FreeSlot } from './FreeSlot';
import type { PlainDie } from './plain-die';

interface PlainTableProps {
  view: DiceState;
  dice: PlainDie[];
  seats: readonly SeatSetup[];
  /** The faces that would go on a lid now. */
  needed: number[];
}

const LID_NAMES = [
  msg`The dumpster's lid`,
  msg({ comment: 'The lid of the trash can', message: `The can's lid` }),
];

/** The lids, and each seat with its supply and the die that it has thrown. */
export function PlainTable({ seats, view, dice, needed }: PlainTableProps): ReactNode {
  return (
    <section
      className="plain-table"
      aria-label={t({ comment: 'Read aloud: the part of the screen that shows the game', message: `Table` })}
    >
      {view.lids.map((lid, index) => (
        <ol key={LID_NAMES[index].id} className="plain-lid" aria-label={translate(LID_NAMES[index])}>
          {FACES.map((face) => {
            const die = lid[face - 1];
            return (
              <li key={face} className={!die && needed.includes(face) ? 'lit' : undefined}>
                <span aria-hidden="true">
                  {die ? <DieFace face={face} colour={seats[die.colour].colour} /> : <FreeSlot face={face} />}
                </span>
                <span className="unseen">
                  {die
                    ? t({ comment: 'Read aloud: a slot of the lid', message: `${face} is taken` })
                    : t({ comment: 'Read aloud: a slot of the lid', message: `${face} is free` })}
                </span>
              </li>
            );
          })}
        </ol>
      ))}
      <ol
        className="plain-seats"
        aria-label={t({ comment: 'Read aloud: the list of players', message: `Seats` })}
      >
        {seats.map((setup, seat) => {
          const die = dice.find((each) => each.seat === seat);
          return (
            <li key={setup.colour} className={view.turn === seat ? 'active' : undefined}>
              <PlayerName {...setup} />
              <b>
                {isOut(view, seat)
                  ? t({
                      comment:
                        'In place of the number of dice of a player who is out of the game. About 5 letters.',
                      message: `Out`,
                    })
                  : supplyOf(view, seat)}
              </b>
              <span className="plain-thrown">
                {die && (
                  <DieFace
                    face={die.face ?? 0}
                    colour={seats[die.colour].colour}
                    className={die.face ? '' : 'rolling'}
                  />
                )}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
