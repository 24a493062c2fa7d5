import { useMutation } from "@tanstack/react-query";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { PasswordField } from "./PasswordField.tsx";

export function SignInForm({ fields, onSignedIn }: AccountFormProps) {
  const { email, password } = fields.values;
  const signIn = useMutation({
    mutationFn: () => api("POST /api/auth/sign-in/email", { body: { email, password } }),
    onSuccess: ({ user }) => onSignedIn(user),
  });

  return (
    <Form onSubmit={signIn.mutate} error={signIn.error} fields={["email", "password"]}>
      <TextField
        {...fields.bind("email")}
        label="Email or username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <PasswordField {...fields.bind("password")} label="Password" autoComplete="current-password" />
      <Button type="submit" busy={signIn.isPending}>
        Sign in
      </Button>
    </Form>
  );
}
