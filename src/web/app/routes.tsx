import type { ComponentType } from "react";
import type { LoaderFunction, RouteObject } from "react-router";
import { CHALLENGE_PAGES } from "../../contract/challenges.ts";
import { useIsHydrated } from "../lib/hydration.ts";
import { noSuchPage, serverLoader } from "../lib/loader.ts";
import { NotFound } from "../ui/NotFound.tsx";
import { PageFailed } from "./PageFailed.tsx";
import { Shell } from "./Shell.tsx";

export interface PageHandle {
  /** The name of the page's script, which is its component's. */
  chunk?: string;
  /** The server renders it. Any other page arrives with only the shell's data. */
  isServed?: boolean;
}

/** A page whose code loads when it is first visited. */
function page<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<Name, ComponentType>>,
): RouteObject {
  return { path, handle: { chunk: name }, lazy: async () => ({ Component: (await load())[name] }) };
}

/** Rendered again after hydration, when times and saved choices become the reader's own. */
function Served({ page: Page }: { page: ComponentType }) {
  useIsHydrated();
  return <Page />;
}

/** A page that arrives as whole HTML. Its file also exports a `loader`. */
function served<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<Name, ComponentType> & { loader?: LoaderFunction }>,
): RouteObject {
  async function lazy() {
    const module = await load();
    return { element: <Served page={module[name]} />, loader: module.loader };
  }
  return { path, handle: { chunk: name, isServed: true }, lazy };
}

const battlePage = (path: string) =>
  served(path, "BattleRoute", () => import("../features/battles/page/BattleRoute.tsx"));

