import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { PasswordField } from "../PasswordField.tsx";

interface ConfirmPasswordProps {
  submitLabel: string;
  /** For what can't be undone. */
  danger?: boolean;
  /** The action that needs the password. */
  onConfirm(body: { password: string }): Promise<void>;
}

export function ConfirmPasswordForm({ submitLabel, danger, onConfirm }: ConfirmPasswordProps) {
  const [password, setPassword] = useState("");
  const confirm = useMutation({ mutationFn: () => onConfirm({ password }) });
  return (
    <Form onSubmit={confirm.mutate} error={confirm.error} fields={["password"]}>
      <PasswordField
        name="password"
        label="Your password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        autoFocus
      />
      <Button type="submit" variant={danger ? "danger" : "solid"} busy={confirm.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
