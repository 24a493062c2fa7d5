// Apart from the publisher, so that the shell can know of a broadcast without loading it.

import { t } from "../../../contract/words.ts";
import { createStore } from "../../lib/store.ts";

export interface Broadcast {
  streamId: number;
  battleId: number | null;
  media: MediaStream;
  state: "connecting" | "live" | "reconnecting";
  isMuted: boolean;
  /** Why the last attempt to connect failed. */
  fault?: string;
}

/** What this tab is sending. It carries on from page to page. */
export const currentBroadcast = createStore<Broadcast | null>(null);

export const BROADCAST_STATES: Record<Broadcast["state"], string> = {
  connecting: t("Connecting..."),
  live: t("On air"),
  reconnecting: t("Reconnecting..."),
};
