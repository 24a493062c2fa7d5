// People who vote, tip and battle, and remember what they were told.
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import { BATTLE_LIMITS, hasEnded } from "../../src/contract/battles.ts";
import { pay } from "../../src/server/modules/ledger/index.ts";
import { transact } from "../../src/server/platform/database/index.ts";
import type { Platform } from "../../src/server/platform/platform.ts";
import type { Caller, ToldVote } from "./caller.ts";
import type { Dice } from "./dice.ts";
import { addClip, addPeople, type Person } from "./people.ts";
import { until } from "./service.ts";

export const TITLE = "Chaos";
export const GRANT = 1_000_000;
export const STAKES = { entryFee: 500, prize: 701, runnerUpPrize: 300, bonus: 0 };
const FANS = 2_000;
/** The fans who have credits. They tip, host and enter. */
const PLAYERS = 200;
const AT_ONCE = { voters: 16, tippers: 4, battles: 8 };
const PAUSE_MS = 50;

export class Crowd {
  readonly votes: (ToldVote & { userId: number })[] = [];
  readonly tips: { id: number; from: number; to: number; amount: number }[] = [];
  readonly playedIds: number[] = [];
  players: Person[] = [];
  fans: Person[] = [];
  readonly #site: Platform;
  readonly #caller: Caller;
  readonly #dice: Dice;
  readonly #live = new Set<{ battle: Battle; turnout: number }>();

  constructor(site: Platform, caller: Caller, dice: Dice) {
    this.#site = site;
    this.#caller = caller;
    this.#dice = dice;
  }

  /** Seeds the people, and returns the way to set them going until the caller leaves. */
  async gather(): Promise<() => Promise<unknown>> {
    const site = this.#site;
    this.fans = await addPeople(site, FANS);
    this.players = this.fans.splice(0, PLAYERS);
    for (const { id } of this.players) {
      const grant = { key: `chaos:${id}`, kind: "grant", memo: "To play with", amount: GRANT } as const;
      await transact(site.db, (tx) => pay(site, tx, { ...grant, from: "treasury", to: id }));
    }
    return () =>
      Promise.all([
        this.#caller.keepDoing(AT_ONCE.voters, PAUSE_MS, () => this.#voteSomewhere()),
        this.#caller.keepDoing(AT_ONCE.tippers, PAUSE_MS, () => this.#tip()),
        this.#caller.keepDoing(AT_ONCE.battles, PAUSE_MS, () => this.#playBattle()),
      ]);
  }

  /** A live battle with stakes. With `isReviewShort`, a worker settles it and nobody need accept. */
  async stageBattle(roundSeconds: number, isReviewShort: boolean) {
    const [host, ...entrants] = this.#dice.shuffle(this.players).slice(0, 3);
    const terms = { title: TITLE, arena: "dance", votingMode: "timed", roundSeconds, ...STAKES };
    // A retry can leave a second, empty battle. Its prizes stay in escrow, which the audit expects.
    const { id } = (await this.#caller.ask<Battle>(host, "/api/battles", terms)).body;
    if (isReviewShort) {
      const shorten = this.#site.db.updateTable("battles").set({ reviewSeconds: 1 }).where("id", "=", id);
      await until("the database", () => shorten.execute());
    }
    for (const entrant of entrants) {
      const mediaId = await until("a clip", () => addClip(this.#site, entrant));
      await this.#caller.ask(entrant, `/api/battles/${id}/entries`, { mediaId }, { onRetry: [409] });
    }
    this.playedIds.push(id);
    return { battle: await this.#awaitBattle(id, ({ status }) => status !== "open"), entrants };
  }

  #awaitBattle(id: number, isDue: (battle: Battle) => boolean): Promise<Battle> {
    return this.#caller.poll(`/api/battles/${id}`, isDue);
  }

  async vote({ id: battleId, entries }: Battle, place: number): Promise<void> {
    const fan = this.fans[place];
    if (!fan) return;
    const told = await this.#caller.vote(fan, { battleId, entryId: this.#dice.pick(entries).id });
    this.votes.push({ ...told, userId: fan.id });
  }

  async #voteSomewhere(): Promise<void> {
    if (this.#live.size === 0) return;
    const live = this.#dice.pick([...this.#live]);
    await this.vote(live.battle, live.turnout++);
  }

  async #tip(): Promise<void> {
    const [from, to] = this.#dice.shuffle(this.players) as [Person, Person];
    const amount = 1 + this.#dice.roll(100);
    const { body } = await this.#caller.ask<{ id: number }>(from, "/api/tips", { toUserId: to.id, amount });
    this.tips.push({ id: body.id, from: from.id, to: to.id, amount });
  }

  async #playBattle(): Promise<void> {
    const isReviewShort = this.#dice.roll(2) === 0;
    const seconds = BATTLE_LIMITS.minRoundSeconds + this.#dice.roll(8);
    const { battle, entrants } = await this.stageBattle(seconds, isReviewShort);
    const live = { battle, turnout: 0 };
    this.#live.add(live);
    await this.#awaitBattle(battle.id, ({ status }) => status !== "live").finally(() =>
      this.#live.delete(live),
    );
    if (!isReviewShort) {
      const accept = (entrant: Person) =>
        this.#caller.ask(entrant, `/api/battles/${battle.id}/accept`, {}, { always: [409] });
      await Promise.all(entrants.map(accept));
    }
    await this.#awaitBattle(battle.id, ({ status }) => hasEnded(status));
  }
}
