export { now, readClock, secondsFromNow } from "./clock.ts";
export type { Db } from "./connection.ts";
export { anyOf, Lookup } from "./lookup.ts";
export { setMark } from "./marks.ts";
export { prepared, type Slots } from "./prepared.ts";
export { afterCommit, outlastDeadlocks, transact } from "./transaction.ts";
