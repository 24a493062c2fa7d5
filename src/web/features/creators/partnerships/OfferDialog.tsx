import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import {
  PARTNERSHIP_LIMITS as LIMITS,
  PARTNERSHIP_KINDS,
  PARTNERSHIP_LABELS,
  type PartnershipKind,
  partnershipsPath,
  STAGE_DAYS,
} from "../../../../contract/partnerships.ts";
import { t, word } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { SpendButton } from "../../ledger/index.ts";

const KIND_OPTIONS = PARTNERSHIP_KINDS.map((value) => ({ value, label: word(PARTNERSHIP_LABELS[value]) }));

/** Without a `username` it asks for one. */
export function OfferDialog({ username, onClose }: { username?: string; onClose(): void }) {
  const navigate = useNavigate();
  const { values, bind } = useFields({
    username: username ?? "",
    kind: "sponsorship" as PartnershipKind,
    title: "",
    brief: "",
    amount: 0,
  });
  const offer = useMutation({
    mutationFn: () => api("POST /api/partnerships", { body: { ...values } }),
    onSuccess({ creator }) {
      toast({ title: t("Offer sent to @{username}", { username: creator.username }) });
      onClose();
      navigate(partnershipsPath("sponsor"));
    },
  });

  return (
    <Dialog
      title={username ? t("Sponsor @{username}", { username }) : t("Make an offer")}
      holdsWork
      onClose={onClose}
    >
      <Form
        onSubmit={offer.mutate}
        error={offer.error}
        fields={["title", "brief", "amount", ...(username ? [] : ["username"])]}
      >
        <Segmented label={t("Kind of offer")} options={KIND_OPTIONS} {...bind("kind")} />
        {!username && (
          <TextField
            label={t("Creator's username")}
            autoCapitalize="none"
            autoComplete="off"
            required
            {...bind("username")}
          />
        )}
        <TextField label={t("Title")} limit={LIMITS.titleLength} required {...bind("title")} />
        <TextField
          label={t("What should they post?")}
          rows={3}
          limit={LIMITS.briefLength}
          {...bind("brief")}
        />
        <CreditsField
          label={t("Credits")}
          min={LIMITS.minAmount}
          max={LIMITS.maxAmount}
          {...bind("amount")}
        />
        <p className="rounded-thumb bg-surface p-3 text-sm text-muted">
          {t(
            "The credits go into escrow now. They come back unless the creator accepts within {daysToAccept, plural, one {# day} other {# days}} and posts within {daysToPost} more. The creator is paid {daysToPay, plural, one {# day} other {# days}} after delivering, or sooner if you say so. You can withdraw until they accept.",
            {
              daysToAccept: STAGE_DAYS.offered,
              daysToPost: STAGE_DAYS.accepted,
              daysToPay: STAGE_DAYS.delivered,
            },
          )}
        </p>
        <SpendButton amount={values.amount} attempt={offer}>
          {t("Send offer")}
        </SpendButton>
      </Form>
    </Dialog>
  );
}
