import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { tipRoutes } from "./routes.ts";

/** @public For a module whose own things can be tipped, such as a stream. */
export { sendTip, tipSent } from "./sending.ts";

export function tipsModule(platform: Platform): Module {
  return { name: "tips", routes: (api) => tipRoutes(api, platform) };
}
