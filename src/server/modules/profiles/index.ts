import "./tables.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Preview } from "../../platform/http/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { findByUsername } from "../accounts/index.ts";
import { personalData } from "./personal-data.ts";
import { reportableProfile } from "./reportable.ts";
import { profileRoutes } from "./routes.ts";
import { findUser } from "./views.ts";

export { listedPeople } from "./lists.ts";
export { viewUsers } from "./views.ts";

async function previewProfile(db: Db, username = ""): Promise<Preview | null> {
  const person = /^[\w.]+$/.test(username) ? await findByUsername(db, username) : null;
  if (!person) return null;
  const { displayName, bio, avatar } = await findUser(db, person.id, null);
  return {
    title: `${displayName} (@${person.username})`,
    description: bio || `On ${await loadSiteName(db)}.`,
    image: avatar ?? undefined,
  };
}

export function profilesModule(platform: Platform): Module {
  return {
    name: "profiles",
    personalData,
    routes: (api) => profileRoutes(api, platform),
    reportable: { user: reportableProfile },
    previews: { "/profile/:username": ({ params }) => previewProfile(platform.db, params.username) },
  };
}
