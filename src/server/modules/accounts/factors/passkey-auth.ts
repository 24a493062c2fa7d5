import type { PasskeyOptions } from "@better-auth/passkey";
import { betterAuth } from "better-auth";
import { NO_PASSKEYS, passkeyOrigin } from "../../../../contract/passkeys.ts";
import { unavailable } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { authOptions } from "../auth.ts";

async function createPasskeyAuth(platform: Platform, options?: PasskeyOptions) {
  const origin = passkeyOrigin(platform.publicUrl);
  if (!origin) throw unavailable("passkeys_not_set_up", NO_PASSKEYS);
  const { passkey } = await import("@better-auth/passkey");
  const plugin = passkey({
    origin,
    rpID: new URL(origin).hostname,
    // A passkey skips the 2FA code, so it must bring its own second factor: a PIN, face or fingerprint.
    authenticatorSelection: { residentKey: "required", userVerification: "required" },
    schema: { passkey: { modelName: "passkeys", fields: { credentialID: "credentialId" } } },
    ...options,
  });
  return betterAuth({ ...authOptions(platform), plugins: [plugin] }).api;
}

/** WebAuthn's libraries are slow to load, so they wait for the first passkey. */
export function passkeyAuthOf(platform: Platform, options?: PasskeyOptions) {
  let loading: ReturnType<typeof createPasskeyAuth> | undefined;
  return () => {
    loading ??= createPasskeyAuth(platform, options);
    return loading;
  };
}
