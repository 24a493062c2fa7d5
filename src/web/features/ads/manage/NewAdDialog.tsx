import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { AD_KINDS, AD_LIMITS as LIMITS } from "../../../../contract/ads.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { bindFields } from "../../../lib/fields.ts";
import { createStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { useMe } from "../../accounts/index.ts";
import { SpendButton } from "../../ledger/index.ts";
import { clearSlots } from "../../media/index.ts";
import { ClipField } from "../../studio/index.ts";

const SLOT = "ad";
const BLANK = {
  brand: "",
  title: "",
  description: "",
  content: "",
  callToAction: t("Learn More"),
  targetUrl: "",
  budget: LIMITS.smallestBudget as number,
};

/** Outlives the dialog, as its upload does, so that a visit to the wallet loses nothing. */
const savedDraft = createStore<{ userId?: number; values: typeof BLANK } | null>(null);

function useDraft() {
  const userId = useMe()?.id;
  const saved = savedDraft.use();
  const values = saved && saved.userId === userId ? saved.values : BLANK;
  return bindFields(values, (changes) => savedDraft.set({ userId, values: { ...values, ...changes } }));
}

export function NewAdDialog({ onClose }: { onClose(): void }) {
  const { values, bind } = useDraft();
  const [media, setMedia] = useState<Media | null>(null);

  const submit = useMutation({
    mutationFn: (mediaId: number) => api("POST /api/ads", { body: { ...values, mediaId } }),
    onSuccess() {
      toast({
        title: t("Ad sent for review"),
        description: t("You'll be told when an admin has looked at it."),
      });
      onClose();
      clearSlots(SLOT);
      savedDraft.set(null);
    },
  });

  return (
    <Dialog
      title={t("New ad")}
      description={t("An admin reviews it first. It can't be edited once sent.")}
      wide
      holdsWork
      onClose={onClose}
    >
      <Form
        onSubmit={() => media && submit.mutate(media.id)}
        error={submit.error}
        fields={Object.keys(BLANK)}
      >
        <ClipField
          slotName={SLOT}
          kinds={[...AD_KINDS]}
          label={t("Image or video")}
          maxSeconds={LIMITS.videoSeconds}
          onChange={setMedia}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label={t("Brand")} required limit={LIMITS.brandLength} {...bind("brand")} />
          <TextField label={t("Headline")} required limit={LIMITS.titleLength} {...bind("title")} />
        </div>
        <TextField
          label={t("Description (optional)")}
          limit={LIMITS.descriptionLength}
          {...bind("description")}
        />
        <TextField
          label={t("More text, for the feed (optional)")}
          rows={2}
          limit={LIMITS.contentLength}
          {...bind("content")}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label={t("Link")}
            type="url"
            required
            // not-text: the start of an address
            placeholder="https://"
            {...bind("targetUrl")}
          />
          <TextField
            label={t("Button label")}
            required
            limit={LIMITS.callToActionLength}
            {...bind("callToAction")}
          />
        </div>
        <CreditsField
          label={t("Budget, in credits")}
          hint={t("It is set aside now. Whatever the ad doesn't spend comes back.")}
          min={LIMITS.smallestBudget}
          max={LIMITS.largestBudget}
          {...bind("budget")}
        />
        <SpendButton amount={values.budget} attempt={submit} disabled={!media}>
          {t("Send for review")}
        </SpendButton>
      </Form>
    </Dialog>
  );
}
