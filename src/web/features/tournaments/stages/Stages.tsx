import { type ReactNode, useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { FORMAT_NAMES, isTable } from "../../../../contract/stages.ts";
import { isNamed } from "../../../../contract/tournaments.ts";
import { t, word } from "../../../../contract/words.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Bracket } from "../bracket/Bracket.tsx";
import { NamedMatches } from "../bracket/lists.tsx";
import { StageTables, Tables } from "../tables/Tables.tsx";
import { hasEnded } from "../wording.ts";
import { StageTabs } from "./StagePath.tsx";
import { StageRules } from "./StageRules.tsx";
import { type StageView, stagesOf } from "./stage-view.ts";

/** A smaller field is taken in at a glance. */
const SEARCHED_FROM = 9;
const MOST_FOUND = 48;

/** The standing and the road so far of everyone whose name fits. */
function Found({ stage, search }: { stage: StageView; search: string }) {
  const { tournament } = stage;
  const found = new Set(
    tournament.entrants.filter(({ user }) => isNamed(user, search)).map(({ user }) => user.id),
  );
  const matches = stage.matches.filter(({ userIds }) => userIds.some((id) => found.has(id)));
  if (matches.length === 0) {
    return (
      <p role="status" className="py-8 text-center text-lg text-muted">
        {t("Nobody in this stage has that name.")}
      </p>
    );
  }
  return (
    <>
      {isTable(stage.format) && <StageTables stage={stage} only={({ userId }) => found.has(userId)} />}
      <NamedMatches
        tournament={tournament}
        matches={matches.slice(0, MOST_FOUND)}
        label={t("Their matches")}
      />
      {matches.length > MOST_FOUND && (
        <p className="text-muted">{t("Type more of the name to see the rest.")}</p>
      )}
    </>
  );
}

function undrawnText({ tournament, index, size, status }: StageView): string {
  if (status === "ended" || hasEnded(tournament)) return t("This stage wasn't played.");
  return index === 0
    ? t("The draw is made when entries close.")
    : t("The top {size} of the stage before play here, seeded by how they finish.", { size });
}

/** A stage of matches, whatever its format. */
function StageBoard({ stage }: { stage: StageView }) {
  if (stage.matches.length === 0)
    return <p className="rounded-thumb bg-surface p-6 text-center text-lg">{undrawnText(stage)}</p>;
  return isTable(stage.format) ? <Tables stage={stage} /> : <Bracket stage={stage} />;
}

function OneStage({ stage }: { stage: StageView }) {
  const [search, setSearch] = useState("");
  const live = stage.matches.filter(({ battleStatus }) => battleStatus === "live").length;
  const finder = stage.field.length >= SEARCHED_FROM && (
    <SearchBox
      label={t("Find an entrant")}
      value={search}
      onChange={setSearch}
      className="w-[calc(100vw-2*var(--gutter))] sm:w-72"
    />
  );
  return (
    <Section
      title={stage.format === "knockout" ? t("Bracket") : word(FORMAT_NAMES[stage.format])}
      note={live > 0 ? t("{live} live now", { live }) : undefined}
      action={finder}
    >
      {search.trim() ? <Found stage={stage} search={search} /> : <StageBoard stage={stage} />}
      <StageRules stage={stage} />
    </Section>
  );
}

function noteOn({ status }: StageView): string | undefined {
  if (status === "waiting") return undefined;
  return status === "ended" ? t("Finished") : t("Under way");
}

/** Every stage, one at a time. `qualifier` is what a qualifier's tab shows. */
export function Stages({ tournament, qualifier }: { tournament: Tournament; qualifier: ReactNode }) {
  const stages = stagesOf(tournament);
  const [chosen, choose] = useUrlChoice("stage", [
    String(tournament.currentStage + 1),
    ...stages.map(({ index }) => String(index + 1)),
  ]);
  const stage = stages[Number(chosen) - 1];
  const isPlainKnockout = stages.length === 1 && stage?.format === "knockout";
  if (!stage || (isPlainKnockout && stage.matches.length === 0)) return null;
  // The page turns to the next stage as the ranking comes out, which is the news until a match has ended.
  const followsRanking =
    stage.index === 1 &&
    stages[0]?.format === "qualifier" &&
    stage.matches.length > 0 &&
    stage.matches.every(({ battleStatus }) => battleStatus !== "completed");
  return (
    <div className="stage border-t border-line">
      <div className="page flex flex-col gap-5 py-5 lg:py-8">
        {stages.length > 1 && (
          <StageTabs
            steps={stages.map((each) => ({ ...each, note: noteOn(each) }))}
            value={stage.index}
            onChange={(index) => choose(String(index + 1))}
          />
        )}
        {(stage.format === "qualifier" || followsRanking) && qualifier}
        {stage.format !== "qualifier" && <OneStage key={stage.index} stage={stage} />}
      </div>
    </div>
  );
}
