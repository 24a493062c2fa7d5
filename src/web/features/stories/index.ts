export { storiesQuery } from "./reels.ts";
export { StoriesStrip } from "./StoriesStrip.tsx";
