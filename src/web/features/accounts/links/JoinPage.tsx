import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { siteName } from "../../../lib/site-name.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { heldInvitation } from "../held-invitation.ts";
import { signInRequest, useMe } from "../session.ts";
import { LinkPage, useLinkToken } from "./LinkPage.tsx";

const skeleton = <Skeleton className="h-72 rounded-card" />;

/** For a guest, or for an account that waits for approval. */
function Invitation({ isGuest }: { isGuest: boolean }) {
  const token = useLinkToken();
  const site = siteName.use();
  const check = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => api("POST /api/invitations/check", { body: { token } }),
  });
  const accept = useMutation({
    mutationFn: () => api("POST /api/invitations/accept", { body: { token } }),
    meta: { failure: t("Couldn't accept the invitation") },
  });
  const isWorthKeeping = isGuest && check.data?.works;
  useEffect(() => {
    if (isWorthKeeping) heldInvitation.set(token);
  }, [isWorthKeeping, token]);

  return (
    <Loaded query={check} skeleton={skeleton}>
      {({ works }) =>
        works ? (
          <EmptyState
            as="h1"
            sticker="party-popper"
            title={t("You're invited")}
            text={t("Join {site} to vote in battles, and start your own.", { site })}
          >
            <Button
              busy={accept.isPending}
              onClick={() => (isGuest ? signInRequest.set({ mode: "sign-up" }) : accept.mutate())}
            >
              {t("Accept the invitation")}
            </Button>
          </EmptyState>
        ) : (
          <EmptyState
            as="h1"
            sticker="hourglass"
            title={t("This invitation no longer works")}
            text={t("It has expired, been used up or been revoked. Ask for a new one.")}
          >
            <ButtonLink to="/">{t("Look around")}</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export function JoinPage() {
  const me = useMe();
  return (
    <LinkPage title={t("Invitation")}>
      {me === undefined && skeleton}
      {(me === null || me?.admission === "waiting") && <Invitation isGuest={!me} />}
      {me?.admission === "admitted" && (
        <EmptyState
          as="h1"
          sticker="party-popper"
          title={t("You're in")}
          text={t("You are signed in as @{username}.", { username: me.username })}
        >
          <ButtonLink to="/">{t("Go home")}</ButtonLink>
        </EmptyState>
      )}
    </LinkPage>
  );
}
