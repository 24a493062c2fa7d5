// Makes calls as a patient client does: each try goes to any node, under the same Idempotency-Key, until one is answered.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dice } from "./dice.ts";
import type { Person } from "./people.ts";
import { until } from "./service.ts";

const POLL_MS = 500;
const RETRY_MS = 300;
const ANSWER_LIMIT_MS = 60_000;

interface Reply<Body> {
  status: number;
  body: Body & { code?: string };
  /** An earlier try got no answer, so it may have been carried out. */
  wasRetried: boolean;
}

/** `unknown`: a try got no answer, and the next was refused for coming too late. */
type Fate = "stored" | "refused" | "unknown";

export class Caller {
  /** Answers that no fault excuses. */
  readonly faults: string[] = [];
  retries = 0;
  /** From a request's first try to its answer. */
  longestWaitMs = 0;
  readonly #nodes: string[];
  readonly #dice: Dice;
  #isLeaving = false;

  constructor(nodes: string[], dice: Dice) {
    this.#nodes = nodes;
    this.#dice = dice;
  }

  /** Repeats `act`, `count` at a time, until `leave` is called. */
  keepDoing(count: number, pauseMs: number, act: (lane: number) => Promise<void>): Promise<unknown> {
    const repeat = async (lane: number) => {
      while (!this.#isLeaving) {
        await act(lane).catch((error) => this.faults.push(`${error.message} ${error.cause ?? ""}`));
        await sleep(pauseMs);
      }
    };
    return Promise.all(Array.from({ length: count }, (_, lane) => repeat(lane)));
  }

  leave(): void {
    this.#isLeaving = true;
  }

  /** A POST if it has a body. */
  async ask<Body>(
    person: Person | undefined,
    path: string,
    body?: object,
    refusals: { always?: number[]; onRetry?: number[] } = {},
  ): Promise<Reply<Body>> {
    const headers = {
      cookie: person?.cookie ?? "",
      "content-type": "application/json",
      "idempotency-key": randomUUID(),
      // So that the guests aren't one network, which has a limit.
      "x-forwarded-for": `10.${this.#dice.roll(250)}.${this.#dice.roll(250)}.1`,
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

  /** Reads a path until what it gives is due. */
  poll<Body>(
    path: string,
    isDue: (body: Body) => unknown,
    { reader, limitMs }: { reader?: Person; limitMs?: number } = {},
  ): Promise<NonNullable<Body>> {
    return until(
      `${path} to move on`,
      async () => {
        const { body } = await this.ask<Body>(reader, path);
        if (isDue(body)) return body;
        throw new Error(`It stayed ${JSON.stringify(body)}`);
      },
      POLL_MS,
      limitMs,
    );
  }

  /** Votes for the first time in this battle, as a guest if there is no `voter`. */
  async vote(voter: Person | undefined, vote: { battleId: number; entryId: number }) {
    const reply = await this.ask<{ receipt?: string }>(voter, "/api/battles/vote", vote, { always: [409] });
    const { code, receipt } = reply.body;
    if (code === "already_voted" && !reply.wasRetried)
      this.faults.push("A first vote was taken for a second.");
    const whenClosed = reply.wasRetried ? "unknown" : "refused";
    const fate: Fate = receipt || code === "already_voted" ? "stored" : whenClosed;
    return { ...vote, fate, receipt };
  }
}

export type ToldVote = Awaited<ReturnType<Caller["vote"]>>;
