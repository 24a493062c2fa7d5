import { MessageCircle, Swords } from "lucide-react";
import { Link } from "react-router";
import type { Friend, FriendFilter } from "../../../../contract/api/profiles.ts";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { usePagedList } from "../../../lib/paged.ts";
import { messagesPath, newBattlePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { useNow } from "../../../lib/site-clock.ts";
import { iconButtonClass } from "../../../ui/Button.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { noteOn, PersonRow } from "../PersonRow.tsx";
import { RequestButtons } from "../RequestButtons.tsx";
import { birthdayText, presenceText } from "./wording.ts";

const PAGING = { pageSize: 30 } as const;
const ROW = "rounded-card border border-line p-3";
const skeleton = <Skeletons count={4} className="h-20 rounded-card" />;

const EMPTY = {
  all: {
    sticker: "sparkles",
    title: t("No friends yet"),
    text: t("Open someone's profile and press Add friend."),
  },
  online: {
    sticker: "hourglass",
    title: t("Nobody is online"),
    text: t("Friends show here while they have the site open."),
  },
  birthdays: {
    sticker: "cupcake",
    title: t("No birthdays this week"),
    text: t("Friends' birthdays show here a week ahead."),
  },
  requests: {
    sticker: "speech-balloon",
    title: t("No friend requests"),
    text: t("Requests show here as they arrive."),
  },
  search: {
    sticker: "magnifying-glass",
    title: t("No match"),
    text: t("Nobody on this tab has that name or username."),
  },
};

const emptyState = (kind: keyof typeof EMPTY, q: string) => (
  <EmptyState as="h2" {...EMPTY[q ? "search" : kind]} />
);

export function MessageLink({ friend }: { friend: Friend }) {
  if (!useFeatures().messages) return null;
  return (
    <Link
      to={messagesPath(friend)}
      aria-label={t("Message {name}", { name: friend.displayName })}
      data-tip={t("Message")}
      className={iconButtonClass({ small: true })}
    >
      <MessageCircle />
    </Link>
  );
}

/** Under the name and buttons, where it has the card's whole width. */
function Lately({ friend: { recentActivity, lastPost } }: { friend: Friend }) {
  if (!recentActivity && !lastPost) return null;
  return (
    <div className="flex w-full flex-col gap-0.5 border-t border-line pt-2 text-sm text-muted">
      {recentActivity && <bdi className="truncate">{recentActivity}</bdi>}
      {lastPost && (
        <p className="flex gap-1">
          <span className="shrink-0">
            {rich("Posted <when></when>:", { when: <TimeAgo time={lastPost.publishedAt} /> })}{" "}
          </span>
          <bdi className="truncate">{lastPost.content}</bdi>
        </p>
      )}
    </div>
  );
}

function FriendRow({ friend, showsBirthday }: { friend: Friend; showsBirthday: boolean }) {
  const now = useNow(30_000);
  const mutual =
    friend.mutualFriends > 0 &&
    t("{mutualFriends, plural, one {# mutual friend} other {# mutual friends}}", {
      mutualFriends: friend.mutualFriends,
    });
  const note = [showsBirthday ? birthdayText(friend, now) : presenceText(friend, now), mutual]
    .filter(Boolean)
    .join(" · ");
  return (
    <PersonRow
      person={friend}
      note={note}
      isOnline={friend.isOnline}
      className={`${ROW} flex-wrap content-start`}
    >
      <Link
        to={newBattlePath({ invite: friend.username })}
        aria-label={t("Battle {name}", { name: friend.displayName })}
        data-tip={t("Invite to a battle")}
        className={iconButtonClass({ small: true })}
      >
        <Swords />
      </Link>
      <MessageLink friend={friend} />
      <Lately friend={friend} />
    </PersonRow>
  );
}

export function FriendList({ only, q }: { only: FriendFilter["only"]; q: string }) {
  const list = usePagedList("GET /api/friends", { query: { only, q } }, PAGING);
  return (
    <>
      <Loaded query={list} skeleton={skeleton} empty={emptyState(only ?? "all", q)}>
        {(friends) => (
          <ul className="grid grid-cols-1 gap-3 xl:grid-cols-2">
            {friends.map((friend) => (
              <FriendRow key={friend.id} friend={friend} showsBirthday={only === "birthdays"} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function RequestList({ direction, q }: { direction: "received" | "sent"; q: string }) {
  const list = usePagedList("GET /api/friends/requests", { query: { direction, q } }, PAGING);
  const isYours = direction === "sent";
  if (isYours && !list.data?.length) return null;
  return (
    <>
      {isYours && <h2 className="mt-2 text-lg font-extrabold">{t("Sent by you")}</h2>}
      <Loaded query={list} skeleton={skeleton} empty={emptyState("requests", q)}>
        {(requests) => (
          <ul className="grid gap-3">
            {requests.map(({ id, user, requestedAt }) => (
              <PersonRow
                key={id}
                person={user}
                size={52}
                className={`${ROW} flex-wrap justify-end *:first:basis-44`}
                note={
                  <>
                    {noteOn(user)} · <TimeAgo time={requestedAt} />
                  </>
                }
              >
                <div className="flex gap-2">
                  <RequestButtons request={{ id, isYours }} small />
                </div>
              </PersonRow>
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}
