export { now, readClock, secondsFromNow } from "./clock.ts";
export type { Db } from "./connection.ts";
export { verifyCounters } from "./counters.ts";
export { holds } from "./holds.ts";
export { takePairTurn, takeTurn } from "./locks.ts";
export { anyOf, Lookup } from "./lookup.ts";
export { setMark } from "./marks.ts";
export { prepared, type Slots } from "./prepared.ts";
export { afterCommit, beforeCommit, outlastDeadlocks, transact } from "./transaction.ts";
