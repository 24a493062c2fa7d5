import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { CodeField } from "./CodeField.tsx";

export function SecondStepForm({ onArrival }: Pick<AccountFormProps, "onArrival">) {
  const [usesBackup, setUsesBackup] = useState(false);
  const [code, setCode] = useState("");
  const verify = useMutation({
    mutationFn: () =>
      usesBackup
        ? api("POST /api/auth/two-factor/verify-backup-code", { body: { code } })
        : api("POST /api/auth/two-factor/verify-totp", { body: { code } }),
    onSuccess: onArrival,
  });

  function switchKind() {
    setUsesBackup(!usesBackup);
    setCode("");
    verify.reset();
  }

  return (
    <Form onSubmit={verify.mutate} error={verify.error} fields={["code"]}>
      {usesBackup ? (
        <TextField
          name="code"
          label={t("Backup code")}
          hint={t("Each works once. If you have none left, ask the person who runs this site.")}
          value={code}
          onChange={setCode}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
        />
      ) : (
        <CodeField value={code} onChange={setCode} autoFocus />
      )}
      <Button type="submit" busy={verify.isPending}>
        {t("Verify")}
      </Button>
      <Button variant="soft" onClick={switchKind}>
        {usesBackup ? t("Use my authenticator app") : t("Use a backup code")}
      </Button>
    </Form>
  );
}
