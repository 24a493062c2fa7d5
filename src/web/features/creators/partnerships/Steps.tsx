// What one party can do with a partnership now.
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import { mayTake, type Party, type StepName } from "../../../../contract/partnerships.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { DeliverDialog } from "./DeliverDialog.tsx";

type PlainStep = Exclude<StepName, "deliver">;

const DONE: Record<PlainStep, string> = {
  accept: t("Offer accepted"),
  decline: t("Offer declined"),
  withdraw: t("Offer withdrawn"),
  release: t("Payment released"),
};

const QUESTIONS = {
  decline: {
    title: t("Decline this offer?"),
    description: t("The credits go back to the sponsor."),
    confirmLabel: t("Decline"),
  },
  withdraw: {
    title: t("Withdraw this offer?"),
    description: t("The credits go back to your wallet."),
    confirmLabel: t("Withdraw"),
  },
  release: {
    title: t("Release the payment?"),
    description: t("The creator is paid now. This can't be undone."),
    confirmLabel: t("Release"),
  },
};

export function Steps({ offer, party, hasSigned }: { offer: Partnership; party: Party; hasSigned: boolean }) {
  const [asking, setAsking] = useState<Exclude<StepName, "accept"> | null>(null);
  const close = () => setAsking(null);
  const may = (step: StepName) => mayTake(step, party, offer.status);
  const take = useMutation({
    mutationFn: (step: PlainStep) => api(`POST /api/partnerships/:id/${step}`, { params: { id: offer.id } }),
    meta: { failure: t("Couldn't update the offer") },
    onSuccess: (_, step) => toast({ title: DONE[step] }),
    onSettled: () => close(),
  });

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {may("accept") && hasSigned && (
        <Button small busy={take.isPending} onClick={() => take.mutate("accept")}>
          {t("Accept")}
        </Button>
      )}
      {may("accept") && !hasSigned && (
        <ButtonLink small to="/influencers">
          {t("Sign the agreement to accept")}
        </ButtonLink>
      )}
      {may("deliver") && (
        <Button small onClick={() => setAsking("deliver")}>
          {t("Deliver a post")}
        </Button>
      )}
      {may("release") && offer.post && (
        <Button small onClick={() => setAsking("release")}>
          {t("Release payment")}
        </Button>
      )}
      {may("decline") && (
        <Button small variant="soft" onClick={() => setAsking("decline")}>
          {t("Decline")}
        </Button>
      )}
      {may("withdraw") && (
        <Button small variant="soft" onClick={() => setAsking("withdraw")}>
          {t("Withdraw")}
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
