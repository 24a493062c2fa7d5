import { useMutation } from "@tanstack/react-query";
import { AD_LIMITS } from "../../../../contract/ads.ts";
import type { Campaign } from "../../../../contract/api/ads.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

export function RejectDialog({ ad, onClose }: { ad: Campaign; onClose(): void }) {
  const { values, bind } = useFields({ reason: "" });
  const reject = useMutation({
    mutationFn: () => api("POST /api/admin/ads/:id/reject", { params: { id: ad.id }, body: values }),
    onSuccess() {
      toast({ title: t("Ad rejected") });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Reject this ad?")}
      description={t("@{username} gets your reason, and whatever the ad hasn't spent.", {
        username: ad.user.username,
      })}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={reject.mutate} error={reject.error} fields={["reason"]}>
        <TextField label={t("Reason")} rows={3} limit={AD_LIMITS.reasonLength} {...bind("reason")} />
        <Button type="submit" variant="danger" busy={reject.isPending}>
          {t("Reject ad")}
        </Button>
      </Form>
    </Dialog>
  );
}
