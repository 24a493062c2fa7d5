import { useSearchParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { SignedInOnly } from "../../features/accounts/index.ts";
import { History, useWallet } from "../../features/ledger/index.ts";
import { Balances, CheckoutResult, Debt, PlayMoneyBadge, Wards } from "../../features/payments/index.ts";
import { TipSettings } from "../../features/tips/index.ts";
import { useTitle } from "../../lib/title.ts";
import { Loaded, Skeleton } from "../../ui/States.tsx";

function MyWallet() {
  const wallet = useWallet();
  const [search, setSearch] = useSearchParams();
  const purchase = search.get("purchase");
  return (
    <div className="page flex max-w-5xl flex-col gap-4 py-4 lg:gap-6 lg:py-7">
      <header className="flex flex-wrap items-center gap-x-3.5 gap-y-1">
        <h1 className="display text-d2 lg:text-d3">{t("Wallet")}</h1>
        <PlayMoneyBadge />
        <p className="ms-auto text-muted">{t("100 credits = $1")}</p>
      </header>
      {purchase && (
        <CheckoutResult
          key={purchase}
          reference={purchase}
          onClose={() => setSearch({}, { replace: true })}
        />
      )}
      <Loaded query={wallet} skeleton={<Skeleton className="h-64 rounded-card" />}>
        {(balances) => (
          <>
            {balances.debt > 0 && <Debt amount={balances.debt} />}
            <Balances wallet={balances} />
          </>
        )}
      </Loaded>
      <Wards />
      <TipSettings />
      <History />
    </div>
  );
}

export function WalletPage() {
  useTitle(t("Wallet"));
  return (
    <SignedInOnly
      sticker="coin"
      title={t("Wallet")}
      text={t("Sign in to see your credits and your earnings.")}
    >
      <MyWallet />
    </SignedInOnly>
  );
}
