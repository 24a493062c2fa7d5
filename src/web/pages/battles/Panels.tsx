import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { BattleFilter } from "../../../contract/api/battles.ts";
import { t } from "../../../contract/words.ts";
import { ArenaTile, useArena } from "../../features/arenas/index.ts";
import { pathInArena, TimeLeft, winnerOf } from "../../features/battles/index.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Card } from "../../ui/Card.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { StatsPanel } from "./Stats.tsx";

const ROWS = 5;
/** Draws and walkovers crown nobody, so more results are read than are shown. */
const RESULTS_READ = 12;

function Row({
  battle,
  picture,
  title,
  children,
}: {
  battle: Battle;
  picture?: ReactNode;
  title?: ReactNode;
  children: ReactNode;
}) {
  const arena = useArena(battle.arena);
  return (
    <li>
      <Link to={pathInArena(battle)} className="group flex items-center gap-3 rounded-thumb">
        {picture ?? <ArenaTile arena={arena} className="size-11 rounded-[10px]" sticker="w-8" bare />}
        <div className="min-w-0">
          <p dir="auto" className="truncate font-bold group-hover:underline">
            {title ?? battle.title}
          </p>
          <p className="truncate text-sm text-muted">{children}</p>
        </div>
      </Link>
    </li>
  );
}

interface PanelProps {
  title: string;
  filter: Partial<Omit<BattleFilter, "cursor">>;
  empty: string;
  /** Null leaves a battle out. */
  row(battle: Battle): ReactNode;
}

function Panel({ title, filter, empty, row }: PanelProps) {
  const battles = useQuery(apiQuery("GET /api/battles", { query: { limit: ROWS, ...filter } }));
  return (
    <Card title={title}>
      <Loaded query={battles} skeleton={<Skeletons count={3} className="h-11 rounded-thumb" />}>
        {(list) => {
          const rows = list.map(row).filter(Boolean).slice(0, ROWS);
          return rows.length > 0 ? (
            <ol className="flex flex-col gap-3">{rows}</ol>
          ) : (
            <p className="text-muted">{empty}</p>
          );
        }}
      </Loaded>
    </Card>
  );
}

const ArenaName = ({ battle }: { battle: Battle }) => <bdi>{useArena(battle.arena).name}</bdi>;

function winnerRow(battle: Battle) {
  const winner = winnerOf(battle);
  if (!winner || battle.status !== "completed" || battle.outcome === "walkover") return null;
  return (
    <Row
      key={battle.id}
      battle={battle}
      picture={<Avatar person={winner} size={44} />}
      title={<PersonName person={winner} />}
    >
      {rich("Won <bdi>{title}</bdi>", { bdi: <bdi />, title: battle.title })}
    </Row>
  );
}

function trendingRow(battle: Battle) {
  return (
    <Row key={battle.id} battle={battle}>
      <ArenaName battle={battle} /> ·{" "}
      {t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes: battle.totalVotes })}
    </Row>
  );
}

function upcomingRow(battle: Battle) {
  return (
    <Row key={battle.id} battle={battle}>
      <ArenaName battle={battle} /> · <TimeLeft battle={battle} />
    </Row>
  );
}

export function Panels() {
  return (
    <div className="grid grid-cols-1 content-start gap-4 sm:grid-cols-2 xl:grid-cols-1">
      <Panel
        title={t("Recent Winners")}
        filter={{ status: "completed", limit: RESULTS_READ }}
        empty={t("Nobody has won a battle yet.")}
        row={winnerRow}
      />
      <Panel
        title={t("Trending")}
        filter={{ status: "live", sort: "trending" }}
        empty={t("No battle is live right now.")}
        row={trendingRow}
      />
      <StatsPanel />
      <Panel
        title={t("Upcoming")}
        filter={{ status: "upcoming" }}
        empty={t("No battle is waiting to start.")}
        row={upcomingRow}
      />
    </div>
  );
}
