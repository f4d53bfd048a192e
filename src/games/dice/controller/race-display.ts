/** What a controller shows of a race's model. It has room for one headline and one caption. */
import { t } from '@lingui/core/macro';
import { sentences } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import type { Seat } from '../../../match/rules';
import type { HudState } from '../model/hud-state';
import { describeNote } from '../model/notes';
import { HEADLINES, type RaceModel, statusOf } from '../model/race-model';
import type { PlainDie } from './plain-die';

export interface RaceDisplay {
  headline: string;
  caption: HudState['caption'];
  dice: PlainDie[];
  locked: boolean;
  /** Whether the seat's clock is running, so that a press would count. */
  canPlay: boolean;
}

/** The last volley's verdict goes at the next throw, as it would be taken for advice about the new die. */
function captionOf({ hud, race, names }: RaceModel, seat: Seat): HudState['caption'] {
  const { seats, caption } = hud.getState();
  const { note, extra } = seats[seat];
  if (!note || race.getState().stale.includes(seat)) return caption;
  const { full, tone } = describeNote(note, names);
  return { text: sentences(full, extra && describeNote(extra, names).short), tone };
}

export function raceDisplayOf(model: RaceModel): RaceDisplay {
  const { view, phase, hand, seats, banners, caption } = model.hud.getState();
  const { landed, locked: lockedSeats } = model.race.getState();
  const seat = model.session.seats.at(0);
  const status = statusOf(model, model.session.seats);
  const locked = seat !== undefined && lockedSeats.includes(seat);
  const photo =
    ['played', 'idle'].includes(status) &&
    banners.find(({ kind, seats: racers }) => kind === 'photo' && racers?.some((each) => each === seat));
  return {
    headline: locked
      ? t`Locked!`
      : hand
        ? t`Flick to throw`
        : photo
          ? photo.title
          : translate(HEADLINES[status]),
    caption: seat === undefined ? caption : captionOf(model, seat),
    dice: view.held.flatMap((die, each) =>
      die ? [{ ...die, seat: each, face: landed.includes(each) ? die.face : seats[each].face }] : [],
    ),
    locked,
    canPlay:
      seat !== undefined &&
      (phase === 'race' || (phase === 'scramble' && landed.includes(seat) && view.held[seat] !== null)),
  };
}
