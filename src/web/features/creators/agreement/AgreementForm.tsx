import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import type { Agreement } from "../../../../contract/api/creators.ts";
import { AGREEMENT_LIMITS, REVENUE_SPLIT } from "../../../../contract/creators.ts";
import { cleanLine } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Checkbox, Form, TextField } from "../../../ui/Field.tsx";

const CONSENTS = {
  terms: t("I have read and agree to the terms of this agreement"),
  split: t("I understand the 80/20 revenue split"),
  provider: t("I authorize the card payment provider to process my payouts"),
};
const CONSENT_NAMES = Object.keys(CONSENTS) as (keyof typeof CONSENTS)[];

interface AgreementFormProps {
  /** Given when it is only the details that are being corrected. */
  signed?: Agreement;
  onSaved?(): void;
}

export function AgreementForm({ signed, onSaved }: AgreementFormProps) {
  const hintId = useId();
  const { values, bind } = useFields({
    influencerName: signed?.influencerName ?? "",
    businessName: signed?.businessName ?? "",
    taxId: signed?.taxId ?? "",
  });
  const consents = useFields({ terms: false, split: false, provider: false });
  const hasConsented = CONSENT_NAMES.every((name) => consents.values[name]);
  const isReady = Boolean(signed) || (hasConsented && cleanLine(values.influencerName) !== "");

  const sign = useMutation({
    mutationFn: () =>
      api("POST /api/influencers/agreement", {
        body: { ...values, agreementDate: new Date().toISOString(), revenueSplit: REVENUE_SPLIT },
      }),
    onSuccess() {
      toast({ title: signed ? t("Details saved") : t("Agreement accepted") });
      if (!signed) window.scrollTo(0, 0);
      onSaved?.();
    },
  });

  return (
    <Form onSubmit={sign.mutate} error={sign.error} fields={Object.keys(values)}>
      <TextField label={t("Full legal name")} autoComplete="name" required {...bind("influencerName")} />
      <TextField
        label={t("Business name (optional)")}
        autoComplete="organization"
        {...bind("businessName")}
      />
      <TextField
        label={t("Tax ID (last 4 digits)")}
        hint={t("Only you can see these.")}
        inputMode="numeric"
        autoComplete="off"
        maxLength={AGREEMENT_LIMITS.taxIdLength}
        {...bind("taxId")}
      />
      {!signed && (
        <div>
          {CONSENT_NAMES.map((name) => (
            <Checkbox key={name} checked={consents.values[name]} onChange={consents.bind(name).onChange}>
              {CONSENTS[name]}
            </Checkbox>
          ))}
        </div>
      )}
      <Button type="submit" disabled={!isReady} busy={sign.isPending} aria-describedby={hintId}>
        {signed ? t("Save details") : t("Accept Agreement")}
      </Button>
      <p id={hintId} className="-mt-2 text-center text-sm text-muted empty:hidden">
        {!isReady && t("Enter your full legal name and tick all three boxes.")}
      </p>
    </Form>
  );
}
