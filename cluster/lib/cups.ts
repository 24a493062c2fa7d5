// Whole tournaments: members pick in a qualifier, guests vote in the final, and a webhook hears of it all.
import { setTimeout as sleep } from "node:timers/promises";
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import type { Pair } from "../../src/contract/api/qualifiers-pairs.ts";
import type { Tournament } from "../../src/contract/api/tournaments.ts";
import { BATTLE_LIMITS } from "../../src/contract/battles.ts";
import { recountQualifier } from "../../src/contract/qualifiers/record.ts";
import type { Platform } from "../../src/server/platform/platform.ts";
import type { Caller, ToldVote } from "./caller.ts";
import type { Dice } from "./dice.ts";
import { addClip, type Person } from "./people.ts";
import type { Receiver } from "./receiver.ts";
import { until } from "./service.ts";

const [ENTRANTS, PICKERS] = [5, 6];
const GUEST_PAUSE_MS = 50;
const TERMS = {
  title: "Cup",
  arena: "dance",
  size: 8,
  voters: "anyone",
  votingMode: "timed",
  roundSeconds: BATTLE_LIMITS.minRoundSeconds,
  stages: [{ format: "qualifier", advance: 2 }, { format: "knockout" }],
};

interface Cup {
  path: string;
  secret: string;
  /** A pick whose reply was lost has no receipt. */
  picks: { winnerId: number; receipt?: string }[];
  votes: ToldVote[];
  wasUnjudged?: boolean;
}

export class Cups {
  readonly played: Cup[] = [];
  readonly #site: Platform;
  readonly #caller: Caller;
  readonly #receiver: Receiver;
  readonly #dice: Dice;

  constructor(site: Platform, caller: Caller, receiver: Receiver, dice: Dice) {
    this.#site = site;
    this.#caller = caller;
    this.#receiver = receiver;
    this.#dice = dice;
  }

  /** From its making to its champion, with a cast drawn from `people`. */
  async play(people: Person[]): Promise<void> {
    const caller = this.#caller;
    const [host, ...others] = this.#dice.shuffle(people);
    const path = `/api/tournaments/${(await caller.ask<Tournament>(host, "/api/tournaments", TERMS)).body.id}`;
    const hook = { url: this.#receiver.origin + path };
    const { secret } = (await caller.ask<{ secret: string }>(host, `${path}/webhooks`, hook)).body;
    const cup: Cup = { path, secret, picks: [], votes: [] };
    for (const entrant of others.splice(0, ENTRANTS)) {
      const mediaId = await until("a clip", () => addClip(this.#site, entrant));
      await caller.ask(entrant, `${path}/entries`, { mediaId }, { onRetry: [409] });
    }
    await caller.ask(host, `${path}/start`, {}, { onRetry: [409] });
    await Promise.all(others.slice(0, PICKERS).map((fan) => this.#pickAll(cup, fan)));
    await caller.ask(host, `${path}/qualifier/close`, {}, { onRetry: [409] });

    const { matches } = await caller.poll<Tournament>(path, ({ matches }) => matches.at(-1)?.battleId);
    const battleId = Number(matches.at(-1)?.battleId);
    await this.#voteAsGuests(cup, battleId);
    const hasEnded = ({ status }: Tournament) => status === "completed";
    // A kill can take up the whole window, and a match with no votes waits for its host.
    const after = await caller.poll<Tournament>(
      path,
      (now) => hasEnded(now) || now.matches.at(-1)?.seedDecidesAt,
    );
    if (!hasEnded(after)) {
      cup.wasUnjudged = true;
      await caller.ask(host, `${path}/matches/${battleId}/advance`, {}, { onRetry: [409] });
      await caller.poll(path, hasEnded);
    }
    this.played.push(cup);
  }

  /** Call it once the jobs are done. It returns a sentence for each fault. */
  async audit(): Promise<string[]> {
    const faults = [];
    for (const cup of this.played) {
      const checks = {
        "picks are not those in its record": await this.#hasItsPicks(cup),
        "guests' votes are not those stored": await this.#hasItsVotes(cup),
        "webhook did not get each event once, in order": this.#hasItsEvents(cup),
      };
      for (const [fault, isSound] of Object.entries(checks))
        if (!isSound) faults.push(`${cup.path}: its ${fault}.`);
    }
    return faults;
  }

  async #pickAll({ path, picks }: Cup, fan: Person): Promise<void> {
    const deal = async () => (await this.#caller.ask<Pair | null>(fan, `${path}/pair`)).body;
    for (let pair = await deal(); pair; pair = await deal()) {
      const winnerId = this.#dice.pick(pair.entries).userId;
      const pick = { id: pair.id, winnerUserId: winnerId };
      const { body } = await this.#caller.ask<{ receipt?: string }>(fan, `${path}/pair`, pick, {
        onRetry: [409],
      });
      picks.push({ winnerId, receipt: body.receipt });
    }
  }

  async #voteAsGuests({ votes }: Cup, battleId: number): Promise<void> {
    const { entries } = await this.#caller.poll<Battle>(
      `/api/battles/${battleId}`,
      ({ status }) => status !== "open",
    );
    do {
      votes.push(await this.#caller.vote(undefined, { battleId, entryId: this.#dice.pick(entries).id }));
      await sleep(GUEST_PAUSE_MS);
    } while (votes.at(-1)?.fate === "stored");
  }

  async #hasItsPicks({ path, picks }: Cup): Promise<boolean> {
    const { body } = await this.#caller.ask(undefined, `${path}/qualifier/ballots`);
    const { record } = await recountQualifier(new Blob([JSON.stringify(body)]).stream());
    const signed = "picks" in record.evidence ? record.evidence.picks : [];
    const winners = new Map(signed.map(([winnerId, , , , receipt]) => [receipt, winnerId]));
    return (
      signed.length === picks.length &&
      picks.every(({ winnerId, receipt }) => !receipt || winners.get(receipt) === winnerId)
    );
  }

  /** A guest has no name to look for, so a vote with no receipt is found by the count. */
  async #hasItsVotes({ votes, wasUnjudged }: Cup): Promise<boolean> {
    const rows = await this.#site.db
      .selectFrom("votes")
      .select(["receipt", "entryId"])
      .where("battleId", "=", Number(votes[0]?.battleId))
      .execute();
    const stored = new Map(rows.map(({ receipt, entryId }) => [receipt, entryId]));
    const count = (wanted: ToldVote["fate"]) => votes.filter(({ fate }) => fate === wanted).length;
    const spare = rows.length - count("stored");
    return (
      Boolean(wasUnjudged) === (rows.length === 0) &&
      spare >= 0 &&
      spare <= count("unknown") &&
      votes.every(({ receipt, entryId }) => !receipt || stored.get(receipt) === entryId)
    );
  }

  /** Events follow from the tournament's state, so a match that ends before a worker looks was never live. */
  #hasItsEvents({ path, secret }: Cup): boolean {
    const events = this.#receiver.eventsAt(path, secret).join(" ");
    return /^tournament.started stage.completed (match.live )*match.completed stage.completed tournament.completed$/.test(
      events,
    );
  }
}