const pages = [
  served("/", "HomePage", () => import("../features/home/HomePage.tsx")),
  page("/explore", "ExplorePage", () => import("../features/explore/ExplorePage.tsx")),
  page("/arena", "ArenaPage", () => import("../features/arena/ArenaPage.tsx")),
  page("/arena/:category", "LobbyPage", () => import("../features/arena/LobbyPage.tsx")),
  page("/leaderboard", "LeaderboardPage", () => import("../features/arena/LeaderboardPage.tsx")),
  page("/battles", "BattlesPage", () => import("../features/battles/list/BattlesPage.tsx")),
  page("/battles/new", "NewBattlePage", () => import("../features/battles/forms/NewBattlePage.tsx")),
  ...["/battle/:idOrArena", ...Object.keys(CHALLENGE_PAGES)].map(battlePage),
  page("/battle/:id/check", "CheckPage", () => import("../features/ballots/CheckPage.tsx")),
  page("/challenges/:id", "ChallengePage", () => import("../features/challenges/ChallengePage.tsx")),
  page("/tournaments", "TournamentsPage", () => import("../features/tournaments/list/TournamentsPage.tsx")),
  page(
    "/tournaments/new",
    "NewTournamentPage",
    () => import("../features/tournaments/form/NewTournamentPage.tsx"),
  ),
  served(
    "/tournaments/:id",
    "TournamentPage",
    () => import("../features/tournaments/page/TournamentPage.tsx"),
  ),
  page("/verify-email", "VerifyEmailPage", () => import("../features/accounts/links/VerifyEmailPage.tsx")),
  page(
    "/reset-password",
    "ResetPasswordPage",
    () => import("../features/accounts/links/ResetPasswordPage.tsx"),
  ),
  served("/profile/:username?", "ProfilePage", () => import("../features/people/profile/ProfilePage.tsx")),
  page("/your-data", "YourDataPage", () => import("../features/privacy/YourDataPage.tsx")),
  page("/storage", "StoragePage", () => import("../features/media/StoragePage.tsx")),
  page("/friends", "FriendsPage", () => import("../features/people/friends/FriendsPage.tsx")),
  page("/messages/:username?", "MessagesPage", () => import("../features/messages/MessagesPage.tsx")),
  page(
    "/notifications",
    "NotificationsPage",
    () => import("../features/notifications/NotificationsPage.tsx"),
  ),
  page(
    "/notifications/settings",
    "NotificationSettingsPage",
    () => import("../features/notifications/NotificationSettingsPage.tsx"),
  ),
  page("/unsubscribe", "UnsubscribePage", () => import("../features/notifications/UnsubscribePage.tsx")),
  page("/join", "JoinPage", () => import("../features/accounts/links/JoinPage.tsx")),
  page("/terms", "TermsPage", () => import("../features/legal/LegalPage.tsx")),
  page("/privacy", "PrivacyPage", () => import("../features/legal/LegalPage.tsx")),
  page("/admin", "OverviewPage", () => import("../features/admin/OverviewPage.tsx")),
  page("/admin/users", "UsersPage", () => import("../features/admin/users/UsersPage.tsx")),
  page("/admin/sign-up", "SignUpPage", () => import("../features/admin/sign-up/SignUpPage.tsx")),
  page("/admin/feedback", "FeedbackPage", () => import("../features/admin/FeedbackPage.tsx")),
  page("/admin/promos", "PromosPage", () => import("../features/admin/promos/PromosPage.tsx")),
  page("/admin/featured", "FeaturedPage", () => import("../features/admin/FeaturedPage.tsx")),
  page(
    "/admin/challenges",
    "ChallengesPage",
    () => import("../features/admin/challenges/ChallengesPage.tsx"),
  ),
  page("/admin/music", "CataloguePage", () => import("../features/admin/CataloguePage.tsx")),
  page("/admin/treasury", "TreasuryPage", () => import("../features/admin/TreasuryPage.tsx")),
  page("/admin/site", "SitePage", () => import("../features/admin/site/SitePage.tsx")),
  page("/admin/jobs", "JobsPage", () => import("../features/admin/JobsPage.tsx")),
  page("/ads", "AdsPage", () => import("../features/ads/manage/AdsPage.tsx")),
  page("/decisions", "DecisionsPage", () => import("../features/moderation/DecisionsPage.tsx")),
  page("/admin/reports", "ReportsPage", () => import("../features/moderation/staff/ReportsPage.tsx")),
  page("/admin/appeals", "AppealsPage", () => import("../features/moderation/staff/AppealsPage.tsx")),
  page("/admin/disputes", "DisputesPage", () => import("../features/moderation/staff/DisputesPage.tsx")),
  page("/admin/words", "WatchedWordsPage", () => import("../features/moderation/staff/WatchedWordsPage.tsx")),
  page("/admin/audit", "AuditPage", () => import("../features/moderation/staff/AuditPage.tsx")),
  page("/admin/ads", "AdReviewPage", () => import("../features/ads/review/AdReviewPage.tsx")),
  page(
    "/admin/performance",
    "PerformancePage",
    () => import("../features/admin/performance/PerformancePage.tsx"),
  ),
  page(
    "/admin/integration",
    "IntegrationPage",
    () => import("../features/admin/integration/IntegrationPage.tsx"),
  ),
  page("/influencers", "InfluencersPage", () => import("../features/influencers/InfluencersPage.tsx")),
  page("/ai-assistant", "AssistantPage", () => import("../features/assistant/AssistantPage.tsx")),
  page("/wallet", "WalletPage", () => import("../features/wallet/WalletPage.tsx")),
  page("/music", "MusicPage", () => import("../features/music/MusicPage.tsx")),
  page("/music/:id", "TrackPage", () => import("../features/music/TrackPage.tsx")),
  page("/live", "LivePage", () => import("../features/live/LivePage.tsx")),
  page("/live/:id", "StreamPage", () => import("../features/live/StreamPage.tsx")),
  page("/create", "CreatePage", () => import("../features/create/CreatePage.tsx")),
  served("/post/:id", "PostPage", () => import("../features/posts/PostPage.tsx")),
  {
    path: "*",
    Component: NotFound,
    handle: { isServed: true },
    loader: serverLoader(() => Promise.reject(noSuchPage())),
  },
];

/** For streams and projectors, so they stand outside the shell. */
const displays = [
  page(
    "/battle/:id/scoreboard",
    "ScoreboardPage",
    () => import("../features/battles/display/ScoreboardPage.tsx"),
  ),
  page("/battle/:id/screen", "ScreenPage", () => import("../features/battles/display/ScreenPage.tsx")),
];

export const routes: RouteObject[] = [
  { ErrorBoundary: PageFailed, hydrateFallbackElement: <div />, children: displays },
  {
    Component: Shell,
    children: [
      {
        ErrorBoundary: PageFailed,
        // The styles show the loading mark for as long as this is there.
        hydrateFallbackElement: <div data-opening />,
        children: pages,
      },
    ],
  },
];
