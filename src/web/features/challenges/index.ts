export { activeChallenges, ChallengeList } from "./ChallengeList.tsx";
export { EntryBox } from "./EntryBox.tsx";
export { challengesFeature } from "./routes.ts";
