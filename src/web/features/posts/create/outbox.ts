// The draft that has been shared and not yet sent. It belongs to the tab, so it goes out from any page.
import type { MediaKind } from "../../../../contract/media.ts";
import { createSavedStore, createStore } from "../../../lib/store.ts";

export interface QueuedPost {
  /** The kind of file that it waits for, if any. */
  kind: MediaKind | null;
}

export const queuedPost = createSavedStore<QueuedPost | null>("queued-post", null, "sessionStorage");

/** Why the last one didn't go out. */
export const shareError = createStore<unknown>(null);

/** True once it is too late to go back. */
export const isSendingPost = createStore(false);

export const slotNameFor = (kind: MediaKind | null) => `post:${kind}`;
