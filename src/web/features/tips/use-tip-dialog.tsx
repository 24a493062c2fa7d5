import { useState } from "react";
import type { Person } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { useFeatures } from "../../lib/features.tsx";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import type { TipDialogProps } from "./TipDialog.tsx";

const TipDialog = lazyNamed("TipDialog", () => import("./TipDialog.tsx"));

/** For a Tip control: whether to show it, what it does, and the dialog to put beside it. */
export function useTipDialog(to: Person, postId?: number, occasion?: Pick<TipDialogProps, "send" | "note">) {
  const [isOpen, setOpen] = useState(false);
  const { wallet } = useFeatures();
  const canTip = useMe()?.id !== to.id && !to.isBot && wallet;
  return {
    canTip,
    open: () => whenSignedIn(t("Join to send a tip."), () => setOpen(true)),
    dialog: isOpen && canTip && (
      <TipDialog to={to} postId={postId} {...occasion} onClose={() => setOpen(false)} />
    ),
  };
}
