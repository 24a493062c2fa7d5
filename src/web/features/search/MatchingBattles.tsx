import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Section } from "../../ui/Section.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { BattleCard } from "../battles/index.ts";

/** An extra above the results, so it takes no room until it has something to show. */
export function MatchingBattles({ q }: { q: string }) {
  const list = usePagedList("GET /api/search/battles", { query: { q } }, { pageSize: 8 });
  if (!list.data?.length) return null;
  return (
    <Section title={t("Battles")}>
      <div className="relative -m-1 flex gap-4 overflow-x-auto p-1 pb-3 *:shrink-0">
        {list.data.map((battle) => (
          <BattleCard key={battle.id} battle={battle} className="w-68" />
        ))}
        <ShowMore list={list} />
      </div>
    </Section>
  );
}
