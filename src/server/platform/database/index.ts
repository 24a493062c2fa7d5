export { now, readClock, secondsFromNow } from "./clock.ts";
export { isTrue } from "./conditions.ts";
export { type Db, isDatabaseDown, wasDatabaseDown } from "./connection.ts";
export { verifyCounters } from "./counters.ts";
export { acquireLock, acquirePairLock } from "./locks.ts";
export { anyOf, Lookup } from "./lookup.ts";
export { setMark } from "./marks.ts";
export {
  asc,
  badCursor,
  cutPage,
  decodeCursor,
  desc,
  inOrder,
  pastCursor,
  placeIn,
  readPage,
  readPlaces,
} from "./paging.ts";
export { prepared, type Slots } from "./prepared-statements.ts";
export { refreshScore } from "./scores.ts";
export { afterCommit, beforeCommit, retryOnDeadlock, transact } from "./transaction.ts";
