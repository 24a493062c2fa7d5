export { freePort } from "../platform/ports.ts";
export { Client, freshKey, idsAt, refusal } from "./client.ts";
export { generate, generateClip } from "./clips.ts";
export { scratchDatabase, scratchPath } from "./scratch.ts";
export { TestSite, useSite } from "./site.ts";
