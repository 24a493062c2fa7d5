import { useState } from "react";
import { USERNAME_CHANGE } from "../../../../contract/accounts.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { EmailField } from "../EmailField.tsx";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import { proofFor, type SecurityDialogProps } from "./dialog-props.ts";

export function ChangeEmailDialog({ security, onClose }: SecurityDialogProps) {
  const [email, setEmail] = useState("");
  return (
    <Dialog
      title={t("Change email")}
      description={t("You stay signed in on all your devices.")}
      holdsWork={email !== ""}
      onClose={onClose}
    >
      <ConfirmPasswordForm
        submitLabel={t("Change email")}
        {...proofFor(security)}
        field="email"
        onConfirm={async (proof) => {
          const { isPending } = await api("PUT /api/me/email", { body: { ...proof, email } });
          toast(
            isPending
              ? {
                  title: t("Link sent"),
                  description: t("Open it at {email} to finish the change.", { email }),
                }
              : { title: t("Email saved") },
          );
          onClose();
        }}
      >
        <EmailField name="email" label={t("New email")} autoFocus value={email} onChange={setEmail} />
      </ConfirmPasswordForm>
    </Dialog>
  );
}

export function ChangeUsernameDialog({ security, onClose }: SecurityDialogProps) {
  const [username, setUsername] = useState("");
  const { everyDays, keptDays } = USERNAME_CHANGE;
  const description = t(
    "You can do this once in {everyDays, plural, one {# day} other {# days}}. Links and mentions with your old name lead to you for {keptDays, plural, one {# day} other {# days}}, and then anyone may take it.",
    { everyDays, keptDays },
  );
  return (
    <Dialog
      title={t("Change username")}
      description={description}
      holdsWork={username !== ""}
      onClose={onClose}
    >
      <ConfirmPasswordForm
        submitLabel={t("Change username")}
        {...proofFor(security)}
        field="username"
        onConfirm={async (proof) => {
          const me = await api("PUT /api/me/username", {
            body: { ...proof, username: username.replace(/^@/, "") },
          });
          toast({
            title: t("Username changed"),
            description: t("You are now @{username}.", { username: me.username }),
          });
          onClose();
        }}
      >
        <TextField
          name="username"
          label={t("New username")}
          autoComplete="off"
          autoCapitalize="none"
          required
          autoFocus
          value={username}
          onChange={setUsername}
        />
      </ConfirmPasswordForm>
    </Dialog>
  );
}
