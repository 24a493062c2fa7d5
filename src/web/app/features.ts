import { accountsFeature } from "../features/accounts/index.ts";
import { adsFeature } from "../features/ads/index.ts";
import { arenasFeature } from "../features/arenas/index.ts";
import { assistantFeature, guideFeature } from "../features/assistant/index.ts";
import { ballotsFeature } from "../features/ballots/index.ts";
import { battlesFeature } from "../features/battles/index.ts";
import { challengesFeature } from "../features/challenges/index.ts";
import { creatorsFeature } from "../features/creators/index.ts";
import { integrationsFeature } from "../features/integrations/index.ts";
import { ledgerFeature } from "../features/ledger/index.ts";
import { liveFeature } from "../features/live/index.ts";
import { mediaFeature } from "../features/media/index.ts";
import { moderationFeature } from "../features/moderation/index.ts";
import { notificationsFeature } from "../features/notifications/index.ts";
import { operationsFeature } from "../features/operations/index.ts";
import { organisingFeature } from "../features/organising/index.ts";
import { postsFeature } from "../features/posts/index.ts";
import { predictionsFeature } from "../features/predictions/index.ts";
import { privacyFeature } from "../features/privacy/index.ts";
import { qualifiersFeature } from "../features/qualifiers/index.ts";
import { seriesFeature } from "../features/series/index.ts";
import { siteFeature } from "../features/site/index.ts";
import { socialFeature } from "../features/social/index.ts";
import { tournamentsFeature } from "../features/tournaments/index.ts";
import { type Feature, optional } from "../lib/feature.tsx";
import { arenaPages } from "../pages/arena/index.ts";
import { battlePages } from "../pages/battle/index.ts";
import { battlesPages } from "../pages/battles/index.ts";
import { createPages } from "../pages/create/index.ts";
import { explorePages } from "../pages/explore/index.ts";
import { homePages } from "../pages/home/index.ts";
import { membersPages } from "../pages/members/index.ts";
import { messagesPages } from "../pages/messages/index.ts";
import { musicPages } from "../pages/music/index.ts";
import { profilePages } from "../pages/profile/index.ts";
import { tournamentPages } from "../pages/tournament/index.ts";
import { walletPages } from "../pages/wallet/index.ts";

/** The routes, the navigation and the admin pages are all assembled from this list. */
export const FEATURES: Feature[] = [
  accountsFeature,
  optional("ads", adsFeature),
  optional("assistant", assistantFeature),
  arenasFeature,
  ballotsFeature,
  battlesFeature,
  challengesFeature,
  optional("wallet", creatorsFeature),
  guideFeature,
  integrationsFeature,
  optional("wallet", ledgerFeature),
  optional("live", liveFeature),
  mediaFeature,
  moderationFeature,
  notificationsFeature,
  operationsFeature,
  organisingFeature,
  postsFeature,
  predictionsFeature,
  privacyFeature,
  qualifiersFeature,
  seriesFeature,
  siteFeature,
  socialFeature,
  tournamentsFeature,
  arenaPages,
  battlePages,
  battlesPages,
  createPages,
  explorePages,
  homePages,
  membersPages,
  optional("messages", messagesPages),
  optional("music", musicPages),
  profilePages,
  tournamentPages,
  optional("wallet", walletPages),
];
