import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { type Claim, type Finding, findVote } from "../../../contract/ballots/receipts.ts";
import { t } from "../../../contract/words.ts";
import { faultOf } from "../../lib/download.ts";
import { ErrorPanel } from "../../ui/States.tsx";
import { useRecount } from "./use-recount.ts";

const GOOD = { icon: CircleCheck, tone: "bg-success-tint text-success" };
const NOTABLE = { icon: Info, tone: "bg-warning-tint text-warning" };
const BAD = { icon: CircleAlert, tone: "bg-error-tint text-error" };
const LOOKS = {
  counted: GOOD,
  voided: NOTABLE,
  pending: NOTABLE,
  foreign: NOTABLE,
  changed: BAD,
  missing: BAD,
};

function FindingRow({ finding }: { finding: Finding }) {
  const { icon: Icon, tone } = LOOKS[finding.state];
  return (
    <div className={clsx("flex animate-appear items-center gap-3 rounded-thumb p-3.5", tone)}>
      <Icon className="text-xl" />
      <div className="min-w-0 wrap-anywhere">
        <p className="font-extrabold">{finding.headline}</p>
        <p className="text-sm">
          <span className="font-mono">{finding.receipt}</span> · {finding.detail}
        </p>
      </div>
    </div>
  );
}

export function Findings({
  battle,
  revision,
  claims,
}: {
  battle: Battle;
  revision: number;
  claims: Claim[];
}) {
  const receipts = claims.map(({ receipt }) => receipt);
  const { data: list, error, refetch } = useRecount(battle, revision, receipts);
  if (error) return <ErrorPanel message={faultOf(error)} onRetry={refetch} />;
  if (!list) return <p className="text-muted">{t("Looking through the list…")}</p>;
  return claims.map((claim) => <FindingRow key={claim.receipt} finding={findVote(list, claim)} />);
}
