import { hasRole } from "../../../../contract/accounts.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";

interface Contest {
  hostId: number | null;
  seats: { userId: number }[];
  judges: { userId: number }[];
}

export function contestOf({ host, entries, judges }: Battle): Contest {
  return {
    hostId: host?.id ?? null,
    seats: entries,
    judges: judges.map(({ user }) => ({ userId: user.id })),
  };
}

export function partiesTo({ hostId, seats, judges }: Contest): number[] {
  return [...new Set([hostId, ...[...seats, ...judges].map(({ userId }) => userId)])].filter(
    (id) => id !== null,
  );
}

/** Who may rule on a battle: the staff who are not in it or, where there are none, the admins. */
export async function findReferees(db: Db, battle: Contest): Promise<number[]> {
  const staff = await db
    .selectFrom("users")
    .select(["id", "role"])
    .where("role", "<>", "user")
    .where("suspendedAt", "is", null)
    .execute();
  const uninvolved = staff.filter(({ id }) => !partiesTo(battle).includes(id));
  const referees = uninvolved.length > 0 ? uninvolved : staff.filter(({ role }) => role === "admin");
  return referees.map(({ id }) => id);
}

export async function mayRule(db: Db, battle: Contest, viewer: Viewer | null): Promise<boolean> {
  if (!viewer || !hasRole(viewer.role, "moderator")) return false;
  return (await findReferees(db, battle)).includes(viewer.id);
}
