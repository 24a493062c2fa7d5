import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { useMediaChange } from "../queries.ts";

export function AltTextDialog({ media, onClose }: { media: Media; onClose(): void }) {
  const [altText, setAltText] = useState(media.altText);
  const save = useMediaChange(
    () => api("PATCH /api/media/:id", { params: { id: media.id }, body: { altText } }),
    onClose,
  );
  return (
    <Dialog
      title={t("Alt text")}
      description={t("Screen readers speak this to people who can't see it.")}
      holdsWork={altText !== media.altText}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={["altText"]}>
        <TextField
          name="altText"
          label={t("Describe what happens")}
          rows={4}
          limit={MEDIA_LIMITS.altTextCharacters}
          value={altText}
          onChange={setAltText}
        />
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
