import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { openOnArrival, useOpenAcrossReload } from "../../../lib/open-across-reload.ts";
import { whenSignedIn } from "../../accounts/index.ts";

export const LazyEntryDialog = lazyNamed("EntryDialog", () => import("./EntryDialog.tsx"));

const dialogName = ({ id }: Battle) => `entry:${id}`;

/** Has the battle's page open at the entry dialog. */
export const enterOnArrival = (battle: Battle) => openOnArrival(dialogName(battle));

/** Render `dialog` somewhere that outlives the button which calls `open`. */
export function useEntryDialog(battle: Battle) {
  const [isOpen, setOpen] = useOpenAcrossReload(dialogName(battle));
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
