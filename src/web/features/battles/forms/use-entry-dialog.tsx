import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { useOpenAcrossReload } from "../../../lib/open-across-reload.ts";
import { whenSignedIn } from "../../accounts/index.ts";

export const LazyEntryDialog = lazyNamed("EntryDialog", () => import("./EntryDialog.tsx"));

/** Render `dialog` somewhere that outlives the button which calls `open`. */
export function useEntryDialog(battle: Battle) {
  const [isOpen, setOpen] = useOpenAcrossReload(`entry:${battle.id}`);
  return {
    open: () =>
      battle.inviteOnly
        ? whenSignedIn(
            t("This battle is by invitation. Sign in to use yours."),
            () => setOpen(true),
            "sign-in",
          )
        : whenSignedIn(t("Join to enter this battle."), () => setOpen(true)),
    dialog: isOpen && <LazyEntryDialog battle={battle} onClose={() => setOpen(false)} />,
  };
}
