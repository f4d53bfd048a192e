/** One award for everyone, each of them true. */
import type { AwardSpec } from '../match/cup-terms';
import type { GameCatalogue } from '../match/game';
import type { Cup } from './schema';

export interface Award {
  spec: AwardSpec;
  value: number;
  /** 1 if nobody at the table did better. Someone who was best at nothing gets what they came nearest to. */
  rank: number;
}

function figureOf({ played }: Cup, id: string, { id: award, goesTo }: AwardSpec): number | undefined {
  const figures = played.flatMap(
    ({ results }) => results.find((each) => each.id === id)?.figures[award] ?? [],
  );
  if (figures.length === 0) return undefined;
  if (goesTo === 'total') return figures.reduce((sum, each) => sum + each);
  return goesTo === 'highest' ? Math.max(...figures) : Math.min(...figures);
}

/** Every award that each seat has a figure for, with the best claims first. */
function claimsOf(cup: Cup, games: GameCatalogue): Award[][] {
  const specs = new Map(
    Object.values(games)
      .flatMap((game) => game.cup?.awards ?? [])
      .map((spec) => [spec.id, spec]),
  );
  const claims = cup.table.map((): Award[] => []);
  for (const spec of specs.values()) {
    const values = cup.table.map(({ id }) => figureOf(cup, id, spec));
    for (const [seat, value] of values.entries()) {
      if (value === undefined) continue;
      const better = values.filter((other = value) =>
        spec.goesTo === 'lowest' ? other < value : other > value,
      );
      claims[seat].push({ spec, value, rank: better.length + 1 });
    }
  }
  return claims.map((own) => own.sort((a, b) => a.rank - b.rank));
}

/** By seat, with no award given twice. It is undefined only for someone who played no game themselves. */
export function awardsOf(cup: Cup, games: GameCatalogue): (Award | undefined)[] {
  const claims = claimsOf(cup, games);
  const given: (Award | undefined)[] = claims.map(() => undefined);

  /** A seat may take another's award, if that seat can have a different one that it has as good a claim to. */
  function give(seat: number, worstRank: number, asked: Set<AwardSpec>): boolean {
    const holderOf = ({ spec }: Award): number => given.findIndex((award) => award?.spec === spec);
    const wanted = claims[seat].filter(({ rank }) => rank <= worstRank);
    for (const award of [...wanted.filter((each) => holderOf(each) < 0), ...wanted]) {
      if (asked.has(award.spec)) continue;
      asked.add(award.spec);
      const holder = holderOf(award);
      if (holder >= 0 && !give(holder, given[holder]?.rank ?? 1, asked)) continue;
      given[seat] = award;
      return true;
    }
    return false;
  }

  for (let rank = 1; rank <= claims.length; rank++) {
    for (const seat of claims.keys()) if (!given[seat]) give(seat, rank, new Set());
  }
  return given;
}
