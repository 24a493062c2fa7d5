import { createHash, timingSafeEqual } from "node:crypto";

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Takes the same time however much of the guess is right. */
export const isSameSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));
