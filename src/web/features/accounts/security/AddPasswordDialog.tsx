import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { NewPasswordField } from "../NewPasswordField.tsx";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import { proofFor, type SecurityDialogProps } from "./dialog-props.ts";

export function AddPasswordDialog({ security, onClose }: SecurityDialogProps) {
  const [newPassword, setNewPassword] = useState("");
  return (
    <Dialog
      title={t("Add a password")}
      description={t("Your other devices will be signed out.")}
      holdsWork={newPassword !== ""}
      onClose={onClose}
    >
      <ConfirmPasswordForm
        {...proofFor(security)}
        submitLabel={t("Save password")}
        field="newPassword"
        onConfirm={async (proof) => {
          await api("POST /api/auth/set-password", { body: { ...proof, newPassword } });
          toast({ title: t("Password added") });
          onClose();
        }}
      >
        <NewPasswordField
          name="newPassword"
          label={t("New password")}
          value={newPassword}
          onChange={setNewPassword}
          autoFocus
        />
      </ConfirmPasswordForm>
    </Dialog>
  );
}
