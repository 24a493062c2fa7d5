import type { ReactNode } from "react";
import { handleOf } from "../../../../contract/accounts.ts";
import type { GroupOrder, RingView } from "../../../../contract/api/integrity.ts";
import type { Evidence, Timeline } from "../../../../contract/integrity.ts";
import { t } from "../../../../contract/words.ts";
import { formatList } from "../../../lib/format.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { evidenceText } from "./evidence.ts";
import { ReasonedAction } from "./ReasonedAction.tsx";
import { RingTimeline } from "./RingTimeline.tsx";

interface RingCardProps {
  ring: RingView;
  /** The whole crowd's. */
  timeline: Timeline | null;
  title: ReactNode;
  /** What its votes are called. */
  unit?: "votes" | "picks";
  /** Makes the call. Leave it out once the result is final. */
  rule?(action: "void" | "restore", order: GroupOrder): Promise<unknown>;
  /** What the group does to the result. */
  children?: ReactNode;
}

function EvidenceList({ title, evidence }: { title: string; evidence: Evidence[] }) {
  if (evidence.length === 0) return null;
  return (
    <div>
      <h4 className="font-bold">{title}</h4>
      <ul className="list-disc ps-5">
        {evidence.map((clue) => (
          <li key={clue.kind} className={clue.isDecisive ? undefined : "text-muted"}>
            {evidenceText(clue)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function votersText({ voters, votes, guests, someVoters }: RingView): string {
  if (guests === votes) return t("{voters, plural, one {# voter} other {# voters}}, all guests.", { voters });
  const unnamed = voters - someVoters.length;
  const names = formatList([
    ...someVoters.map(handleOf),
    ...(unnamed > 0 ? [t("{unnamed, plural, one {# other} other {# others}}", { unnamed })] : []),
  ]);
  const listed = t("{voters, plural, one {# voter} other {# voters}}: {names}.", { voters, names });
  return guests > 0
    ? `${listed} ${t("Guests cast {guests, number} of the {votes, number}.", { guests, votes })}`
    : listed;
}

function Ruling({
  ring: { key: group, votes: count, isVoided },
  unit,
  rule,
}: Pick<RingCardProps, "ring" | "unit"> & Required<Pick<RingCardProps, "rule">>) {
  const arePicks = unit === "picks";
  return isVoided ? (
    <ReasonedAction
      label={t("Undo")}
      submitLabel={
        arePicks
          ? t("Count {count, plural, one {# pick} other {# picks}} again", { count })
          : t("Count {count, plural, one {# vote} other {# votes}} again", { count })
      }
      hint={t("The voiding and this reason both stay on the public record.")}
      send={(reason) => rule("restore", { group, reason })}
    />
  ) : (
    <ReasonedAction
      label={arePicks ? t("Void these picks") : t("Void these votes")}
      submitLabel={
        arePicks
          ? t("Void {count, plural, one {# pick} other {# picks}}", { count })
          : t("Void {count, plural, one {# vote} other {# votes}}", { count })
      }
      hint={t("No entrant is penalised. You can undo this until the result is final.")}
      variant="danger"
      send={(reason) => rule("void", { group, reason })}
    />
  );
}

/** One group of an integrity report, as an item of a list. */
export function RingCard({ ring, timeline, title, unit, rule, children }: RingCardProps) {
  const { evidence, isVoided } = ring;
  return (
    <li className="flex flex-col gap-3 rounded-thumb border border-line p-4">
      <div>
        <h3 className="text-lg font-extrabold wrap-anywhere">
          {title} {isVoided && <Badge>{t("Voided")}</Badge>}
        </h3>
        <p className="text-sm text-muted wrap-anywhere">{votersText(ring)}</p>
      </div>
      <EvidenceList
        title={t("Unlikely among separate people")}
        evidence={evidence.filter(({ isDecisive }) => isDecisive)}
      />
      <EvidenceList
        title={t("Honest crowds show this too")}
        evidence={evidence.filter(({ isDecisive }) => !isDecisive)}
      />
      {/* A later search leaves a voided group out, and may step through time differently. */}
      {timeline && !isVoided && <RingTimeline ring={ring} timeline={timeline} />}
      {children}
      {rule && <Ruling key={String(isVoided)} ring={ring} unit={unit} rule={rule} />}
    </li>
  );
}
