import type { Samples } from '../../../match/game';
import { FaceChart } from '../../../ui/FaceChart';
import type { PlayerFigures } from '../../../ui/game-screen';
import { countFaces, median, minimum } from '../statistics';

export function milliseconds(ms: number | null): string {
  return ms === null ? '–' : `${Math.round(ms)} ms`;
}

export function diceStatistics({ faces = [], reactionsMs = [], penalties = [] }: Samples): PlayerFigures {
  return {
    figures: {
      'Best reaction': milliseconds(minimum(reactionsMs)),
      'Median reaction': milliseconds(median(reactionsMs)),
      'Caught waiting': penalties.length,
    },
    chart: <FaceChart counts={countFaces(faces)} />,
  };
}
