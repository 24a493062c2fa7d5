import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { Newcomer } from "../../../../contract/api/accounts-joining.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import type { AccountFormProps } from "../account-form.ts";
import { AdmissionGate } from "./AdmissionGate.tsx";
import { DetailsFields } from "./DetailsFields.tsx";
import { DETAIL_FIELDS, useDetails } from "./use-details.ts";

/** Asks for what a code or a provider doesn't say. */
export function NewcomerForm({ newcomer, fields, onArrival }: AccountFormProps & { newcomer: Newcomer }) {
  const { ticket, emailVerified } = newcomer;
  const details = useDetails(fields);
  const join = useMutation({
    mutationFn: async () =>
      api("POST /api/auth/sign-up/ticket", { body: { ...(await details.read()), ticket } }),
    onSuccess: onArrival,
  });
  // Someone who filled in the form before asking for their code has nothing left to say.
  const sendIfFilledIn = useEffectEvent(() => fields.values.birthDate && join.mutate());
  useEffect(() => void sendIfFilledIn(), []);

  return (
    <AdmissionGate>
      <Form
        onSubmit={join.mutate}
        error={join.error}
        fields={DETAIL_FIELDS.filter((field) => field !== "email" || !emailVerified)}
      >
        <DetailsFields fields={fields} details={details} asksEmail={!emailVerified} />
        <Button type="submit" busy={join.isPending}>
          {t("Create account")}
        </Button>
      </Form>
    </AdmissionGate>
  );
}
