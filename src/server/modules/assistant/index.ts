import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { assistantRoutes } from "./routes.ts";

export { describeModel } from "./model/ask.ts";

export function assistantModule(platform: Platform): Module {
  return { name: "assistant", routes: (api) => assistantRoutes(api, platform) };
}
