import { t } from '@lingui/core/macro';
import type { Samples } from '../../../match/game';
import { FaceChart } from '../../../ui/FaceChart';
import type { PlayerFigures } from '../../../ui/game-screen';
import { milliseconds } from '../model/words';
import { countFaces, median, minimum } from '../statistics';

export function diceStatistics({ faces = [], reactionsMs = [], penalties = [] }: Samples): PlayerFigures {
  return {
    figures: Object.fromEntries([
      [t`Best reaction`, milliseconds(minimum(reactionsMs))],
      [t`Median reaction`, milliseconds(median(reactionsMs))],
      [t({ comment: 'Label of a figure: how many times', message: `Caught waiting` }), penalties.length],
    ]),
    chart: <FaceChart counts={countFaces(faces)} />,
  };
}
