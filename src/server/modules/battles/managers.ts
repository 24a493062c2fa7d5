// A later module can run a battle in its host's place. The battle stores only that manager's name.

import type { Expression } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { Refusal } from "../../platform/errors.ts";
import type { BattleRow } from "./tables.ts";

interface ManagerRules {
  /** Whether a block keeps someone out of a seat or off the panel. */
  appliesBlocks: boolean;
  /** Whether people are notified as seats and the panel are filled. */
  notifiesOfLineUp: boolean;
  /** Whether leaving before the battle is scheduled frees the seat. Otherwise it is a forfeit. */
  freesSeats: boolean;
  /** Whether the result and clips lead on to other battles, so that they matter after voting has ended. */
  carriesForward: boolean;
}

interface BattleManager extends ManagerRules {
  name: string;
  /** The answer to a host who tries to edit, cancel, invite to or repeat the battle. */
  refuseHost(): Refusal;
  /** For a query on `battles`: whether this person has a part in the battle through its manager. */
  involves(userId: Expression<unknown>): Expression<boolean>;
  /** Called as a judge picks, which is when they come to have a part. */
  recordJudge(tx: Db, battle: BattleRow, userId: number): Promise<void>;
  /** For a query on `battles`: the others who compete under this entrant's seat, or null. */
  teammates(userId: Expression<unknown>): Expression<number[] | null>;
  /** For a query on `battles`: when the contest that the battle belongs to ended, or null. */
  contestEndedAt: Expression<Date | null>;
}

const UNMANAGED: ManagerRules = {
  appliesBlocks: true,
  notifiesOfLineUp: true,
  freesSeats: true,
  carriesForward: false,
};

const managers = new Map<string, BattleManager>();

/** Returns the name to pass to `createBattle` as `manager`. */
export function defineBattleManager(manager: BattleManager): string {
  managers.set(manager.name, manager);
  return manager.name;
}

type Managed = Pick<BattleRow, "manager">;

export function managerOf({ manager: name }: Managed): BattleManager | null {
  if (name === null) return null;
  const manager = managers.get(name);
  if (!manager) throw new Error(`No battle manager is named ${name}.`);
  return manager;
}

export const allManagers = () => [...managers.values()];

export const rulesOf = (battle: Managed): ManagerRules => managerOf(battle) ?? UNMANAGED;

export function assertRunByHost(battle: Managed): void {
  const manager = managerOf(battle);
  if (manager) throw manager.refuseHost();
}
