// Signatures cover content, not bytes, so a list survives being reformatted. docs/reference/formats.md gives the form.
// The cryptography is @noble's, because browsers withhold WebCrypto from plain-HTTP addresses.
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import type { Ballot } from "./shapes.ts";

interface Signed {
  publicKey: string;
  signature: string;
}

const canonicalBytes = (content: object) => utf8ToBytes(canonicalize(content) ?? "");

export function createSigner(secretKey: Uint8Array) {
  const publicKey = bytesToHex(ed25519.getPublicKey(secretKey));
  return {
    publicKey,
    sign<const Content extends object>(content: Content): Content & Signed {
      const keyed = { ...content, publicKey };
      return { ...keyed, signature: bytesToHex(ed25519.sign(canonicalBytes(keyed), secretKey)) };
    },
  };
}
export type Signer = ReturnType<typeof createSigner>;

export function isSigned({ signature, ...content }: Signed): boolean {
  const key = hexToBytes(content.publicKey);
  return ed25519.verify(hexToBytes(signature), canonicalBytes(content), key, { zip215: false });
}

export const hashOfContent = (content: object) => bytesToHex(sha256(canonicalBytes(content)));

/** The hash of what was signed. The next revision of a list carries it. */
export function hashOf({ signature: _signature, ...content }: Signed): string {
  return hashOfContent(content);
}

export function createBallotHasher() {
  const hash = sha256.create();
  return {
    add({ receipt, round, entryId, voidReason }: Ballot): void {
      hash.update(utf8ToBytes(`${JSON.stringify([receipt, round, entryId, voidReason])}\n`));
    },
    finish: () => bytesToHex(hash.digest()),
  };
}
