import { clsx } from "clsx";
import { useState } from "react";
import type { Standing } from "../../../../contract/api/tournament-stages.ts";
import { nameGroup } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { Chips, Segmented } from "../../../ui/Choice.tsx";
import { ShowAll } from "../../../ui/ShowAll.tsx";
import { useMe } from "../../accounts/index.ts";
import { MatchCard } from "../bracket/MatchCard.tsx";
import { sideIdOf } from "../bracket/matches.ts";
import { InParts, RoundChips, RoundTime, useRound, useStageChoice } from "../stages/rounds.tsx";
import { currentRound, matchesIn, type StageView } from "../stages/stage-view.ts";
import { groupName } from "../wording.ts";
import { Table } from "./Table.tsx";

/** More groups than this are shown one at a time. */
const GROUPS_AT_ONCE = 4;
const FIRST_ROWS = 32;
const ALL = "all";

const VIEWS = [
  { value: "table", label: t("Table") },
  { value: "matches", label: t("Matches") },
];

const groupsOf = ({ standings }: StageView) =>
  [...new Set(standings.map(({ group = 0 }) => group))].sort((a, b) => a - b);

/** A table for each group, or one for the stage. */
export function tablesOf(stage: StageView) {
  const groups = groupsOf(stage);
  return groups.map((group) => ({
    title: groups.length > 1 ? groupName(group) : t("Table"),
    rows: stage.standings.filter((row) => (row.group ?? 0) === group),
  }));
}

export function StageTables({ stage, only }: { stage: StageView; only?(row: Standing): boolean }) {
  return tablesOf(stage).map((table) => <Table key={table.title} stage={stage} {...table} only={only} />);
}

function RoundMatches({ stage, isShown }: { stage: StageView; isShown(group: number | null): boolean }) {
  const { rounds, tournament } = stage;
  const [round, setRound] = useRound(stage, "round", rounds, currentRound(stage, rounds));
  if (!round) return null;
  const matches = matchesIn(stage, round.number).filter(({ group }) => isShown(group));
  return (
    <>
      <RoundChips label={t("Round")} rounds={rounds} round={round} onChange={setRound} />
      <RoundTime round={round} />
      {matches.length === 0 && (
        <p className="rounded-thumb bg-surface p-6 text-center text-muted">
          {stage.format === "swiss" && stage.status !== "ended"
            ? t("Pairings are made when the round before has ended.")
            : t("No matches in this round.")}
        </p>
      )}
      <InParts key={round.number} matches={matches}>
        {(part) => (
          <ol aria-label={round.name} className="grid grid-cols-1 gap-3 empty:hidden sm:grid-cols-2">
            {part.map((match) => (
              <li key={match.slot}>
                <MatchCard tournament={tournament} match={match} />
              </li>
            ))}
          </ol>
        )}
      </InParts>
    </>
  );
}

/** Groups or Swiss: the tables beside the matches, or on a phone one or the other. */
export function Tables({ stage }: { stage: StageView }) {
  const me = useMe();
  const groups = groupsOf(stage);
  const sideId = sideIdOf(stage.tournament, me?.id);
  const own = stage.standings.find(({ userId }) => userId === sideId);
  const options = [
    { value: ALL, label: t("All groups") },
    ...groups.map((group) => ({ value: nameGroup(group), label: groupName(group) })),
  ];
  const opening = groups.length > GROUPS_AT_ONCE ? nameGroup(own?.group ?? 0) : ALL;
  const [group, setGroup] = useStageChoice(
    stage,
    "group",
    opening,
    options.map(({ value }) => value),
  );
  const [view, setView] = useStageChoice<string>(stage, "view", "table", ["matches"]);
  const [isWhole, setWhole] = useState(false);
  const isShown = (each?: number | null) => group === ALL || nameGroup(each ?? 0) === group;
  // A long table keeps its cut line and the reader in view.
  const last =
    stage.format === "swiss" && !isWhole ? Math.max(FIRST_ROWS, (stage.advance ?? 0) + 4) : Infinity;
  const column = (name: string) => clsx("flex min-w-0 flex-col gap-3.5", view !== name && "max-lg:hidden");

  return (
    <>
      <Segmented label={t("Show")} value={view} options={VIEWS} onChange={setView} className="lg:hidden" />
      {groups.length > 1 && <Chips label={t("Group")} value={group} options={options} onChange={setGroup} />}
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-2">
        <div className={column("table")}>
          <StageTables
            stage={stage}
            only={(row) => isShown(row.group) && (row.place <= last || row === own)}
          />
          {stage.standings.length > last && (
            <ShowAll count={stage.standings.length} isWhole={isWhole} onChange={setWhole} />
          )}
        </div>
        <div className={column("matches")}>
          <RoundMatches stage={stage} isShown={isShown} />
        </div>
      </div>
    </>
  );
}
