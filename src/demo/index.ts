import type { Module } from "../server/platform/module.ts";
import type { Platform } from "../server/platform/platform.ts";
import { demoRoutes } from "./routes.ts";
import { seedSignInAccounts } from "./sign-in-accounts.ts";

export function demoModule(platform: Platform): Module {
  return {
    name: "demo",
    routes: (api) => demoRoutes(api, platform),
    start: () => seedSignInAccounts(platform.db),
  };
}
