// Whether someone may have one of an upload's files. It is asked afresh each time, and a crowd's questions go together.
import { sql } from "kysely";
import { ROLES, type Role } from "../../../contract/accounts.ts";
import { byPlace, inBatches } from "../../platform/batches.ts";
import { type Db, prepared, type Slots, secondsFromNow } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { publicAfter, visibleTo } from "./grants.ts";

/** How long a shared cache may go on serving a file after it stops being public. */
export const SHARED_SECONDS = 60;

interface Question {
  id: number;
  name: string;
  /** 0 for a guest. */
  viewerId: number;
}

type Asked = Slots<{ ids: number[]; names: string[]; viewerIds: number[] }>;

const selectAllowed = (role: Role) =>
  prepared((db, { ids, names, viewerIds }: Asked) => {
    const file = db
      .selectFrom("media")
      .select((eb) => publicAfter(secondsFromNow(SHARED_SECONDS))(eb).as("isPublic"))
      .where(visibleTo({ id: sql.ref("asked.viewer_id"), role }))
      .innerJoin("mediaFiles", "mediaFiles.mediaId", "media.id")
      .select("bytes")
      .where(sql<boolean>`media.id = asked.id and media_files.name = asked.name`)
      .limit(sql.lit(1));
    return sql<{ place: number; isPublic: boolean; bytes: number | null }>`
      select place::int, file.*
      from unnest(${ids}::int[], ${names}::text[], ${viewerIds}::int[]) with ordinality asked (id, name, viewer_id, place),
        lateral ${file} file`;
  });

const keyOf = ({ id, name, viewerId }: Question) => `${id} ${name} ${viewerId}`;

function createQueue(db: Db, role: Role) {
  const select = selectAllowed(role);
  async function run(questions: Question[]) {
    const distinct = [...new Map(questions.map((question) => [keyOf(question), question])).values()];
    const rows = await select(db, {
      ids: distinct.map(({ id }) => id),
      names: distinct.map(({ name }) => name),
      viewerIds: distinct.map(({ viewerId }) => viewerId),
    });
    const files = byPlace(distinct, rows, (row) => row);
    const answers = new Map(distinct.map((question, index) => [keyOf(question), files[index]]));
    return questions.map((question) => answers.get(keyOf(question)));
  }
  return inBatches({ run, maxBatch: 500, maxWaiting: 5_000 });
}

/** Its function gives nothing for a file that doesn't exist or isn't theirs to see. */
export function createFileCheck(db: Db) {
  const queues = new Map(ROLES.map((role) => [role, createQueue(db, role)]));
  return (viewer: Viewer | null, id: number, name: string) =>
    queues.get(viewer?.role ?? "user")?.({ id, name, viewerId: viewer?.id ?? 0 });
}
