// The standings of a group or a Swiss stage: points, then the stated tie-breaks.
import { POINTS, TIE_BREAKS_OF, type TieBreak } from "../../../../../contract/stages.ts";
import type { Play, Ranked, StoredMatch } from "./format.ts";

export type Row = Ranked & Required<Pick<Ranked, "record">>;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function pointsIn({ winnerUserId, decision }: StoredMatch, userId: number): number {
  if (winnerUserId) return winnerUserId === userId ? POINTS.win : 0;
  return decision === "draw" ? POINTS.draw : 0;
}

const opponentIn = ({ sides: [top, bottom] }: StoredMatch, userId: number) => (top === userId ? bottom : top);

/** To one decimal, so that what is compared is what is shown. A match that nobody scored doesn't count. */
function averageShare(matches: StoredMatch[], userId: number): number {
  const shares = matches.flatMap(({ sides, score }) =>
    score && sum(score) > 0 ? (100 * (score[sides.indexOf(userId)] ?? 0)) / sum(score) : [],
  );
  return shares.length > 0 ? Math.round((10 * sum(shares)) / shares.length) / 10 : 50;
}

/** Those with equal values stay together, and the highest come first. */
function tiersBy(rows: Row[], measure: (row: Row) => number): Row[][] {
  const values = rows.map(measure);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((value) => rows.filter((_, index) => values[index] === value));
}

/** Ranks `members`, who are in seed order. Whoever has gone comes last, and their results stand. */
export function rankTable({ terms, matches, gone }: Play, members: number[]): Row[] {
  const matchesOf = new Map(members.map((userId): [number, StoredMatch[]] => [userId, []]));
  for (const match of matches)
    if (match.decision) for (const side of match.sides) matchesOf.get(side ?? 0)?.push(match);
  const own = (userId: number) => matchesOf.get(userId) ?? [];
  const pointsOf = (userId: number) => sum(own(userId).map((match) => pointsIn(match, userId)));

  const rows = members.map((userId): Row => {
    const earned = own(userId).map((match) => pointsIn(match, userId));
    const count = (points: number) => earned.filter((each) => each === points).length;
    const record = {
      played: earned.length,
      wins: count(POINTS.win),
      draws: count(POINTS.draw),
      losses: count(0),
      points: sum(earned),
      buchholz: sum(own(userId).map((match) => pointsOf(opponentIn(match, userId) ?? userId))),
      share: averageShare(own(userId), userId),
    };
    return { userId, place: 0, record };
  });

  function headToHead(level: Row[]): (row: Row) => number {
    const ids = new Set(level.map(({ userId }) => userId));
    const among = (userId: number) => own(userId).filter((match) => ids.has(opponentIn(match, userId) ?? 0));
    const hasMetAll = (userId: number) =>
      new Set(among(userId).map((match) => opponentIn(match, userId))).size === ids.size - 1;
    const applies = [...ids].every(hasMetAll);
    return ({ userId }) => (applies ? sum(among(userId).map((match) => pointsIn(match, userId))) : 0);
  }
  const measures: Record<TieBreak, (level: Row[]) => (row: Row) => number> = {
    buchholz: () => (row) => row.record.buchholz,
    head_to_head: headToHead,
    share: () => (row) => row.record.share,
    seed: () => (row) => -members.indexOf(row.userId),
  };

  function separate(level: Row[], [tieBreak, ...later]: TieBreak[]): Row[] {
    if (!tieBreak || level.length < 2) return level;
    return tiersBy(level, measures[tieBreak](level)).flatMap((tier, index) =>
      separate(tier, later).map((row, within) => (index > 0 && within === 0 ? { ...row, tieBreak } : row)),
    );
  }

  return tiersBy(rows, ({ userId }) => (gone.has(userId) ? 0 : 1))
    .flatMap((tier) => tiersBy(tier, ({ record }) => record.points))
    .flatMap((level) => separate(level, TIE_BREAKS_OF[terms.format] ?? []))
    .map((row, index) => ({ ...row, place: index + 1 }));
}
