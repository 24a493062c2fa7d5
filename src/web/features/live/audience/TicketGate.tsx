import { useMutation } from "@tanstack/react-query";
import { Ticket } from "lucide-react";
import { useState } from "react";
import type { Stream } from "../../../../contract/api/live.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { whenSignedIn } from "../../accounts/index.ts";
import { SpendButton } from "../../ledger/index.ts";

function termsOf({ status, startedAt, isReplay }: Stream): string {
  if (status === "waiting") return t("If the stream never starts, you get your credits back.");
  if (status === "live") return t("A ticket opens the stream and its chat, and any replay.");
  if (isReplay) return t("A ticket opens the replay and its chat.");
  return startedAt
    ? t("It has ended, and there is no replay to watch.")
    : t("It never started, so tickets are refunded.");
}

function TicketDialog({ stream, onClose }: { stream: Stream; onClose(): void }) {
  const buy = useMutation({
    mutationFn: () => api("POST /api/live/:id/ticket", { params: { id: stream.id } }),
    onSuccess: () => toast({ title: t("You have a ticket") }),
  });
  return (
    <Dialog title={t("Buy a ticket")} description={termsOf(stream)} onClose={onClose}>
      <Form onSubmit={buy.mutate} error={buy.error}>
        <SpendButton amount={stream.ticketPrice} attempt={buy}>
          {t("Pay {credits}", { credits: formatCredits(stream.ticketPrice) })}
        </SpendButton>
      </Form>
    </Dialog>
  );
}

/** Stands in for the player while the reader has no ticket. */
export function TicketGate({ stream }: { stream: Stream }) {
  const [isBuying, setBuying] = useState(false);
  const isOnSale = stream.status !== "ended" || stream.isReplay;
  return (
    <>
      <EmptyState
        as="h2"
        sticker="gem-stone"
        title={t("Premium stream")}
        text={termsOf(stream)}
        className="size-full rounded-none"
      >
        {isOnSale && (
          <Button onClick={() => whenSignedIn(t("Join to buy a ticket."), () => setBuying(true))}>
            <Ticket /> {t("Buy a ticket for {credits}", { credits: formatCredits(stream.ticketPrice) })}
          </Button>
        )}
      </EmptyState>
      {isBuying && <TicketDialog stream={stream} onClose={() => setBuying(false)} />}
    </>
  );
}
