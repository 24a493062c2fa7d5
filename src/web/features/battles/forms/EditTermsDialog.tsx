import { useMutation } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { TermsFields } from "./TermsFields.tsx";
import { draftOf, namedFields, toTerms } from "./terms-draft.ts";

export function EditTermsDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const fields = useFields(draftOf(battle));
  const save = useMutation({
    mutationFn: () =>
      api("PATCH /api/battles/:id", { params: { id: battle.id }, body: toTerms(fields.values) }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t("Edit terms")}
      description={t("They are fixed once someone else enters.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={namedFields(fields.values)}>
        <TermsFields fields={fields} />
        <Button type="submit" busy={save.isPending}>
          {t("Save terms")}
        </Button>
      </Form>
    </Dialog>
  );
}
