import { selectOrdinal, t } from '@lingui/core/macro';

/** As in "2nd". */
export function placeName(place: number): string {
  return t({
    comment: 'A place in a ranking, as short as possible',
    message: selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' }),
  });
}
