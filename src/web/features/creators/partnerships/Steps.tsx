// What one party can do with a partnership now.
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import { mayTake, type Party, type StepName } from "../../../../contract/partnerships.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { DeliverDialog } from "./DeliverDialog.tsx";

type PlainStep = Exclude<StepName, "deliver">;

const DONE: Record<PlainStep, string> = {
  accept: "Offer accepted",
  decline: "Offer declined",
  withdraw: "Offer withdrawn",
  release: "Payment released",
};

const QUESTIONS = {
  decline: {
    title: "Decline this offer?",
    description: "The credits go back to the sponsor.",
    confirmLabel: "Decline",
  },
  withdraw: {
    title: "Withdraw this offer?",
    description: "The credits go back to your wallet.",
    confirmLabel: "Withdraw",
  },
  release: {
    title: "Release the payment?",
    description: "The creator is paid now. This can't be undone.",
    confirmLabel: "Release",
  },
};

export function Steps({ offer, party, hasSigned }: { offer: Partnership; party: Party; hasSigned: boolean }) {
  const [asking, setAsking] = useState<Exclude<StepName, "accept"> | null>(null);
  const close = () => setAsking(null);
  const may = (step: StepName) => mayTake(step, party, offer.status);
  const take = useMutation({
    mutationFn: (step: PlainStep) => api(`POST /api/partnerships/:id/${step}`, { params: { id: offer.id } }),
    meta: { failure: "Couldn't update the offer" },
    onSuccess: (_, step) => toast({ title: DONE[step] }),
    onSettled: () => close(),
  });

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {may("accept") && hasSigned && (
        <Button small busy={take.isPending} onClick={() => take.mutate("accept")}>
          Accept
        </Button>
      )}
      {may("accept") && !hasSigned && (
        <ButtonLink small to="/influencers">
          Sign the agreement to accept
        </ButtonLink>
      )}
      {may("deliver") && (
        <Button small onClick={() => setAsking("deliver")}>
          Deliver a post
        </Button>
      )}
      {may("release") && offer.post && (
        <Button small onClick={() => setAsking("release")}>
          Release payment
        </Button>
      )}
      {may("decline") && (
        <Button small variant="soft" onClick={() => setAsking("decline")}>
          Decline
        </Button>
      )}
      {may("withdraw") && (
        <Button small variant="soft" onClick={() => setAsking("withdraw")}>
          Withdraw
        </Button>
      )}
      {asking === "deliver" && <DeliverDialog offer={offer} onClose={close} />}
      {asking && asking !== "deliver" && (
        <ConfirmDialog
          {...QUESTIONS[asking]}
          busy={take.isPending}
          onConfirm={() => take.mutate(asking)}
          onClose={close}
        />
      )}
    </div>
  );
}
