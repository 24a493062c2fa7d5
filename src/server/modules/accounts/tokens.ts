import { createHash, randomBytes } from "node:crypto";

export const newToken = () => randomBytes(32).toString("base64url");

/** What is stored in place of a token or a typed address. */
export const digest = (text: string) => createHash("sha256").update(text).digest("base64url");
