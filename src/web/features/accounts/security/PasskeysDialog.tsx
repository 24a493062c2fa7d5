import { useMutation } from "@tanstack/react-query";
import { t } from "../../../../contract/words.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { PasskeyNote } from "../Note.tsx";
import { PasswordField } from "../PasswordField.tsx";
import { addPasskey, usePasskeyObstacle } from "../passkeys.ts";
import { AnyCodeField } from "./AnyCodeField.tsx";
import type { SecurityDialogProps } from "./dialog-props.ts";
import { PasskeyRow } from "./PasskeyRow.tsx";

const BLANK = { name: "", password: "", code: "" };

export function PasskeysDialog({ security, onClose }: SecurityDialogProps) {
  const obstacle = usePasskeyObstacle();
  const { values, set, bind } = useFields(BLANK);
  const add = useMutation({
    mutationFn: () => addPasskey(values),
    onSuccess() {
      set(BLANK);
      toast({ title: t("Passkey added") });
    },
  });

  return (
    <Dialog
      title={t("Passkeys")}
      description={t("Sign in with your face, fingerprint or PIN instead of a password.")}
      holdsWork={Object.values(values).some(Boolean)}
      onClose={onClose}
    >
      <ul className="divide-y divide-line border-y border-line empty:hidden">
        {security.passkeys.map((passkey) => (
          <PasskeyRow key={passkey.id} passkey={passkey} />
        ))}
      </ul>
      {obstacle ? (
        <PasskeyNote {...obstacle} />
      ) : (
        <Form onSubmit={add.mutate} error={add.error} fields={Object.keys(values)}>
          <TextField
            {...bind("name")}
            label={t("Passkey name")}
            placeholder={t("My phone")}
            autoComplete="off"
            required
          />
          <PasswordField {...bind("password")} label={t("Your password")} autoComplete="current-password" />
          {security.twoFactorEnabled && <AnyCodeField {...bind("code")} />}
          <Button type="submit" busy={add.isPending}>
            {t("Add a passkey")}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
