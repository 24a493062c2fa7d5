import type { FastifyRequest } from "fastify";
import type { Vote } from "../../../contract/api/battles.ts";
import { msg } from "../../../contract/words.ts";
import { inBatches } from "../../platform/batches.ts";
import { badInput, conflict, forbidden, notFound, type Refusal } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Ballot, type IfLocked, type Rejection, writeBallots } from "../battles/index.ts";
import { newReceipt } from "./receipts.ts";
import { createTracer } from "./traces.ts";
import { readWatchPass } from "./watch-pass.ts";

const MAX_BATCH = 1_000;
const MAX_WAITING = 20_000;

const REFUSALS: Record<Rejection, () => Refusal> = {
  no_battle: () => notFound(msg("That battle doesn't exist.")),
  // After waiting for the lock, this can only mean that the battle has gone.
  locked: () => notFound(msg("That battle doesn't exist.")),
  no_entry: () => badInput("unknown_entry", msg("That entry isn't in this battle.")).about("entryId"),
  suspended: () => forbidden("suspended", msg("A suspended account can't vote.")),
  involved: () => forbidden("involved", msg("The host, entrants and judges can't vote in their own battle.")),
  voting_closed: () => conflict("voting_closed", msg("Voting isn't open in this battle.")),
  wrong_round: () => conflict("wrong_round", msg("That round isn't the one being voted on.")),
  email_not_verified: () =>
    forbidden("email_not_verified", msg("This battle takes votes only from verified emails.")),
  account_too_new: () =>
    forbidden("account_too_new", msg("This battle takes votes only from accounts older than itself.")),
  not_watched: () => forbidden("not_watched", msg("Watch both clips before you vote in this battle.")),
  already_voted: () => conflict("already_voted", msg("You have already voted, and a vote is final.")),
};

/** Returns the function that casts a vote. It gives the receipt only once the vote is on disk. */
export function createBallotBox(platform: Platform) {
  const { db, crowdDb, push } = platform;
  const tracesOf = createTracer(platform);

  async function write(ballots: Ballot[], ifLocked: IfLocked) {
    const rejections = await writeBallots(crowdDb, ballots, ifLocked);
    const counted = ballots.filter((_, index) => !rejections[index]);
    for (const id of new Set(counted.map(({ battleId }) => battleId))) push.signal(db, `battle:${id}`);
    return rejections;
  }
  const createQueue = (ifLocked: IfLocked) =>
    inBatches({
      run: (ballots: Ballot[]) => write(ballots, ifLocked),
      maxBatch: MAX_BATCH,
      maxWaiting: MAX_WAITING,
    });
  const [submit, submitAndWait] = [createQueue("skip"), createQueue("wait")];

  return async function castVote(userId: number, vote: Vote, request: FastifyRequest): Promise<string> {
    const { battleId, entryId, voteType, round, watchPass } = vote;
    const { networkHash, deviceHash } = tracesOf(request, battleId);
    const { watchedRound, watchedAt } = readWatchPass(platform, battleId, watchPass);
    const receipt = newReceipt();
    const ballot = {
      battleId,
      userId,
      round,
      entryId,
      voteType,
      receipt,
      networkHash,
      deviceHash,
      watchedRound,
      watchedAt,
    };
    let rejection = await submit(ballot);
    // Votes for a battle that is being changed wait in a queue of their own, so they delay no other battle's.
    if (rejection === "locked") rejection = await submitAndWait(ballot);
    if (rejection) throw REFUSALS[rejection]();
    return receipt;
  };
}
