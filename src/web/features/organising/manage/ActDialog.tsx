import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { REVIEW } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

interface Props {
  title: string;
  description: string;
  act(reason: string): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** An act that goes into the public log, with its reason. */
export function ActDialog({ title, description, act, onClose, children }: Props) {
  const [reason, setReason] = useState("");
  const send = useMutation({
    mutationFn: () => act(reason),
    onSuccess() {
      toast({ title: t("Done"), description: t("It is in the public log.") });
      onClose();
    },
  });
  return (
    <Dialog title={title} description={description} holdsWork onClose={onClose}>
      <Form onSubmit={send.mutate} error={send.error} fields={["reason", "winnerUserId"]}>
        {children}
        <TextField
          name="reason"
          label={t("Public reason")}
          rows={2}
          limit={REVIEW.reasonLength}
          value={reason}
          onChange={setReason}
          required
        />
        <Button type="submit" busy={send.isPending}>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}
