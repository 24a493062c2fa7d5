// What goes stale when. A read provides tags; a write or a signal invalidates them; the browser fetches again.

import { ACCOUNT_SIGNAL, LOGINS_SIGNAL } from "./accounts.ts";
import { ADS_SIGNAL } from "./ads.ts";
import { ARENAS_SIGNAL } from "./arenas.ts";
import { BACKUPS_SIGNAL } from "./backups.ts";
import { INVITATIONS_SIGNAL, NIGHT_SIGNAL } from "./battles.ts";
import { COMMENTS_SIGNAL } from "./comments.ts";
import { WALLET_SIGNAL } from "./credits.ts";
import { DELIVERIES_SIGNAL } from "./integrations.ts";
import { CHAT_SIGNAL } from "./live-audience.ts";
import { MEDIA_SIGNAL } from "./media.ts";
import { MESSAGES_SIGNAL } from "./messages.ts";
import { DECISIONS_SIGNAL } from "./moderation.ts";
import { NOTIFICATIONS_SIGNAL } from "./notifications.ts";
import { POSTS_SIGNAL } from "./posts.ts";
import { CHANGED } from "./push.ts";
import { JUDGING_SIGNAL } from "./qualifiers/limits.ts";
import { RATED_SIGNAL } from "./ratings.ts";
import { PEOPLE_SIGNAL, PRESENCE_SIGNAL } from "./social.ts";
import { STORIES_SIGNAL } from "./stories.ts";

/** Here, or the first script would hold all the rules of partnerships. */
export const PARTNERSHIPS_SIGNAL = "partnerships";

type Kind = "battle" | "chat" | "comments" | "media" | "post" | "stream" | "tournament";

/** `battle:id` is the one battle in the call's path or the topic. A bare `battle` invalidates them all. */
export type Tag =
  | Kind
  | `${Kind}:id`
  | "ads"
  | "appeals"
  | "arenas"
  | "audit"
  | "backups"
  | "battles"
  | "challenges"
  | "checklist"
  | "conversations"
  | "creator"
  | "decisions"
  | "feedback"
  | "friends"
  | "invitations"
  | "jobs"
  | "judging"
  | "me"
  | "members"
  | "music"
  | "night"
  | "notifications"
  | "notificationSettings"
  | "overview"
  | "pairs"
  | "partnerships"
  | "people"
  | "performance"
  | "posts"
  | "promos"
  | "ratings"
  | "reports"
  | "security"
  | "series"
  | "site"
  | "storage"
  | "stories"
  | "streams"
  | "tips"
  | "tokens"
  | "tournaments"
  | "wallet"
  | "watchedWords"
  | "webhooks";

/** All that depends on who may see whom. */
export const BETWEEN_PEOPLE = [
  "people",
  "friends",
  "posts",
  "post",
  "comments",
  "stories",
  "music",
  "streams",
  "stream",
  "chat",
  "conversations",
  "notifications",
  "tips",
] as const satisfies Tag[];

/** All that a moderator can remove or restore, or that shows a person's name and face. */
export const CONTENT = [
  ...BETWEEN_PEOPLE,
  "me",
  "battles",
  "battle",
  "tournaments",
  "tournament",
  "series",
  "ratings",
  "ads",
  "media",
  "storage",
] as const satisfies Tag[];

export interface SignalEffect {
  invalidates: readonly Tag[];
  /** At most one refresh in this time, so that a busy topic doesn't become a flood of requests. 1 s unless given. */
  quietMs?: number;
  /** For what a crowd hears in the same instant: each waits a different time, up to this. */
  spreadMs?: number;
}

const commented = { [COMMENTS_SIGNAL]: { invalidates: ["comments:id"] } } as const;

/** By the topic's kind, and then the signal's name. */
export const SIGNALS: Record<string, Record<string, SignalEffect>> = {
  user: {
    [ACCOUNT_SIGNAL]: { invalidates: ["me"] },
    [ADS_SIGNAL]: { invalidates: ["ads"] },
    [BACKUPS_SIGNAL]: { invalidates: ["backups"] },
    [DECISIONS_SIGNAL]: { invalidates: ["decisions", ...CONTENT] },
    [INVITATIONS_SIGNAL]: { invalidates: ["invitations"] },
    [JUDGING_SIGNAL]: { invalidates: ["judging"], quietMs: 3_000 },
    [LOGINS_SIGNAL]: { invalidates: ["security", "me"] },
    [MEDIA_SIGNAL]: { invalidates: ["media", "storage"], quietMs: 250 },
    [MESSAGES_SIGNAL]: { invalidates: ["conversations"], quietMs: 250 },
    [NOTIFICATIONS_SIGNAL]: { invalidates: ["notifications"] },
    [PARTNERSHIPS_SIGNAL]: { invalidates: ["partnerships"] },
    [PEOPLE_SIGNAL]: { invalidates: BETWEEN_PEOPLE },
    [POSTS_SIGNAL]: { invalidates: ["posts", "post"] },
    [PRESENCE_SIGNAL]: { invalidates: ["friends"], quietMs: 3_000 },
    [STORIES_SIGNAL]: { invalidates: ["stories"] },
    [WALLET_SIGNAL]: { invalidates: ["wallet"] },
  },
  arena: {
    [CHANGED]: { invalidates: ["battles", "challenges"], quietMs: 1_500, spreadMs: 2_500 },
    [RATED_SIGNAL]: { invalidates: ["ratings"], quietMs: 5_000, spreadMs: 2_500 },
  },
  site: {
    [ARENAS_SIGNAL]: { invalidates: ["arenas"], spreadMs: 2_500 },
    [CHANGED]: { invalidates: ["site", "arenas", "notifications", "notificationSettings"], spreadMs: 2_500 },
  },
  battle: commented,
  post: {
    [CHANGED]: { invalidates: ["post:id"] },
    [COMMENTS_SIGNAL]: { invalidates: ["comments:id", "post:id"] },
  },
  stream: { [CHANGED]: { invalidates: ["stream:id"] }, [CHAT_SIGNAL]: { invalidates: ["chat:id"] } },
  tournament: {
    [NIGHT_SIGNAL]: { invalidates: ["night"], quietMs: 250, spreadMs: 250 },
    [DELIVERIES_SIGNAL]: { invalidates: ["webhooks"] },
    [CHANGED]: { invalidates: ["tournament:id"], spreadMs: 1_000 },
  },
};
