import { useMutation } from "@tanstack/react-query";
import type { Challenge } from "../../../../contract/api/challenges.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { BLANK, PresentationFields } from "./PresentationFields.tsx";

export function EditChallengeDialog({ challenge, onClose }: { challenge: Challenge; onClose(): void }) {
  const { id, title, description, type, difficulty, featured } = challenge;
  const fields = useFields({ title, description, type, difficulty, featured });
  const save = useMutation({
    mutationFn: () => api("PATCH /api/challenges/:id", { params: { id }, body: fields.values }),
    onSuccess() {
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Edit challenge")}
      description={t("Battles that it has already made keep their words.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={Object.keys(BLANK)}>
        <PresentationFields fields={fields} />
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
