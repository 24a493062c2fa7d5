// The one place where the modules are put together.

import type { FastifyInstance } from "fastify";
import { accountsModule, createAuthenticator } from "./modules/accounts/index.ts";
import { adsModule } from "./modules/ads/index.ts";
import { arenasModule } from "./modules/arenas/index.ts";
import { assistantModule } from "./modules/assistant/index.ts";
import { ballotsModule } from "./modules/ballots/index.ts";
import { battleComments, battlesModule } from "./modules/battles/index.ts";
import { challengesModule } from "./modules/challenges/index.ts";
import { commentsModule } from "./modules/comments/index.ts";
import { creatorsModule, hasSignedAgreement } from "./modules/creators/index.ts";
import { feedModule } from "./modules/feed/index.ts";
import { integrationsModule } from "./modules/integrations/index.ts";
import { integrityModule } from "./modules/integrity/index.ts";
import { ledgerModule } from "./modules/ledger/index.ts";
import { liveModule } from "./modules/live/index.ts";
import { mediaModule } from "./modules/media/index.ts";
import { messagesModule } from "./modules/messages/index.ts";
import { moderationModule } from "./modules/moderation/index.ts";
import { musicModule } from "./modules/music/index.ts";
import { notificationsModule } from "./modules/notifications/index.ts";
import { monitoringModule, operationsModule } from "./modules/operations/index.ts";
import { paymentsModule } from "./modules/payments/index.ts";
import { postComments, postsForMusic, postsModule } from "./modules/posts/index.ts";
import { predictionsModule } from "./modules/predictions/index.ts";
import { privacyModule } from "./modules/privacy/index.ts";
import { profilesModule } from "./modules/profiles/index.ts";
import { qualifiersModule } from "./modules/qualifiers/index.ts";
import { ratingsModule } from "./modules/ratings/index.ts";
import { searchModule } from "./modules/search/index.ts";
import { seriesModule } from "./modules/series/index.ts";
import { sharingModule } from "./modules/sharing/index.ts";
import { siteModule } from "./modules/site/index.ts";
import { socialModule } from "./modules/social/index.ts";
import { speechModule } from "./modules/speech/index.ts";
import { storiesModule } from "./modules/stories/index.ts";
import { studioModule } from "./modules/studio/index.ts";
import { tipsModule } from "./modules/tips/index.ts";
import { tournamentsModule } from "./modules/tournaments/index.ts";
import { votingModule } from "./modules/voting/index.ts";
import { sweepUpgradeBackups } from "./platform/backup/before-upgrade.ts";
import { createServer } from "./platform/http/server.ts";
import { type JobHandler, scheduledJob } from "./platform/jobs/index.ts";
import { startWorkers } from "./platform/jobs/runner.ts";
import type { Module } from "./platform/module.ts";
import type { Notifiables } from "./platform/notifiable.ts";
import type { Platform } from "./platform/platform.ts";
import { repeat } from "./platform/repeat.ts";
import { inSiteLanguage } from "./platform/site-settings.ts";

/** Requests still open this long after a stop, such as a slow upload, are cut off. */
const STOP_GRACE_MS = 3_000;
const SWEEP_SCRATCH_MS = 60 * 60 * 1000;

