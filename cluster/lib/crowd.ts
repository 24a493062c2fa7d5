// People who vote, tip and battle, try again until they get an answer, and remember what they were told.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import { BATTLE_LIMITS, hasEnded } from "../../src/contract/battles.ts";
import { pay } from "../../src/server/modules/ledger/index.ts";
import { transact } from "../../src/server/platform/database/index.ts";
import type { Platform } from "../../src/server/platform/platform.ts";
import type { Dice } from "./dice.ts";
import { addClip, addPeople, type Person } from "./people.ts";
import { until } from "./service.ts";

export const GRANT = 1_000_000;
export const STAKES = { entryFee: 500, prize: 701, runnerUpPrize: 300, bonus: 0 };
const FANS = 2_000;
/** The fans who have credits. They tip, host and enter. */
const PLAYERS = 200;
const AT_ONCE = { voters: 16, tippers: 4, battles: 8 };
const PAUSE_MS = 50;
const RETRY_MS = 300;
const ANSWER_LIMIT_MS = 60_000;

interface Reply<Body> {
  status: number;
  body: Body & { code?: string };
  /** An earlier try got no answer, so it may have been carried out. */
  wasRetried: boolean;
}

export interface ToldVote {
  battleId: number;
  userId: number;
  entryId: number;
  /** `unknown`: a try got no answer, and voting closed before the next. */
  fate: "stored" | "refused" | "unknown";
  receipt?: string;
}

export class Crowd {
  readonly votes: ToldVote[] = [];
  readonly tips: { id: number; from: number; to: number; amount: number }[] = [];
  readonly playedIds: number[] = [];
  /** Answers that no fault excuses. */
  readonly faults: string[] = [];
  players: Person[] = [];
  retries = 0;
  /** From a request's first try to its answer. */
  longestWaitMs = 0;
  readonly #site: Platform;
  readonly #nodes: string[];
  readonly #dice: Dice;
  readonly #live = new Set<{ battle: Battle; turnout: number }>();
  #fans: Person[] = [];
  #isLeaving = false;

  constructor(site: Platform, nodes: string[], dice: Dice) {
    this.#site = site;
    this.#nodes = nodes;
    this.#dice = dice;
  }

  /** Seeds the people, and returns the way to set them going until `leave` is called. */
  async gather(): Promise<() => Promise<unknown>> {
    const site = this.#site;
    this.#fans = await addPeople(site, FANS);
    this.players = this.#fans.slice(0, PLAYERS);
    for (const { id } of this.players) {
      const grant = { key: `chaos:${id}`, kind: "grant", memo: "To play with", amount: GRANT } as const;
      await transact(site.db, (tx) => pay(site, tx, { ...grant, from: "treasury", to: id }));
    }
    return () =>
      Promise.all([
        ...this.#keepDoing(AT_ONCE.voters, () => this.#voteSomewhere()),
        ...this.#keepDoing(AT_ONCE.tippers, () => this.#tip()),
        ...this.#keepDoing(AT_ONCE.battles, () => this.#playBattle()),
      ]);
  }

  leave(): void {
    this.#isLeaving = true;
  }

