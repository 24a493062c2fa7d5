import type { AuthenticationResponseJSON } from "@simplewebauthn/browser";
import { SECURITY_LIMITS } from "../../../../contract/accounts.ts";
import type { Passkey } from "../../../../contract/api/accounts-security.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict, notFound } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { authHeaders, passCookies } from "../auth.ts";
import { refuse } from "../auth-refusals.ts";
import { finishSignIn } from "../finish-sign-in.ts";
import { confirmLogin } from "./confirmation.ts";
import type { OwnerCheck } from "./owner-check.ts";
import { passkeyAuthOf } from "./passkey-auth.ts";
import { removeWayIn } from "./ways-in.ts";

export async function listPasskeys(db: Db, userId: number): Promise<Passkey[]> {
  const rows = await db
    .selectFrom("passkeys")
    .select(["id", "name", "createdAt"])
    .where("userId", "=", userId)
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

async function assertRoom(db: Db, userId: number): Promise<void> {
  if ((await listPasskeys(db, userId)).length < SECURITY_LIMITS.passkeys) return;
  throw conflict(
    "too_many_passkeys",
    msg("You can have {passkeys, plural, one {# passkey} other {# passkeys}}. Remove one first.", {
      passkeys: SECURITY_LIMITS.passkeys,
    }),
  );
}

export function passkeyRoutes(api: Api, platform: Platform, checkOwner: OwnerCheck): void {
  const { db } = platform;
  const passkeyAuth = passkeyAuthOf(platform);

  api.handle("POST /api/auth/passkey/generate-register-options", async ({ viewer, body, request, reply }) => {
    const auth = await passkeyAuth();
    const headers = authHeaders(request);
    await assertRoom(db, viewer.id);
    await checkOwner(viewer.id, body, request);
    const result = await auth
      .generatePasskeyRegistrationOptions({ headers, returnHeaders: true })
      .catch(refuse);
    passCookies(result.headers, reply);
    return { ...result.response, rp: { ...result.response.rp, name: await loadSiteName(db) } };
  });

  api.handle("POST /api/auth/passkey/verify-registration", async ({ viewer, body, request }) => {
    const auth = await passkeyAuth();
    await assertRoom(db, viewer.id);
    await auth.verifyPasskeyRegistration({ body, headers: authHeaders(request) }).catch(refuse);
  });

  api.handle("GET /api/auth/passkey/generate-authenticate-options", async ({ request, reply }) => {
    const auth = await passkeyAuth();
    const headers = authHeaders(request);
    const result = await auth.generatePasskeyAuthenticationOptions({ headers, returnHeaders: true });
    passCookies(result.headers, reply);
    return result.response;
  });

  api.handle("POST /api/auth/passkey/verify-authentication", async ({ viewer, body, request, reply }) => {
    const auth = await passkeyAuth();
    // The plugin checks the rest of the credential's shape itself.
    const credential = body as unknown as { response: AuthenticationResponseJSON };
    const result = await auth
      .verifyPasskeyAuthentication({ body: credential, headers: authHeaders(request), returnHeaders: true })
      .catch(refuse);
    if (viewer?.id !== Number(result.response.user.id))
      return finishSignIn(platform, result, { request, reply });
    await db.deleteFrom("sessions").where("token", "=", result.response.session.token).execute();
    return confirmLogin(db, viewer);
  });

  api.handle("POST /api/auth/passkey/update-passkey", async ({ viewer, body }) => {
    await db
      .updateTable("passkeys")
      .set({ name: body.name })
      .where("id", "=", body.id)
      .where("userId", "=", viewer.id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound(msg("That passkey doesn't exist.")));
  });

  api.handle("POST /api/auth/passkey/delete-passkey", ({ viewer, body }) =>
    removeWayIn(platform, viewer.id, (tx) =>
      tx
        .deleteFrom("passkeys")
        .where("id", "=", body.id)
        .where("userId", "=", viewer.id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound(msg("That passkey doesn't exist."))),
    ),
  );
}
