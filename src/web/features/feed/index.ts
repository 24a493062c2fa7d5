export { Feed, loadFeed } from "./Feed.tsx";
