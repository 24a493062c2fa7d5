import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import type { Track } from "../../../contract/api/music.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Field.tsx";
import { clearSlots, MediaField } from "../media/index.ts";
import { patchTrack } from "./tracks.ts";

export function CoverDialog({ track: { id, thumbnail }, onClose }: { track: Track; onClose(): void }) {
  const slotName = `cover:${id}`;
  const [photo, setPhoto] = useState<Media | null>(null);
  const save = useMutation({
    mutationFn: (coverId: number | null) =>
      api("PATCH /api/music/:id", { params: { id }, body: { coverId } }),
    onSuccess(saved) {
      patchTrack(id, saved);
      clearSlots(slotName);
      onClose();
    },
  });
  return (
    <Dialog title={t("Cover")} description={t("It is shown as a square.")} holdsWork onClose={onClose}>
      <Form onSubmit={() => photo && save.mutate(photo.id)} error={save.error}>
        <MediaField label={t("Your photo")} slotName={slotName} kinds={["image"]} onChange={setPhoto} />
        <Button type="submit" disabled={photo?.status !== "ready"} busy={save.isPending}>
          {t("Save")}
        </Button>
        {thumbnail && (
          <Button variant="soft" onClick={() => save.mutate(null)}>
            {t("Remove the cover")}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
