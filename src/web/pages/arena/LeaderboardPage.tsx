import { t } from "../../../contract/words.ts";
import { ArenaChips, useFilters, useFreshLists } from "../../features/battles/index.ts";
import { CreatorCard, FindOpponent } from "../../features/ratings/index.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useTitle } from "../../lib/title.ts";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { NoChampions } from "./Champions.tsx";

const PAGE_SIZE = 20;

export function LeaderboardPage() {
  const { arena } = useFilters();
  const list = usePagedList("GET /api/leaderboard", { query: { arena } }, { pageSize: PAGE_SIZE });
  useTitle(t("Leaderboard"));
  useFreshLists();
  return (
    <div className="page flex max-w-4xl flex-col gap-4 pt-4 pb-10 lg:pt-7">
      <PageHeader
        title={t("Leaderboard")}
        text={t(
          "Beat a stronger rival to climb faster. A rating is still settling, and ranks last, for the first six or more battles.",
        )}
        lead={<Sticker name="trophy" bare className="w-14 lg:w-20" />}
      >
        <FindOpponent arena={arena} />
      </PageHeader>
      <ArenaChips />
      <Loaded
        query={list}
        skeleton={<Skeletons count={5} className="h-22 rounded-thumb" />}
        empty={<NoChampions arena={arena} />}
      >
        {(creators) => (
          <ol aria-label={t("Creators by rating")} className="flex flex-col gap-2">
            {creators.map((creator, index) => (
              <CreatorCard key={creator.user.id} creator={creator} rank={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}
