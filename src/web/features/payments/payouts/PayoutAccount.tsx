import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useSearchParams } from "react-router";
import type { PaymentSetup } from "../../../../contract/api/payments.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { Note } from "../../accounts/index.ts";
import { useCheckOnReturn, useGoToProvider } from "../provider.tsx";

const STATES = {
  not_connected: {
    label: t("Not connected"),
    tone: "soft",
    text: t("Payouts go through Stripe, which asks for a government ID and a bank account in your own name."),
    action: t("Connect"),
  },
  incomplete: {
    label: t("Unfinished"),
    tone: "waiting",
    text: t("Stripe needs more details before it can pay you."),
    action: t("Continue on Stripe"),
  },
  in_review: {
    label: t("In review"),
    tone: "waiting",
    text: t("Stripe is checking your details. This page changes when it is done."),
    action: t("Review your details"),
  },
  connected: {
    label: t("Connected"),
    tone: "success",
    text: t("Your payouts go to your Stripe account, and from there to your bank."),
    action: t("Open your Stripe dashboard"),
  },
  rejected: {
    label: t("Rejected"),
    tone: "error",
    text: t("Stripe can't pay this account. Ask the people who run this site for help."),
    action: null,
  },
} as const;

const PLAY_TEXT = t(
  "This is the demo, so it's play money. No ID or bank is asked for, and nothing real is paid.",
);
const countryNames = new Intl.DisplayNames(currentLanguage(), { type: "region" });

export function PayoutAccount({ setup, needsConsent }: { setup: PaymentSetup; needsConsent: boolean }) {
  const { account, countries, provider } = setup;
  const { label, tone, text, action } = STATES[account];
  const isPlay = provider === "play";
  const [country, setCountry] = useState(countries[0] ?? "");
  const [search] = useSearchParams();
  const goToProvider = useGoToProvider();
  const open = useMutation({
    mutationFn: () => api("POST /api/wallet/account", { body: { country } }),
    async onSuccess({ url }) {
      if (!isPlay) await goToProvider(url);
    },
  });
  const check = useMutation({ mutationFn: () => api("POST /api/wallet/account/check") });
  const isUnderWay = account === "incomplete" || account === "in_review";
  useCheckOnReturn(isUnderWay, check.mutate);
  const hasAction = action && (!isPlay || account === "not_connected");

  return (
    <Card title={t("Payout account")} aside={<Badge tone={tone}>{label}</Badge>}>
      <p className="text-muted">{isPlay ? PLAY_TEXT : text}</p>
      {isUnderWay && search.get("link") === "expired" && (
        <Note>{t("That link to Stripe has expired. The button below makes a new one.")}</Note>
      )}
      {hasAction && (
        <Form onSubmit={open.mutate} error={open.error}>
          {account === "not_connected" && countries.length > 1 && (
            <SelectField
              name="country"
              label={t("Country of your bank")}
              hint={t("This can't be changed later.")}
              value={country}
              options={countries.map((value) => ({ value, label: countryNames.of(value) ?? value }))}
              onChange={setCountry}
            />
          )}
          <Button
            type="submit"
            variant={account === "connected" ? "soft" : "solid"}
            busy={open.isPending}
            disabled={needsConsent}
          >
            {action}
          </Button>
        </Form>
      )}
    </Card>
  );
}
