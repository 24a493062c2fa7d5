export type { Api } from "./api.ts";
export type { Once } from "./idempotency.ts";
export { htmlTag, inLanguageOf } from "./language.ts";
export { whenGone } from "./leaving.ts";
export type { Preview } from "./link-preview.ts";
export { addressOf, blockAt, networkOf } from "./network.ts";
export { sendCsv } from "./send-csv.ts";
export { sendFile } from "./send-file.ts";
