import { usePagedList } from "../../lib/paged.ts";
import { useTitle } from "../../lib/title.ts";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { ArenaChips, useFilters } from "../battles/list/filters.tsx";
import { useFreshLists } from "../battles/list/use-fresh-lists.ts";
import { ChampionCard, NoChampions } from "./Champions.tsx";

const PAGE_SIZE = 20;

export function LeaderboardPage() {
  const { arena } = useFilters();
  const list = usePagedList(
    "GET /api/champions",
    { query: { arena } },
    { pageSize: PAGE_SIZE, by: "offset" },
  );
  useTitle("Leaderboard");
  useFreshLists();
  return (
    <div className="page flex max-w-4xl flex-col gap-4 pt-4 pb-10 lg:pt-7">
      <header className="flex items-center gap-4">
        <Sticker name="trophy" bare className="w-14 lg:w-18" />
        <div>
          <h1 className="display text-d2 lg:text-d3">Leaderboard</h1>
          <p className="text-muted">Ranked by battles won, then by fewest lost. Walkovers don't count.</p>
        </div>
      </header>
      <ArenaChips />
      <Loaded
        query={list}
        skeleton={<Skeletons count={5} className="h-22 rounded-thumb" />}
        empty={<NoChampions arena={arena} />}
      >
        {(champions) => (
          <ol aria-label="Champions" className="flex flex-col gap-2">
            {champions.map((champion, index) => (
              <ChampionCard key={champion.user.id} champion={champion} rank={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}
