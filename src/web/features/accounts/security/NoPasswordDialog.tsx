import { NO_PASSWORD } from "../../../../contract/accounts.ts";
import { t, word } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { signInRequest } from "../session.ts";
import type { SecurityDialogProps } from "./dialog-props.ts";

export function NoPasswordDialog({ onClose }: SecurityDialogProps) {
  function join() {
    onClose();
    signInRequest.set({ mode: "sign-up", reason: t("An account of your own can have 2FA and passkeys.") });
  }

  return (
    <Dialog title={t("This is a sample account")} description={word(NO_PASSWORD)} onClose={onClose}>
      <Button onClick={join}>{t("Create an account")}</Button>
    </Dialog>
  );
}
