import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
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
    meta: { failure: "Couldn't accept the invitation" },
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
            title="You're invited"
            text={`Join ${site} to vote in battles, and start your own.`}
          >
            <Button
              busy={accept.isPending}
              onClick={() => (isGuest ? signInRequest.set({ mode: "sign-up" }) : accept.mutate())}
            >
              Accept the invitation
            </Button>
          </EmptyState>
        ) : (
          <EmptyState
            as="h1"
            sticker="hourglass"
            title="This invitation no longer works"
            text="It has expired, been used up or been revoked. Ask for a new one."
          >
            <ButtonLink to="/">Look around</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export function JoinPage() {
  const me = useMe();
  return (
    <LinkPage title="Invitation">
      {me === undefined && skeleton}
      {(me === null || me?.admission === "waiting") && <Invitation isGuest={!me} />}
      {me?.admission === "admitted" && (
        <EmptyState
          as="h1"
          sticker="party-popper"
          title="You're in"
          text={`You are signed in as @${me.username}.`}
        >
          <ButtonLink to="/">Go home</ButtonLink>
        </EmptyState>
      )}
    </LinkPage>
  );
}
