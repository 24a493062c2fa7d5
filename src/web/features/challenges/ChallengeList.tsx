import { useState } from "react";
import type { ArenaId } from "../../../contract/arenas.ts";
import { CHALLENGE_TYPES, type ChallengeType } from "../../../contract/challenges.ts";
import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Chips } from "../../ui/Choice.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { ChallengeCard } from "./ChallengeCard.tsx";
import { TYPE_LABELS } from "./wording.ts";

const TABS = [
  { value: "all", label: t("All") } as const,
  ...CHALLENGE_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] })),
];

const GRID =
  "grid grid-cols-1 gap-2 @lg:grid-cols-2 @lg:gap-x-4 @lg:gap-y-6 @2xl:grid-cols-3 @5xl:grid-cols-4";
const ROW =
  "no-scrollbar relative grid auto-cols-[94%] grid-flow-col gap-2 overflow-x-auto @lg:auto-cols-[calc((100%-2rem)/3)] @lg:gap-4";

interface ChallengeListProps {
  arena?: ArenaId;
  title?: string;
  /** One row that scrolls sideways, for a page that has more to show below. */
  inRow?: boolean;
  /** Set where no more are to come. */
  hidesIfNone?: boolean;
}

/** Active challenges by type, in as many columns as its place allows. */
export function ChallengeList({
  arena,
  title = t("Challenges"),
  inRow,
  hidesIfNone = inRow,
}: ChallengeListProps) {
  const [tab, setTab] = useState<ChallengeType | "all">("all");
  const type = tab === "all" ? undefined : tab;
  const list = usePagedList(
    "GET /api/challenges",
    { query: { status: "active", arena, type } },
    { pageSize: inRow ? 24 : 12 },
  );
  // With nothing to filter, the row would only push the page's own content down.
  if (hidesIfNone && tab === "all" && list.data?.length === 0) return null;

  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="hourglass"
      title={t("Coming Soon")}
      text={
        type
          ? t(
              "No {type, select, athletic {athletic} creative {creative} remix {remix} battle {battle} collab {collab} speed {speed} tutorial {tutorial} other {seasonal}} challenge is running here right now.",
              { type },
            )
          : t("No challenge is running here right now.")
      }
    />
  );

  return (
    <div className="@container">
      <Section
        title={title}
        action={
          <Chips
            label={t("Challenge type")}
            value={tab}
            options={TABS}
            onChange={setTab}
            className="max-w-[100cqw]! @max-4xl:*:px-2.5"
          />
        }
      >
        <div className={inRow && list.data?.length !== 0 ? ROW : GRID}>
          <Loaded
            query={list}
            skeleton={
              <Skeletons
                count={3}
                className="h-15 rounded-thumb @lg:box-content @lg:aspect-video @lg:h-auto @lg:pb-16"
              />
            }
            empty={empty}
          >
            {(challenges) =>
              challenges.map((challenge) => (
                <ChallengeCard key={challenge.id} challenge={challenge} brief={inRow} />
              ))
            }
          </Loaded>
        </div>
        <ShowMore list={list} />
      </Section>
    </div>
  );
}
