import { useQuery } from "@tanstack/react-query";
import type { Integration } from "../../../../contract/api/operations.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeleton, Skeletons } from "../../../ui/States.tsx";
import { Address } from "./Address.tsx";
import { LinkTester } from "./LinkTester.tsx";

const ENDPOINT_NAMES: Record<string, string> = {
  openapi: t("OpenAPI document"),
  health: t("Health"),
  posts: t("Posts"),
  battles: t("Battles"),
  tournaments: t("Tournaments"),
  leaderboard: t("Leaderboard"),
  live: t("Live"),
  music: t("Music"),
};

/** `remedy` says how to turn it on. */
function Status({ label, isOn, remedy }: { label: string; isOn: boolean; remedy: string }) {
  return (
    <div className="flex items-start justify-between gap-3">
      <p className="min-w-0">
        <span className="block font-bold">{label}</span>
        {!isOn && <span className="text-sm text-muted wrap-anywhere">{remedy}</span>}
      </p>
      <Badge tone={isOn ? "success" : "waiting"}>{isOn ? t("Enabled") : t("Not set up")}</Badge>
    </div>
  );
}

function MobileLinks({ base_url, mobile_integration }: Integration) {
  const { ios_universal_links: hasApple, android_app_links: hasAndroid } = mobile_integration;
  return (
    <Card title={t("Mobile links")}>
      <p className="text-muted">{t("These matter only if you publish an app of your own for this site.")}</p>
      <Status label={t("iOS universal links")} isOn={hasApple} remedy={t("Set APPLE_APP_IDS.")} />
      {hasApple && (
        <Address label={t("Apple's file")} url={`${base_url}/.well-known/apple-app-site-association`} />
      )}
      <Status
        label={t("Android app links")}
        isOn={hasAndroid}
        remedy={t("Set ANDROID_PACKAGE and ANDROID_CERT_SHA256.")}
      />
      {hasAndroid && <Address label={t("Android's file")} url={`${base_url}/.well-known/assetlinks.json`} />}
    </Card>
  );
}

function Security() {
  return (
    <Card title={t("Security")}>
      <Loaded
        query={useQuery(apiQuery("GET /api/security/health"))}
        skeleton={<Skeleton className="h-48 rounded-thumb" />}
      >
        {({ protections }) => (
          <ul className="flex list-disc flex-col gap-2 ps-5">
            {protections.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

function Cards() {
  const integration = useQuery(apiQuery("GET /api/config/app-integration"));
  return (
    <Loaded query={integration} skeleton={<Skeletons count={4} className="h-56 rounded-card" />}>
      {(config) => (
        <>
          <Card title={t("Status")}>
            <Status
              label={t("HTTPS")}
              isOn={config.https_enabled}
              remedy={t("Put a proxy in front, and set PUBLIC_URL.")}
            />
            <Status
              label={t("Direct links")}
              isOn={config.direct_linking.supported}
              remedy={t("Apps open only HTTPS links.")}
            />
            <Address label={t("Base URL")} url={config.base_url} />
            <Address label={t("Deep link prefix")} url={config.direct_linking.deep_links} />
          </Card>
          <MobileLinks {...config} />
          <Card title={t("API endpoints")} className="md:row-span-2">
            {Object.entries(config.api_endpoints).map(([name, path]) => (
              <Address
                key={name}
                label={ENDPOINT_NAMES[name] ?? name}
                url={config.base_url + path}
                shown={path}
              />
            ))}
          </Card>
          <LinkTester example={`${config.base_url}/arena`} />
          <Security />
        </>
      )}
    </Loaded>
  );
}

export function IntegrationPage() {
  return (
    <AdminPage title={t("App integration")}>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:gap-5">
        <Cards />
      </div>
    </AdminPage>
  );
}
