// The top bar is on every page, so its two buttons are what keep both inboxes fresh.

import { useQuery } from "@tanstack/react-query";
import { Bell, type LucideIcon, MessageCircle } from "lucide-react";
import { NavLink } from "react-router";
import { t } from "../../../contract/words.ts";
import { IfOn } from "../../lib/features.tsx";
import { apiQuery } from "../../lib/queries.ts";
import { iconButtonClass } from "../../ui/Button.tsx";
import { useTimeZoneReport } from "./time-zone.ts";
import { UnreadCount } from "./UnreadCount.tsx";

const CORNER = "absolute ring-2 ring-back";

interface InboxLinkProps {
  to: string;
  icon: LucideIcon;
  name: string;
  unread?: number;
  /** These show as a quiet dot, and never in the count. */
  requests?: number;
}

function InboxLink({ to, icon: Icon, name, unread = 0, requests = 0 }: InboxLinkProps) {
  const label = [
    name,
    unread > 0 && t("{unread} unread", { unread }),
    requests > 0 && t("requests waiting"),
  ].filter(Boolean);
  return (
    <NavLink
      to={to}
      data-tip={name}
      aria-label={label.join(", ")}
      className={iconButtonClass({
        variant: "plain",
        className: "aria-[current]:bg-fore aria-[current]:text-back",
      })}
    >
      <Icon />
      <UnreadCount count={unread} className={`${CORNER} top-0 right-0`} />
      {unread === 0 && requests > 0 && (
        <span className={`${CORNER} top-1.5 right-1.5 size-2.5 rounded-full bg-outline`} />
      )}
    </NavLink>
  );
}

function MessagesLink() {
  const { data: counts } = useQuery(apiQuery("GET /api/conversations/counts"));
  return <InboxLink to="/messages" icon={MessageCircle} name={t("Messages")} {...counts} />;
}

export function InboxButtons() {
  useTimeZoneReport();
  const { data: notifications } = useQuery(apiQuery("GET /api/notifications/unread"));
  return (
    <>
      <IfOn feature="messages">
        <MessagesLink />
      </IfOn>
      <InboxLink to="/notifications" icon={Bell} name={t("Notifications")} unread={notifications?.count} />
    </>
  );
}
