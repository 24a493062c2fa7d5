import { useMutation, useQuery } from "@tanstack/react-query";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Tip, TipTerms } from "../../../contract/api/tips.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { TIP_LIMITS as LIMITS } from "../../../contract/tips.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { formatNumber } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { SpendButton } from "../ledger/index.ts";

const SUGGESTED = [50, 100, 500, 1_000];

export interface TipDialogProps {
  to: Person;
  postId?: number;
  /** In place of `POST /api/tips`, for something that has a call of its own. */
  send?(tip: { amount: number; message: string }): Promise<Tip>;
  /** One more thing to know before sending. */
  note?: string;
  onClose(): void;
}

function TipForm({ to, postId, send, onClose, terms }: TipDialogProps & { terms: TipTerms }) {
  const suggested = [...new Set(SUGGESTED.map((amount) => Math.max(amount, terms.minimum)))];
  const { values: draft, set, bind } = useFields({ amount: suggested[0] ?? terms.minimum, message: "" });

  const tip = useMutation({
    mutationFn: () => send?.(draft) ?? api("POST /api/tips", { body: { ...draft, toUserId: to.id, postId } }),
    onSuccess({ amount }) {
      toast({
        title: t("Tip sent"),
        description: t("{name} got {credits}.", { name: to.displayName, credits: formatCredits(amount) }),
      });
      onClose();
    },
  });

  return (
    <Form onSubmit={tip.mutate} error={tip.error} fields={["amount", "message"]}>
      {suggested.length > 1 && (
        <Segmented
          label={t("Suggested amounts")}
          options={suggested.map((amount) => ({ value: String(amount), label: formatNumber(amount) }))}
          value={String(draft.amount)}
          onChange={(amount) => set({ amount: Number(amount) })}
        />
      )}
      <CreditsField label={t("Credits")} min={terms.minimum} max={LIMITS.largest} {...bind("amount")} />
      {terms.acceptsMessage && (
        <TextField label={t("Message (optional)")} limit={LIMITS.messageLength} {...bind("message")} />
      )}
      <SpendButton amount={draft.amount} attempt={tip}>
        {t("Send tip")}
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
      title={t("Send a tip")}
      description={`${t("It goes to @{username}, and can't be taken back.", { username: to.username })} ${note}`.trim()}
      holdsWork
      onClose={onClose}
    >
      <Loaded query={terms} skeleton={<Skeleton className="h-72 rounded-thumb" />}>
        {(loaded) =>
          loaded.acceptsTips ? (
            <TipForm {...props} terms={loaded} />
          ) : (
            <p className="rounded-thumb bg-surface p-4 font-semibold">
              {t("@{username} isn't taking tips.", { username: to.username })}
            </p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
