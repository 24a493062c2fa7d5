// What battles' and qualifiers' reports have in common.
import type { RingView } from "../../../contract/api/integrity.ts";
import { INTEGRITY_LIMITS as LIMITS } from "../../../contract/integrity.ts";
import type { Db } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";
import type { StoredRing } from "./searches.ts";

/** Every voided ring is shown, so that it can be restored. */
export function chooseRings(rings: StoredRing[]) {
  const listed = rings.filter(({ isVoided }) => !isVoided);
  return {
    listed,
    shown: [...listed.slice(0, LIMITS.groupsShown), ...rings.filter(({ isVoided }) => isVoided)],
  };
}

export const byState = <Group extends RingView>(groups: Group[]) => ({
  groups: groups.filter(({ isVoided }) => !isVoided),
  voidedGroups: groups.filter(({ isVoided }) => isVoided),
});

/** `voterIds` has the account behind each of their first votes. */
export async function describeRings(db: Db, rings: StoredRing[], voterIds: Map<number, number>) {
  const people = await loadPeople(db, [...voterIds.values()]);
  return rings.map((ring): [RingView, StoredRing] => {
    const someIds = new Set(ring.firstVoteIds.flatMap((id) => voterIds.get(id) ?? []));
    const [firstAt, lastAt] = [new Date(ring.firstAt).toISOString(), new Date(ring.lastAt).toISOString()];
    return [{ ...ring, firstAt, lastAt, someVoters: [...someIds].map((id) => people.get(id)) }, ring];
  });
}
