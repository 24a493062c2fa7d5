import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Tip, TipTerms } from "../../../contract/api/tips.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { TIP_LIMITS as LIMITS } from "../../../contract/tips.ts";
import { api, hasCode } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { formatNumber } from "../../lib/format.ts";
import { apiQuery, refresh } from "../../lib/queries.ts";
import { randomKey } from "../../lib/random-key.ts";
import { toast } from "../../lib/toast.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { SpendButton } from "../wallet/SpendButton.tsx";

const SUGGESTED = [50, 100, 500, 1_000];

export interface TipDialogProps {
  to: Person;
  postId?: number;
  /** In place of `POST /api/tips`, for something that has a call of its own. */
  send?(tip: { amount: number; message: string }, idempotencyKey: string): Promise<Tip>;
  /** One more thing to know before sending. */
  note?: string;
  onClose(): void;
}

function TipForm({ to, postId, send, onClose, terms }: TipDialogProps & { terms: TipTerms }) {
  const suggested = [...new Set(SUGGESTED.map((amount) => Math.max(amount, terms.minimum)))];
  const { values: draft, set, bind } = useFields({ amount: suggested[0] ?? terms.minimum, message: "" });
  // One key for as long as the dialog is open: if an answer is lost, no later press can pay again.
  const [idempotencyKey, setKey] = useState(randomKey);

  const tip = useMutation({
    mutationFn: () =>
      send?.(draft, idempotencyKey) ??
      api("POST /api/tips", { body: { ...draft, toUserId: to.id, postId }, idempotencyKey }),
    onSuccess({ amount }) {
      toast({ title: "Tip sent", description: `${to.displayName} got ${formatCredits(amount)}.` });
      onClose();
    },
    onError: (error) => hasCode(error, "key_reused") && setKey(randomKey()),
    onSettled: () => void refresh("/api/wallet"),
  });
  const wasSentBefore = hasCode(tip.error, "key_reused");

  return (
    <Form onSubmit={tip.mutate} error={wasSentBefore ? null : tip.error} fields={["amount", "message"]}>
      {wasSentBefore && (
        <p role="status" className="rounded-thumb bg-success-tint p-3 font-semibold text-success">
          Your earlier tip did arrive. Send this one only if you want to tip again.
        </p>
      )}
      {suggested.length > 1 && (
        <Segmented
          label="Suggested amounts"
          options={suggested.map((amount) => ({ value: String(amount), label: formatNumber(amount) }))}
          value={String(draft.amount)}
          onChange={(amount) => set({ amount: Number(amount) })}
        />
      )}
      <CreditsField label="Credits" min={terms.minimum} max={LIMITS.largest} {...bind("amount")} />
      {terms.acceptsMessage && (
        <TextField label="Message (optional)" limit={LIMITS.messageLength} {...bind("message")} />
      )}
      <SpendButton amount={draft.amount} attempt={tip}>
        Send tip
      </SpendButton>
    </Form>
  );
}

export function TipDialog(props: TipDialogProps) {
  const { to, note = "", onClose } = props;
  const terms = useQuery({
    ...apiQuery("GET /api/users/:id/tip-terms", { params: { id: to.id } }),
    gcTime: 0,
  });
  return (
    <Dialog
      title="Send a tip"
      description={`It goes to @${to.username}, and can't be taken back. ${note}`.trim()}
      holdsWork
      onClose={onClose}
    >
      <Loaded query={terms} skeleton={<Skeleton className="h-72 rounded-thumb" />}>
        {(loaded) =>
          loaded.acceptsTips ? (
            <TipForm {...props} terms={loaded} />
          ) : (
            <p className="rounded-thumb bg-surface p-4 font-semibold">@{to.username} isn't taking tips.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
