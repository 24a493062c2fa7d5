import { useQuery } from "@tanstack/react-query";
import { formatDollars, TRANSFER_KINDS } from "../../../contract/credits.ts";
import { t, word } from "../../../contract/words.ts";
import { formatNumber } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Figures } from "../../ui/Amounts.tsx";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { Card } from "../../ui/Card.tsx";
import { Loaded, ShowMore, Skeleton, Skeletons } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { AdminOnly } from "../accounts/index.ts";

const EMPTY = {
  sticker: "coin",
  title: t("No transfers yet"),
  text: t("Every move of credits will be listed here."),
};
const PAYOUT_LABELS = {
  pending: t("Pending"),
  paid: t("Paid"),
  failed: t("Failed"),
  reversed: t("Reversed"),
};

function Balances() {
  const treasury = useQuery(apiQuery("GET /api/admin/treasury"));
  return (
    <Loaded query={treasury} skeleton={<Skeletons count={2} className="h-52 rounded-card" />}>
      {(totals) => (
        <>
          <Card title={t("The site")}>
            <Figures
              rows={[
                [t("Treasury"), formatDollars(totals.treasury)],
                [t("Revenue"), formatDollars(totals.revenue)],
                [t("Paid in, less payouts"), formatDollars(totals.paidIn)],
                [t("Owed to the site"), formatDollars(totals.debt)],
              ]}
            />
            <p className="text-sm text-muted">
              {t("Grants and official prizes take the treasury below zero, where it is a liability.")}
            </p>
          </Card>
          <Card title={t("Liabilities")}>
            <Figures
              rows={[
                [t("Earned"), formatDollars(totals.earned)],
                [t("Spendable"), formatDollars(totals.spendable)],
                [t("In escrow"), formatDollars(totals.inEscrow)],
                [t("In all"), formatDollars(totals.earned + totals.spendable + totals.inEscrow)],
              ]}
            />
            <p className="text-sm text-muted">
              {t("What people hold or have at stake. Only earned credits can be cashed out.")}
            </p>
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Payouts() {
  const totals = useQuery(apiQuery("GET /api/admin/payouts/totals"));
  return (
    <Card title={t("Payouts")} aside={t("Before fees")}>
      <Loaded query={totals} skeleton={<Skeleton className="h-28 rounded-thumb" />}>
        {(states) => (
          <Figures
            rows={states.map(({ status, payouts, credits }) => [
              `${PAYOUT_LABELS[status]} (${formatNumber(payouts)})`,
              formatDollars(credits),
            ])}
          />
        )}
      </Loaded>
    </Card>
  );
}

function Transfers() {
  const transfers = usePagedList("GET /api/admin/transfers", {}, { pageSize: 20 });
  return (
    <Card title={t("Recent transfers")}>
      <Rows label={t("Transfers")} list={transfers} empty={EMPTY}>
        {({ id, kind, memo, amount, from, to, createdAt }) => (
          <Row
            key={id}
            title={memo}
            facts={rich("{kind} from {payers} to {payees} · <when></when>", {
              kind: word(TRANSFER_KINDS[kind].label),
              payers: from.join(", "),
              payees: to.join(", "),
              when: <TimeAgo time={createdAt} />,
            })}
            actions={<span className="font-bold tabular-nums">{formatDollars(amount)}</span>}
          />
        )}
      </Rows>
      <ShowMore list={transfers} />
    </Card>
  );
}

export function TreasuryPage() {
  return (
    <AdminPage title={t("Treasury")}>
      <AdminOnly>
        <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
          <Balances />
          <Payouts />
        </div>
        <Transfers />
      </AdminOnly>
    </AdminPage>
  );
}
