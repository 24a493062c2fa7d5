import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";
import type { Me } from "../../../../contract/api/accounts.ts";
import type { Arrival } from "../../../../contract/api/accounts-joining.ts";
import type { ProviderId } from "../../../../contract/joining.ts";
import { t } from "../../../../contract/words.ts";
import { api, reasonOf } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { LinkPage } from "../links/LinkPage.tsx";
import { type SignInRequest, signInRequest } from "../session.ts";
import { welcome } from "../welcome.ts";
import { savedTrip } from "./trip.ts";

const castVote = ({ body, name }: NonNullable<SignInRequest["vote"]>) =>
  api("POST /api/battles/vote", { body }).then(
    () => toast({ title: t("Your vote for {name} is in", { name }) }),
    (error) => toast({ title: t("Vote Failed"), description: reasonOf(error), destructive: true }),
  );

/** Where a provider sends people back to. */
export function ProviderReturnPage() {
  const provider = useParams().provider as ProviderId;
  const { code, state = "", iss } = Object.fromEntries(useSearchParams()[0]);
  const navigate = useNavigate();
  const trip = savedTrip.use() ?? { from: "/" };
  const { from, reason, vote, isConnecting } = trip;

  async function carryOn(me: Me) {
    if (vote && me.admission === "admitted") await castVote(vote);
    if (isConnecting)
      toast({ title: t("Connected"), description: t("You can sign in with it from now on.") });
    await navigate(from, { replace: true });
    savedTrip.set(null);
  }

  const openSheet = (arrival?: Arrival) =>
    signInRequest.set({ mode: "sign-in", reason, vote, arrival, onSignedIn: carryOn });

  const finish = useMutation({
    mutationFn: async (answer: { code: string; state: string; iss?: string }) =>
      trip.arrival ??
      api("POST /api/auth/providers/:provider/finish", { params: { provider }, body: answer }),
    async onSuccess(arrival) {
      if ("user" in arrival) return welcome(arrival.user).then(() => carryOn(arrival.user));
      savedTrip.set({ ...trip, arrival });
      openSheet(arrival);
    },
  });

  const hasStarted = useRef(false);
  const start = useEffectEvent(() => {
    if (code && !hasStarted.current) finish.mutate({ code, state, iss });
    hasStarted.current = true;
  });
  useEffect(() => start(), []);

  const failure = code ? finish.error && reasonOf(finish.error) : t("It was cancelled, or refused.");
  const isWaiting = !failure && !trip.arrival;
  const progress = isWaiting ? t("Signing you in…") : t("Nearly there");
  const title = failure ? t("That didn't work") : progress;
  return (
    <LinkPage title={title}>
      <EmptyState
        as="h1"
        sticker={failure ? "locked" : "hourglass"}
        title={title}
        text={failure ?? reason ?? ""}
      >
        {!isWaiting && !isConnecting && (
          <Button onClick={() => openSheet(trip.arrival)}>
            {failure ? t("Sign in or join") : t("Continue")}
          </Button>
        )}
        {!isWaiting && (
          <ButtonLink to={from} variant="soft" replace>
            {t("Go back")}
          </ButtonLink>
        )}
      </EmptyState>
    </LinkPage>
  );
}
