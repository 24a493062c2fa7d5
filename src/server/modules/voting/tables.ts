import type { Generated } from "kysely";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    roomKeys: { room: string; renewals: Generated<number> };
  }
}
