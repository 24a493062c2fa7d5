import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { SECURITY_LIMITS } from "../../../contract/accounts.ts";
import type { Session } from "../../../contract/api/accounts-security.ts";
import { t } from "../../../contract/words.ts";
import { useGuardedSignOut } from "../../features/live/index.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { ShowAll } from "../../ui/ShowAll.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

function SessionRow({ session }: { session: Session }) {
  const { id, device, location, ipAddress, lastActiveAt, isActive } = session;
  const signOutHere = useGuardedSignOut();
  const signOutThere = useMutation({
    mutationFn: () => api("POST /api/auth/revoke-session", { body: { id } }),
    onSuccess: () => toast({ title: t("Signed out"), description: device }),
    meta: { failure: t("Couldn't sign that device out") },
  });
  const signOut = isActive ? signOutHere : signOutThere;

  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 font-semibold">
          {device}
          <Badge tone={isActive ? "solid" : "soft"}>{isActive ? t("Active Now") : t("Successful")}</Badge>
        </p>
        <p className="text-sm text-muted wrap-anywhere">
          {[location, ipAddress].filter(Boolean).join(" · ")} ·{" "}
          {isActive ? t("This device") : <TimeAgo time={lastActiveAt} />}
        </p>
      </div>
      <Button
        variant="soft"
        small
        aria-label={isActive ? t("Sign out this device") : t("Sign out {device}", { device })}
        busy={signOut.isPending}
        onClick={() => signOut.mutate()}
      >
        {t("Sign out")}
      </Button>
      {signOutHere.dialog}
    </li>
  );
}

function SessionList({ sessions }: { sessions: Session[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const signOutOthers = useMutation({
    mutationFn: () => api("POST /api/auth/revoke-other-sessions"),
    onSuccess() {
      toast({ title: t("Signed out"), description: t("Only this device is signed in now.") });
    },
    meta: { failure: t("Couldn't sign the others out") },
  });
  const shown = showsAll ? sessions : sessions.slice(0, SECURITY_LIMITS.sessionsShown);

  return (
    <>
      <ul className="divide-y divide-line">
        {shown.map((session) => (
          <SessionRow key={session.id} session={session} />
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {sessions.length > SECURITY_LIMITS.sessionsShown && (
          <ShowAll count={sessions.length} isWhole={showsAll} onChange={setShowsAll} />
        )}
        {sessions.length > 1 && (
          <Button variant="soft" small busy={signOutOthers.isPending} onClick={() => signOutOthers.mutate()}>
            {t("Sign out all others")}
          </Button>
        )}
      </div>
    </>
  );
}

export function RecentSessions({ userId }: { userId: number }) {
  const sessions = useQuery(apiQuery("GET /api/users/:id/sessions", { params: { id: userId } }));
  return (
    <div className="flex flex-col gap-1 border-t border-line pt-4">
      <h3 className="font-extrabold">{t("Recent Sessions")}</h3>
      <Loaded
        query={sessions}
        skeleton={<Skeleton className="h-16 rounded-thumb" />}
        empty={<p className="text-muted">{t("No login sessions found")}</p>}
      >
        {(list) => <SessionList sessions={list} />}
      </Loaded>
    </div>
  );
}
