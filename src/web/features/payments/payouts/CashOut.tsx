import { useState } from "react";
import type { Wallet } from "../../../../contract/api/ledger.ts";
import type { PaymentSetup } from "../../../../contract/api/payments.ts";
import { formatCredits, formatDollars, PLATFORM_FEE_PERCENT } from "../../../../contract/credits.ts";
import { MIN_PAYOUT_CREDITS, PAYOUT_RULES } from "../../../../contract/payments.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { Note } from "../../accounts/index.ts";
import { useWallet } from "../../ledger/index.ts";
import { PayableFigures } from "../Balances.tsx";
import { Debt } from "../Debt.tsx";
import { PlayMoneyBadge } from "../provider.tsx";
import { CashOutDialog } from "./CashOutDialog.tsx";

interface CashOutProps {
  setup: PaymentSetup;
  needsConsent: boolean;
}

function obstacleTo({ setup, needsConsent }: CashOutProps, { payable }: Wallet): string | null {
  if (needsConsent) return t("Once your guardian consents, you can cash out.");
  if (setup.account !== "connected") return t("Once your payout account is connected, you can cash out.");
  if (payable < MIN_PAYOUT_CREDITS)
    return t("You can cash out once {credits} are ready.", { credits: formatCredits(MIN_PAYOUT_CREDITS) });
  return null;
}

function NextStep({ wallet, onCashOut, ...props }: CashOutProps & { wallet: Wallet; onCashOut(): void }) {
  if (wallet.debt > 0) return <Debt amount={wallet.debt} />;
  const obstacle = obstacleTo(props, wallet);
  return obstacle ? <Note>{obstacle}</Note> : <Button onClick={onCashOut}>{t("Cash out")}</Button>;
}

export function CashOut(props: CashOutProps) {
  const [isOpen, setOpen] = useState(false);
  const isPlay = props.setup.provider === "play";
  const terms = { percent: PLATFORM_FEE_PERCENT, amount: formatDollars(PAYOUT_RULES.minAmount) };
  return (
    <Card title={t("Cash out")} aside={<PlayMoneyBadge />}>
      <p className="text-muted">
        {isPlay
          ? t("The platform keeps {percent}%. The minimum payout is {amount} after that fee.", terms)
          : t(
              "The platform keeps {percent}%. The minimum payout is {amount} after that fee, and reaches your bank in 2-7 business days.",
              terms,
            )}
      </p>
      <Loaded query={useWallet()} skeleton={<Skeleton className="h-24 rounded-thumb" />}>
        {(wallet) => (
          <>
            <PayableFigures wallet={wallet} />
            <NextStep {...props} wallet={wallet} onCashOut={() => setOpen(true)} />
            {isOpen && (
              <CashOutDialog payable={wallet.payable} isPlay={isPlay} onClose={() => setOpen(false)} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
