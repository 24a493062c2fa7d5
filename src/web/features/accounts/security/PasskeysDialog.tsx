import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { toast } from "../../../lib/toast.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { PasskeyNote } from "../Note.tsx";
import { addPasskey, usePasskeyObstacle } from "../passkeys.ts";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import { proofFor, type SecurityDialogProps } from "./dialog-props.ts";
import { PasskeyRow } from "./PasskeyRow.tsx";

export function PasskeysDialog({ security, onClose }: SecurityDialogProps) {
  const obstacle = usePasskeyObstacle();
  const [name, setName] = useState("");

  return (
    <Dialog
      title={t("Passkeys")}
      description={t("Sign in with your face, fingerprint or PIN instead of a password.")}
      holdsWork={name !== ""}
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
        <ConfirmPasswordForm
          {...proofFor(security)}
          submitLabel={t("Add a passkey")}
          field="name"
          onConfirm={async (proof) => {
            await addPasskey({ ...proof, name });
            setName("");
            toast({ title: t("Passkey added") });
          }}
        >
          <TextField
            name="name"
            value={name}
            onChange={setName}
            label={t("Passkey name")}
            placeholder={t("My phone")}
            autoComplete="off"
            required
          />
        </ConfirmPasswordForm>
      )}
    </Dialog>
  );
}
