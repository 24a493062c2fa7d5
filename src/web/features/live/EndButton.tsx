import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Stream } from "../../../contract/api/live.ts";
import { LIVE_LIMITS } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";

interface EndProps {
  stream: Stream;
  /** A moderator must say why. */
  asModerator?: boolean;
}

function EndDialog({ stream, asModerator, onClose }: EndProps & { onClose(): void }) {
  const [reason, setReason] = useState("");
  const end = useMutation({
    mutationFn: () =>
      api("POST /api/live/:id/end", { params: { id: stream.id }, body: asModerator ? { reason } : {} }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t("End this stream?")}
      description={t("It stops for everyone at once, and can't be started again.")}
      holdsWork={asModerator}
      onClose={onClose}
    >
      <Form onSubmit={end.mutate} error={end.error} fields={["reason"]}>
        {asModerator && (
          <TextField
            name="reason"
            label={t("Reason")}
            required
            limit={LIVE_LIMITS.descriptionLength}
            value={reason}
            onChange={setReason}
          />
        )}
        <div className="flex justify-end gap-2">
          <Button variant="soft" onClick={onClose}>
            {t("Go back")}
          </Button>
          <Button type="submit" variant="danger" busy={end.isPending}>
            {t("End stream")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function EndButton(props: EndProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="danger" onClick={() => setOpen(true)}>
        {props.asModerator ? t("End as moderator") : t("End stream")}
      </Button>
      {isOpen && <EndDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
