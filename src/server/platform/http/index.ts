export type { Api } from "./api.ts";
export { idempotencyKey } from "./idempotency.ts";
export type { Preview } from "./pages.ts";
export { sendFile } from "./send-file.ts";
