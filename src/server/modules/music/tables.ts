import type { Generated } from "kysely";
import type { Mood } from "../../../contract/moods.ts";
import type { TrackSource } from "../../../contract/music.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    tracks: {
      id: Generated<number>;
      source: TrackSource;
      linkKey: string | null;
      url: string | null;
      postId: number | null;
      title: string;
      artist: string | null;
      mood: Mood | null;
      coverId: number | null;
      addedBy: number;
      removed: Generated<boolean>;
      isListed: Generated<boolean>;
      likes: Generated<number>;
      plays: Generated<number>;
      popularity: Generated<number>;
      trend: Generated<number>;
      createdAt: Generated<Date>;
    };
    trackLikes: { trackId: number; userId: number; createdAt: Generated<Date> };
    trackPlays: { trackId: number; userId: number; day: Generated<Date> };
  }
}
