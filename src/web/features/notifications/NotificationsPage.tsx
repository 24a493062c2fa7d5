import { useMutation, useQuery } from "@tanstack/react-query";
import { CheckCheck, Settings } from "lucide-react";
import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { toast } from "../../lib/toast.ts";
import { Button, ButtonLink, iconButtonClass } from "../../ui/Button.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { NotificationRow } from "./NotificationRow.tsx";

const PAGE_SIZE = 30;

function Inbox() {
  const list = usePagedList("GET /api/notifications", {}, { pageSize: PAGE_SIZE });
  const { data: unread } = useQuery(apiQuery("GET /api/notifications/unread"));
  const markOne = useMutation({
    mutationFn: (id: number) => api("POST /api/notifications/:id/read", { params: { id } }),
  });
  const markAll = useMutation({
    mutationFn: (upTo: number) => api("POST /api/notifications/read", { body: { upTo } }),
    onSuccess: () => toast({ title: t("All marked as read") }),
    meta: { failure: t("Couldn't mark them read") },
  });
  const newest = list.data?.[0];

  const empty = (
    <EmptyState
      as="h2"
      sticker="sparkles"
      title={t("All quiet")}
      text={t("Follow a battle, and its start, rounds and result will show up here.")}
    >
      <ButtonLink to="/battles">{t("Find a battle")}</ButtonLink>
    </EmptyState>
  );
  return (
    <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      <header className="flex items-center gap-2">
        <h1 className="display me-auto text-d2 lg:text-d3">{t("Notifications")}</h1>
        {newest && Boolean(unread?.count) && (
          <Button variant="soft" small busy={markAll.isPending} onClick={() => markAll.mutate(newest.id)}>
            <CheckCheck /> <span className="max-sm:sr-only">{t("Mark all as read")}</span>
          </Button>
        )}
        <Link
          to="/notifications/settings"
          aria-label={t("Notification settings")}
          data-tip={t("Notification settings")}
          className={iconButtonClass({ small: true })}
        >
          <Settings />
        </Link>
      </header>
      <Loaded query={list} skeleton={<Skeletons count={6} className="h-18 rounded-thumb" />} empty={empty}>
        {(notifications) => (
          <ul className="flex flex-col gap-1">
            {notifications.map((notification) => (
              <li key={notification.id}>
                <NotificationRow
                  notification={notification}
                  onOpen={() => notification.isRead || markOne.mutate(notification.id)}
                />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}

export function NotificationsPage() {
  useTitle(t("Notifications"));
  return (
    <SignedInOnly
      sticker="sparkles"
      title={t("Notifications")}
      text={t("Sign in to hear of invitations, new followers and the results of your battles.")}
    >
      <Inbox />
    </SignedInOnly>
  );
}
