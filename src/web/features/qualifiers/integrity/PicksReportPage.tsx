import { useQuery } from "@tanstack/react-query";
import type { GroupOrder } from "../../../../contract/api/integrity.ts";
import type { PicksReport } from "../../../../contract/api/integrity-qualifiers.ts";
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { rankingPath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { ReasonedAction, RingCard, Searching, summariseReport } from "../../battles/index.ts";
import { qualifierQuery } from "../queries.ts";
import { SubPage } from "../SubPage.tsx";
import { CutChange } from "./CutChange.tsx";

interface Props {
  id: number;
  qualifier: Qualifier;
}

interface FindingsProps extends Props {
  report: PicksReport;
  refresh(): Promise<unknown>;
}

function Findings({ id, qualifier: { cut, phase }, report, refresh }: FindingsProps) {
  const { groups, voidedGroups, timeline, without } = report;
  const summary = summariseReport(report, "picks");
  const shown = [...groups, ...voidedGroups];
  if (shown.length === 0)
    return <EmptyState as="h2" sticker="magnifying-glass" title={t("No rings found")} text={summary} />;

  // Its form stays busy until the report shows what it did.
  const rule = (action: "void" | "restore", body: GroupOrder) =>
    api(`POST /api/tournaments/:id/qualifier/${action}`, { params: { id }, body }).then(refresh);
  return (
    <section className="flex flex-col gap-3">
      <h2 className="text-lg font-extrabold">{summary}</h2>
      <p className="text-muted">
        {t("Each voter is shown at their first pick. Voiding takes all their picks here, later ones too.")}{" "}
        {phase === "judging" && t("What they do to the ranking is shown once judging has closed.")}
      </p>
      {report.isInvolved && report.mayVoid && (
        <p className="font-semibold">
          {t("You have a part in this tournament, but nobody else can rule. The log will say so.")}
        </p>
      )}
      {groups.length > 1 && without && (
        <div className="flex flex-col gap-2 rounded-thumb border border-line p-4">
          <h3 className="text-lg font-extrabold">{t("All the groups together")}</h3>
          <CutChange change={without} hasCut={cut !== null} />
        </div>
      )}
      <ul className="flex flex-col gap-3">
        {shown.map((group) => (
          <RingCard
            key={group.key}
            ring={group}
            timeline={timeline}
            title={t("{count, plural, one {# pick} other {# picks}}", { count: group.votes })}
            unit="picks"
            rule={report.mayVoid ? rule : undefined}
          >
            {group.without && <CutChange change={group.without} hasCut={cut !== null} />}
          </RingCard>
        ))}
      </ul>
    </section>
  );
}

/** Apart from the findings, so that a search which keeps failing can't keep the ranking held. */
function Hold({ id, heldUntil }: { id: number; heldUntil: string }) {
  return (
    <Card title={t("The ranking waits for you")}>
      <p>
        {t("Void what you find to be fake, then publish it. Otherwise it is published on {time}.", {
          time: formatDateTime(heldUntil),
        })}
      </p>
      <ReasonedAction
        label={t("Publish the ranking")}
        submitLabel={t("Publish the ranking")}
        hint={t("It is made from the picks that count now, and is final.")}
        send={(reason) =>
          api("POST /api/tournaments/:id/qualifier/release", { params: { id }, body: { reason } })
        }
      />
    </Card>
  );
}

function Report({ id, qualifier }: Props) {
  const report = useQuery({
    ...apiQuery("GET /api/tournaments/:id/qualifier/integrity", { params: { id } }),
    gcTime: 0,
  });
  return (
    <>
      <p className="font-bold text-muted wrap-anywhere">{qualifier.title}</p>
      <p>
        {t(
          "Groups of voters who are unlikely to be separate people. Evidence isn't proof, and nothing is voided unless you do it.",
        )}
      </p>
      {qualifier.heldUntil && <Hold id={id} heldUntil={qualifier.heldUntil} />}
      {qualifier.phase === "ranked" && (
        <ButtonLink className="self-start" to={rankingPath({ id })}>
          {t("See the ranking")}
        </ButtonLink>
      )}
      <Loaded query={report} skeleton={<Searching />}>
        {(loaded) => (
          <Findings
            id={id}
            qualifier={qualifier}
            report={loaded}
            refresh={() => report.refetch({ cancelRefetch: false })}
          />
        )}
      </Loaded>
    </>
  );
}

function ReportIfAllowed({ id }: { id: number }) {
  return (
    <Loaded query={useQuery(qualifierQuery(id))} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(qualifier) =>
        qualifier.mayRule ? (
          <Report id={id} qualifier={qualifier} />
        ) : (
          <EmptyState
            as="h2"
            sticker="magnifying-glass"
            title={t("No report to show")}
            text={t("A crowd's picks are checked by a moderator who has no part in the tournament.")}
          />
        )
      }
    </Loaded>
  );
}

export function PicksReportPage() {
  return (
    <SubPage isNarrow title={t("Integrity report")}>
      {(id) => <ReportIfAllowed id={id} />}
    </SubPage>
  );
}
