// What an app needs in order to open this site's links.
import { BUDGETS } from "../../../contract/budgets.ts";
import { msg, t } from "../../../contract/words.ts";
import { notFound } from "../../platform/errors.ts";
import { hasFeature } from "../../platform/features.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";

const ENDPOINTS = {
  openapi: "/api/openapi.json",
  health: "/api/health",
  posts: "/api/posts",
  battles: "/api/battles",
  tournaments: "/api/tournaments",
  leaderboard: "/api/leaderboard",
};

/** The pages that people share. */
const LINKED_PATHS = ["/battle/*", "/tournaments/*", "/post/*", "/profile/*", "/live/*", "/music/*"];

const perMinute = ({ points, seconds }: { points: number; seconds: number }) => (points * 60) / seconds;

function listProtections(platform: Platform, hasHttps: boolean): string[] {
  const { settings } = platform;
  const { write, adClick, vote, passwordGuess } = BUDGETS;
  return [
    t(
      "Request floods: {perMinute, plural, one {{perMinute} request} other {{perMinute} requests}} per minute for each account's writes, or each guest's address.",
      {
        perMinute: perMinute(write),
      },
    ),
    hasFeature(platform, "ads") &&
      t(
        "Ad-click fraud: {perMinute, plural, one {{perMinute} click} other {{perMinute} clicks}} per minute for each account or address.",
        {
          perMinute: perMinute(adClick),
        },
      ),
    t(
      "Votes: one for each account and round, and {perMinute, plural, one {{perMinute} try} other {{perMinute} tries}} per minute.",
      {
        perMinute: perMinute(vote),
      },
    ),
    t(
      "Sign-in: {tries, plural, one {# wrong password} other {# wrong passwords}} in {minutes, plural, one {# minute} other {# minutes}} for each account and address.",
      { tries: passwordGuess.points, minutes: passwordGuess.seconds / 60 },
    ),
    t("Writes and sockets from other sites' pages are refused, and pages run only this site's scripts."),
    hasHttps
      ? t("Login cookies go only over HTTPS, and browsers are told to keep to it.")
      : t("Login cookies travel unencrypted, because PUBLIC_URL is not an https address."),
    settings.TRUST_PROXY > 0
      ? t("Addresses are read from forwarded headers. Proxies trusted: {trustProxy}.", {
          trustProxy: settings.TRUST_PROXY,
        })
      : t("Forwarded headers are ignored. Behind a proxy, set TRUST_PROXY, or all guests share one budget."),
  ].filter((protection) => protection !== false);
}

function testLink(address: string, publicUrl: string) {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url)
    return {
      status: "INVALID_URL",
      message: t("That isn't a whole address. Start it with https://."),
    } as const;
  if (url.protocol !== "https:")
    return {
      status: "HTTPS_REQUIRED",
      message: t("Apps open only links that start with https://."),
    } as const;
  const message =
    url.host === new URL(publicUrl).host
      ? t("{pathname} is on this site, and uses HTTPS.", { pathname: url.pathname })
      : t("It uses HTTPS, but {host} isn't this site, so this site's apps won't open it.", {
          host: url.host,
        });
  return { status: "HTTPS_READY", message } as const;
}

export function integrationRoutes(api: Api, platform: Platform): void {
  const { publicUrl, settings } = platform;
  const { APPLE_APP_IDS, ANDROID_PACKAGE, ANDROID_CERT_SHA256 } = settings;
  const hasHttps = publicUrl.startsWith("https:");

  api.handle("GET /api/config/app-integration", async () => ({
    https_enabled: hasHttps,
    base_url: publicUrl,
    direct_linking: {
      supported: hasHttps,
      universal_links: hasHttps && Boolean(APPLE_APP_IDS ?? ANDROID_PACKAGE),
      deep_links: `${publicUrl}/`,
    },
    api_endpoints: {
      ...ENDPOINTS,
      ...(hasFeature(platform, "live") && { live: "/api/live-videos" }),
      ...(hasFeature(platform, "music") && { music: "/api/music/trending" }),
    },
    mobile_integration: {
      ios_universal_links: Boolean(APPLE_APP_IDS),
      android_app_links: Boolean(ANDROID_PACKAGE),
    },
  }));

  api.handle("GET /api/security/health", async () => ({
    https_enabled: hasHttps,
    protections: listProtections(platform, hasHttps),
  }));

  api.handle("GET /api/test/direct-link", async ({ query }) => testLink(query.url, publicUrl));

  api.handle("GET /.well-known/apple-app-site-association", async () => {
    if (!APPLE_APP_IDS) throw notFound(msg("That file doesn't exist."));
    const components = LINKED_PATHS.map((path) => ({ "/": path }));
    return { applinks: { details: [{ appIDs: APPLE_APP_IDS, components }] } };
  });

  api.handle("GET /.well-known/assetlinks.json", async () => {
    if (!ANDROID_CERT_SHA256) throw notFound(msg("That file doesn't exist."));
    const target = {
      namespace: "android_app",
      package_name: ANDROID_PACKAGE,
      sha256_cert_fingerprints: ANDROID_CERT_SHA256.map((fingerprint) => fingerprint.toUpperCase()),
    };
    return [{ relation: ["delegate_permission/common.handle_all_urls"], target }];
  });
}
