// A vote changes a few numbers of a battle's three kilobytes, so a socket gets the whole once and then these.
import { appendToJSONPointer, immutableJSONPatch } from "immutable-json-patch";
import type { Replacement, Topic, TopicUpdate } from "./push.ts";

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;
const shapeOf = (value: Container) => JSON.stringify([Array.isArray(value), Object.keys(value)]);

/** Both must be plain JSON. The API promises only `replace`, so an object or array whose keys differ is replaced whole. */
export function patchBetween(before: unknown, after: unknown, path = ""): Replacement[] {
  if (isContainer(before) && isContainer(after) && shapeOf(before) === shapeOf(after)) {
    return Object.keys(after).flatMap((key) =>
      patchBetween(before[key], after[key], appendToJSONPointer(path, key)),
    );
  }
  return before === after ? [] : [{ op: "replace", path, value: after }];
}

/** Leaves `state` as it was. */
export const applyPatch = (state: unknown, patch: Replacement[]): unknown => immutableJSONPatch(state, patch);

/** For one socket's client: the state of each topic, as the updates so far have built it. */
export class KnownStates {
  readonly #states = new Map<Topic, unknown>();

  /** The update with a whole `state` in place of its `patch`. Call it for every update, in order. */
  complete({ patch, ...update }: TopicUpdate): TopicUpdate {
    const known = this.#states.get(update.topic);
    // A patch that was on its way when the topic was left has nothing to apply to.
    if (patch && known !== undefined) update.state = applyPatch(known, patch);
    if (update.state !== undefined) this.#states.set(update.topic, update.state);
    return update;
  }

  forget(topic: Topic): void {
    this.#states.delete(topic);
  }
}
