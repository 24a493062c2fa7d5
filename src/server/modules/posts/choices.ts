// What authors allow. A post that doesn't say takes what its author last chose.
import type { PostChoices } from "../../../contract/api/posts.ts";
import type { Db } from "../../platform/database/index.ts";
import { isAdult } from "../accounts/index.ts";

const FOR_ADULTS: PostChoices = { answerableBy: "everyone", sharesSound: true };
const FOR_MINORS: PostChoices = { answerableBy: "friends", sharesSound: false };

export async function readChoices(db: Db, userId: number): Promise<PostChoices> {
  const last = await db.selectFrom("postChoices").selectAll().where("userId", "=", userId).executeTakeFirst();
  const usual = (await isAdult(db, userId)) ? FOR_ADULTS : FOR_MINORS;
  return {
    answerableBy: last?.answerableBy ?? usual.answerableBy,
    sharesSound: last?.sharesSound ?? usual.sharesSound,
  };
}

/** An edit may send back what it was shown, which is no choice. */
export async function rememberChoices(
  tx: Db,
  userId: number,
  sent: Partial<PostChoices>,
  before?: PostChoices,
) {
  const answerableBy = sent.answerableBy === before?.answerableBy ? undefined : sent.answerableBy;
  const sharesSound = sent.sharesSound === before?.sharesSound ? undefined : sent.sharesSound;
  if (answerableBy === undefined && sharesSound === undefined) return;
  await tx
    .insertInto("postChoices")
    .values({ userId, answerableBy, sharesSound })
    .onConflict((known) => known.column("userId").doUpdateSet({ answerableBy, sharesSound }))
    .execute();
}
