import { createECDH, createHmac } from "node:crypto";
import type { Platform } from "../../../platform/platform.ts";

/** The site's VAPID keys. They follow from its secret, so they are the same on every process and after a restore. */
export function pushKeys({ folder }: Platform) {
  const privateKey = createHmac("sha256", folder.secret).update("web-push").digest();
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}
