// The parts of a judge's desk, for qualifiers and for matches.
export { DeskPlayer } from "./DeskPlayer.tsx";
export { useDeskKeys } from "./keys.ts";
export { QueueBar, useQueue } from "./queue.tsx";
export { isComplete, ScoreCard, type Scores } from "./ScoreCard.tsx";
