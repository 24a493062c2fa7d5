import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { findArena, useArenas, useOpenArenas } from "../../features/arenas/index.ts";
import { CreatorCard } from "../../features/ratings/index.ts";
import { useCrown } from "../../lib/look.ts";
import { arenaPath, newBattlePath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";

const SHOWN = 4;

export function NoChampions({ arena }: { arena?: ArenaId }) {
  const crown = useCrown();
  const [first] = useOpenArenas();
  const isArchived = findArena(useArenas(), arena)?.archived;
  if (isArchived) return <p className="text-muted">{t("Nobody won a battle here.")}</p>;
  return (
    <EmptyState
      sticker="trophy"
      title={t("No Champions Yet")}
      text={
        crown
          ? t("Win battles to earn {crowns}.", { crowns: crown.many })
          : t("Win a battle and the first crown is yours.")
      }
    >
      <ButtonLink to={arena || !first ? newBattlePath({ arena }) : arenaPath(first.slug)}>
        {t("Start Competing")}
      </ButtonLink>
    </EmptyState>
  );
}

const GRID = "grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-4 xl:grid-cols-4";

/** The top of the leaderboard, in one arena or in all. */
export function Champions({ arena }: { arena?: ArenaId }) {
  const champions = useQuery(
    apiQuery("GET /api/leaderboard", { query: { arena, only: "champions", limit: SHOWN } }),
  );
  const leaderboard = (
    <ButtonLink to={arena ? `/leaderboard?arena=${arena}` : "/leaderboard"} variant="soft" small>
      {t("View Full Leaderboard")} <ChevronRight />
    </ButtonLink>
  );
  const skeleton = (
    <div className={GRID}>
      <Skeletons count={SHOWN} className="h-25 rounded-thumb" />
    </div>
  );
  return (
    <Section title={t("Arena Champions")} note={t("By rating")} action={leaderboard}>
      <Loaded query={champions} skeleton={skeleton} empty={<NoChampions arena={arena} />}>
        {(list) => (
          <ol className={GRID}>
            {list.map((champion, index) => (
              <CreatorCard key={champion.user.id} creator={champion} rank={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
