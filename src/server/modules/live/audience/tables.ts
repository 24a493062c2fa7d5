import type { Generated } from "kysely";

declare module "../../../platform/database/tables.ts" {
  interface Tables {
    streamViews: { streamId: number; watcher: string };
    streamMessages: {
      id: Generated<number>;
      streamId: number;
      userId: number;
      content: string;
      tipId: number | null;
      removed: Generated<boolean>;
      revision: Generated<number>;
      createdAt: Generated<Date>;
    };
  }
}
