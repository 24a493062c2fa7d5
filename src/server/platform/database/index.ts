export { now, readClock, secondsFromNow } from "./clock.ts";
export type { Db } from "./connection.ts";
export { anyOf, Lookup } from "./lookup.ts";
export { prepared, type Slots } from "./prepared.ts";
export { afterCommit, transact } from "./transaction.ts";
