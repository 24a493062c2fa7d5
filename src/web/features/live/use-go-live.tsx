import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { whenSignedIn } from "../accounts/index.ts";

const GoLiveDialog = lazyNamed("GoLiveDialog", () => import("./GoLiveDialog.tsx"));

export function useGoLive(battleId?: number) {
  const [isOpen, setOpen] = useState(false);
  return {
    open: () => whenSignedIn(t("Join to go live."), () => setOpen(true)),
    dialog: isOpen && <GoLiveDialog battleId={battleId} onClose={() => setOpen(false)} />,
  };
}
