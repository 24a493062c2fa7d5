import { z } from "zod";
import { ownerProof } from "./accounts-security.ts";
import type { Calls } from "./call.ts";

const outlookSchema = z
  .object({
    obstacles: z
      .array(z.object({ text: z.string(), path: z.string().nullable() }))
      .meta({ description: "What must be cleared first, each with the page where that is done." }),
    consequences: z.array(z.string()).meta({ description: "What would happen, a sentence each." }),
    needsPassword: z.boolean().meta({ description: "False for an account that has none." }),
    needsCode: z.boolean().meta({ description: "Whether a 2FA code must come with the password." }),
  })
  .meta({ id: "DeletionOutlook" });
export type DeletionOutlook = z.infer<typeof outlookSchema>;

export const privacyCalls = {
  "GET /api/me/export": {
    summary: "Download everything that the site holds about you",
    access: "user",
    beforeAdmission: true,
    budget: "dataExport",
    produces: "application/zip",
  },
  "GET /api/me/export/allowance": {
    summary: "Ask whether a download would be allowed now, without using one up",
    access: "user",
    beforeAdmission: true,
  },
  "GET /api/me/deletion": {
    summary: "What deleting your account would do, and what stands in its way",
    access: "user",
    beforeAdmission: true,
    reply: outlookSchema,
    provides: ["wallet", "battles", "tournaments", "me"],
  },
  "POST /api/me/deletion": {
    summary: "Delete your account, at once and for good",
    access: "user",
    beforeAdmission: true,
    whileSuspended: true,
    body: ownerProof,
    invalidates: [],
  },
} satisfies Calls;
