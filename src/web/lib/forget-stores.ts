import { PREFIX } from "./store.ts";

/** How this device plays and records. Whatever else is saved may be private, and goes at signing out. */
const OF_THE_DEVICE = [
  "quality",
  "captions",
  "data-saver",
  "feed-autoplay",
  "feed-muted",
  "stories-muted",
  "output",
  "camera",
  "voice-introduced",
];

export function forgetSavedStores(): void {
  try {
    sessionStorage.clear();
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !OF_THE_DEVICE.includes(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
    }
  } catch {}
}
