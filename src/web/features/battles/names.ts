// What an entrant is called within a battle, so that two who share a name are told apart.
import { handleOf } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Side } from "../../../contract/battles.ts";
import { withoutAccents } from "../../../contract/text.ts";
import { entryOn } from "./sides.ts";

type Entry = Pick<Battle["entries"][number], "id" | "username" | "displayName">;

/** A battle, or any other people who are shown together. */
interface Pair {
  entries: Entry[];
}

const fullName = ({ displayName }: Entry) => displayName;
const firstName = ({ displayName }: Entry) => displayName.split(" ")[0] ?? displayName;

/** Case and accents don't tell two people apart at a glance. */
export const atAGlance = (name: string) => withoutAccents(name).toLowerCase();

const isShared = ({ entries }: Pair, entry: Entry, name: (entry: Entry) => string) =>
  entries.some((other) => other.id !== entry.id && atAGlance(name(other)) === atAGlance(name(entry)));

export const hasNamesake = (battle: Pair, entry: Entry) => isShared(battle, entry, fullName);

export const nameOf = (battle: Pair, entry: Entry) =>
  hasNamesake(battle, entry) ? `${entry.displayName} (${handleOf(entry)})` : entry.displayName;

/** For a place that cuts long text short, where `nameOf` would lose its handle. */
export const nameOrHandle = (battle: Pair, entry: Entry) =>
  hasNamesake(battle, entry) ? handleOf(entry) : entry.displayName;

/** Whoever is on that side, for a screen. */
export function nameOn(battle: Battle, side: Side): string | undefined {
  const entry = entryOn(battle, side);
  return entry && nameOrHandle(battle, entry);
}

export function nameById(battle: Pair, entryId: number | null): string {
  const entry = battle.entries.find(({ id }) => id === entryId);
  return entry ? nameOf(battle, entry) : "";
}

export function shortNameOf(battle: Pair, entry: Entry): string {
  if (hasNamesake(battle, entry)) return handleOf(entry);
  return isShared(battle, entry, firstName) ? entry.displayName : firstName(entry);
}

/** The two marks isolate a name, as <bdi> would. */
export const isolated = (name?: string) => `\u2068${name}\u2069`;
