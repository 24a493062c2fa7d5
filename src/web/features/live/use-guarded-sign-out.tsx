import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useSignOut } from "../accounts/index.ts";
import { currentBroadcast } from "./broadcast.ts";

/** Signs out, but asks first while this tab's camera is on air. Render `dialog`. */
export function useGuardedSignOut() {
  const signOut = useSignOut();
  const [isAsking, setAsking] = useState(false);
  const dialog = isAsking && (
    <ConfirmDialog
      title={t("Sign out while on air?")}
      description={t("Your camera stops, and your stream goes off the air.")}
      confirmLabel={t("Sign out")}
      busy={signOut.isPending}
      onConfirm={() => signOut.mutate()}
      onClose={() => setAsking(false)}
    />
  );
  const mutate = () => (currentBroadcast.get() ? setAsking(true) : signOut.mutate());
  return { mutate, isPending: signOut.isPending, dialog };
}
