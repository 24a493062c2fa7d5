import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useIsHydrated } from "../../../lib/hydration.ts";
import { battlePath, JUDGES_ID } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { useMe } from "../../accounts/index.ts";
import type { Voting } from "../use-voting.ts";

function useNote(battle: Battle, { state, secondsToWatch }: Voting): ReactNode {
  const me = useMe();
  // A page that a crowd shares was rendered without the query.
  const scan = useIsHydrated() && new URLSearchParams(location.search).get("room");
  if (state === "watching")
    return t("Play both clips to unlock voting: {secondsToWatch} s to go.", { secondsToWatch });
  // The big screen asks the room to scan before the start, too.
  if (battle.voters === "room" && (state === "open" || isBeforeStart(battle.status))) {
    if (scan === false) return t("Only the room votes in this one.");
    if (scan === "in")
      return state === "open"
        ? t("You're in the room. One tap votes.")
        : t("You're in the room. Keep this page open to vote.");
    return scan === "expired"
      ? t("That code has expired. Scan the one that is on the big screen now.")
      : t("Only the room votes in this one. Scanning the code on its big screen lets you in.");
  }
  if (state === "open" && battle.judges.length > 0)
    return battle.crowdIsJudge
      ? t("The crowd's choice counts as one more judge's pick.")
      : t("Judges decide this one. Your vote is for the people's choice.");
  if (state !== "involved") return null;
  const judge = battle.judges.find(({ user }) => user.id === me?.id);
  if (judge?.hasPicked) return t("Your pick is in. It stays secret until voting ends.");
  if (judge)
    return (
      <>
        {t("You're a judge")}
        <ButtonLink to={`${battlePath(battle)}#${JUDGES_ID}`} small className="ms-3">
          {t("Make your pick")}
        </ButtonLink>
      </>
    );
  return t("The host and the entrants don't vote. Share the link to bring in the crowd.");
}

/** Why the reader can't vote, or what their vote counts for. */
export function VotingNote({
  battle,
  voting,
  className,
}: {
  battle: Battle;
  voting: Voting;
  className?: string;
}) {
  const note = useNote(battle, voting);
  return note && <p className={clsx("text-muted", className)}>{note}</p>;
}
