import { useMutation } from "@tanstack/react-query";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { NewPasswordField } from "../NewPasswordField.tsx";
import { PasswordField } from "../PasswordField.tsx";
import type { SecurityDialogProps } from "./dialog-props.ts";

export function ChangePasswordDialog({ onClose }: SecurityDialogProps) {
  const { values, bind } = useFields({ currentPassword: "", newPassword: "" });
  const change = useMutation({
    mutationFn: () => api("POST /api/auth/change-password", { body: values }),
    onSuccess() {
      toast({ title: t("Password changed"), description: t("Your other devices have been signed out.") });
      onClose();
    },
  });

  return (
    <Dialog
      title={t("Change Password")}
      description={t("Your other devices will be signed out.")}
      holdsWork={Object.values(values).some(Boolean)}
      onClose={onClose}
    >
      <Form onSubmit={change.mutate} error={change.error} fields={Object.keys(values)}>
        <PasswordField
          {...bind("currentPassword")}
          label={t("Current password")}
          autoComplete="current-password"
          autoFocus
        />
        <NewPasswordField {...bind("newPassword")} label={t("New password")} />
        <Button type="submit" busy={change.isPending}>
          {t("Save password")}
        </Button>
      </Form>
    </Dialog>
  );
}
