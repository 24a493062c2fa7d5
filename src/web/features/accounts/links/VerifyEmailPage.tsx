import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { t } from "../../../../contract/words.ts";
import { api, hasCode, reasonOf } from "../../../lib/api.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { LinkPage, useLinkToken } from "./LinkPage.tsx";

function Outcome() {
  const token = useLinkToken();
  const { mutate, error, isSuccess } = useMutation({
    mutationFn: (token: string) => api("POST /api/auth/verify-email", { body: { token } }),
  });
  useEffect(() => mutate(token), [mutate, token]);

  if (isSuccess) {
    return (
      <EmptyState
        as="h1"
        sticker="party-popper"
        title={t("Email verified")}
        text={t("Thanks. You're all set.")}
      >
        <ButtonLink to="/">{t("Go home")}</ButtonLink>
      </EmptyState>
    );
  }
  if (hasCode(error, "dead_link")) {
    const text = t("You can send a new one from Login Information, on your profile.");
    return (
      <EmptyState as="h1" sticker="hourglass" title={t("This link has expired")} text={text}>
        <ButtonLink to="/profile">{t("Go to my profile")}</ButtonLink>
      </EmptyState>
    );
  }
  if (error) {
    return (
      <EmptyState as="h1" sticker="compass" title={t("Not verified yet")} text={reasonOf(error)}>
        <Button onClick={() => mutate(token)}>{t("Try again")}</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      as="h1"
      sticker="stopwatch"
      title={t("Verifying your email")}
      text={t("This takes a moment.")}
    />
  );
}

export function VerifyEmailPage() {
  return (
    <LinkPage title={t("Verify your email")}>
      <Outcome />
    </LinkPage>
  );
}
