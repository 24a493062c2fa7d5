import type { Db } from "../database/index.ts";
import { type JobHandler, queueByName, type SiteEvent } from "./job.ts";

export class JobRegistry {
  readonly handlers: JobHandler[] = [];

  /** Queues a job for each listener of the event, in `db`'s transaction. */
  async announce<Payload>(db: Db, event: SiteEvent<Payload>, payload: Payload): Promise<void> {
    for (const handler of this.handlers) {
      if (handler.event !== event.name || handler.when?.(payload) === false) continue;
      await queueByName(db, handler.name, payload);
    }
  }
}
