import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import type { DataFolder } from "./data-folder.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Takes the same time however much of the guess is right. */
export const isSameSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

/** A hash that only this site can make. Begin `text` with its purpose, so that no use can stand in for another. */
export const keyedHash = ({ secret }: DataFolder, text: string) =>
  createHmac("sha256", secret).update(text).digest("base64url");
