// What the assistant says with no model.
import { t, word } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";
import { listChallenges } from "../../challenges/index.ts";
import { findCraft } from "./crafts.ts";

export async function openChallengeTitles({ db }: Platform): Promise<string[]> {
  const challenges = await listChallenges(db, { status: "active", limit: 10, offset: 0 }, null);
  return challenges.map(({ title }) => title);
}

export function adviceOn(subject: string): string {
  const usual = t(
    "Open on your best moment, keep to one idea, and end with a question that is easy to answer.",
  );
  const craft = findCraft(subject);
  return craft ? `${word(craft.tip)} ${usual}` : usual;
}

export const writeHashtags = (hashtags: string[]) =>
  hashtags.map((tag) => `#${tag}`).join(" ") ||
  t("I found no words to make hashtags from. Say what the post shows.");
