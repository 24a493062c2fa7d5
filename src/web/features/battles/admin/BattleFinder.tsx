import { type ReactNode, useState } from "react";
import { entrantHandle } from "../../../../contract/accounts.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { formatList } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { battlePath } from "../../../lib/paths.ts";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { StatusBadge } from "../parts/StatusBadge.tsx";

const GROUPS = [
  { value: "live", label: t("Live") },
  { value: "upcoming", label: t("Upcoming") },
  { value: "completed", label: t("Ended|battles") },
  { value: "featured", label: t("Featured") },
] as const;

const EMPTY = {
  sticker: "trophy",
  title: t("No battles here"),
  text: t("Try another group, or other words."),
};

/** A tournament's matches share a title, so the entrants tell them apart. */
function factsOf({ entries, totalVotes }: Battle, arenaName: string): string {
  const entrants = formatList(entries.map((entry) => entrantHandle(entry, entry.crewName)));
  return [arenaName, entrants, t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes })]
    .filter(Boolean)
    .join(" · ");
}

/** Battles to search through, each with whatever `action` draws for it. */
export function BattleFinder({ action }: { action(battle: Battle): ReactNode }) {
  const arenaOf = useArenaOf();
  const [group, setGroup] = useState<(typeof GROUPS)[number]["value"]>("live");
  const [typed, setTyped] = useState("");
  const title = useDebounced(typed.trim()) || undefined;
  const filter = group === "featured" ? { only: group } : { status: group };
  // By age, so that a row stays where it is when it is featured.
  const query = { ...filter, title, sort: "newest" } as const;
  const battles = usePagedList("GET /api/battles", { query }, { pageSize: 24 });
  return (
    <>
      <SearchBox label={t("Search battles by title")} value={typed} onChange={setTyped} />
      <Chips label={t("Show")} value={group} options={GROUPS} onChange={setGroup} />
      <Rows label={t("Battles")} list={battles} empty={EMPTY}>
        {(battle) => (
          <Row
            key={battle.id}
            title={battle.title}
            to={battlePath(battle)}
            facts={factsOf(battle, arenaOf(battle.arena).name)}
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
