import { sql } from "kysely";
import { createPost } from "../../server/modules/posts/index.ts";
import { type Db, now, secondsFromNow } from "../../server/platform/database/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { SOUNDS } from "../content/photos-and-sounds.ts";
import { type Exchange, POST_COMMENTS } from "../content/post-comments.ts";
import { POSTS, type PostName, type SamplePost } from "../content/posts.ts";
import { findClip } from "./clips.ts";
import { addComments, type SampleComment } from "./comments.ts";
import { seedOnce } from "./once.ts";
import { audience, castId } from "./people.ts";
import { addTracks } from "./tracks.ts";

const LIKES_PER_SHARE = 12;
const LIKES_PER_WATCHER = 4;

/** Spreads the comments evenly over the post's life, each answered before the next arrives. */
function threadOf({ by, minutesAgo }: SamplePost, exchanges: Exchange[]): SampleComment[] {
  const gap = (minutesAgo * 60) / (exchanges.length + 1);
  return exchanges.map(([author, content, likes, answer], index) => {
    const secondsAgo = gap * (exchanges.length - index);
    const reply = { author: by, likes: Math.floor(likes / 2), secondsAgo: secondsAgo - gap / 2 };
    return { author, content, likes, secondsAgo, replies: answer ? [{ ...reply, content: answer }] : [] };
  });
}

/** Dates the post back and gives it its likes, shares and views, with counters taken from those rows. */
async function addHistory(tx: Db, postId: number, post: SamplePost, samId: number): Promise<void> {
  const postedAt = sql`${secondsFromNow(-post.minutesAgo * 60)}`;
  const sinceThen = sql`${now} - random() * make_interval(mins => ${post.minutesAgo})`;
  const sam = post.likedBySam ? [samId] : [];
  await sql`
    with liked as (
      insert into post_likes (post_id, user_id, created_at)
      select ${postId}, id, ${sinceThen}
      from (${audience(post.likes)} union all select unnest(${sam}::integer[])) fans
      returning user_id
    ), shared as (
      insert into post_shares (post_id, user_id, created_at)
      select ${postId}, id, ${sinceThen} from ${audience(Math.floor(post.likes / LIKES_PER_SHARE))} fans
      returning user_id
    ), watched as (
      insert into post_views (post_id, user_id, percent)
      select posts.id, fans.id, least(100, 30 + fans.id * 37 % 60 + ${post.likes}::integer / 25)
      from posts, ${audience(Math.floor(post.likes / LIKES_PER_WATCHER))} fans
      where posts.id = ${postId} and media_type = 'video'
      returning percent
    )
    update posts set
      created_at = ${postedAt},
      published_at = ${postedAt},
      likes = (select count(*) from liked),
      shares = (select count(*) from shared),
      watchers = (select count(*) from watched),
      watched_percent = (select coalesce(sum(percent), 0) from watched)
    where id = ${postId}`.execute(tx);
}

async function addPost(platform: Platform, tx: Db, post: SamplePost): Promise<number> {
  const { by, content, mood, privacy, file, alt = "", music } = post;
  const mediaId = file && (await findClip(tx, file)).mediaId;
  if (mediaId) await tx.updateTable("media").set({ altText: alt }).where("id", "=", mediaId).execute();
  return createPost(platform, tx, await castId(tx, by), {
    content,
    mood,
    privacy,
    mediaId,
    // Just a name for now: `addTracks` links it, once every sound has been posted.
    musicTrack: music && SOUNDS[music].title,
  });
}

/** Written once, so that whatever a visitor does with these posts stays done. */
export function seedPosts(platform: Platform): Promise<void> {
  return seedOnce(platform.db, "posts", async (tx) => {
    const samId = await castId(tx, "sam");
    for (const name of Object.keys(POSTS).reverse() as PostName[]) {
      const post = POSTS[name];
      const subjectId = await addPost(platform, tx, post);
      await addHistory(tx, subjectId, post, samId);
      await addComments(tx, { subjectKind: "post", subjectId }, threadOf(post, POST_COMMENTS[name] ?? []));
    }
    await addTracks(within(platform, tx), samId);
  });
}
