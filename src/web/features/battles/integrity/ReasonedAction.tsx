import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { REVIEW } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

interface ReasonedActionProps {
  /** Of the button that opens the form. */
  label: string;
  /** Of the button that sends it. */
  submitLabel: string;
  /** What will follow. */
  hint: string;
  variant?: ComponentProps<typeof Button>["variant"];
  isMain?: boolean;
  send(reason: string): Promise<unknown>;
}

/** A button that asks for a public reason before it acts. */
export function ReasonedAction({ label, submitLabel, hint, variant, isMain, send }: ReasonedActionProps) {
  const [isOpen, setOpen] = useState(false);
  const [reason, setReason] = useState("");
  const sending = useMutation({ mutationFn: () => send(reason), onSuccess: () => setOpen(false) });
  if (!isOpen)
    return (
      <Button
        variant={isMain ? undefined : "soft"}
        small={!isMain}
        className="self-start"
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
    );
  return (
    <Form onSubmit={sending.mutate} error={sending.error} fields={["reason"]}>
      <TextField
        name="reason"
        label={t("Public reason")}
        hint={hint}
        autoFocus
        limit={REVIEW.reasonLength}
        value={reason}
        onChange={setReason}
      />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant={variant} busy={sending.isPending}>
          {submitLabel}
        </Button>
        <Button variant="soft" onClick={() => setOpen(false)}>
          {t("Cancel")}
        </Button>
      </div>
    </Form>
  );
}
