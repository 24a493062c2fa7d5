import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { OwnerProof } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { hasCode } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { PasswordField } from "../PasswordField.tsx";
import { signInRequest, useMe } from "../session.ts";
import { AnyCodeField } from "./AnyCodeField.tsx";

interface ConfirmPasswordProps {
  submitLabel: string;
  /** For what can't be undone. */
  danger?: boolean;
  /** An account that has none signs in again, unless it has just done so. */
  needsPassword: boolean;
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
  needsPassword,
  needsCode,
  children,
  field,
  onConfirm,
}: ConfirmPasswordProps) {
  const me = useMe();
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");

  function askToSignInAgain() {
    signInRequest.set({
      mode: "confirm",
      onSignedIn({ id }) {
        // This form must not go on to act on another account.
        if (id !== me?.id) return location.reload();
        confirm.reset();
        toast({ title: t("It's you"), description: t("Press “{submitLabel}” again.", { submitLabel }) });
      },
    });
  }

  const confirm = useMutation({
    mutationFn: () => onConfirm({ ...(needsPassword && { password }), ...(needsCode && { code }) }),
    onSuccess() {
      setPassword("");
      setCode("");
    },
    onError(error): void {
      if (hasCode(error, "sign_in_again")) askToSignInAgain();
    },
  });
  const shown = [needsPassword && "password", needsCode && "code", field];
  return (
    <Form
      onSubmit={confirm.mutate}
      error={confirm.error}
      fields={shown.filter((name) => typeof name === "string")}
    >
      {children}
      {needsPassword && (
        <PasswordField
          name="password"
          label={t("Your password")}
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
          autoFocus={!children}
        />
      )}
      {needsCode && <AnyCodeField value={code} onChange={setCode} />}
      <Button type="submit" variant={danger ? "danger" : "solid"} busy={confirm.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
