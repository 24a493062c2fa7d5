import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { formatDollars } from "../../../contract/credits.ts";
import { CREDIT_PACKS, PURCHASE_LIMITS } from "../../../contract/payments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { formatNumber } from "../../lib/format.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Field.tsx";
import { useGoToProvider } from "./provider.tsx";

const { minCredits, maxCredits } = PURCHASE_LIMITS;
const PACKS = CREDIT_PACKS.map((credits) => ({ value: String(credits), label: formatNumber(credits) }));

export function BuyDialog({ isPlay, onClose }: { isPlay: boolean; onClose(): void }) {
  const [credits, setCredits] = useState<number>(CREDIT_PACKS[1]);
  const goToProvider = useGoToProvider();
  const buy = useMutation({
    mutationFn: () => api("POST /api/wallet/purchases", { body: { credits } }),
    onSuccess({ url }) {
      onClose();
      goToProvider(url);
    },
  });
  const description = isPlay
    ? t("This is the demo, so it's play money. No card is asked for, and nothing is charged.")
    : t("You pay on Stripe's page, and your card details never reach this site.");

  return (
    <Dialog title={t("Buy credits")} description={description} onClose={onClose}>
      <Form onSubmit={buy.mutate} error={buy.error} fields={["credits"]}>
        <Segmented
          label={t("Common amounts")}
          value={String(credits)}
          options={PACKS}
          onChange={(pack) => setCredits(Number(pack))}
        />
        <CreditsField
          name="credits"
          label={t("Credits")}
          hint={t("From {least} to {most}. Bought credits can't be cashed out.", {
            least: formatDollars(minCredits),
            most: formatDollars(maxCredits),
          })}
          min={minCredits}
          max={maxCredits}
          value={credits}
          onChange={setCredits}
        />
        <Button type="submit" busy={buy.isPending}>
          {isPlay ? t("Buy with play money") : t("Continue to payment")}
        </Button>
      </Form>
    </Dialog>
  );
}
