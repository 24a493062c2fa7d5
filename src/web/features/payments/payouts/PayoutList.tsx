import type { Payout } from "../../../../contract/api/payments.ts";
import { formatCredits, formatDollars } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const STATUSES = {
  pending: { label: t("Pending"), tone: "waiting" },
  paid: { label: t("Paid"), tone: "success" },
  failed: { label: t("Failed"), tone: "error" },
  reversed: { label: t("Reversed"), tone: "error" },
} as const;

function PayoutRow({ credits, fee, amount, returned, status, createdAt }: Payout) {
  const { label, tone } = STATUSES[status];
  return (
    <li className="flex items-center gap-3 py-3">
      <div className="min-w-0 flex-1">
        <p className="text-lg font-extrabold tabular-nums">{formatDollars(amount)}</p>
        <p className="text-sm text-muted">
          {rich("{credits}, less a fee of {amount} · <when></when>", {
            credits: formatCredits(credits),
            amount: formatDollars(fee),
            when: <TimeAgo time={createdAt} />,
          })}
        </p>
        {returned > 0 && (
          <p className="text-sm">
            {t("{credits} went back to your earnings.", { credits: formatCredits(returned) })}
          </p>
        )}
      </div>
      <Badge tone={tone}>{label}</Badge>
    </li>
  );
}

export function PayoutList() {
  const payouts = usePagedList("GET /api/wallet/payouts", {}, { pageSize: 10 });
  return (
    <Card title={t("Payouts")}>
      <Loaded
        query={payouts}
        skeleton={<Skeletons count={2} className="h-12 rounded-thumb" />}
        empty={<p className="text-muted">{t("No payouts yet. Each one will show here with its status.")}</p>}
      >
        {(rows) => (
          <ul className="-my-3 divide-y divide-line">
            {rows.map((payout) => (
              <PayoutRow key={payout.id} {...payout} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={payouts} />
    </Card>
  );
}
