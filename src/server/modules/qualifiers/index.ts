import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { qualifierClosed } from "../tournaments/index.ts";
import { rankClosedQualifier } from "./record.ts";
import { qualifierRoutes } from "./routes.ts";

export function qualifiersModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "qualifiers",
    routes: (api) => qualifierRoutes(api, platform),
    jobs: [
      qualifierClosed.listen("qualifiers:rank", ({ tournamentId }) =>
        rankClosedQualifier(platform, db, tournamentId),
      ),
    ],
  };
}
