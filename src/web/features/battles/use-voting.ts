import { useMutation } from "@tanstack/react-query";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import type { Side, VoteType } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { ApiError, hasCode, type Reply, request, urlOf } from "../../lib/api.ts";
import { takeEarlyVote } from "../../lib/early-input.ts";
import { servedFacts } from "../../lib/hydration.ts";
import { expire, queryClient } from "../../lib/queries.ts";
import { siteNow } from "../../lib/site-clock.ts";
import { toast } from "../../lib/toast.ts";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { battleQuery } from "./queries.ts";
import { entryBy, entryOn, isJudge } from "./sides.ts";
import { useWatching } from "./use-watching.ts";
import { forgetVoterKey, voterKey } from "./voter-key.ts";

const VIBRATION_MS = 100;
const DOUBLE_TAP_MS = 1_500;
const USUAL_TYPE: Record<Side, VoteType> = { left: "love", right: "fire" };

export interface Ballot {
  battleId: number;
  entryId: number;
  round: number;
  side: Side;
  voteType: VoteType;
  watchPass?: string;
}

export interface Voting {
  state: "watching" | "open" | "sending" | "voted" | "involved" | "closed";
  /** The side that this reader voted for in the current round, or is voting for. */
  pick: Side | null;
  /** While `watching`, how much longer the clips must play. */
  secondsToWatch: number;
  /** The request for a vote on this side, for the page's inline script to send before the app has loaded. */
  earlyBallot(side: Side, type?: VoteType): string | undefined;
  /** `onAnswer` hears how it went, once the server has answered: null, or why it failed. */
  vote(side: Side, type?: VoteType, onAnswer?: (failure: string | null) => void): void;
}

const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && error.status < 500;

const bodyOf = ({ side, ...ballot }: Ballot) => ({ ...ballot, platform: "web" as const });

const postVote = (ballot: Ballot) =>
  request("POST", urlOf("POST /api/battles/vote"), bodyOf(ballot), voterKey()) as Promise<
    Reply<"POST /api/battles/vote">
  >;

async function sendVote(ballot: Ballot): Promise<void> {
  const query = battleQuery(ballot.battleId);
  try {
    const { receipt } = (await takeEarlyVote()) ?? (await postVote(ballot));
    forgetVoterKey();
    const myVote = {
      entryId: ballot.entryId,
      round: ballot.round,
      receipt,
      castAt: new Date(siteNow()).toISOString(),
    };
    await queryClient.cancelQueries(query);
    queryClient.setQueryData(query.queryKey, (battle) => battle && { ...battle, myVote });
  } catch (error) {
    // The vote may have been stored and only its reply lost, so ask before calling it a failure.
    const battle = await queryClient.fetchQuery({ ...query, staleTime: 0 }).catch(() => null);
    // A second tap, or a second try, finds the very vote that it meant to cast.
    const isStored = battle?.myVote?.round === ballot.round && battle.myVote.entryId === ballot.entryId;
    if (!isStored) throw error;
  }
}

export function reportRepeat(battle: Battle, side: Side): void {
  const { votingMode, myVote } = battle;
  const isSameVote = myVote && myVote.entryId === entryOn(battle, side)?.id;
  if (isSameVote && siteNow() - Date.parse(myVote.castAt) < DOUBLE_TAP_MS) return;
  const description =
    votingMode === "immediate" ? t("You can only vote once in immediate mode") : t("A vote is final.");
  toast({ title: t("Vote Already Cast"), description, destructive: true });
}

function failureText(error: unknown): string {
  if (hasCode(error, "wrong_round"))
    return t("That round ended before your vote got there. The next is open: vote again.");
  if (hasCode(error, "voting_closed"))
    return t("Voting closed before your vote got there, so it wasn't counted.");
  return isRefusal(error) ? error.reason : t("Unable to cast vote. Please try again.");
}

function reportFailure(error: unknown): void {
  toast({ title: t("Vote Failed"), description: failureText(error), destructive: true });
}

/** One reader's voting in one battle. Share the result among all the buttons on a screen. */
export function useVoting(battle: Battle, onCast?: (ballot: Ballot) => void): Voting {
  const me = useMe();
  const { watchPass, secondsLeft } = useWatching(battle);
  const cast = useMutation({
    mutationFn: sendVote,
    onSuccess(_result, ballot) {
      navigator.vibrate?.(VIBRATION_MS);
      // Fetching the lists now would have every voter reload them at once.
      expire(["battles"]);
      onCast?.(ballot);
    },
    onError: (error, { side }) =>
      hasCode(error, "already_voted") ? reportRepeat(battle, side) : reportFailure(error),
  });

  const { myVote, currentRound, entries, host } = battle;
  const voted =
    myVote?.round === currentRound ? entries.find((entry) => entry.id === myVote.entryId) : undefined;

  function currentState(): Voting["state"] {
    if (voted) return "voted";
    if (!battle.isActive) return "closed";
    if (
      me &&
      (host?.id === me.id ||
        battle.insiderIds.includes(me.id) ||
        entryBy(battle, me.id) ||
        isJudge(battle, me.id))
    )
      return "involved";
    if (secondsLeft > 0) return "watching";
    return cast.isPending ? "sending" : "open";
  }
  const state = currentState();
  const admitsGuests = battle.voters !== "members";
  const ballotFor = ({ id, side }: Entry, voteType: VoteType): Ballot => ({
    battleId: battle.id,
    entryId: id,
    round: currentRound,
    side,
    voteType,
    watchPass,
  });

  return {
    state,
    pick: voted?.side ?? (cast.isPending ? cast.variables.side : null),
    secondsToWatch: secondsLeft,
    earlyBallot(side, voteType = USUAL_TYPE[side]) {
      const entry = entryOn(battle, side);
      const mayVote = servedFacts() && (me || admitsGuests) && state === "open";
      return mayVote && entry ? JSON.stringify(bodyOf(ballotFor(entry, voteType))) : undefined;
    },
    vote(side, voteType = USUAL_TYPE[side], onAnswer) {
      if (state === "watching")
        toast({
          title: t("Watch both clips first"),
          description: t("Voting unlocks once they have played."),
        });
      const entry = entryOn(battle, side);
      if (state !== "open" || !entry) return;
      const ballot = ballotFor(entry, voteType);
      const reason = t("Join, and your vote for {name} is cast straight away.", { name: entry.displayName });
      const joinFirst = (): unknown =>
        whenSignedIn(reason, send, "sign-up", { name: entry.displayName, body: bodyOf(ballot) });
      const send = () =>
        cast.mutateAsync(ballot).then(
          () => onAnswer?.(null),
          (error) => {
            onAnswer?.(failureText(error));
            if (hasCode(error, "network_full") && !me) joinFirst();
          },
        );
      if (admitsGuests) send();
      else joinFirst();
    },
  };
}
