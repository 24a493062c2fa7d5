import { battleStatusChanged, whenEnded } from "../server/modules/battles/index.ts";
import { pendingFileRequested } from "../server/modules/media/index.ts";
import { scheduledJob } from "../server/platform/jobs/index.ts";
import type { Module } from "../server/platform/module.ts";
import type { Platform } from "../server/platform/platform.ts";
import { CLIPS } from "./content/clips.ts";
import { demoRoutes } from "./routes.ts";
import { seedAds } from "./seed/ads.ts";
import { seedAnswers } from "./seed/answers.ts";
import { seedOwnArena } from "./seed/arenas.ts";
import { renewBattle, renewBattleJob, replaceEndedBattle, seedBattles } from "./seed/battles.ts";
import { renewChallenges } from "./seed/challenges.ts";
import { drawNext, renderClipJob, seedClips, supplyClip } from "./seed/clips.ts";
import { seedCommunity } from "./seed/community.ts";
import { seedCreators } from "./seed/creators.ts";
import { seedCredits } from "./seed/credits.ts";
import { seedPicks } from "./seed/fans.ts";
import { seedInbox } from "./seed/inbox.ts";
import { seedAudience, seedCast } from "./seed/people.ts";
import { seedPhotosAndSounds } from "./seed/photos-and-sounds.ts";
import { seedPosts } from "./seed/posts.ts";
import { forgetRemovedFiles, unlessFileRemoved } from "./seed/removed-files.ts";
import { seedReplays } from "./seed/replays.ts";
import { seedReports } from "./seed/reports.ts";
import { seedSite } from "./seed/site.ts";
import { renewStories } from "./seed/stories.ts";
import { createDemoTables } from "./seed/tables.ts";
import { renewTournaments } from "./seed/tournaments.ts";

/**
 * Every step adds only what is missing, and each sample is written whole or not at all. So a start
 * that was cut short is finished by the next, before the site listens.
 */
async function seed(platform: Platform): Promise<void> {
  await createDemoTables(platform.db);
  await forgetRemovedFiles(platform.db);
  await seedCast(platform.db);
  await seedCommunity(platform.db);
  await seedCredits(platform);
  await seedOwnArena(platform);
  await Promise.all([seedAudience(platform.db), seedClips(platform, CLIPS)]);
  await Promise.all([seedBattles(platform), seedPhotosAndSounds(platform)]);
  await seedPosts(platform);
  await seedAnswers(platform);
  await seedReplays(platform.db);
  await seedAds(platform);
  await seedCreators(platform);
  await renewStories(platform.db);
  await seedPicks(platform.db);
  await seedInbox(platform);
  await seedReports(platform.db);
  await renewChallenges(platform);
  await renewTournaments(platform);
  await seedSite(platform);
}

export function demoModule(platform: Platform): Module {
  return {
    name: "demo",
    routes: (api) => demoRoutes(api, platform),
    jobs: [
      renderClipJob.handle((order, context) => supplyClip(platform, order, context)),
      pendingFileRequested.listen("demo:clip-wanted", ({ mediaId }) => drawNext(platform.db, mediaId)),
      renewBattleJob.handle(({ name }) => unlessFileRemoved(renewBattle(platform, name))),
      battleStatusChanged.listen(
        "demo:battle-ended",
        ({ battleId }) => unlessFileRemoved(replaceEndedBattle(platform, battleId)),
        whenEnded,
      ),
      scheduledJob("demo:renew-challenges", "* * * * *", () => unlessFileRemoved(renewChallenges(platform))),
      scheduledJob("demo:renew-tournaments", "* * * * *", () =>
        unlessFileRemoved(renewTournaments(platform)),
      ),
      scheduledJob("demo:renew-stories", "* * * * *", () => unlessFileRemoved(renewStories(platform.db))),
    ],
    start: () => seed(platform),
  };
}
