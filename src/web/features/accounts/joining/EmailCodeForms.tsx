import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { EMAIL_CODE } from "../../../../contract/joining.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { rich } from "../../../lib/rich.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import type { AccountFormProps } from "../account-form.ts";
import { EmailField } from "../EmailField.tsx";
import { Note } from "../Note.tsx";

const useSendCode = (email: string, onSuccess: () => void) =>
  useMutation({ mutationFn: () => api("POST /api/auth/email-code/send", { body: { email } }), onSuccess });

export function AskForCodeForm({ fields, onSent }: Pick<AccountFormProps, "fields"> & { onSent(): void }) {
  const send = useSendCode(fields.values.email, onSent);
  return (
    <Form onSubmit={send.mutate} error={send.error} fields={["email"]}>
      <EmailField {...fields.bind("email")} autoFocus />
      <Button type="submit" busy={send.isPending}>
        {t("Email me a code")}
      </Button>
    </Form>
  );
}

export function EnterCodeForm({ fields, onArrival }: AccountFormProps) {
  const { email } = fields.values;
  const [code, setCode] = useState("");
  const resend = useSendCode(email, () => {
    setCode("");
    verify.reset();
  });
  const verify = useMutation({
    mutationFn: () => api("POST /api/auth/email-code/verify", { body: { email, code } }),
    onMutate: (): void => resend.reset(),
    onSuccess: onArrival,
  });

  return (
    <Form onSubmit={verify.mutate} error={resend.error ?? verify.error} fields={["code"]}>
      <Note>
        {rich(
          "{which, select, new {A new code} other {A code}} is on its way to <b>{email}</b>. It works for {minutes, plural, one {# minute} other {# minutes}}.",
          { b: <strong />, email, which: resend.isSuccess ? "new" : "first", minutes: EMAIL_CODE.minutes },
        )}
      </Note>
      <TextField
        name="code"
        label={t("Code from the email")}
        inputMode="numeric"
        autoComplete="one-time-code"
        value={code}
        onChange={setCode}
        autoFocus
        required
      />
      <Button type="submit" busy={verify.isPending}>
        {t("Continue")}
      </Button>
      <Button variant="soft" busy={resend.isPending} onClick={() => resend.mutate()}>
        {t("Send a new code")}
      </Button>
    </Form>
  );
}
