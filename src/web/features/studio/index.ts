export { ClipField } from "./ClipField.tsx";
export { useHasUnfinishedClip } from "./draft/project.ts";
export type { MadeClip } from "./options.ts";
