import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { api, reasonOf } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { PasskeyNote } from "./Note.tsx";
import { PasswordField } from "./PasswordField.tsx";
import { signInWithPasskey, usePasskeyObstacle } from "./passkeys.ts";

function PasskeyButton({ onSignedIn }: Pick<AccountFormProps, "onSignedIn">) {
  const obstacle = usePasskeyObstacle();
  const [hasAsked, setHasAsked] = useState(false);
  const signIn = useMutation({ mutationFn: signInWithPasskey, onSuccess: ({ user }) => onSignedIn(user) });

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

interface SignInFormProps extends AccountFormProps {
  onNeedsCode(): void;
  onForgot(): void;
}

export function SignInForm({ fields, onSignedIn, onNeedsCode, onForgot }: SignInFormProps) {
  const { email, password } = fields.values;
  const signIn = useMutation({
    mutationFn: () => api("POST /api/auth/sign-in/email", { body: { email, password } }),
    onSuccess: (reply) => ("user" in reply ? onSignedIn(reply.user) : onNeedsCode()),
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
      <PasskeyButton onSignedIn={onSignedIn} />
      <Button variant="plain" small className="self-center" onClick={onForgot}>
        {t("Forgot password?")}
      </Button>
    </Form>
  );
}
