import type { OwnerProof } from "../../../contract/api/accounts-security.ts";
import { t } from "../../../contract/words.ts";
import { api, hasCode } from "../../lib/api.ts";
import { invalidate } from "../../lib/queries.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { ConfirmPasswordForm, changeUser, forgetPrivateData } from "../accounts/index.ts";

interface DeleteAccountProps {
  needsPassword: boolean;
  needsCode: boolean;
  onDeleted(): void;
  onClose(): void;
}

export function DeleteAccountDialog({ needsPassword, needsCode, onDeleted, onClose }: DeleteAccountProps) {
  async function deleteAccount(body: OwnerProof): Promise<void> {
    await api("POST /api/me/deletion", { body }).catch(async (error) => {
      if (hasCode(error, "deletion_blocked") || hasCode(error, "code_needed")) await invalidate(["me"]);
      throw error;
    });
    await forgetPrivateData();
    onDeleted();
    await changeUser(null);
  }

  return (
    <Dialog
      title={t("Delete your account?")}
      description={t(
        "This happens at once, and nobody can undo it. Download your data first if you want to keep it.",
      )}
      onClose={onClose}
    >
      <ConfirmPasswordForm
        danger
        needsPassword={needsPassword}
        needsCode={needsCode}
        submitLabel={t("Delete my account for good")}
        onConfirm={deleteAccount}
      />
      {needsPassword && (
        <p className="text-sm text-muted">
          {t(
            "A passkey can't stand in for your password here. If you have forgotten it, sign out and choose “Forgot password?”.",
          )}
        </p>
      )}
    </Dialog>
  );
}
