import { noteBrowserLanguage } from "./language.ts";
import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { resetLinkJob } from "./recovery/reset.ts";
import { accountRoutes } from "./routes.ts";
import { sweepJob } from "./sweep.ts";

export { assertAdult, isAdult } from "./adults.ts";
export { cookieAttributes, cookiePrefix, SESSION_SECONDS, userAgentOf } from "./auth.ts";
export { deviceKeyOf, newDeviceSignedIn, renewDeviceKey } from "./devices/known-devices.ts";
export { openAtlas } from "./devices/locations.ts";
export { createOwnerCheck, hasTwoFactor } from "./factors/owner-check.ts";
export { chooseLanguage } from "./language.ts";
export { createAuthenticator, sessionCookie } from "./logins.ts";
export { admissionChanged, hasAdmin, lockRoles, signUpMode } from "./members/admission.ts";
export { barEmail, barredAccounts, unbarEmail } from "./members/bars.ts";
export { setRole } from "./members/changes.ts";
export { hasPassword } from "./passwords.ts";
export {
  findByUsername,
  findMember,
  goesBy,
  isMember,
  loadMe,
  loadPeople,
  personRow,
  toPerson,
  usernameOf,
  wasDeleted,
} from "./people.ts";
export { listProviders } from "./providers/catalogue.ts";
export { describeProviders } from "./providers/discovery.ts";
export { setPublicFace } from "./public-face.ts";
export { assertOutranks, overrule, rolesBelow } from "./rank.ts";
export { issueResetLink, passwordChanged } from "./recovery/reset.ts";
export { accountSuspended, isSuspended, setSuspended } from "./suspension.ts";

export function accountsModule(platform: Platform): Module {
  return {
    name: "accounts",
    afterSignIn: (userId) => noteBrowserLanguage(platform.db, userId),
    personalData: personalData(platform),
    routes: (api) => accountRoutes(api, platform),
    jobs: [resetLinkJob(platform), sweepJob(platform)],
    // Other modules signal on `user:ID` whatever concerns that person alone.
    topics: { user: { mayJoin: async (id, viewer) => id === viewer?.id } },
  };
}
