import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { providing, queryClient } from "../../../lib/queries.ts";
import { Cover } from "../../../ui/cover.tsx";
import { whenSignedIn } from "../../accounts/index.ts";
import { LazyEntryDialog } from "../forms/use-entry-dialog.tsx";

const LiveVotingDialog = lazyNamed("LiveVotingDialog", () => import("./LiveVotingDialog.tsx"));

export interface BattleOpeners {
  watch(battle: Battle): void;
  enter(battle: Battle): void;
}

/** The dialogs of a list of battles. Render `dialogs` outside it, since a card can leave it at any time. */
export function useBattleDialogs() {
  const [watched, setWatched] = useState<Battle | null>(null);
  const [entered, setEntered] = useState<Battle | null>(null);

  function stopWatching() {
    setWatched(null);
    // A vote marks the lists stale, and the card behind the dialog should show it.
    queryClient.refetchQueries({ ...providing(["battles"]), type: "active", stale: true });
  }

  const open: BattleOpeners = {
    watch: setWatched,
    enter: (battle) => whenSignedIn(t("Join to enter this battle."), () => setEntered(battle)),
  };
  const dialogs = (
    <>
      {watched && (
        <Cover>
          <LiveVotingDialog listed={watched} onClose={stopWatching} />
        </Cover>
      )}
      {entered && <LazyEntryDialog battle={entered} onClose={() => setEntered(null)} />}
    </>
  );
  return { open, dialogs };
}
