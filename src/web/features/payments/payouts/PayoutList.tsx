import type { Payout } from "../../../../contract/api/payments.ts";
import { formatCredits, formatDollars } from "../../../../contract/credits.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const STATUSES = {
  pending: { label: "Pending", tone: "waiting" },
  paid: { label: "Paid", tone: "success" },
  failed: { label: "Failed", tone: "error" },
  reversed: { label: "Reversed", tone: "error" },
} as const;

function PayoutRow({ credits, fee, amount, returned, status, createdAt }: Payout) {
  const { label, tone } = STATUSES[status];
  return (
    <li className="flex items-center gap-3 py-3">
      <div className="min-w-0 flex-1">
        <p className="text-lg font-extrabold tabular-nums">{formatDollars(amount)}</p>
        <p className="text-sm text-muted">
          {formatCredits(credits)}, less a fee of {formatDollars(fee)} · <TimeAgo time={createdAt} />
        </p>
        {returned > 0 && <p className="text-sm">{formatCredits(returned)} went back to your earnings.</p>}
      </div>
      <Badge tone={tone}>{label}</Badge>
    </li>
  );
}

export function PayoutList() {
  const payouts = usePagedList("GET /api/wallet/payouts", {}, { pageSize: 10 });
  return (
    <Card title="Payouts">
      <Loaded
        query={payouts}
        skeleton={<Skeletons count={2} className="h-12 rounded-thumb" />}
        empty={<p className="text-muted">No payouts yet. Each one will show here with its status.</p>}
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
