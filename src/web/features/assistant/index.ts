export { AiAssist } from "./AiAssist.tsx";
export { ask } from "./ask.ts";
export { converse } from "./conversation.ts";
export { assistantFeature } from "./routes.ts";
export { AiTools, type AiToolsProps } from "./tools/AiTools.tsx";
