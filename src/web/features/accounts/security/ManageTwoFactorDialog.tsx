import { useState } from "react";
import type { OwnerProof } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { reconnect } from "../../../lib/push-socket.ts";
import { toast } from "../../../lib/toast.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { BackupCodesDialog } from "./BackupCodesDialog.tsx";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import { proofFor, type SecurityDialogProps } from "./dialog-props.ts";

const TASKS = [
  { value: "codes", label: t("Backup codes") },
  { value: "off", label: t("Turn off") },
] as const;

export function ManageTwoFactorDialog({ security, onClose }: SecurityDialogProps) {
  const [task, setTask] = useState<(typeof TASKS)[number]["value"]>("codes");
  const [codes, setCodes] = useState<string[]>();

  async function replaceCodes(body: OwnerProof) {
    const { backupCodes } = await api("POST /api/auth/two-factor/generate-backup-codes", { body });
    setCodes(backupCodes);
  }

  async function turnOff(body: OwnerProof) {
    await api("POST /api/auth/two-factor/disable", { body });
    // The device has a new session now.
    reconnect();
    toast({ title: t("2FA is off") });
    onClose();
  }

  if (codes) return <BackupCodesDialog codes={codes} onClose={onClose} />;
  return (
    <Dialog title={t("Manage 2FA")} description={t("2FA is on for your account.")} onClose={onClose}>
      <Segmented label={t("Task")} value={task} options={TASKS} onChange={setTask} />
      <p>
        {task === "codes"
          ? t(
              "You have {backupCodesLeft, plural, one {# backup code} other {# backup codes}} left. New ones replace them all.",
              { backupCodesLeft: security.backupCodesLeft },
            )
          : t("Signing in will take no code, and your backup codes will stop working.")}
      </p>
      <ConfirmPasswordForm
        {...proofFor(security)}
        submitLabel={task === "codes" ? t("Make new codes") : t("Turn off 2FA")}
        onConfirm={task === "codes" ? replaceCodes : turnOff}
      />
    </Dialog>
  );
}
