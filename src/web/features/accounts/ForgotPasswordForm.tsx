import { useMutation, useQuery } from "@tanstack/react-query";
import { LINK_HOURS, NO_RESET_MAIL } from "../../../contract/accounts.ts";
import { t, word } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Field.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { EmailField } from "./EmailField.tsx";
import { Note } from "./Note.tsx";

export function ForgotPasswordForm({ fields }: Pick<AccountFormProps, "fields">) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const { email } = fields.values;
  const request = useMutation({
    mutationFn: () => api("POST /api/auth/request-password-reset", { body: { email } }),
  });

  if (site && !site.mail) return <Note>{word(NO_RESET_MAIL)}</Note>;
  if (request.isSuccess) {
    return (
      <Note>
        {rich(
          "If <b>{email}</b> has an account, a reset link is on its way. It works for {hours, plural, one {# hour} other {# hours}}.",
          { b: <strong />, email, hours: LINK_HOURS["reset-password"] },
        )}
      </Note>
    );
  }
  return (
    <Form onSubmit={request.mutate} error={request.error} fields={["email"]}>
      <EmailField
        {...fields.bind("email")}
        hint={t("We'll send a link to choose a new password.")}
        autoFocus
      />
      <Button type="submit" busy={request.isPending}>
        {t("Send reset link")}
      </Button>
    </Form>
  );
}
