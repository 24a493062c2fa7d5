import { formatCredits } from "../../../contract/credits.ts";
import { useWallet } from "./use-wallet.ts";

/** For the account menu. */
export function WalletBalance() {
  const { data: wallet } = useWallet();
  if (!wallet) return null;
  return (
    <span className="ms-auto text-sm tabular-nums text-muted">
      {formatCredits(wallet.spendable + wallet.earned)}
    </span>
  );
}
