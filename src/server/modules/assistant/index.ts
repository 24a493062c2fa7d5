import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { answerChat } from "./chat/answer.ts";
import { generate, generateIdeas } from "./generate.ts";

export { describeModel } from "./model/ask.ts";

export function assistantModule(platform: Platform): Module {
  return {
    name: "assistant",
    routes(api) {
      api.handle("POST /api/ai/generate", ({ body, viewer }) => generate(platform, viewer, body));
      api.handle("GET /api/ai/content-ideas", ({ query, viewer }) => generateIdeas(platform, viewer, query));
      api.handle("POST /api/ai/chat", ({ body, viewer }) => answerChat(platform, viewer, body.userMessage));
    },
  };
}
