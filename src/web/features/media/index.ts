export { LazyUnsentClip } from "./lazy.ts";
export { MediaField, type MediaFieldProps } from "./MediaField.tsx";
export { Preview } from "./Preview.tsx";
export { mediaFeature } from "./routes.ts";
export { clearSlots, slotFor, useIsSending } from "./slots.ts";
export { UnsentClip } from "./UnsentClip.tsx";
export { deviceFault, NATURAL_SOUND, release } from "./use-capture.ts";
export { useWatchReport } from "./use-watch-report.ts";