  /** A live battle with stakes. With `isReviewShort`, a worker settles it and nobody need accept. */
  async stageBattle(roundSeconds: number, isReviewShort: boolean) {
    const [host, ...entrants] = this.#dice.shuffle(this.players).slice(0, 3);
    const terms = { title: "Chaos", arena: "dance", votingMode: "timed", roundSeconds, ...STAKES };
    // A retry can leave a second, empty battle. Its prizes stay in escrow, which the audit expects.
    const { id } = (await this.#ask<Battle>(host, "/api/battles", terms)).body;
    if (isReviewShort) {
      const shorten = this.#site.db.updateTable("battles").set({ reviewSeconds: 1 }).where("id", "=", id);
      await until("the database", () => shorten.execute());
    }
    for (const entrant of entrants) {
      const mediaId = await until("a clip", () => addClip(this.#site, entrant));
      await this.#ask(entrant, `/api/battles/${id}/entries`, { mediaId }, { onRetry: [409] });
    }
    this.playedIds.push(id);
    return { battle: await this.awaitBattle(id, ({ status }) => status !== "open"), entrants };
  }

  awaitBattle(id: number, isDue: (battle: Battle) => boolean): Promise<Battle> {
    return until(`battle ${id} to move on`, async () => {
      const { body } = await this.#ask<Battle>(undefined, `/api/battles/${id}`);
      return isDue(body) ? body : sleep(500, null);
    });
  }

  async vote({ id: battleId, entries }: Battle, place: number): Promise<void> {
    const fan = this.#fans[PLAYERS + place];
    if (!fan) return;
    const vote = { battleId, entryId: this.#dice.pick(entries).id };
    const reply = await this.#ask<{ receipt?: string }>(fan, "/api/battles/vote", vote, { always: [409] });
    const { code, receipt } = reply.body;
    if (code === "already_voted" && !reply.wasRetried) this.faults.push(`Fan ${fan.id} had not voted.`);
    const whenClosed = reply.wasRetried ? "unknown" : "refused";
    const fate = receipt || code === "already_voted" ? "stored" : whenClosed;
    this.votes.push({ ...vote, userId: fan.id, fate, receipt });
  }

  #keepDoing(count: number, act: () => Promise<void>): Promise<void>[] {
    return Array.from({ length: count }, async () => {
      while (!this.#isLeaving) {
        await act().catch((error) => this.faults.push(`${error.message} ${error.cause ?? ""}`));
        await sleep(PAUSE_MS);
      }
    });
  }

  async #voteSomewhere(): Promise<void> {
    if (this.#live.size === 0) return;
    const live = this.#dice.pick([...this.#live]);
    await this.vote(live.battle, live.turnout++);
  }

  async #tip(): Promise<void> {
    const [from, to] = this.#dice.shuffle(this.players) as [Person, Person];
    const amount = 1 + this.#dice.roll(100);
    const { body } = await this.#ask<{ id: number }>(from, "/api/tips", { toUserId: to.id, amount });
    this.tips.push({ id: body.id, from: from.id, to: to.id, amount });
  }

  async #playBattle(): Promise<void> {
    const isReviewShort = this.#dice.roll(2) === 0;
    const seconds = BATTLE_LIMITS.minRoundSeconds + this.#dice.roll(8);
    const { battle, entrants } = await this.stageBattle(seconds, isReviewShort);
    const live = { battle, turnout: 0 };
    this.#live.add(live);
    await this.awaitBattle(battle.id, ({ status }) => status !== "live").finally(() =>
      this.#live.delete(live),
    );
    if (!isReviewShort) {
      const accept = (entrant: Person) =>
        this.#ask(entrant, `/api/battles/${battle.id}/accept`, {}, { always: [409] });
      await Promise.all(entrants.map(accept));
    }
    await this.awaitBattle(battle.id, ({ status }) => hasEnded(status));
  }

  /** A POST if it has a body. Each try goes to any node, under the same Idempotency-Key. */
  async #ask<Body>(
    person: Person | undefined,
    path: string,
    body?: object,
    refusals: { always?: number[]; onRetry?: number[] } = {},
  ): Promise<Reply<Body>> {
    const headers = {
      cookie: person?.cookie ?? "",
      "content-type": "application/json",
      "idempotency-key": randomUUID(),
    };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const askedAt = performance.now();
    let tries = 0;
    const reply = await until(
      `an answer to ${path}`,
      async () => {
        const wasRetried = tries++ > 0;
        if (wasRetried) this.retries++;
        const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
        const response = await fetch(this.#dice.pick(this.#nodes) + path, { ...request, signal });
        const { status } = response;
        const answer = JSON.parse((await response.text()) || "{}");
        if (status === 500) this.faults.push(`${path} answered 500.`);
        if (status >= 500 || status === 429) throw new Error(`The last answer was ${status}.`);
        return { status, body: answer, wasRetried };
      },
      RETRY_MS,
    );
    this.longestWaitMs = Math.max(this.longestWaitMs, performance.now() - askedAt);
    const allowed = [...(refusals.always ?? []), ...((reply.wasRetried && refusals.onRetry) || [])];
    if (reply.status < 300 || allowed.includes(reply.status)) return reply;
    throw new Error(`${path} answered ${reply.status} ${reply.body.code}.`);
  }
}