export function assembleModules(platform: Platform, extra: Module[] = []): Module[] {
  const notifiable: Notifiables = {};
  const modules = [
    accountsModule(platform),
    socialModule(platform),
    notificationsModule(platform, notifiable),
    mediaModule(platform),
    arenasModule(platform),
    ledgerModule(platform),
    paymentsModule(platform, { hasSignedAgreement }),
    commentsModule(platform, { battle: battleComments, post: postComments }),
    musicModule(platform, postsForMusic),
    postsModule(platform),
    tipsModule(platform),
    storiesModule(platform),
    battlesModule(platform),
    votingModule(platform),
    challengesModule(platform),
    ballotsModule(platform),
    ratingsModule(platform),
    tournamentsModule(platform),
    qualifiersModule(platform),
    predictionsModule(platform),
    seriesModule(platform),
    sharingModule(platform),
    studioModule(platform),
    integrationsModule(platform),
    integrityModule(platform),
    messagesModule(platform),
    profilesModule(platform),
    feedModule(platform),
    searchModule(platform),
    adsModule(platform),
    creatorsModule(platform),
    liveModule(platform),
    assistantModule(platform),
    speechModule(platform),
    siteModule(platform),
    operationsModule(platform),
    monitoringModule(platform),
    ...extra,
  ];
  modules.push(moderationModule(platform, Object.assign({}, ...modules.map(({ reportable }) => reportable))));
  modules.push(privacyModule(platform, modules));
  platform.jobs.handlers.push(
    scheduledJob("scores:refresh", "*/5 * * * *", () => refreshScores(platform, modules)),
  );
  Object.assign(notifiable, ...modules.map((module) => module.notifiable));
  platform.jobs.handlers.push(...modules.flatMap(({ jobs = [] }) => jobs));
  platform.signInListeners.push(...modules.flatMap(({ afterSignIn }) => afterSignIn ?? []));
  return modules;
}

export interface App {
  /** Ready, but not yet listening. */
  server: FastifyInstance;
  stop(): Promise<void>;
}

async function refreshScores({ db }: Platform, modules: Module[]): Promise<void> {
  for (const module of modules) await module.score?.(db);
}

async function startModules(modules: Module[]): Promise<void> {
  for (const module of modules) await module.start?.();
}

async function startBackground(platform: Platform, runsJobs: boolean) {
  const { databaseUrl, folder, jobs, log, storage } = platform;
  const handlers = jobs.handlers.map(
    (job): JobHandler => ({ ...job, run: (...given) => inSiteLanguage(platform, () => job.run(...given)) }),
  );
  // Not a job, since each machine has a data folder of its own.
  const sweep = () => Promise.all([storage.sweepScratch(), sweepUpgradeBackups(folder)]);
  await sweep().catch((err) => log.warn({ err }, "could not sweep the data folder"));
  const stopWorkers = runsJobs ? await startWorkers(databaseUrl, handlers, log) : null;
  const stopSweeping = repeat(log, SWEEP_SCRATCH_MS, sweep);
  return () => Promise.all([stopWorkers?.(), stopSweeping()]);
}

async function startServing(platform: Platform, modules: Module[], runsJobs: boolean): Promise<App> {
  await startModules(modules);
  await refreshScores(platform, modules);
  const server = await createServer(platform, modules, createAuthenticator(platform));
  await server.ready();
  const stopBackground = await startBackground(platform, runsJobs);

  return {
    server,
    async stop() {
      const cutOff = setTimeout(() => server.server.closeAllConnections(), STOP_GRACE_MS);
      await Promise.all([server.close(), stopBackground()]);
      clearTimeout(cutOff);
    },
  };
}

export async function startApp(
  platform: Platform,
  modules: Module[],
  { runsJobs = true } = {},
): Promise<App> {
  const stopHeartbeat = await platform.uptime.keep(modules);
  try {
    const { server, stop } = await startServing(platform, modules, runsJobs);
    return {
      server,
      async stop() {
        await Promise.all([stop(), stopHeartbeat()]);
      },
    };
  } catch (error) {
    await stopHeartbeat();
    throw error;
  }
}

/** A process that runs jobs and serves nothing. Returns the way to stop. */
export async function startWorker(platform: Platform, modules: Module[]) {
  await startModules(modules);
  return startBackground(platform, true);
}

/** Every module's faults, as of one moment, so that it is sound on a running site. */
export function verifySite({ db }: Platform, modules: Module[]): Promise<string[]> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (snapshot) => {
      const faults: string[] = [];
      for (const module of modules) faults.push(...((await module.verify?.(snapshot)) ?? []));
      return faults;
    });
}
