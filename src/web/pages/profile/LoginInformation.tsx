import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { Link } from "react-router";
import type { Me } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { LoginFacts, Protections } from "../../features/accounts/index.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Card } from "../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { RecentSessions } from "./RecentSessions.tsx";

/** For the account's owner alone. */
export function LoginInformation({ me }: { me: Me }) {
  const security = useQuery(apiQuery("GET /api/me/security"));
  const privacy = (
    <span className="flex items-center gap-1.5 text-sm">
      <Lock /> {t("Only you see this")}
    </span>
  );

  return (
    <Card title={t("Login Information")} aside={privacy} className="@container">
      <LoginFacts me={me} />
      <RecentSessions userId={me.id} />
      {security.data?.locationCredits.map(({ text, url }) => (
        <p key={url} className="text-sm text-muted">
          {rich("Locations are approximate. <link>{text}</link>", {
            link: (words) => (
              <a href={url} target="_blank" rel="noreferrer" className="underline">
                {words}
              </a>
            ),
            text,
          })}
        </p>
      ))}
      <Loaded query={security} skeleton={<Skeleton className="h-32 rounded-thumb" />}>
        {(data) => <Protections security={data} />}
      </Loaded>
      <Link
        to="/your-data"
        className="touch-target relative self-start py-1 font-bold text-link hover:underline"
      >
        {t("Download your data or delete your account")}
      </Link>
    </Card>
  );
}
