import { Download } from "lucide-react";
import { useState } from "react";
import type { Earning } from "../../../../contract/api/creators-earnings.ts";
import { EARNING_TYPES, formatDollars } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { ButtonLink, buttonClass } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { TYPE_STICKERS } from "./type-stickers.ts";
import { TYPE_LABELS } from "./wording.ts";

const FILTERS = [
  { value: "all", label: t("All") } as const,
  ...EARNING_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] })),
];

function Row({ earning: { type, description, amount, spendOnly, date, status } }: { earning: Earning }) {
  return (
    <li className="flex items-center gap-3 py-3">
      <span className="grid size-11 shrink-0 place-items-center rounded-full bg-surface">
        <Sticker name={TYPE_STICKERS[type]} bare className="w-6.5" />
      </span>
      <div className="grid min-w-0 flex-1 items-center gap-x-4 lg:grid-cols-[11rem_1fr_12rem]">
        <p className="font-bold">{TYPE_LABELS[type]}</p>
        <div>
          <p className="user-text text-muted">{description}</p>
          {spendOnly > 0 && spendOnly < amount && (
            <p className="text-sm font-semibold">
              {t("{amount} of it can only be spent here", { amount: formatDollars(spendOnly) })}
            </p>
          )}
        </div>
        <time dateTime={date} className="text-sm text-muted">
          {formatDateTime(date)}
        </time>
      </div>
      <div className="flex flex-col items-end gap-1 lg:w-52 lg:flex-row-reverse lg:items-center lg:justify-between">
        <p className="text-lg font-extrabold tabular-nums">{formatDollars(amount)}</p>
        {spendOnly === amount ? (
          <Badge tone="soft">{t("To spend here")}</Badge>
        ) : (
          <Badge tone={status === "paid" ? "success" : "waiting"}>
            {status === "paid" ? t("Paid") : t("Pending")}
          </Badge>
        )}
      </div>
    </li>
  );
}

export function Transactions() {
  const [filter, setFilter] = useState<Earning["type"] | "all">("all");
  const list = usePagedList(
    "GET /api/influencers/earnings/transactions",
    { query: { type: filter === "all" ? undefined : filter } },
    { pageSize: 10 },
  );
  const download = (
    <a
      href={urlOf("GET /api/influencers/earnings/transactions.csv")}
      download
      className={buttonClass({ variant: "soft", small: true })}
    >
      <Download /> {t("Download CSV")}
    </a>
  );
  const empty = (
    <EmptyState
      sticker="trophy"
      title={filter === "all" ? t("No earnings yet") : t("None of these yet")}
      text={t("Prizes, tips and partnerships show here as they land.")}
    >
      <ButtonLink to="/battles">{t("Find a battle")}</ButtonLink>
    </EmptyState>
  );

  return (
    <Card title={t("Transactions")} aside={download}>
      <Chips label={t("Type")} value={filter} options={FILTERS} onChange={setFilter} />
      <Loaded query={list} skeleton={<Skeletons count={4} className="h-13 rounded-thumb" />} empty={empty}>
        {(earnings) => (
          <ul className="-my-2 divide-y divide-line">
            {earnings.map((earning) => (
              <Row key={earning.id} earning={earning} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
      <p className="text-sm text-muted">
        {t(
          "Amounts are before the platform fee. What can be cashed out is pending until you have cashed it out or spent it, oldest first.",
        )}
      </p>
    </Card>
  );
}
