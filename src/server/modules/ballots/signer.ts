import { hkdfSync } from "node:crypto";
import { createSigner, type Signer } from "../../../contract/ballots/signing.ts";
import type { DataFolder } from "../../platform/data-folder.ts";

/** The key comes from the folder's secret, so every process shares it and a backup carries it. */
export function siteSigner({ secret }: DataFolder): Signer {
  return createSigner(new Uint8Array(hkdfSync("sha256", secret, "", "versus ballot signing key", 32)));
}
