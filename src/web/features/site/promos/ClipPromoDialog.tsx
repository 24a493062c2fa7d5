import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { SITE_LIMITS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { clearSlots } from "../../media/index.ts";
import { ClipField } from "../../studio/index.ts";

const SLOT = "promo";

export function ClipPromoDialog({ onClose }: { onClose(): void }) {
  const { values, bind } = useFields({ title: "", link: "" });
  const [media, setMedia] = useState<Media | null>(null);
  const link = values.link.startsWith("/") ? location.origin + values.link : values.link;
  const add = useMutation({
    mutationFn: (mediaId: number) =>
      api("POST /api/admin/promos/clip", { body: { ...values, link, mediaId } }),
    onSuccess() {
      toast({ title: t("Promo added") });
      onClose();
      clearSlots(SLOT);
    },
  });
  return (
    <Dialog
      title={t("Promote a clip")}
      description={t("Everyone who opens Home will see it.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={() => media && add.mutate(media.id)} error={add.error} fields={Object.keys(values)}>
        <ClipField slotName={SLOT} kinds={["video"]} label={t("Clip")} onChange={setMedia} />
        <TextField label={t("Title")} required limit={SITE_LIMITS.promoTitleLength} {...bind("title")} />
        <TextField
          label={t("Link")}
          hint={t("A page here, such as /arena, or a full address.")}
          required
          inputMode="url"
          autoCapitalize="none"
          {...bind("link")}
        />
        <Button type="submit" busy={add.isPending} disabled={media?.status !== "ready"}>
          {t("Add promo")}
        </Button>
      </Form>
    </Dialog>
  );
}
