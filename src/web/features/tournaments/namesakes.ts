import { handleOf } from "../../../contract/accounts.ts";
import type { Entrant, Tournament } from "../../../contract/api/tournaments.ts";
import { groupBy } from "../../../contract/group-by.ts";
import { atAGlance } from "../battles/index.ts";

/** A bracket asks for every name, so a field is sorted only once. */
const fields = new WeakMap<Entrant[], Map<string, Entrant[]>>();

/** Under their handle, if another entrant has the same name. */
export function toldApart({ entrants }: Tournament, { user }: Entrant): Entrant["user"] {
  const byName = fields.get(entrants) ?? groupBy(entrants, (entrant) => atAGlance(entrant.user.displayName));
  fields.set(entrants, byName);
  const isShared = (byName.get(atAGlance(user.displayName))?.length ?? 0) > 1;
  return isShared ? { ...user, displayName: handleOf(user) } : user;
}
