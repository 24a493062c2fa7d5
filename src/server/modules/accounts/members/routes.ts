import type { Api } from "../../../platform/http/index.ts";
import { type Platform, within } from "../../../platform/platform.ts";
import { acceptInvitation, setAdmission, setRole, setVerified } from "./changes.ts";
import { createInvitation, invitationWorks, listInvitations, revokeInvitation } from "./invitations.ts";
import { listMembers } from "./list.ts";

export function memberRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/admin/users", ({ query }) => listMembers(db, query));
  api.handle("PUT /api/admin/users/:id/role", ({ params, body, viewer }) =>
    setRole(platform, params.id, body.role, viewer.id),
  );
  api.handle("PUT /api/admin/users/:id/verified", ({ params, body, viewer }) =>
    setVerified(platform, params.id, body.verified, viewer.id),
  );
  api.handle("PUT /api/admin/users/:id/admission", ({ params, body, viewer }) =>
    setAdmission(platform, params.id, body.admission, viewer.id),
  );

  api.handle("GET /api/admin/invitations", ({ query }) => listInvitations(db, query));
  api.handle("POST /api/admin/invitations", ({ body, viewer, once }) =>
    once((tx) => createInvitation(within(platform, tx), viewer.id, body)),
  );
  api.handle("DELETE /api/admin/invitations/:id", ({ params, viewer }) =>
    revokeInvitation(db, viewer.id, params.id),
  );
  api.handle("POST /api/invitations/check", async ({ body }) => ({
    works: await invitationWorks(db, body.token),
  }));
  api.handle("POST /api/invitations/accept", ({ body, viewer }) =>
    acceptInvitation(platform, viewer.id, body.token),
  );
}
