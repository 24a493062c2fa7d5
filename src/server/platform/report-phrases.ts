// What the site itself writes into a report.
import { GROUND_NAMES, type Ground, MODERATION_LIMITS } from "../../contract/moderation.ts";
import { excerpt } from "../../contract/text.ts";
import { msg, t } from "../../contract/words.ts";
import { type Phrase, wordStored } from "./phrases.ts";
import { type Titled, titleOf } from "./titles.ts";

interface Place {
  title: string;
}

const REPORT_PHRASES = {
  in_battle: (battle: Titled) => msg("In the battle {title}", { title: titleOf(battle) }),
  in_tournament: (tournament: Titled) => msg("In the tournament {title}", { title: titleOf(tournament) }),
  on_battle: ({ title }: Place) => msg("On the battle {title}", { title }),
  on_post: ({ title }: Place) => msg("On the post {title}", { title }),
  in_chat: ({ title }: Place) => msg("In the chat of {title}", { title }),
  on_air: () => msg("It was on air"),
  message: () => msg("A private message"),
  message_sharing_post: () => msg("A private message that shares a post"),
  message_sharing_battle: () => msg("A private message that shares a battle"),
  ground: ({ ground }: { ground: Ground }) => GROUND_NAMES[ground],
  watched_words: ({ words }: { words: string[] }) =>
    msg("Contains {words}", { words: words.map((word) => t("“{word}”", { word })).join(", ") }),
};

export type ReportPhrase = Phrase<typeof REPORT_PHRASES>;

export const contextOf = (report: { context: string | null; contextPhrase: ReportPhrase | null }) =>
  wordStored(REPORT_PHRASES, report.contextPhrase, report.context);

export interface StoredReason {
  reason: string;
  reasonPhrase: ReportPhrase | null;
}

/** The phrase in the reader's language, and then what the reporter typed. */
export function reasonOf({ reason, reasonPhrase }: StoredReason): string {
  const stock = excerpt(wordStored(REPORT_PHRASES, reasonPhrase, ""), MODERATION_LIMITS.reasonLength);
  return [stock, reason].filter(Boolean).join(": ");
}
