import { createSavedStore } from "../../lib/store.ts";

/** The token of the invitation that brought a guest, who may well look around before joining. */
export const heldInvitation = createSavedStore<string | null>("invitation", null);
