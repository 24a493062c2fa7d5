import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { reportableMessage } from "./reportable.ts";
import { messageRoutes } from "./routes.ts";

export { markRead } from "./answering.ts";
export { sendMessage } from "./sending.ts";

export function messagesModule(platform: Platform): Module {
  return {
    name: "messages",
    personalData: personalData(platform),
    routes: (api) => messageRoutes(api, platform),
    reportable: { message: reportableMessage(platform) },
  };
}
