// A made-up crowd, judging made-up entries through the real dealer and the real ranking.
import { rate } from "../../../../../contract/qualifiers/by-crowd.ts";
import { PAIR_LIMITS } from "../../../../../contract/qualifiers/pair-limits.ts";
import { fitAtOnce, type Picked, withRuns } from "../../../../../contract/qualifiers/strengths.ts";
import { seeded } from "../../../../testing/seeded.ts";
import { Dealer, type Dealt } from "../dealer.ts";

export interface Brigade {
  size: number;
  /** The true place of the entry that it always picks. */
  place: number;
  /**
   * `casual` members judge as many pairs as anyone, and `tireless` ones all that they are dealt. `hasty` ones go on
   * until they have picked their entry, and then leave. `sly` ones know the method, and answer `pairsMore` first.
   * `crafty` ones pick against their entry once it has won `pairsMore` times, so as not to look like fans.
   */
  habit: "casual" | "tireless" | "hasty" | "sly" | "crafty";
  pairsMore?: number;
}

export interface Scenario {
  entries: number;
  cut: number;
  /** By people outside the brigade. */
  judgements: number;
  method: "dealt" | "random" | "likes";
  brigade?: Brigade;
  seed: number;
}

const PAIRS_EACH = 10;
/** How far one person's liking strays from an entry's merit, where merits have a deviation of 1. */
const TASTE = 0.5;
const REFITS = 12;

const logistic = (value: number) => 1 / (1 + Math.exp(-value));

/** Returns the true places, from 1, of the entries in the order in which they were ranked, and the picks. */
export function simulate({ entries, cut, judgements, method, brigade, seed }: Scenario) {
  const random = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const shuffled = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  const merits = Array.from({ length: entries }, normal).sort((a, b) => b - a);
  const field = shuffled(merits.map((_, index) => index + 1));
  const crowd = shuffled([
    ...Array<undefined>(judgements / PAIRS_EACH).fill(undefined),
    ...Array<Brigade | undefined>(brigade?.size ?? 0).fill(brigade),
  ]);
  function newTaste() {
    const liking = new Map<number, number>();
    return (place: number) => {
      if (!liking.has(place)) liking.set(place, (merits[place - 1] ?? 0) + TASTE * normal());
      return liking.get(place) ?? 0;
    };
  }
  const made: Picked[] = [];

  if (method === "likes") {
    // The same watching: one clip for each pair, and one to start with. A brigade follows a link straight to its entry.
    const likes = crowd.flatMap((member) => {
      const liking = newTaste();
      if (member) return [member.place];
      const watched = shuffled(field).slice(0, PAIRS_EACH + 1);
      return watched.filter((place) => random() < logistic(liking(place) - 1));
    });
    const totals = new Map(field.map((place) => [place, likes.filter((liked) => liked === place).length]));
    return { ranking: field.toSorted((a, b) => (totals.get(b) ?? 0) - (totals.get(a) ?? 0)), picks: made };
  }

  function anyPair(): [number, number] {
    const first = Math.floor(random() * entries);
    return [first + 1, ((first + 1 + Math.floor(random() * (entries - 1))) % entries) + 1];
  }
  let dealer: Dealer | undefined;
  for (const [index, member] of crowd.entries()) {
    if (method === "dealt" && index % Math.ceil(crowd.length / REFITS) === 0)
      dealer = new Dealer(fitAtOnce(made, field), cut, random);
    const liking = newTaste();
    const history: Dealt[] = [];
    const picks: [number, number][] = [];
    const isKeen = member && member.habit !== "casual" && member.habit !== "crafty";
    while (picks.length < (isKeen ? PAIR_LIMITS.perVoter : PAIRS_EACH)) {
      const userIds = dealer ? dealer.deal(0, history) : anyPair();
      if (!userIds) break;
      const [a, b] = userIds;
      const hasFavourite = member && userIds.includes(member.place);
      const hides =
        member?.habit === "crafty" &&
        picks.filter(([winner]) => winner === member.place).length === member.pairsMore;
      const picksFirst = hasFavourite
        ? (a === member.place) !== hides
        : random() < logistic(liking(a) - liking(b));
      picks.push(picksFirst ? [a, b] : [b, a]);
      history.push({ userIds, winnerId: picksFirst ? a : b, isSkipped: false });
      if (member?.habit === "hasty" && hasFavourite) break;
      if (member?.habit === "sly" && picks.at(-1 - (member.pairsMore ?? 1))?.[0] === member.place) break;
    }
    made.push(...withRuns(picks));
  }
  return { ranking: rate(fitAtOnce(made, field)).map(({ userId }) => userId), picks: made };
}
