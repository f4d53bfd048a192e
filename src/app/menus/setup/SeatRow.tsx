import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GAMES } from '../../../games/definitions';
import type { ColourId } from '../../../match/colours';
import { BOT_LEVELS } from '../../../match/game';
import type { MatchSetup } from '../../../match/record';
import { newBot, type SeatSetup } from '../../../match/seat';
import { shownName } from '../../../presentation/names';
import { players } from '../../../storage/browser';
import { botLevelName } from '../../../ui/bot-level-name';
import { SeatBadge } from '../../../ui/PlayerName';
import { usePlayers } from '../../../ui/use-players';
import { AidFields, ColourField, FinishField, recoloured } from '../SeatFields';
import { withNewPlayer, withPlayer } from '../seat-players';
import { SeatName } from './SeatName';

interface SeatRowProps {
  index: number;
  setup: MatchSetup;
  onChange(seats: SeatSetup[]): void;
}

export function SeatRow({ index, setup: { game, seats }, onChange }: SeatRowProps): ReactNode {
  const { usesActionKeys, hasDice, hasBotLevels } = GAMES[game];
  const profiles = usePlayers();
  const seat = seats[index];
  const owner = t`Seat ${{ number: index + 1 }}`;
  const change = (part: Partial<SeatSetup>): void => onChange(seats.with(index, { ...seat, ...part }));

  /** `choice` is a profile's id, a bot's level, or empty for a new player. */
  function setPlayer(choice: string): void {
    const profile = profiles.find(({ id }) => id === choice);
    if (profile) onChange(withPlayer(seats, index, profile));
    else if (choice === '') onChange(withNewPlayer(seats, index));
    else if (seat.bot) change({ bot: choice });
    else
      onChange(seats.with(index, { ...newBot(seats.toSpliced(index, 1)), colour: seat.colour, bot: choice }));
  }

  /** Whoever had the colour gets this seat's in exchange. */
  function setColour(colour: ColourId): void {
    const next = seats.map((other) => {
      if (other !== seat && other.colour !== colour) return other;
      const part = recoloured(other, other === seat ? colour : seat.colour);
      if (other.player)
        players.update(other.player, part.name === other.name ? { colour: part.colour } : part);
      return { ...other, ...part };
    });
    onChange(next);
  }

  return (
    <li className="seat-row">
      <SeatBadge colour={seat.colour} />
      <select
        className="seat-player"
        aria-label={t({ comment: 'Names a field. The owner is "Seat 2".', message: `${owner} player` })}
        value={seat.bot ?? seat.player ?? ''}
        onChange={(event) => setPlayer(event.target.value)}
      >
        {profiles.map(({ id, name }) => (
          <option key={id} value={id} disabled={seats.some((other) => other !== seat && other.player === id)}>
            {shownName(name)}
          </option>
        ))}
        <option value="">{t`New player`}</option>
        {(hasBotLevels ? BOT_LEVELS : [seat.bot ?? 'normal']).map((level) => (
          <option key={level} value={level}>
            {hasBotLevels ? botLevelName(level) : t`Bot`}
          </option>
        ))}
      </select>
      <SeatName seats={seats} index={index} onChange={onChange} />
      <ColourField owner={owner} seat={seat} onChange={setColour} />
      {hasDice && <FinishField owner={owner} seat={seat} onChange={change} />}
      {usesActionKeys && (
        <span className="seat-help">
          {!seat.bot && <AidFields owner={owner} seat={seat} onChange={change} />}
        </span>
      )}
    </li>
  );
}
