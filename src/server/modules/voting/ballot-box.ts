import { NOT_ADMITTED } from "../../../contract/accounts.ts";
import type { Vote } from "../../../contract/api/battles.ts";
import { msg } from "../../../contract/words.ts";
import { inBatches } from "../../platform/batches.ts";
import { badInput, conflict, forbidden, notFound, type Refusal, signedOut } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { deviceKeyOf } from "../accounts/index.ts";
import { type Ballot, browserIdOf, type IfLocked, type Rejection, writeBallots } from "../battles/index.ts";
import { createGuestCheck, type Exchange, knowBrowser } from "./browsers.ts";
import { newReceipt } from "./receipts.ts";
import { readTicket } from "./rooms.ts";
import { createTracer } from "./traces.ts";
import { readWatchPass } from "./watch-pass.ts";

const MAX_BATCH = 1_000;
const MAX_WAITING = 20_000;

const REFUSALS: Record<Rejection, (viewer: Viewer | null) => Refusal> = {
  no_battle: () => notFound(msg("That battle doesn't exist.")),
  // After waiting for the lock, this can only mean that the battle has gone.
  locked: () => notFound(msg("That battle doesn't exist.")),
  members_only: (viewer) =>
    viewer && viewer.admission !== "admitted"
      ? forbidden("not_admitted", NOT_ADMITTED[viewer.admission])
      : signedOut(),
  not_in_room: () =>
    forbidden("not_in_room", msg("Only the room votes in this battle. Scan the code on its big screen.")),
  network_full: () =>
    forbidden(
      "network_full",
      msg("Many guests have voted from this network already. Sign in, and your vote counts."),
    ),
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
  const guestsWelcome = createGuestCheck(platform);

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

  return async function castVote(viewer: Viewer | null, vote: Vote, exchange: Exchange): Promise<string> {
    const { request } = exchange;
    const { battleId, entryId, voteType, round, watchPass } = vote;
    const welcome = guestsWelcome(battleId);
    const admitsGuests = welcome instanceof Promise ? await welcome : welcome;
    if (!viewer && !admitsGuests) throw signedOut();
    // A member's browser is known too, or signing out would give them a second vote.
    const browserKey = admitsGuests ? knowBrowser(platform, exchange) : deviceKeyOf(platform, request);
    const { room, ticketEndsAt } =
      admitsGuests && browserKey ? readTicket(platform, request, browserKey) : {};
    const { watchedRound, watchedAt } = readWatchPass(platform, battleId, watchPass);
    const receipt = newReceipt();
    const ballot = {
      battleId,
      userId: viewer?.id ?? null,
      browserId: admitsGuests && browserKey ? browserIdOf(browserKey) : null,
      round,
      entryId,
      voteType,
      receipt,
      ...tracesOf(request, battleId, browserKey),
      watchedRound,
      watchedAt,
      room,
      ticketEndsAt,
    };
    let rejection = await submit(ballot);
    // Votes for a battle that is being changed wait in a queue of their own, so they delay no other battle's.
    if (rejection === "locked") rejection = await submitAndWait(ballot);
    if (rejection) throw REFUSALS[rejection](viewer);
    return receipt;
  };
}
