import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Play } from "lucide-react";
import { useState } from "react";
import type { Qualifier, QualifierPlace } from "../../../../contract/api/qualifiers-views.ts";
import { ABSENCE_NAMES } from "../../../../contract/qualifiers/limits.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatDecimal } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { EmptyState, Loaded, ShowMore, Skeleton } from "../../../ui/States.tsx";
import { EntryDialog } from "../EntryDialog.tsx";
import { holdText, VoidedNote } from "../integrity/notes.tsx";
import { qualifierQuery } from "../queries.ts";
import { SubPage } from "../SubPage.tsx";
import { CheckCard } from "./CheckCard.tsx";
import { useFinder } from "./finder.tsx";
import { MyResult } from "./MyResult.tsx";
import { formatScore } from "./wording.ts";

function remarkOn({ left, score, tieBreak, count }: QualifierPlace, { tieBreaks }: Qualifier): string {
  if (left) return word(ABSENCE_NAMES[left]);
  if (score === null) return t("Not judged");
  const rule = tieBreaks.find(({ code }) => code === tieBreak);
  if (rule) return t("Level with the one above. Tie-break: {rule}", { rule: rule.text });
  return t("{count, plural, one {Judged once} other {Judged # times}}", { count });
}

function Row({ row, qualifier, onPlay }: { row: QualifierPlace; qualifier: Qualifier; onPlay(): void }) {
  const { place, user, clip, margin, isThrough } = row;
  return (
    <li className="[contain-intrinsic-size:auto_3.5rem] [content-visibility:auto]">
      <div
        className={clsx(
          "flex min-h-14 items-center gap-2 rounded-thumb px-1 py-1",
          place === qualifier.myPlace?.place && "bg-surface",
        )}
      >
        <span
          className={clsx(
            "w-9 shrink-0 text-center tabular-nums",
            isThrough ? "font-extrabold" : "text-muted",
          )}
        >
          {place}
        </span>
        <Avatar person={user} size={32} />
        <span className="flex min-w-0 flex-1 flex-col">
          <PersonName person={user} />
          <span className="text-sm text-muted">{remarkOn(row, qualifier)}</span>
        </span>
        <span className="flex flex-col items-end tabular-nums">
          <b>{formatScore(row)}</b>
          {margin !== null && <span className="text-sm text-muted">±{formatDecimal(margin, 2)}</span>}
        </span>
        <IconButton
          small
          icon={Play}
          label={t("Watch {name}'s entry", { name: user.displayName })}
          disabled={!clip}
          onClick={onPlay}
        />
      </div>
      {place === qualifier.cut && (
        <p className="flex items-center gap-3 py-2 text-sm font-extrabold before:h-0.5 before:flex-1 before:bg-fore after:h-0.5 after:flex-1 after:bg-fore">
          {t("The cut: the top {cut} go through", { cut: place })}
        </p>
      )}
    </li>
  );
}

function Method({ qualifier: { rankedBy, tieBreaks } }: { qualifier: Qualifier }) {
  return (
    <Folded title={t("How it is ranked")}>
      {rankedBy === "crowd" && (
        <p>
          {t(
            "A score is the chance, in percent, that the entry is picked over an average one. The ± is how far it may be out: where two ranges overlap, more pairs might have changed their order. Picks by people who choose one entry whatever it meets count for less.",
          )}
        </p>
      )}
      {rankedBy === "judges" && (
        <p>
          {t(
            "A score is the average of the judges' weighted scores. Where judges scored different entries, each judge's scores are first moved by how far that judge leans from the panel, to make up for harsh and generous judges. That can take a score past 10.",
          )}
        </p>
      )}
      <p>
        {t(
          "Those who had left by the close come last. Equal scores are never settled by chance, but in this order:",
        )}
      </p>
      <ol className="list-decimal ps-5">
        {tieBreaks.map(({ code, text }) => (
          <li key={code}>{text}</li>
        ))}
      </ol>
    </Folded>
  );
}

function Ranking({ id, qualifier }: { id: number; qualifier: Qualifier }) {
  const { query, finder } = useFinder(qualifier);
  const list = usePagedList(
    "GET /api/tournaments/:id/qualifier/ranking",
    { params: { id }, query },
    { pageSize: 100 },
  );
  const [playing, setPlaying] = useState<number>();
  const open = list.data?.find(({ place }) => place === playing);
  return (
    <>
      <p className="font-bold text-muted wrap-anywhere">{qualifier.title}</p>
      <VoidedNote id={id} voters={qualifier.voidedVoters} />
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[1fr_24rem] lg:gap-8">
        <div className="flex flex-col gap-3 lg:order-last">
          {qualifier.myPlace && <MyResult id={id} qualifier={qualifier} place={qualifier.myPlace} />}
          <CheckCard id={id} shown={list.data ?? []} />
          <Method qualifier={qualifier} />
        </div>
        <div className="flex min-h-[70dvh] flex-col gap-3">
          {finder}
          <Loaded query={list} skeleton={<Skeleton className="h-96 rounded-card" />}>
            {(rows) =>
              rows.length === 0 ? (
                <p role="status" className="py-8 text-center text-lg text-muted">
                  {t("Nobody in this stage has that name.")}
                </p>
              ) : (
                <ol aria-label={t("Ranking")}>
                  {rows.map((row) => (
                    <Row
                      key={row.place}
                      row={row}
                      qualifier={qualifier}
                      onPlay={() => setPlaying(row.place)}
                    />
                  ))}
                </ol>
              )
            }
          </Loaded>
          <ShowMore list={list} />
        </div>
      </div>
      {open?.clip && (
        <EntryDialog
          entry={{ id: open.entryId, user: open.user, clip: open.clip }}
          onClose={() => setPlaying(undefined)}
        />
      )}
    </>
  );
}

function whyNoRanking({ phase, heldUntil }: Qualifier): string {
  if (phase === "cancelled") return t("The tournament was cancelled before it was ranked.");
  return heldUntil ? holdText(heldUntil) : t("The ranking is published when judging has closed.");
}

function RankingOnceMade({ id }: { id: number }) {
  return (
    <Loaded query={useQuery(qualifierQuery(id))} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(qualifier) =>
        qualifier.phase === "ranked" ? (
          <Ranking id={id} qualifier={qualifier} />
        ) : (
          <EmptyState
            as="h2"
            sticker="hourglass"
            title={t("No ranking to show")}
            text={whyNoRanking(qualifier)}
          />
        )
      }
    </Loaded>
  );
}

export function RankingPage() {
  return <SubPage title={t("Ranking")}>{(id) => <RankingOnceMade id={id} />}</SubPage>;
}
