import { createStore } from "../../../lib/store.ts";

/** Set it to open the feedback form from anywhere. The top bar shows it. */
export const isFeedbackOpen = createStore(false);
