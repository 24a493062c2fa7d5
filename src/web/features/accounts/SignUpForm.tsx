import { useMutation, useQuery } from "@tanstack/react-query";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { siteName } from "../../lib/site-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { heldInvitation } from "./held-invitation.ts";
import { Note } from "./Note.tsx";
import { PasswordField } from "./PasswordField.tsx";

export function SignUpForm({ fields, onSignedIn }: AccountFormProps) {
  const invitation = heldInvitation.use() ?? undefined;
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const mode = invitation ? "open" : site?.signUp;
  const signUp = useMutation({
    mutationFn: () => api("POST /api/auth/sign-up/email", { body: { ...fields.values, invitation } }),
    onSuccess: ({ user }) => onSignedIn(user),
  });

  if (mode === "invitation") {
    return <Note>{t("This site is by invitation. If you have one, open its link to join.")}</Note>;
  }
  return (
    <Form onSubmit={signUp.mutate} error={signUp.error} fields={Object.keys(fields.values)}>
      {mode === "approval" && <Note>{t("An admin approves each new account, so there may be a wait.")}</Note>}
      <div className="grid grid-cols-2 gap-3">
        <TextField {...fields.bind("name")} label={t("Name")} autoComplete="name" required />
        <TextField
          {...fields.bind("username")}
          label={t("Username")}
          autoComplete="nickname"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
      </div>
      <TextField
        {...fields.bind("email")}
        label={t("Email")}
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <PasswordField
        {...fields.bind("password")}
        label={t("Password")}
        autoComplete="new-password"
        hint={t("At least {count, plural, one {# character} other {# characters}}.", {
          count: ACCOUNT_LIMITS.minPasswordLength,
        })}
      />
      <TextField
        {...fields.bind("birthDate")}
        label={t("Date of birth")}
        type="date"
        autoComplete="bday"
        hint={t("{siteName} is for people aged {minAge} and over.", {
          siteName: siteName.get(),
          minAge: ACCOUNT_LIMITS.minAge,
        })}
        required
      />
      <Button type="submit" busy={signUp.isPending}>
        {t("Create account")}
      </Button>
    </Form>
  );
}
