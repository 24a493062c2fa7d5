import { useEffect, useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { queryClient, under } from "../../../lib/queries.ts";
import { createStore } from "../../../lib/store.ts";
import { whenSignedIn } from "../../accounts/session.ts";
import { EntryDialog } from "../forms/EntryDialog.tsx";

const LiveVotingDialog = lazyNamed("LiveVotingDialog", () => import("./LiveVotingDialog.tsx"));

/** Clips on the page behind the voting dialog wait, so that only one is ever heard. */
export const isWatchingInDialog = createStore(false);

export interface BattleOpeners {
  watch(battle: Battle): void;
  enter(battle: Battle): void;
}

/** The dialogs of a list of battles. Render `dialogs` outside it, since a card can leave it at any time. */
export function useBattleDialogs() {
  const [watched, setWatched] = useState<Battle | null>(null);
  const [entered, setEntered] = useState<Battle | null>(null);

  useEffect(() => {
    if (!watched) return;
    isWatchingInDialog.set(true);
    return () => isWatchingInDialog.set(false);
  }, [watched]);

  function stopWatching() {
    setWatched(null);
    // A vote marks the lists stale, and the card behind the dialog should show it.
    queryClient.refetchQueries({ ...under("/api/battles"), type: "active", stale: true });
  }

  const open: BattleOpeners = {
    watch: setWatched,
    enter: (battle) => whenSignedIn("Join to enter this battle.", () => setEntered(battle)),
  };
  const dialogs = (
    <>
      {watched && <LiveVotingDialog listed={watched} onClose={stopWatching} />}
      {entered && <EntryDialog battle={entered} onClose={() => setEntered(null)} />}
    </>
  );
  return { open, dialogs };
}
