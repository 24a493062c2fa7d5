export { Comments, commentsQuery } from "./Comments.tsx";
