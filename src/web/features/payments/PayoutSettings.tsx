import { PAYMENTS_NOT_SET_UP } from "../../../contract/payments.ts";
import { t, word } from "../../../contract/words.ts";
import { Card } from "../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { Note } from "../accounts/index.ts";
import { CashOut } from "./payouts/CashOut.tsx";
import { GuardianCard } from "./payouts/GuardianCard.tsx";
import { PayoutAccount } from "./payouts/PayoutAccount.tsx";
import { PayoutList } from "./payouts/PayoutList.tsx";
import { usePaymentSetup } from "./provider.tsx";

/** A column of cards: everything about getting paid, for a creator who has signed the agreement. */
export function PayoutSettings() {
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Loaded query={usePaymentSetup()} skeleton={<Skeleton className="h-96 rounded-card" />}>
        {(setup) => {
          if (!setup.provider) {
            return (
              <Card title={t("Payout account")}>
                <Note>
                  {t("{reason} Your earnings stay in your wallet.", { reason: word(PAYMENTS_NOT_SET_UP) })}
                </Note>
              </Card>
            );
          }
          const needsConsent = !setup.isAdult && !setup.guardian?.consentedAt;
          return (
            <>
              {!setup.isAdult && <GuardianCard guardian={setup.guardian} />}
              <PayoutAccount setup={setup} needsConsent={needsConsent} />
              <CashOut setup={setup} needsConsent={needsConsent} />
            </>
          );
        }}
      </Loaded>
      <PayoutList />
    </div>
  );
}
