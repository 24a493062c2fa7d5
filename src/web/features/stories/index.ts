export { LazyStoriesStrip } from "./lazy.tsx";
