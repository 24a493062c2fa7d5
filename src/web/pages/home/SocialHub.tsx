import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { signInRequest, useMe } from "../../features/accounts/index.ts";
import {
  birthdayText,
  MessageLink,
  noteOn,
  PersonRow,
  presenceText,
  RequestButtons,
} from "../../features/social/index.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useNow } from "../../lib/site-clock.ts";
import { siteName } from "../../lib/site-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { SidePanel } from "./SidePanel.tsx";

const SHOWN = 4;
const skeleton = <Skeletons count={SHOWN} className="h-10 rounded-thumb" />;
const note = (text: string) => <li className="py-4 text-center text-muted">{text}</li>;

function Friends({ birthdays }: { birthdays: boolean }) {
  const friends = useQuery(
    apiQuery("GET /api/friends", { query: { limit: SHOWN, only: birthdays ? "birthdays" : undefined } }),
  );
  const now = useNow(30_000);
  const describe = birthdays ? birthdayText : presenceText;
  return (
    <Loaded
      query={friends}
      skeleton={skeleton}
      empty={note(birthdays ? t("No birthdays this week") : t("No friends yet"))}
    >
      {(list) =>
        list.map((friend) => (
          <PersonRow
            key={friend.id}
            person={friend}
            size={40}
            isOnline={friend.isOnline}
            note={describe(friend, now)}
          >
            <MessageLink friend={friend} />
          </PersonRow>
        ))
      }
    </Loaded>
  );
}

function Requests() {
  const requests = useQuery(apiQuery("GET /api/friends/requests", { query: { limit: SHOWN } }));
  return (
    <Loaded query={requests} skeleton={skeleton} empty={note(t("No friend requests"))}>
      {(list) =>
        list.map(({ id, user }) => (
          <PersonRow
            key={id}
            person={user}
            size={40}
            note={noteOn(user)}
            className="flex-wrap *:first:basis-full *:not-first:flex-1"
          >
            <RequestButtons request={{ id, isYours: false }} small />
          </PersonRow>
        ))
      }
    </Loaded>
  );
}

function Tabs() {
  const [tab, setTab] = useState<"friends" | "requests" | "birthdays">("friends");
  const { data: counts } = useQuery(apiQuery("GET /api/friends/counts"));
  const options = [
    { value: "friends", label: t("Friends") },
    {
      value: "requests",
      label: counts?.requests ? t("Requests {requests}", { requests: counts.requests }) : t("Requests"),
    },
    { value: "birthdays", label: t("Birthdays") },
  ] as const;
  return (
    <>
      <Segmented label={t("Social hub")} value={tab} options={options} onChange={setTab} className="*:px-2" />
      <ul className="flex flex-col gap-2.5">
        {tab === "requests" ? <Requests /> : <Friends birthdays={tab === "birthdays"} />}
      </ul>
    </>
  );
}

export function SocialHub() {
  const me = useMe();
  return (
    <SidePanel title={t("Social hub")} seeAll="/friends">
      {me === undefined && skeleton}
      {me && <Tabs />}
      {me === null && (
        <div className="flex flex-col gap-3 rounded-card bg-surface p-4">
          <p className="text-muted">{t("See which friends are online, and answer their requests.")}</p>
          <Button small onClick={() => signInRequest.set({ mode: "sign-up" })}>
            <span className="truncate">{t("Join {siteName}", { siteName: siteName.get() })}</span>
          </Button>
        </div>
      )}
    </SidePanel>
  );
}
