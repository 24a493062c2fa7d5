export type { Api } from "./api.ts";
export type { Once } from "./idempotency.ts";
export { addressOf, networkOf } from "./network.ts";
export type { Preview } from "./pages.ts";
export { sendCsv } from "./send-csv.ts";
export { sendFile } from "./send-file.ts";
