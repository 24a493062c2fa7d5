import { z } from "zod";
import { ACCOUNT_LIMITS, ADMISSIONS, ROLES } from "../accounts.ts";
import { INVITATION_LIMITS as LIMITS } from "../site.ts";
import { msg, t } from "../words.ts";
import { invitationToken, personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, idText, line, paging, timestamp } from "./fields.ts";

const memberSchema = personSchema
  .extend({
    role: z.enum(ROLES),
    admission: z.enum(ADMISSIONS),
    isSuspended: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: "Member", description: "An account as staff see it." });
export type Member = z.infer<typeof memberSchema>;

const memberFilterSchema = z.object({
  q: line(ACCOUNT_LIMITS.nameLength).optional().meta({ description: "Part of a name or username." }),
  show: z.enum(["all", "waiting", "staff", "suspended", "declined"]).default("all"),
  ...paging(30),
  before: idText.optional(),
});
export type MemberFilter = z.infer<typeof memberFilterSchema>;

const invitationSchema = z
  .object({ id, note: z.string(), uses: count, maxUses: count, expiresAt: timestamp })
  .meta({ id: "SignUpInvitation" });
export type SignUpInvitation = z.infer<typeof invitationSchema>;

function upTo(max: number) {
  const range = { error: () => t("Give a whole number from 1 to {max, number}.", { max }) };
  return z.int(range).min(1, range).max(max, range);
}

const newInvitationSchema = z.object({
  note: line(LIMITS.noteLength).default("").meta({ description: "For admins alone: whom it is for." }),
  maxUses: upTo(LIMITS.uses).default(1),
  days: upTo(LIMITS.days).default(7),
});
export type NewSignUpInvitation = z.infer<typeof newInvitationSchema>;

const onMember = { access: "admin", params: idParams } as const;

export const memberCalls = {
  "GET /api/admin/users": {
    summary: "Accounts, newest first",
    access: "moderator",
    budget: "search",
    query: memberFilterSchema,
    reply: z.array(memberSchema),
    provides: ["members"],
  },
  "PUT /api/admin/users/:id/role": {
    summary: "Change a role. 409 `last_admin` or `not_admitted`",
    ...onMember,
    body: z.object({ role: z.enum(ROLES) }),
    invalidates: ["members", "people", "audit"],
  },
  "PUT /api/admin/users/:id/verified": {
    summary: "Give or take the verified tick",
    ...onMember,
    body: z.object({ verified: z.boolean() }),
    invalidates: ["members", "people", "audit"],
  },
  "PUT /api/admin/users/:id/admission": {
    summary: "Approve or decline a sign-up. 409 `already_admitted`",
    ...onMember,
    body: z.object({ admission: z.enum(ADMISSIONS).exclude(["waiting"]) }),
    invalidates: ["members", "people", "audit"],
  },
  "GET /api/admin/invitations": {
    summary: "Invitations to sign up that haven't expired, newest first",
    access: "admin",
    query: z.object({ ...paging(30), before: idText.optional() }),
    reply: z.array(invitationSchema),
    provides: ["members"],
  },
  "POST /api/admin/invitations": {
    summary: "Make an invitation. Its link is given only this once",
    access: "admin",
    body: newInvitationSchema,
    reply: z.object({ id, url: z.string() }),
    creates: { what: msg("invitation") },
    invalidates: ["members"],
  },
  "DELETE /api/admin/invitations/:id": {
    summary: "Revoke an invitation",
    access: "admin",
    params: idParams,
    invalidates: ["members"],
  },
  "POST /api/invitations/check": {
    summary: "Whether an invitation to sign up still works",
    access: "anyone",
    budget: "signIn",
    body: z.object({ token: invitationToken }),
    reply: z.object({ works: z.boolean() }),
    invalidates: [],
  },
  "POST /api/invitations/accept": {
    summary: "End your wait for approval with an invitation. 403 `dead_invitation` or `not_admitted`",
    access: "user",
    beforeAdmission: true,
    budget: "signIn",
    body: z.object({ token: invitationToken }),
    invalidates: ["me", "security"],
  },
} satisfies Calls;
