import { useSearchParams } from "react-router";
import { useTitle } from "../../lib/title.ts";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/SignedInOnly.tsx";
import { TipSettings } from "../tips/TipSettings.tsx";
import { Balances } from "./Balances.tsx";
import { CheckoutResult } from "./CheckoutResult.tsx";
import { Debt } from "./Debt.tsx";
import { History } from "./History.tsx";
import { PlayMoneyBadge } from "./provider.tsx";
import { useWallet } from "./use-wallet.ts";
import { Wards } from "./Wards.tsx";

function MyWallet() {
  const wallet = useWallet();
  const [search, setSearch] = useSearchParams();
  const purchase = search.get("purchase");
  return (
    <div className="page flex max-w-5xl flex-col gap-4 py-4 lg:gap-6 lg:py-7">
      <header className="flex flex-wrap items-center gap-x-3.5 gap-y-1">
        <h1 className="display text-d2 lg:text-d3">Wallet</h1>
        <PlayMoneyBadge />
        <p className="ms-auto text-muted">100 credits = $1</p>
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
  useTitle("Wallet");
  return (
    <SignedInOnly sticker="coin" title="Wallet" text="Sign in to see your credits and your earnings.">
      <MyWallet />
    </SignedInOnly>
  );
}
