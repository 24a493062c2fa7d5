export { ChallengeList } from "./ChallengeList.tsx";
export { EntryBox } from "./EntryBox.tsx";
export { LazyEntryBox } from "./lazy.ts";
export { challengesFeature } from "./routes.ts";
