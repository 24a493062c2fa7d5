import { useQuery } from "@tanstack/react-query";
import type { Details } from "../../../contract/api/accounts-joining.ts";
import type { OwnerProof } from "../../../contract/api/accounts-security.ts";
import { NO_PASSKEYS, passkeyOrigin } from "../../../contract/passkeys.ts";
import { t, word } from "../../../contract/words.ts";
import { ApiError, api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";

type WebAuthn = typeof import("@simplewebauthn/browser");
type OptionsOf<Name extends "startRegistration" | "startAuthentication"> = Parameters<
  WebAuthn[Name]
>[0]["optionsJSON"];

/** Why passkeys can't work on this page, and the origin where they can. Null when nothing is in the way. */
export function usePasskeyObstacle(): { reason: string; origin?: string } | null {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  if (!site) return null;
  const origin = passkeyOrigin(site.publicUrl);
  if (!origin) return { reason: word(NO_PASSKEYS) };
  if (origin !== location.origin) {
    const reason =
      passkeyOrigin(location.origin) === location.origin
        ? t("Passkeys only work at this site's main address.")
        : t("Browsers don't allow passkeys on an address like {hostname}.", { hostname: location.hostname });
    return { reason, origin };
  }
  return "PublicKeyCredential" in window ? null : { reason: t("This browser doesn't support passkeys.") };
}

/** Shaped as a refusal, so that a form shows it like any other. */
function explain({ name }: Error): never {
  const message =
    name === "InvalidStateError"
      ? t("This device already holds a passkey for your account.")
      : t("The passkey request was cancelled, or this device couldn't answer it.");
  throw new ApiError(400, JSON.stringify({ code: "passkey_cancelled", message }));
}

async function createPasskey(asking: Promise<unknown>) {
  const [{ startRegistration }, options] = await Promise.all([import("@simplewebauthn/browser"), asking]);
  const optionsJSON = options as OptionsOf<"startRegistration">;
  const credential = await startRegistration({ optionsJSON }).catch(explain);
  return { ...credential, response: { ...credential.response } };
}

export async function addPasskey(body: OwnerProof & { name: string }): Promise<void> {
  const response = await createPasskey(api("POST /api/auth/passkey/generate-register-options", { body }));
  await api("POST /api/auth/passkey/verify-registration", { body: { name: body.name, response } });
}

export async function joinWithPasskey(body: Details) {
  const response = await createPasskey(api("POST /api/auth/sign-up/passkey-options", { body }));
  return api("POST /api/auth/sign-up/passkey", { body: { ...body, response } });
}

export async function signInWithPasskey() {
  const { startAuthentication } = await import("@simplewebauthn/browser");
  const options = await api("GET /api/auth/passkey/generate-authenticate-options");
  const optionsJSON = options as OptionsOf<"startAuthentication">;
  const credential = await startAuthentication({ optionsJSON }).catch(explain);
  const response = { ...credential, response: { ...credential.response } };
  return api("POST /api/auth/passkey/verify-authentication", { body: { response } });
}
