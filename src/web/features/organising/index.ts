export { OwnCheckIn } from "./CheckIn.tsx";
export { CrewsCard, OwnCrew } from "./Crew.tsx";
export { AboutCard, PauseNote } from "./notes.tsx";
export { CohostInvitation, OwnJudging } from "./OwnRole.tsx";
export { organisingFeature } from "./routes.ts";
