import { useQuery } from "@tanstack/react-query";
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { deskPath, galleryPath, pairsPath, picksReportPath, rankingPath } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { useOutbox } from "../desk/outbox.ts";
import { holdText, VoidedNote } from "../integrity/notes.tsx";
import { qualifierQuery } from "../queries.ts";
import { describePlace } from "../ranking/wording.ts";
import { Progress } from "./Progress.tsx";

function describePhase({ phase, entriesCloseAt, closesAt, heldUntil, myPlace, entries }: Qualifier): string {
  switch (phase) {
    case "entering":
      return entriesCloseAt
        ? t("Entries close on {time}.", { time: formatDateTime(entriesCloseAt) })
        : t("Entries are open until the host starts it.");
    case "judging":
      return closesAt
        ? t("Judging is due to end on {time}.", { time: formatDateTime(closesAt) })
        : t("Judging is open until the host closes it.");
    case "ranking":
      return heldUntil ? holdText(heldUntil) : t("Judging has closed, and the ranking is being made.");
    case "ranked":
      return myPlace ? describePlace(myPlace, entries) : t("The ranking is out.");
    case "cancelled":
      return t("The tournament was cancelled before it was ranked.");
  }
}

function DeskLink({ id, share: { done, total } }: { id: number; share: NonNullable<Qualifier["myDesk"]> }) {
  // Sends any scores that were given offline.
  useOutbox(id, useMe()?.id ?? 0);
  const isFinished = total > 0 && done === total;
  const label = done > 0 ? t("Go on judging: {done} of {total} done", { done, total }) : t("Start judging");
  return (
    <ButtonLink variant={isFinished ? "soft" : "solid"} to={deskPath({ id })}>
      {isFinished ? t("Look over your scores") : label}
    </ButtonLink>
  );
}

function Steps({ id, qualifier }: { id: number; qualifier: Qualifier }) {
  const { phase, cut, entries, rankedBy, mayBrowse, myDesk, myPlace, progress } = qualifier;
  const isAhead = phase === "entering" || phase === "judging";
  return (
    <Card title={t("Qualifier")} aside={t("{entries, plural, one {# entry} other {# entries}}", { entries })}>
      <p>
        {describePhase(qualifier)} {isAhead && cut && t("The top {cut} go through.", { cut })}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {phase === "judging" && myDesk && <DeskLink id={id} share={myDesk} />}
        {phase === "judging" && rankedBy === "crowd" && !progress && (
          <ButtonLink to={pairsPath({ id })}>{t("Judge pairs")}</ButtonLink>
        )}
        {phase === "ranked" && (
          <ButtonLink to={rankingPath({ id })}>
            {myPlace && rankedBy === "judges" ? t("See your scores and the ranking") : t("See the ranking")}
          </ButtonLink>
        )}
        {qualifier.mayRule && (
          <ButtonLink variant={qualifier.heldUntil ? "solid" : "soft"} to={picksReportPath({ id })}>
            {t("Integrity report")}
          </ButtonLink>
        )}
        {mayBrowse && (
          <ButtonLink variant="soft" to={galleryPath({ id })}>
            {t("Watch the entries")}
          </ButtonLink>
        )}
      </div>
      {isAhead && !mayBrowse && <p className="text-muted">{t("The entries are sealed for now.")}</p>}
      <VoidedNote id={id} voters={qualifier.voidedVoters} />
      {progress && <Progress id={id} progress={progress} />}
    </Card>
  );
}

/** The crowd's picks are too many to push, so an organiser who waits for them asks again. */
const CROWD_POLL_MS = 10_000;

export function QualifierSteps({ id }: { id: number }) {
  const query = useQuery({
    ...qualifierQuery(id),
    refetchInterval: ({ state: { data } }) => Boolean(data?.progress?.crowd) && CROWD_POLL_MS,
  });
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-40 rounded-card" />}>
      {(qualifier) => <Steps id={id} qualifier={qualifier} />}
    </Loaded>
  );
}

/** What the reader can do next about a qualifier. With none, it only leads the host and judges to the clips sent. */
export function QualifierPanel({ tournament }: { tournament: Tournament }) {
  const { id, stages, status, isOrganiser, judges, entrants } = tournament;
  const myId = useMe()?.id;
  if (stages[0]?.format === "qualifier") return <QualifierSteps id={id} />;
  const competes = entrants.some(({ user, state }) => user.id === myId && state === "entered");
  const mayPreview = (isOrganiser && !competes) || judges.some((judge) => judge.id === myId);
  if (!mayPreview || !hasNotStarted(status) || entrants.length === 0 || stages[0]?.rounds[0]?.onStage)
    return null;
  return (
    <ButtonLink variant="soft" to={galleryPath({ id })}>
      {t("Watch the entries")}
    </ButtonLink>
  );
}
