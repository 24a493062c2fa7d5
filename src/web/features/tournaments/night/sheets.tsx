// Cuts a stage of any size into parts that can each be read from the back of a hall.
import type { ReactNode } from "react";
import type { Match } from "../../../../contract/api/tournaments.ts";
import { isTable } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { HALF_NAMES, type Half, treesOf } from "../bracket/halves.ts";
import { MatchCard } from "../bracket/MatchCard.tsx";
import { Tree } from "../bracket/Tree.tsx";
import { currentRound, type StageView } from "../stages/stage-view.ts";
import { Table } from "../tables/Table.tsx";
import { tablesOf } from "../tables/Tables.tsx";

const MOST = { rows: 8, tables: 2, matches: 16, treeSlots: 4, treeColumns: 4 };

export interface Sheet {
  title?: string;
  content: ReactNode;
}

const inChunks = <Item,>(items: Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

const hasSides = ({ userIds, decision }: Match) => userIds.length > 0 && decision !== "bye";

function tableSheets(stage: StageView): Sheet[] {
  const tables = tablesOf(stage).flatMap(({ title, rows }) =>
    inChunks(rows, MOST.rows).map((part) => (
      <div key={part[0]?.userId} className="w-128">
        <Table stage={stage} title={title} rows={rows} only={(row) => part.includes(row)} />
      </div>
    )),
  );
  return inChunks(tables, MOST.tables).map((part) => ({
    content: <div className="flex items-start gap-4">{part}</div>,
  }));
}

function matchSheets({ tournament }: StageView, title: string, matches: Match[]): Sheet[] {
  return inChunks(matches.filter(hasSides), MOST.matches).map((part) => ({
    title,
    content: (
      <ol aria-label={title} className="flex min-h-64 w-256 flex-wrap content-center justify-center gap-3">
        {part.map((match) => (
          <li key={match.slot} className="w-61">
            <MatchCard tournament={tournament} match={match} />
          </li>
        ))}
      </ol>
    ),
  }));
}

/** A tree once few enough are left, and until then the round that is being played. */
function halfSheets(stage: StageView, { key, columns }: Half): Sheet[] {
  const current = currentRound(stage, columns);
  if (!current) return [];
  if (current.slots > MOST.treeSlots) return matchSheets(stage, current.name, current.matches);
  const small = columns.filter(({ slots }) => slots <= MOST.treeSlots);
  const from = Math.min(small.indexOf(current), Math.max(0, small.length - MOST.treeColumns));
  const shown = small.slice(from, from + MOST.treeColumns);
  if (!shown.some(({ matches }) => matches.some(hasSides))) return [];
  const label = HALF_NAMES[key].long;
  const hasTrophy = stage.isLast && key !== "lower" && shown.at(-1) === columns.at(-1);
  const content = (
    // not-text: CSS
    <div style={{ width: `${Math.max(shown.length, 2) * 17}rem` }}>
      <Tree tournament={stage.tournament} columns={shown} label={label} hasTrophy={hasTrophy} />
    </div>
  );
  return [{ title: key === "all" ? undefined : label, content }];
}

export function sheetsOf(stage: StageView): Sheet[] {
  if (stage.matches.length === 0) return [];
  if (isTable(stage.format)) return tableSheets(stage);
  const third = stage.matches.filter(({ part }) => part === "third");
  return [
    ...treesOf(stage).flatMap((half) => halfSheets(stage, half)),
    ...matchSheets(stage, t("Third place"), third),
  ];
}
