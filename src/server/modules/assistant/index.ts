import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { answerChat } from "./chat/answer.ts";

export function assistantModule(platform: Platform): Module {
  return {
    name: "assistant",
    routes(api) {
      api.handle("POST /api/ai/chat", ({ body, viewer }) => answerChat(platform, viewer, body.userMessage));
    },
  };
}
