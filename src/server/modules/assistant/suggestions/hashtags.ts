import { sql } from "kysely";
import type { AssistantRequest } from "../../../../contract/api/assistant.ts";
import { ASSISTANT_LIMITS } from "../../../../contract/assistant.ts";
import { distinctTags, findTags, tagKey } from "../../../../contract/hashtags.ts";
import { type Message, word } from "../../../../contract/words.ts";
import { anyOf, type Db } from "../../../platform/database/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { recentPublicPosts } from "../../search/index.ts";
import { findCraft } from "./crafts.ts";
import { keywordsOf, subjectOf } from "./subject.ts";
import { isSolemn } from "./tone.ts";
import { VOICES } from "./voices.ts";

const FROM_THE_WORDS = 3;
const FROM_THE_SITE = 3;

const tagsIn = (tags?: Message) => (tags ? findTags(word(tags)).map(({ tag }) => tag) : []);

/** Tags on the public posts that carry any of these, the given ones included, by how many people used them. */
function usedTogether(db: Db, viewer: Viewer | null, tags: string[]) {
  const tagged = db
    .selectFrom("postTags")
    .select("postId")
    .where("key", "=", anyOf(tags.map(tagKey)));
  return db
    .selectFrom(recentPublicPosts(db, viewer).as("recent"))
    .innerJoin("postTags", "postTags.postId", "recent.id")
    .select(["key", sql<string>`mode() within group (order by tag)`.as("tag")])
    .where("recent.id", "in", tagged)
    .groupBy("key")
    .orderBy(sql`count(distinct user_id) desc, key`)
    .limit(50)
    .execute();
}

export async function suggestHashtags(
  db: Db,
  viewer: Viewer | null,
  { prompt, mood }: AssistantRequest,
): Promise<string[]> {
  const keywords = distinctTags(keywordsOf(prompt));
  const onSite = await usedTogether(db, viewer, keywords);
  const isInUse = (keyword: string) => onSite.some(({ key }) => key === tagKey(keyword));
  const companions = onSite.filter(({ key }) => !keywords.map(tagKey).includes(key));

  return distinctTags([
    ...distinctTags([...keywords.filter(isInUse), ...keywords]).slice(0, FROM_THE_WORDS),
    ...companions.slice(0, FROM_THE_SITE).map(({ tag }) => tag),
    ...tagsIn(findCraft(subjectOf(prompt))?.tags),
    ...(mood && !isSolemn(prompt) ? tagsIn(VOICES[mood].tags) : []),
  ]).slice(0, ASSISTANT_LIMITS.hashtags);
}
