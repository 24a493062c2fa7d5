import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { OwnerProof } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { PasswordField } from "../PasswordField.tsx";
import { AnyCodeField } from "./AnyCodeField.tsx";

interface ConfirmPasswordProps {
  submitLabel: string;
  /** For what can't be undone. */
  danger?: boolean;
  /** For an account with 2FA on. */
  needsCode?: boolean;
  /** A field that comes first, and its name. */
  children?: ReactNode;
  field?: string;
  /** The action that needs the password. */
  onConfirm(body: OwnerProof): Promise<void>;
}

export function ConfirmPasswordForm({
  submitLabel,
  danger,
  needsCode,
  children,
  field,
  onConfirm,
}: ConfirmPasswordProps) {
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const confirm = useMutation({ mutationFn: () => onConfirm(needsCode ? { password, code } : { password }) });
  return (
    <Form
      onSubmit={confirm.mutate}
      error={confirm.error}
      fields={["password", ...(needsCode ? ["code"] : []), ...(field ? [field] : [])]}
    >
      {children}
      <PasswordField
        name="password"
        label={t("Your password")}
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        autoFocus={!children}
      />
      {needsCode && <AnyCodeField value={code} onChange={setCode} />}
      <Button type="submit" variant={danger ? "danger" : "solid"} busy={confirm.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
