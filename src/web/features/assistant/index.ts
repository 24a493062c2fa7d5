export { ask } from "./ask.ts";
export { converse } from "./conversation.ts";
export { LazyAiAssist, LazyAiTools } from "./lazy.ts";
export { assistantFeature, guideFeature } from "./routes.ts";
export type { AiToolsProps } from "./tools/AiTools.tsx";
