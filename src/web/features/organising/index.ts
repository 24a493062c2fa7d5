export { AboutCard, PauseNote } from "./notes.tsx";
export { organisingFeature } from "./routes.ts";
