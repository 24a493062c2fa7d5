import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { winnersCredits } from "../../../contract/stakes.ts";
import { t } from "../../../contract/words.ts";
import { useArena } from "../../features/arenas/index.ts";
import {
  honourOf,
  StatusBadge,
  statusText,
  timeLimitText,
  votingText,
} from "../../features/battles/index.ts";
import { ReportButton } from "../../features/moderation/index.ts";
import { useCrown } from "../../lib/look.ts";
import { lobbyPath, postPath } from "../../lib/paths.ts";
import { siteName } from "../../lib/site-name.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Fact } from "../../ui/Fact.tsx";
import { LinkedText } from "../../ui/LinkedText.tsx";
import { PersonName } from "../../ui/Person.tsx";

export function Details({ battle }: { battle: Battle }) {
  const arena = useArena(battle.arena);
  const prize = winnersCredits(battle);
  const crown = useCrown()?.one ?? t("The crown");
  const honour = battle.voters === "anyone" ? honourOf(battle, arena) : crown;
  const badges = (
    <>
      <StatusBadge battle={battle} />
      <Link to={lobbyPath(battle.arena)} className="flex rounded-full">
        <Badge>{arena.name}</Badge>
      </Link>
      {battle.answer && (
        <Link to={postPath({ id: battle.answer.postId })} className="flex rounded-full">
          <Badge>{t("Answers a post")}</Badge>
        </Link>
      )}
      {battle.host && (
        <ReportButton
          kind={battle.tournamentId ? "tournament" : "battle"}
          id={battle.tournamentId ?? battle.id}
          authorId={battle.host.id}
          label={t("Report the title or description")}
          small
        />
      )}
    </>
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">{badges}</div>
      {battle.description && (
        <p className="user-text text-muted">
          <LinkedText text={battle.description} plain />
        </p>
      )}
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
        <Fact name={t("Challenge")}>{arena.challenge}</Fact>
        {battle.streamed || battle.onStage ? (
          <Fact name={t("Format")}>{battle.onStage ? t("On stage") : t("Live streams")}</Fact>
        ) : (
          <Fact name={battle.limits.cookingMinutes ? t("Cooking time") : t("Time limit")}>
            {timeLimitText(battle)}
          </Fact>
        )}
        <Fact name={t("Prize pool")}>{prize > 0 ? formatCredits(prize) : honour}</Fact>
        <Fact name={t("Status")}>{statusText(battle, arena)}</Fact>
        <Fact name={t("Voting")}>{votingText(battle)}</Fact>
        <Fact name={t("Host")}>{battle.host ? <PersonName person={battle.host} /> : siteName.get()}</Fact>
      </dl>
    </>
  );
}
