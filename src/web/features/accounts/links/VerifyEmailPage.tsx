import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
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
      <EmptyState as="h1" sticker="party-popper" title="Email verified" text="Thanks. You're all set.">
        <ButtonLink to="/">Go home</ButtonLink>
      </EmptyState>
    );
  }
  if (hasCode(error, "dead_link")) {
    const text = "You can send a new one from Login Information, on your profile.";
    return (
      <EmptyState as="h1" sticker="hourglass" title="This link has expired" text={text}>
        <ButtonLink to="/profile">Go to my profile</ButtonLink>
      </EmptyState>
    );
  }
  if (error) {
    return (
      <EmptyState as="h1" sticker="compass" title="Not verified yet" text={reasonOf(error)}>
        <Button onClick={() => mutate(token)}>Try again</Button>
      </EmptyState>
    );
  }
  return <EmptyState as="h1" sticker="stopwatch" title="Verifying your email" text="This takes a moment." />;
}

export function VerifyEmailPage() {
  return (
    <LinkPage title="Verify your email">
      <Outcome />
    </LinkPage>
  );
}
