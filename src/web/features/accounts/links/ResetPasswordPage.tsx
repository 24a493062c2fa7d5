import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { api, hasCode } from "../../../lib/api.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { NewPasswordField } from "../NewPasswordField.tsx";
import { changeUser, signInRequest, useMe } from "../session.ts";
import { LinkPage, useLinkToken } from "./LinkPage.tsx";

function PasswordChanged({ username }: { username: string }) {
  const isBackIn = useMe()?.username === username;
  const text = isBackIn
    ? t("You're back in.")
    : t("Sign in as @{username} with your new password.", { username });
  return (
    <EmptyState as="h1" sticker="locked" title={t("Password changed")} text={text}>
      {isBackIn ? (
        <ButtonLink to="/">{t("Go home")}</ButtonLink>
      ) : (
        <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in")}</Button>
      )}
    </EmptyState>
  );
}

function ResetForm({ token }: { token: string }) {
  const me = useMe();
  const [newPassword, setNewPassword] = useState("");
  const reset = useMutation({
    mutationFn: () => api("POST /api/auth/reset-password", { body: { token, newPassword } }),
    onSuccess: ({ username }) => username === me?.username && changeUser(null),
  });

  if (reset.isSuccess) return <PasswordChanged username={reset.data.username} />;
  if (!token || hasCode(reset.error, "dead_link")) {
    const text = t("A reset link works once, and not for long.");
    return (
      <EmptyState as="h1" sticker="hourglass" title={t("This link has expired")} text={text}>
        <Button onClick={() => signInRequest.set({ mode: "forgot" })}>{t("Get a new link")}</Button>
      </EmptyState>
    );
  }
  return (
    <>
      <h1 className="display text-d2">{t("Choose a new password")}</h1>
      <p className="text-muted">
        {t("Every device will be signed out, and your passkeys and connected logins will be removed.")}
      </p>
      <Form onSubmit={reset.mutate} error={reset.error} fields={["newPassword"]}>
        <NewPasswordField
          name="newPassword"
          label={t("New password")}
          value={newPassword}
          onChange={setNewPassword}
        />
        <Button type="submit" busy={reset.isPending}>
          {t("Save password")}
        </Button>
      </Form>
    </>
  );
}

export function ResetPasswordPage() {
  const token = useLinkToken();
  return (
    <LinkPage title={t("Reset your password")}>
      <ResetForm key={token} token={token} />
    </LinkPage>
  );
}
