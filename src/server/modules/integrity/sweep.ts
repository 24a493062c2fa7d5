import { INTEGRITY_LIMITS } from "../../../contract/integrity.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import { eraseTraces, findTracedBattles } from "../battles/index.ts";
import { erasePickTraces, findTracedQualifiers } from "../qualifiers/index.ts";
import { subjectOf } from "./battle-poll.ts";
import { qualifierSubject } from "./qualifier-poll.ts";
import { findSearchedBattles, forgetRings } from "./searches.ts";

export async function sweepTraces(db: Db): Promise<void> {
  const cutOff = secondsFromNow(-INTEGRITY_LIMITS.keptDays * DAY_SECONDS);
  // Deleting an account takes its traces, so a battle may have rings and no trace left.
  for (const id of await findTracedBattles(db, cutOff, await findSearchedBattles(db))) {
    await eraseTraces(db, id);
    await forgetRings(db, subjectOf(id));
  }
  for (const id of await findTracedQualifiers(db, cutOff)) {
    await forgetRings(db, qualifierSubject(id));
    await erasePickTraces(db, id);
  }
}
