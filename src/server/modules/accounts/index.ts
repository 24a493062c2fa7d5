import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { accountRoutes } from "./routes.ts";

export { createAuthenticator, startSession } from "./logins.ts";
export { findByUsername, loadMe, loadPeople } from "./people.ts";
export { setPublicFace } from "./public-face.ts";
export { setRole } from "./roles.ts";

export function accountsModule(platform: Platform): Module {
  return {
    name: "accounts",
    routes: (api) => accountRoutes(api, platform),
    // Other modules signal on `user:ID` whatever concerns that person alone.
    topics: { user: { mayJoin: async (id, viewer) => id === viewer?.id } },
  };
}
