import type { Generated, Selectable } from "kysely";
import type { MediaKind } from "../../../contract/media.ts";
import type { Mood } from "../../../contract/moods.ts";
import type { Answerers } from "../../../contract/posts.ts";
import type { Privacy } from "../../../contract/privacy.ts";

interface PostsTable {
  id: Generated<number>;
  userId: number;
  content: string;
  mood: Mood;
  hashtags: string[];
  musicTrack: string | null;
  trackId: number | null;
  isAiGenerated: boolean;
  privacy: Privacy;
  mediaId: number | null;
  mediaType: MediaKind | null;
  answerableBy: Answerers;
  sharesSound: boolean;
  duetOfId: number | null;
  sponsorId: number | null;
  removed: Generated<boolean>;
  likes: Generated<number>;
  shares: Generated<number>;
  popularity: Generated<number>;
  watchers: Generated<number>;
  watchedPercent: Generated<number>;
  createdAt: Generated<Date>;
  publishedAt: Date | null;
  editedAt: Date | null;
}
export type PostRow = Selectable<PostsTable>;

/** One person's mark on one post. */
interface Marks {
  postId: number;
  userId: number;
  createdAt: Generated<Date>;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    posts: PostsTable;
    postChoices: { userId: number; answerableBy: Answerers | null; sharesSound: boolean | null };
    postTags: { postId: number; key: string; tag: string };
    postLikes: Marks;
    postSaves: Marks;
    postShares: Marks;
    postDismissals: Marks;
    postViews: { postId: number; userId: number; percent: number | null };
  }
}
