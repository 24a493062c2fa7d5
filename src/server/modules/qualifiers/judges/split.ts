// Decides which judges see which entries.
import { groupBy } from "../../../../contract/group-by.ts";

interface Held {
  judgeId: number;
  userId: number;
  /** It has a score, or is expected to get one. */
  counts: boolean;
}

interface Split {
  /** In random order, so that each judge's share is a fair sample. */
  entries: number[];
  judges: number[];
  /** They get an entry only if it would otherwise have nobody. */
  reserves: number[];
  perEntry: number;
  held: Held[];
}

/** With one judge an entry, one in this many gets a second, so that judges can still be compared. */
const OVERLAP_EVERY = 5;

class Tally<Key> extends Map<Key, number> {
  of = (key: Key) => this.get(key) ?? 0;
  add = (key: Key, amount = 1) => this.set(key, this.of(key) + amount);
}

const pairOf = (a: number, b: number) => `${Math.min(a, b)}:${Math.max(a, b)}`;

/**
 * The cards to add. Each goes to the judge with the fewest, and among those to the one who shares the fewest
 * entries with the entry's other judges, so that everyone overlaps with everyone.
 */
export function splitField({ entries, judges, reserves, perEntry, held }: Split) {
  const [load, shared] = [new Tally<number>(), new Tally<string>()];
  const heldOf = groupBy(held, ({ userId }) => userId);
  for (const { judgeId, counts } of held) if (counts) load.add(judgeId);

  function choose(candidates: number[], count: number): number[] {
    if (count >= candidates.length) return candidates;
    const [rest, chosen, overlap] = [new Set(candidates), [] as number[], new Tally<number>()];
    while (chosen.length < count) {
      const next = [...rest].reduce((a, b) =>
        (load.of(b) - load.of(a) || overlap.of(b) - overlap.of(a)) < 0 ? b : a,
      );
      rest.delete(next);
      for (const other of rest) overlap.add(other, shared.of(pairOf(next, other)));
      for (const other of chosen) shared.add(pairOf(next, other));
      chosen.push(next);
    }
    return chosen;
  }

  return entries.flatMap((userId, index) => {
    const own = heldOf.get(userId) ?? [];
    const free = (ids: number[]) => ids.filter((id) => !own.some(({ judgeId }) => judgeId === id));
    const covered = own.filter(({ counts }) => counts).length;
    const wanted = perEntry === 1 && own.length === 0 && index % OVERLAP_EVERY === 0 ? 2 : perEntry;
    const usual = choose(free(judges), wanted - covered);
    const chosen = covered + usual.length > 0 ? usual : choose(free(reserves), 1);
    for (const judgeId of chosen) load.add(judgeId);
    return chosen.map((judgeId) => ({ judgeId, userId }));
  });
}
