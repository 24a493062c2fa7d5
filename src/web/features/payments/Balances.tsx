import { clsx } from "clsx";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import type { Wallet } from "../../../contract/api/ledger.ts";
import { formatCredits, formatDollars } from "../../../contract/credits.ts";
import { PAYMENTS_NOT_SET_UP, PAYOUT_SETTINGS_PATH } from "../../../contract/payments.ts";
import { t, word } from "../../../contract/words.ts";
import { rich } from "../../lib/rich.tsx";
import { Figures } from "../../ui/Amounts.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { Note } from "../accounts/index.ts";
import { BuyDialog } from "./BuyDialog.tsx";
import { usePaymentSetup } from "./provider.tsx";

interface BalanceProps {
  title: string;
  sticker: string;
  credits: number;
  className: string;
  children: ReactNode;
}

function Balance({ title, sticker, credits, className, children }: BalanceProps) {
  return (
    <section aria-label={title} className={clsx("flex flex-col gap-4 rounded-card p-5 lg:p-6", className)}>
      <header className="flex items-start justify-between gap-3">
        <div className="flex min-w-0 flex-col gap-1.5">
          <h2 className="text-lg font-extrabold">{title}</h2>
          <p className="flex flex-wrap items-baseline gap-x-2.5 text-muted">
            {rich("<mark>{credits, number}</mark><unseen>credits, worth</unseen> {amount}", {
              mark: <span className="display text-d3 text-fore lg:text-d4" />,
              credits,
              unseen: <span className="sr-only" />,
              amount: formatDollars(credits),
            })}
          </p>
        </div>
        <Sticker name={sticker} className="w-14 lg:w-18" />
      </header>
      {children}
    </section>
  );
}

function Buy() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Loaded query={usePaymentSetup()} skeleton={<Skeleton className="h-11 rounded-full" />}>
      {({ provider, isAdult }) => {
        if (!provider) return <Note>{word(PAYMENTS_NOT_SET_UP)}</Note>;
        if (!isAdult)
          return (
            <Note>{t("You must be {adultAge} to buy credits.", { adultAge: ACCOUNT_LIMITS.adultAge })}</Note>
          );
        return (
          <>
            <Button onClick={() => setOpen(true)}>
              <Plus /> {t("Buy credits")}
            </Button>
            {isOpen && <BuyDialog isPlay={provider === "play"} onClose={() => setOpen(false)} />}
          </>
        );
      }}
    </Loaded>
  );
}

/** How earnings divide into what can be cashed out now and what is waiting. */
export function PayableFigures({ wallet: { earned, payable, holdDays, debt } }: { wallet: Wallet }) {
  const rows: [string, string][] = [
    [debt > 0 ? t("Frozen by your debt") : t("Ready to cash out"), formatCredits(payable)],
  ];
  if (holdDays > 0)
    rows.push([
      t("Held for {holdDays, plural, one {# day} other {# days}}", { holdDays }),
      formatCredits(earned - payable),
    ]);
  return <Figures rows={rows} />;
}

export function Balances({ wallet }: { wallet: Wallet }) {
  const { spendable, earned, inEscrow } = wallet;
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <Balance title={t("Spendable")} sticker="coin" credits={spendable} className="stage">
        <p className="mb-auto text-muted">
          {t("Credits that you bought or were given. They are spent first, and can't be cashed out.")}
        </p>
        <Buy />
      </Balance>
      <Balance title={t("Earned")} sticker="money-bag" credits={earned} className="border border-line">
        <p className="mb-auto text-muted">{t("Your income as a creator. Spend it, or cash it out.")}</p>
        <PayableFigures wallet={wallet} />
        <ButtonLink to={PAYOUT_SETTINGS_PATH} variant="outline">
          {t("Payouts")}
        </ButtonLink>
      </Balance>
      {inEscrow > 0 && (
        <p className="col-span-full rounded-thumb bg-surface p-4">
          {rich(
            "<b>Set aside: {credits}</b>, for battles, ads, offers and payouts under way. Whatever isn't used comes back.",
            { b: <strong />, credits: formatCredits(inEscrow) },
          )}
        </p>
      )}
    </div>
  );
}
