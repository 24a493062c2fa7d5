import { useQuery } from "@tanstack/react-query";
import { api } from "../../../lib/api.ts";
import { siteName } from "../../../lib/site-name.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { signInRequest, useMe } from "../session.ts";
import { LinkPage, useLinkToken } from "./LinkPage.tsx";

const skeleton = <Skeleton className="h-72 rounded-card" />;

function Invitation() {
  const token = useLinkToken();
  const site = siteName.use();
  const check = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => api("POST /api/invitations/check", { body: { token } }),
  });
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
            <Button onClick={() => signInRequest.set({ mode: "sign-up", invitation: token })}>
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
      {me === null && <Invitation />}
      {me && (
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
