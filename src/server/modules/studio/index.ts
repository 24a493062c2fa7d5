import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { renderRoutes } from "./render.ts";

export function studioModule(platform: Platform): Module {
  return { name: "studio", routes: (api) => renderRoutes(api, platform) };
}
