import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { creatorRoutes } from "./routes.ts";

export { hasSignedAgreement } from "./agreement.ts";

export function creatorsModule(platform: Platform): Module {
  return { name: "creators", routes: (api) => creatorRoutes(api, platform) };
}
