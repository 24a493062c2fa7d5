export { AiAssist } from "./AiAssist.tsx";
export { assistantFeature } from "./routes.ts";
export { AiTools, type AiToolsProps } from "./tools/AiTools.tsx";
