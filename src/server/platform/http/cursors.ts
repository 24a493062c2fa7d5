// A cursor holds what its list sorts by, such as when someone liked a post, so callers can't read or forge one.
import { createHmac } from "node:crypto";
import { badCursor } from "../database/index.ts";
import type { Platform } from "../platform.ts";
import { seal, unseal } from "../seal.ts";

/** Each call has a key of its own, so one list's cursor is refused by another. */
export function cursorSeal({ folder }: Platform, call: string) {
  const key = createHmac("sha256", folder.secret).update(`cursor ${call}`).digest();
  return {
    close: (place: string) => seal(key, place).toString("base64url"),
    open(cursor: string): string {
      try {
        return unseal(key, Buffer.from(cursor, "base64url"));
      } catch {
        throw badCursor();
      }
    },
  };
}
