import { accountCalls } from "./accounts.ts";
import { joiningCalls } from "./accounts-joining.ts";
import { memberCalls } from "./accounts-members.ts";
import { securityCalls } from "./accounts-security.ts";
import { adCalls } from "./ads.ts";
import { arenaCalls } from "./arenas.ts";
import { assistantCalls } from "./assistant.ts";
import { ballotCalls } from "./ballots.ts";
import { battleCalls, votingCalls } from "./battles.ts";
import { challengeCalls } from "./challenges.ts";
import { commentCalls } from "./comments.ts";
import { creatorCalls } from "./creators.ts";
import { earningCalls } from "./creators-earnings.ts";
import { partnershipCalls } from "./creators-partnerships.ts";
import { integrationCalls } from "./integrations.ts";
import { integrityCalls } from "./integrity.ts";
import { qualifierIntegrityCalls } from "./integrity-qualifiers.ts";
import { ledgerCalls } from "./ledger.ts";
import { liveCalls } from "./live.ts";
import { liveAudienceCalls } from "./live-audience.ts";
import { mediaCalls } from "./media.ts";
import { messageCalls } from "./messages.ts";
import { battleQueueCalls, moderationCalls } from "./moderation.ts";
import { musicCalls } from "./music.ts";
import { myVoteCalls } from "./my-votes.ts";
import { battleFollowCalls, notificationCalls } from "./notifications.ts";
import { monitoringCalls, operationCalls } from "./operations.ts";
import { backupCalls } from "./operations-backups.ts";
import { checklistCalls } from "./operations-checklist.ts";
import { feedbackCalls } from "./operations-feedback.ts";
import { upkeepCalls } from "./operations-upkeep.ts";
import { paymentCalls } from "./payments.ts";
import { feedCalls, postCalls } from "./posts.ts";
import { predictionCalls } from "./predictions.ts";
import { privacyCalls } from "./privacy.ts";
import { profileCalls } from "./profiles.ts";
import { qualifierCalls } from "./qualifiers.ts";
import { deskCalls } from "./qualifiers-desk.ts";
import { pairCalls } from "./qualifiers-pairs.ts";
import { qualifierViewCalls } from "./qualifiers-views.ts";
import { ratingCalls } from "./ratings.ts";
import { reviewCalls } from "./review.ts";
import { searchCalls } from "./search.ts";
import { seriesCalls } from "./series.ts";
import { sharingCalls } from "./sharing.ts";
import { demoCalls, siteCalls } from "./site.ts";
import { lookCalls } from "./site-look.ts";
import { promoCalls } from "./site-promos.ts";
import { socialCalls } from "./social.ts";
import { speechCalls } from "./speech.ts";
import { storyCalls } from "./stories.ts";
import { studioCalls } from "./studio.ts";
import { tipCalls } from "./tips.ts";
import { tournamentCalls } from "./tournaments.ts";
import { tournamentControlCalls } from "./tournaments-control.ts";
import { tournamentFieldCalls } from "./tournaments-field.ts";
import { tournamentFollowCalls } from "./tournaments-following.ts";
import { tournamentNightCalls } from "./tournaments-night.ts";

/** Gives each call the name of the feature that answers it. */
function ofFeature<Group extends Record<string, object>>(feature: string, group: Group) {
  const named = Object.entries(group).map(([name, call]) => [name, { ...call, feature }]);
  return Object.fromEntries(named) as { [Name in keyof Group]: Group[Name] & { feature: string } };
}

export const calls = {
  ...ofFeature("site", { ...siteCalls, ...promoCalls, ...lookCalls }),
  ...ofFeature("accounts", { ...accountCalls, ...joiningCalls, ...securityCalls, ...memberCalls }),
  ...ofFeature("social", socialCalls),
  ...ofFeature("notifications", notificationCalls),
  ...ofFeature("profiles", profileCalls),
  ...ofFeature("media", mediaCalls),
  ...ofFeature("arenas", arenaCalls),
  ...ofFeature("ledger", ledgerCalls),
  ...ofFeature("payments", paymentCalls),
  ...ofFeature("comments", commentCalls),
  ...ofFeature("music", musicCalls),
  ...ofFeature("posts", postCalls),
  ...ofFeature("feed", feedCalls),
  ...ofFeature("tips", tipCalls),
  ...ofFeature("stories", storyCalls),
  ...ofFeature("battles", {
    ...battleCalls,
    ...reviewCalls,
    ...battleFollowCalls,
    ...myVoteCalls,
    ...battleQueueCalls,
  }),
  ...ofFeature("voting", votingCalls),
  ...ofFeature("studio", studioCalls),
  ...ofFeature("sharing", sharingCalls),
  ...ofFeature("integrity", { ...integrityCalls, ...qualifierIntegrityCalls }),
  ...ofFeature("challenges", challengeCalls),
  ...ofFeature("qualifiers", { ...qualifierCalls, ...qualifierViewCalls, ...deskCalls, ...pairCalls }),
  ...ofFeature("tournaments", {
    ...tournamentCalls,
    ...tournamentControlCalls,
    ...tournamentFieldCalls,
    ...tournamentFollowCalls,
    ...tournamentNightCalls,
  }),
  ...ofFeature("predictions", predictionCalls),
  ...ofFeature("series", seriesCalls),
  ...ofFeature("integrations", integrationCalls),
  ...ofFeature("ballots", ballotCalls),
  ...ofFeature("ratings", ratingCalls),
  ...ofFeature("live", { ...liveCalls, ...liveAudienceCalls }),
  ...ofFeature("speech", speechCalls),
  ...ofFeature("operations", {
    ...operationCalls,
    ...feedbackCalls,
    ...upkeepCalls,
    ...backupCalls,
    ...checklistCalls,
  }),
  ...ofFeature("monitoring", monitoringCalls),
  ...ofFeature("messages", messageCalls),
  ...ofFeature("search", searchCalls),
  ...ofFeature("ads", adCalls),
  ...ofFeature("creators", { ...creatorCalls, ...earningCalls, ...partnershipCalls }),
  ...ofFeature("assistant", assistantCalls),
  ...ofFeature("privacy", privacyCalls),
  ...ofFeature("moderation", moderationCalls),
  ...ofFeature("demo", demoCalls),
};

export type CallName = keyof typeof calls;
