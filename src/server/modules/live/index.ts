import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";

export function liveModule(_platform: Platform): Module {
  return { name: "live" };
}
