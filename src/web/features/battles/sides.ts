import { Flame, Heart } from "lucide-react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { leader, type Side, type Split } from "../../../contract/battles.ts";
import type { Features } from "../../../contract/features.ts";
import { panelScore } from "../../../contract/score.ts";
import { t } from "../../../contract/words.ts";

export const SIDE_LOOKS = {
  left: {
    name: t("Heart"),
    icon: Heart,
    solid: "bg-heart text-white",
    tint: "bg-heart-tint",
    text: "text-heart-text",
    slashed: "slashed-left",
    clearOfSlash: "pe-[calc(2*var(--lean))]",
  },
  right: {
    name: t("Fire"),
    icon: Flame,
    solid: "bg-fire text-ink",
    tint: "bg-fire-tint",
    text: "text-fire-text",
    slashed: "slashed-right",
    clearOfSlash: "ps-[calc(2*var(--lean))]",
  },
} satisfies Record<Side, unknown>;

export const entryOn = (battle: Battle, side: Side) => battle.entries.find((entry) => entry.side === side);
export const entryBy = (battle: Battle, userId?: number) =>
  battle.entries.find((entry) => entry.userId === userId);
export const isJudge = (battle: Battle, userId?: number) =>
  battle.judges.some(({ user }) => user.id === userId);
/** A held result has no winner to show. */
export const winnerOf = ({ entries, winnerEntryId, heldUntil }: Battle) =>
  entries.find(({ id }) => id === winnerEntryId && !heldUntil);

/** Voting is over, and only the search for rings stands before the result. */
export const isCounting = ({ status, isActive, revealed, judges }: Battle) =>
  status === "live" && !isActive && (revealed === null || revealed > judges.length);

/** The votes that may be shown, or null while none may. */
export function shownSplit(battle: Battle): Split | null {
  const [left, right] = [entryOn(battle, "left")?.votes, entryOn(battle, "right")?.votes];
  return typeof left === "number" && typeof right === "number" ? { left, right } : null;
}

/** The judges' score, in a battle that they decided. */
export function decidingPicks(battle: Battle): Split | null {
  const picks = panelScore(battle);
  return battle.outcome === "win" && leader(picks) ? picks : null;
}

/** Whether the window that is open hides its split. */
export const isHidingSplit = (battle: Battle) =>
  (battle.isActive || isCounting(battle)) && battle.votingMode !== "immediate";

/** Whose clip a battle answers, while it waits for them. */
export const calledOutIn = ({ answer, status, invitations }: Battle) =>
  answer && status === "open" ? invitations[0]?.user : undefined;

/** For a guest it is true wherever signing in might help. */
export function mayTakeSeat(
  battle: Battle,
  me: { id: number } | null | undefined,
  { wallet }: Features,
): boolean {
  if (battle.status !== "open" || battle.entries.length === 2 || entryBy(battle, me?.id)) return false;
  if (battle.answer || isJudge(battle, me?.id)) return false;
  if (battle.entryFee > 0 && (!wallet || (me && battle.host?.id === me.id))) return false;
  if (!battle.inviteOnly || !me) return true;
  return battle.host?.id === me.id || battle.invitations.some(({ user }) => user.id === me.id);
}

/** Whom the reader last voted for. */
export const backedIn = ({ entries, myVote }: Battle) => entries.find(({ id }) => id === myVote?.entryId);
