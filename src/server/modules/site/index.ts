import { SITE_TOPIC } from "../../../contract/site.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { erasePromosOf } from "./promos.ts";
import { siteRoutes } from "./routes.ts";

export { loadPages, writePage } from "./pages.ts";
export { addClipPromo, promoteBattle } from "./promos.ts";
export { issueSetupPath } from "./setup.ts";

export function siteModule(platform: Platform): Module {
  return {
    name: "site",
    routes: (api) => siteRoutes(api, platform),
    topics: { site: { mayJoin: async (id) => `site:${id}` === SITE_TOPIC } },
    personalData: { erase: erasePromosOf },
  };
}
