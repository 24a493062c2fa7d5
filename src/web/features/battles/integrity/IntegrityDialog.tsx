import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { GroupOrder, IntegrityReport } from "../../../../contract/api/integrity.ts";
import { hasEnded } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { EmptyState, Loaded } from "../../../ui/States.tsx";
import { isolated, nameOf } from "../names.ts";
import { Conclusion } from "./Conclusion.tsx";
import { Results } from "./Results.tsx";
import { RingCard } from "./RingCard.tsx";
import { Searching } from "./Searching.tsx";
import { summariseReport } from "./summary.ts";

type Group = IntegrityReport["groups"][number];

function titleOf(battle: Battle, { votes, entryId, split }: Group): string {
  const entry = battle.entries.find(({ id }) => id === entryId);
  if (!entry || !split) return t("{votes, plural, one {# vote} other {# votes}}", { votes });
  const [name, most] = [isolated(nameOf(battle, entry)), split[entry.side]];
  return most === votes
    ? t("{votes, plural, one {# vote} other {# votes}} for {name}", { votes, name })
    : t("{votes, plural, one {# vote} other {# votes}}, {most, number} of them for {name}", {
        votes,
        most,
        name,
      });
}

interface FindingsProps {
  battle: Battle;
  report: IntegrityReport;
  refresh(): Promise<unknown>;
}

function Findings({ battle, report, refresh }: FindingsProps) {
  const { groups, voidedGroups, timeline, counted } = report;
  const summary = summariseReport(report, "votes");
  const shown = [...groups, ...voidedGroups];
  if (shown.length === 0)
    return <EmptyState sticker="magnifying-glass" title={t("No rings found")} text={summary} />;

  // Its form stays busy until the report shows what it did.
  const rule = (action: "void" | "restore", body: GroupOrder) =>
    api(`POST /api/battles/:id/${action}`, { params: { id: battle.id }, body }).then(refresh);
  return (
    <>
      <p className="font-bold">{summary}</p>
      {groups.length > 1 && (
        <Results {...report} battle={battle} withoutLabel={t("Without all the groups")} />
      )}
      <ul className="flex flex-col gap-3">
        {shown.map((group) => (
          <RingCard
            key={group.key}
            ring={group}
            timeline={timeline}
            title={titleOf(battle, group)}
            rule={hasEnded(battle.status) ? undefined : rule}
          >
            {!group.isVoided && (
              <Results
                battle={battle}
                counted={counted}
                without={group.without}
                withoutLabel={t("Without this group")}
                changesResult={group.changesResult}
              />
            )}
          </RingCard>
        ))}
      </ul>
    </>
  );
}

export function IntegrityDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const { queryKey } = apiQuery("GET /api/battles/:id/integrity", { params: { id: battle.id } });
  // After voting, the total moves only as a group is voided or restored: in batches, or by another moderator.
  const version = battle.isActive ? null : [battle.status, battle.totalVotes];
  const report = useQuery<IntegrityReport>({
    queryKey: [...queryKey, version],
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Dialog
      title={t("Integrity report")}
      description={t(
        "Groups of voters who are unlikely to be separate people. Evidence isn't proof, and nothing is voided unless you do it.",
      )}
      wide
      holdsWork
      onClose={onClose}
    >
      <Loaded query={report} skeleton={<Searching />}>
        {(loaded) => (
          // Nothing is to be decided on a count that has since changed.
          <div inert={report.isPlaceholderData} className="flex flex-col gap-4 inert:animate-pulse">
            <Findings
              battle={battle}
              report={loaded}
              refresh={() => report.refetch({ cancelRefetch: false })}
            />
            <Conclusion battle={battle} report={loaded} onDone={onClose} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
