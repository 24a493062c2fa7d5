import type { FastifyReply, FastifyRequest } from "fastify";
import type { Db } from "./database/index.ts";
import type { Api } from "./http/api.ts";
import type { PagePreview, PageTopic } from "./http/link-preview.ts";
import type { JobHandler } from "./jobs/index.ts";
import type { Notifiables } from "./notifiable.ts";
import type { PersonalData } from "./personal-data.ts";
import type { TopicRules } from "./push/hub.ts";
import type { Reportables } from "./reportable.ts";
import type { OutageListener } from "./uptime.ts";
import type { SignInListener, TokenRules } from "./viewer.ts";

/** What a module offers to the site. `app.ts` collects these, so no hub needs to know every feature. */
export interface Module extends OutageListener {
  name: string;
  routes?(api: Api): void;
  jobs?: JobHandler[];
  /** Push topics, by kind. */
  topics?: Record<string, TopicRules>;
  /** What a shared link to a page shows, by the page's path pattern. */
  previews?: Record<string, PagePreview>;
  /** Of those pages, the ones that a crowd of guests can share one render of. */
  pageTopics?: Record<string, PageTopic>;
  /** Recounts the module's counters from their rows, and returns a sentence for each fault. */
  verify?(db: Db): Promise<string[]>;
  /** Brings up to date the stored scores that its lists rank by. Runs at each start and every few minutes. */
  score?(db: Db): Promise<void>;
  /** How what the module holds about a person is exported and erased. */
  personalData?: PersonalData;
  /** The things of the module that can be reported, by kind. */
  reportable?: Reportables;
  /** The things of the module that notifications name, by kind. */
  notifiable?: Notifiables;
  tokens?: TokenRules;
  /** Runs as a browser signs in or joins, before it is answered. */
  afterSignIn?: SignInListener;
  /** Hears of each request that failed through a fault of the site's. */
  afterFault?(): void;
  /** Hears of every reply of the site, once it has been sent. Having one slows each vote a little. */
  afterReply?(request: FastifyRequest, reply: FastifyReply): void;
  /** Runs once before the site listens. */
  start?(): Promise<void>;
}
