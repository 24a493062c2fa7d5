import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { MODERATION_LIMITS } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Checkbox, Form, SelectField, TextField } from "../../../ui/Field.tsx";

const UNTIL_LIFTED = 0;
const LENGTHS = [
  ...[1, 3, 7, 30, 90].map((value) => ({
    value,
    label: t("{count, plural, one {# day} other {# days}}", { count: value }),
  })),
  { value: UNTIL_LIFTED, label: t("Until it is lifted") },
];

export interface Order {
  reason: string;
  days: number | null;
  alsoRemove: boolean;
}

interface OrderProps {
  label: string;
  question: string;
  consequence: string;
  /** The toast afterwards. */
  done: string;
  asksLength?: boolean;
  /** The label of a box that removes the reported thing too. */
  offersRemoval?: string;
  send(order: Order): Promise<unknown>;
}

function OrderDialog({
  label,
  question,
  consequence,
  done,
  asksLength,
  offersRemoval,
  send,
  onClose,
}: OrderProps & { onClose(): void }) {
  const { values, set, bind } = useFields({ reason: "", days: 7, alsoRemove: Boolean(offersRemoval) });
  const order = useMutation({
    mutationFn: () =>
      send({ ...values, days: asksLength && values.days !== UNTIL_LIFTED ? values.days : null }),
    onSuccess() {
      toast({ title: done });
      onClose();
    },
  });
  return (
    <Dialog title={question} description={consequence} holdsWork onClose={onClose}>
      <Form onSubmit={order.mutate} error={order.error} fields={["reason"]}>
        <TextField
          label={t("Reason")}
          hint={t("The person concerned will read this.")}
          rows={3}
          limit={MODERATION_LIMITS.reasonLength}
          {...bind("reason")}
        />
        {asksLength && <SelectField label={t("For how long")} options={LENGTHS} {...bind("days")} />}
        {offersRemoval && (
          <Checkbox checked={values.alsoRemove} onChange={(alsoRemove) => set({ alsoRemove })}>
            {offersRemoval}
          </Checkbox>
        )}
        <Button type="submit" busy={order.isPending}>
          {label}
        </Button>
      </Form>
    </Dialog>
  );
}

/** Asks for a moderator's reason, and then acts. */
export function OrderButton({
  variant = "soft",
  small,
  ...order
}: OrderProps & Pick<ComponentProps<typeof Button>, "variant" | "small">) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} small={small} onClick={() => setOpen(true)}>
        {order.label}
      </Button>
      {isOpen && <OrderDialog {...order} onClose={() => setOpen(false)} />}
    </>
  );
}
