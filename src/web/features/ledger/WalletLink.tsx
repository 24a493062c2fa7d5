import { Wallet } from "lucide-react";
import { NavLink } from "react-router";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { formatCompact } from "../../lib/format.ts";
import { buttonClass } from "../../ui/Button.tsx";
import { useWallet } from "./use-wallet.ts";

function useBalance(): number | undefined {
  const { data: wallet } = useWallet();
  return wallet && wallet.spendable + wallet.earned;
}

/** For the top bar. A phone has no room for it, and shows `WalletBalance` in the account menu. */
export function WalletLink() {
  const balance = useBalance();
  const look = "h-10! px-3.5! tabular-nums max-md:hidden aria-[current]:bg-fore aria-[current]:text-back";
  return (
    <NavLink
      to="/wallet"
      data-tip={
        balance === undefined ? t("Wallet") : t("Wallet: {credits}", { credits: formatCredits(balance) })
      }
      className={buttonClass({ variant: "soft", className: look })}
    >
      <Wallet className="text-lg" />
      <span className="sr-only">{t("Wallet")}</span>
      {balance !== undefined && formatCompact(balance)}
    </NavLink>
  );
}

export function WalletBalance() {
  const balance = useBalance();
  if (balance === undefined) return null;
  return <span className="ms-auto text-sm tabular-nums text-muted">{formatCredits(balance)}</span>;
}
