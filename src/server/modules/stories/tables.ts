import type { Generated, Selectable } from "kysely";
import type { StoryPrivacy } from "../../../contract/stories.ts";

interface StoriesTable {
  id: Generated<number>;
  userId: number;
  mediaId: number;
  caption: string;
  privacy: StoryPrivacy;
  isPublished: boolean;
  removed: Generated<boolean>;
  createdAt: Generated<Date>;
  expiresAt: Date;
}
export type StoryRow = Selectable<StoriesTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    stories: StoriesTable;
    storyViews: { storyId: number; userId: number; viewedAt: Generated<Date> };
  }
}
