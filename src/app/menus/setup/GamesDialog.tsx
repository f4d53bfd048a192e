import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { GAME_IDS } from '../../../games/definitions';
import { titleEntries } from '../../../games/screens';
import type { MatchSetup } from '../../../match/record';
import { Dialog } from '../../../ui/Dialog';
import { switchGame } from '../default-setup';
import { CupButton, GameTile, type Tile, tileOf } from './GameTile';
import { SetupDialog } from './SetupDialog';

interface GamesDialogProps {
  initial: MatchSetup;
  extraTiles: Tile[];
  onStart(setup: MatchSetup): void;
  onPractise(setup: MatchSetup): void;
  onCup(): void;
  onClose(): void;
}

/** The games as tiles, and then the set-up of the one that is chosen. */
export function GamesDialog({ initial, extraTiles, onCup, onClose, ...starts }: GamesDialogProps): ReactNode {
  // Looking at another game changes nothing in `chosen`, so coming back finds everything as it was.
  const [chosen, setChosen] = useState(initial);
  const [game, setGame] = useState<string>();
  if (!game) {
    return (
      <Dialog title={t`Games`} wide onClose={onClose} beside={<CupButton onClick={onCup} />}>
        <div className="tiles">
          {[...GAME_IDS.map((id) => tileOf(id, () => setGame(id))), ...extraTiles].map((tile) => (
            <GameTile key={tile.title} {...tile} />
          ))}
        </div>
      </Dialog>
    );
  }
  const fitted = switchGame(chosen, game);
  // The first set-up may have options that the dialog doesn't offer, such as the first seat.
  const options = game === initial.game ? { ...initial.options, ...fitted.options } : fitted.options;
  const earned = titleEntries.earnedOptions(fitted);
  for (const { key } of earned) if (key in chosen.options) options[key] = chosen.options[key];
  return (
    <SetupDialog
      setup={{ ...fitted, options }}
      earned={earned}
      onSeats={(change) => setChosen((now) => ({ ...now, game, seats: change(switchGame(now, game).seats) }))}
      onOptions={(changed) => setChosen({ ...chosen, options: { ...chosen.options, ...changed } })}
      onClose={() => setGame(undefined)}
      {...starts}
    />
  );
}
