import { accountCalls } from "./accounts.ts";
import { adCalls } from "./ads.ts";
import { assistantCalls } from "./assistant.ts";
import { ballotCalls } from "./ballots.ts";
import { battleCalls } from "./battles.ts";
import { challengeCalls } from "./challenges.ts";
import { commentCalls } from "./comments.ts";
import { creatorCalls } from "./creators.ts";
import { earningCalls } from "./earnings.ts";
import { feedbackCalls } from "./feedback.ts";
import { integrityCalls } from "./integrity.ts";
import { liveCalls } from "./live.ts";
import { liveAudienceCalls } from "./live-audience.ts";
import { mediaCalls } from "./media.ts";
import { memberCalls } from "./members.ts";
import { messageCalls } from "./messages.ts";
import { moderationCalls } from "./moderation.ts";
import { musicCalls } from "./music.ts";
import { notificationCalls } from "./notifications.ts";
import { operationCalls } from "./operations.ts";
import { partnershipCalls } from "./partnerships.ts";
import { paymentCalls } from "./payments.ts";
import { personalDataCalls } from "./personal-data.ts";
import { postCalls } from "./posts.ts";
import { profileCalls } from "./profiles.ts";
import { promoCalls } from "./promos.ts";
import { ratingCalls } from "./ratings.ts";
import { reviewCalls } from "./review.ts";
import { searchCalls } from "./search.ts";
import { securityCalls } from "./security.ts";
import { siteCalls } from "./site.ts";
import { socialCalls } from "./social.ts";
import { speechCalls } from "./speech.ts";
import { storyCalls } from "./stories.ts";
import { tipCalls } from "./tips.ts";
import { tournamentCalls } from "./tournaments.ts";
import { upkeepCalls } from "./upkeep.ts";
import { walletCalls } from "./wallet.ts";

export const calls = {
  ...siteCalls,
  ...accountCalls,
  ...socialCalls,
  ...notificationCalls,
  ...profileCalls,
  ...securityCalls,
  ...mediaCalls,
  ...walletCalls,
  ...paymentCalls,
  ...commentCalls,
  ...musicCalls,
  ...postCalls,
  ...tipCalls,
  ...storyCalls,
  ...battleCalls,
  ...reviewCalls,
  ...integrityCalls,
  ...challengeCalls,
  ...tournamentCalls,
  ...ballotCalls,
  ...ratingCalls,
  ...liveCalls,
  ...liveAudienceCalls,
  ...speechCalls,
  ...operationCalls,
  ...messageCalls,
  ...searchCalls,
  ...adCalls,
  ...creatorCalls,
  ...earningCalls,
  ...partnershipCalls,
  ...assistantCalls,
  ...feedbackCalls,
  ...personalDataCalls,
  ...memberCalls,
  ...promoCalls,
  ...upkeepCalls,
  ...moderationCalls,
};

export type CallName = keyof typeof calls;
