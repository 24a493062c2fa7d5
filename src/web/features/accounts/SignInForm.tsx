import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Mail } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { api, reasonOf } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { ProviderButtons } from "./joining/ProviderButtons.tsx";
import { PasskeyNote } from "./Note.tsx";
import { PasswordField } from "./PasswordField.tsx";
import { signInWithPasskey, usePasskeyObstacle } from "./passkeys.ts";

function PasskeyButton({ onArrival }: Pick<AccountFormProps, "onArrival">) {
  const obstacle = usePasskeyObstacle();
  const [hasAsked, setHasAsked] = useState(false);
  const signIn = useMutation({ mutationFn: signInWithPasskey, onSuccess: onArrival });

  return (
    <>
      <Button
        variant="soft"
        busy={signIn.isPending}
        onClick={() => (obstacle ? setHasAsked(true) : signIn.mutate())}
      >
        <KeyRound /> {t("Use a passkey")}
      </Button>
      {hasAsked && obstacle && <PasskeyNote {...obstacle} />}
      {signIn.error && <ErrorPanel message={reasonOf(signIn.error)} />}
    </>
  );
}

function PasswordForm({ fields, onArrival }: AccountFormProps) {
  const { email, password } = fields.values;
  const signIn = useMutation({
    mutationFn: () => api("POST /api/auth/sign-in/email", { body: { email, password } }),
    onSuccess: onArrival,
  });

  return (
    <Form onSubmit={signIn.mutate} error={signIn.error} fields={["email", "password"]}>
      <TextField
        {...fields.bind("email")}
        label={t("Email or username")}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <PasswordField {...fields.bind("password")} label={t("Password")} autoComplete="current-password" />
      <Button type="submit" busy={signIn.isPending}>
        {t("Sign in")}
      </Button>
    </Form>
  );
}

interface SignInFormProps extends AccountFormProps {
  asksPassword: boolean;
  onWantsCode(): void;
  onForgot(): void;
}

export function SignInForm({ asksPassword, onWantsCode, onForgot, ...form }: SignInFormProps) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  return (
    <>
      <ProviderButtons />
      {asksPassword && <PasswordForm {...form} />}
      <PasskeyButton onArrival={form.onArrival} />
      {site?.mail && (
        <Button variant="soft" onClick={onWantsCode}>
          <Mail /> {t("Use an emailed code")}
        </Button>
      )}
      {asksPassword && (
        <Button variant="plain" small className="self-center" onClick={onForgot}>
          {t("Forgot password?")}
        </Button>
      )}
    </>
  );
}
