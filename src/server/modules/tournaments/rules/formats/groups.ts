// Round robin, in one group or several.
import { countGroups, countRounds, roundsOf, roundsToMeetAll } from "../../../../../contract/stages.ts";
import { byPlace, type Format, type Pairing, type Play, type Ranked } from "./format.ts";
import { type Row, rankTable } from "./table.ts";

/** Seeds are dealt there and back, so that the groups are as even as they can be. */
function deal({ terms, field }: Play): number[][] {
  const count = countGroups(terms.groups ?? 1, field.length);
  const groupOf = (index: number) => Math.min(index % (2 * count), 2 * count - 1 - (index % (2 * count)));
  return Array.from({ length: count }, (_, group) => field.filter((_, index) => groupOf(index) === group));
}

/** The circle method: the top seed stays put and the rest turn, so that the top two meet last. */
function meetings(members: number[], round: number): [number, number][] {
  const turns = roundsToMeetAll(members.length);
  if (round > turns) return [];
  const at = (position: number) => members[position === 0 ? 0 : 1 + ((position - round + turns) % turns)];
  return Array.from({ length: (turns + 1) / 2 }, (_, pair) => [at(pair), at(turns - pair)]).flatMap(
    ([a, b]) => (a && b ? [members.indexOf(a) < members.indexOf(b) ? [a, b] : [b, a]] : []),
  );
}

function pairings(play: Play): Pairing[] {
  const [groups, resultAt] = [deal(play), byPlace(play.matches)];
  const busy = new Set<number>();
  return roundsOf(play.terms, play.field.length).flatMap((label) =>
    groups
      .flatMap((members, group) => meetings(members, label.round).map((sides) => ({ sides, group })))
      .map(({ sides, group }, slot): Pairing => {
        const { decision = null, winnerUserId = null } = resultAt({ round: label.round, slot }) ?? {};
        const isReady = sides.every((side) => !busy.has(side));
        if (!decision) for (const side of sides) busy.add(side);
        return {
          round: label.round,
          slot,
          label,
          sides,
          group,
          isBye: false,
          isReady,
          isDecided: decision !== null,
          winnerUserId,
        };
      }),
  );
}

/** Groups can differ in size, so those with the same place in theirs are compared by points per match. */
function standings(play: Play): Ranked[] {
  const { field, gone } = play;
  const perMatch = ({ record }: Row) => record.points / Math.max(1, record.played);
  return deal(play)
    .flatMap((members, group) =>
      rankTable(play, members).map((row) => ({ ...row, group, groupPlace: row.place })),
    )
    .sort(
      (a, b) =>
        Number(gone.has(a.userId)) - Number(gone.has(b.userId)) ||
        a.groupPlace - b.groupPlace ||
        perMatch(b) - perMatch(a) ||
        b.record.share - a.record.share ||
        field.indexOf(a.userId) - field.indexOf(b.userId),
    )
    .map((row, index) => ({ ...row, place: index + 1 }));
}

export const groups: Format = { pairings, standings };

/** Seeds a bracket. Those with the same place in their groups change seeds where that saves an instant rematch. */
export function keepGroupsApart(through: Ranked[]): Ranked[] {
  const seeded = [...through];
  const last = 2 ** countRounds(seeded.length) - 1;
  const meetsOwnGroup = (index: number) =>
    seeded[index]?.group !== undefined && seeded[index]?.group === seeded[last - index]?.group;
  function swap(a: number, b: number): void {
    const [first, second] = [seeded[a], seeded[b]];
    if (first && second) [seeded[a], seeded[b]] = [second, first];
  }
  for (let index = (last + 1) / 2; index < seeded.length; index++) {
    for (let other = (last + 1) / 2; other < seeded.length && meetsOwnGroup(index); other++) {
      if (seeded[other]?.groupPlace !== seeded[index]?.groupPlace) continue;
      swap(index, other);
      if (meetsOwnGroup(index) || meetsOwnGroup(other)) swap(index, other);
    }
  }
  return seeded;
}
