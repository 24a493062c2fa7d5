import { type ReactNode, useState } from "react";
import { handleOf } from "../../../../contract/accounts.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { ARENAS } from "../../../../contract/arenas.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { plural } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { StatusBadge } from "../parts/StatusBadge.tsx";

const GROUPS = [
  { value: "live", label: "Live" },
  { value: "upcoming", label: "Upcoming" },
  { value: "completed", label: "Ended" },
  { value: "featured", label: "Featured" },
] as const;

const EMPTY = { sticker: "trophy", title: "No battles here", text: "Try another group, or other words." };

/** A tournament's matches share a title, so the entrants tell them apart. */
function factsOf({ arena, entries, totalVotes }: Battle): string {
  const entrants = entries.map(handleOf).join(" and ");
  return [ARENAS[arena].name, entrants, plural(totalVotes, "vote")].filter(Boolean).join(" · ");
}

/** Battles to search through, each with whatever `action` draws for it. */
export function BattleFinder({ action }: { action(battle: Battle): ReactNode }) {
  const [group, setGroup] = useState<(typeof GROUPS)[number]["value"]>("live");
  const [typed, setTyped] = useState("");
  const title = useDebounced(typed.trim()) || undefined;
  const filter = group === "featured" ? { only: group } : { status: group };
  // By age, so that a row stays where it is when it is featured.
  const query = { ...filter, title, sort: "newest" } as const;
  const battles = usePagedList("GET /api/battles", { query }, { pageSize: 24 });
  return (
    <>
      <SearchBox label="Search battles by title" value={typed} onChange={setTyped} />
      <Chips label="Show" value={group} options={GROUPS} onChange={setGroup} />
      <Rows label="Battles" list={battles} empty={EMPTY}>
        {(battle) => (
          <Row
            key={battle.id}
            title={battle.title}
            to={`/battle/${battle.id}`}
            facts={factsOf(battle)}
            actions={
              <>
                {group === "featured" && <StatusBadge battle={battle} />}
                {action(battle)}
              </>
            }
          />
        )}
      </Rows>
      <ShowMore list={battles} />
    </>
  );
}
