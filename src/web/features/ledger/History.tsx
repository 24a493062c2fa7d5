import { clsx } from "clsx";
import { ArrowDownLeft, ArrowUpRight } from "lucide-react";
import { Link } from "react-router";
import type { WalletEntry } from "../../../contract/api/ledger.ts";
import { TRANSFER_KINDS } from "../../../contract/credits.ts";
import { t, word } from "../../../contract/words.ts";
import { formatNumber } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const BALANCES = ["spendable", "earned", "debt"] as const;

function Change({ balance, amount }: { balance: (typeof BALANCES)[number]; amount: number }) {
  const isGain = balance === "debt" ? amount < 0 : amount > 0;
  return (
    <p className="flex flex-col items-end">
      <strong className={clsx("text-lg font-extrabold tabular-nums", isGain && "text-success")}>
        {amount > 0 ? "+" : "−"}
        {formatNumber(Math.abs(amount))}
      </strong>{" "}
      <span className="text-xs text-muted">{balance}</span>
    </p>
  );
}

function Entry({ entry }: { entry: WalletEntry }) {
  const { kind, memo, link, createdAt } = entry;
  const label = word(TRANSFER_KINDS[kind].label);
  const isGain = entry.spendable + entry.earned - entry.debt > 0;
  return (
    <li className="flex items-center gap-3 py-3">
      <span
        className={clsx(
          "grid size-10 shrink-0 place-items-center rounded-full text-lg",
          isGain ? "bg-success-tint text-success" : "bg-surface",
        )}
      >
        {isGain ? <ArrowDownLeft /> : <ArrowUpRight />}
      </span>
      <div className="flex min-w-0 flex-1 flex-col items-start">
        <p className="font-bold">
          {link ? (
            <Link
              to={link}
              className="touch-target relative inline-block underline decoration-outline underline-offset-2 hover:decoration-fore"
            >
              {label}
            </Link>
          ) : (
            label
          )}
        </p>
        <p className="text-sm text-muted wrap-anywhere">
          <bdi>{memo}</bdi>
          {memo && " · "}
          <TimeAgo time={createdAt} />
        </p>
      </div>
      <div className="flex gap-x-5 gap-y-1 max-sm:flex-col">
        {BALANCES.filter((balance) => entry[balance] !== 0).map((balance) => (
          <Change key={balance} balance={balance} amount={entry[balance]} />
        ))}
      </div>
    </li>
  );
}

export function History() {
  const history = usePagedList("GET /api/wallet/history", {}, { pageSize: 30 });
  return (
    <Section title={t("History")}>
      <Loaded
        query={history}
        skeleton={<Skeletons count={4} className="h-13 rounded-thumb" />}
        empty={
          <EmptyState
            sticker="coin"
            title={t("Nothing yet")}
            text={t("Every credit that comes or goes will show here.")}
          />
        }
      >
        {(entries) => (
          <ul className="divide-y divide-line">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={history} />
    </Section>
  );
}
