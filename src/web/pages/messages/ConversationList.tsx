import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { SquarePen } from "lucide-react";
import { useState } from "react";
import { NavLink, useLocation, useSearchParams } from "react-router";
import type { Box, ConversationSummary } from "../../../contract/api/messages.ts";
import { t } from "../../../contract/words.ts";
import { RecipientPicker } from "../../features/messages/index.ts";
import { UnreadCount } from "../../features/notifications/index.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Button, ButtonLink, IconButton } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const PAGE_SIZE = 30;

function Row({ summary: { person, preview, isMine, unread, createdAt } }: { summary: ConversationSummary }) {
  const { search } = useLocation();
  return (
    <NavLink
      to={`/messages/${person.username}${search}`}
      className="relative flex items-center gap-3 rounded-thumb p-2.5 -outline-offset-2 transition hover:bg-surface aria-[current]:bg-surface"
    >
      <Avatar person={person} size={48} />
      <div className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2">
        <PersonName person={person} className="text-lg" />
        <span className="text-sm text-muted">
          <TimeAgo time={createdAt} />
        </span>
        <p
          className={clsx("flex min-w-0 whitespace-pre", unread > 0 ? "font-bold" : "col-span-2 text-muted")}
        >
          {isMine ? (
            rich("You: <message></message>", { message: <bdi className="truncate">{preview}</bdi> })
          ) : (
            <bdi className="truncate">{preview}</bdi>
          )}
        </p>
        <UnreadCount count={unread} className="justify-self-end" />
      </div>
    </NavLink>
  );
}

function NewMessageDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog
      title={t("New message")}
      description={t("To write to anyone else, go to their profile.")}
      onClose={onClose}
    >
      <RecipientPicker>
        {({ username }) => (
          <ButtonLink
            small
            to={`/messages/${username}`}
            aria-label={t("Message @{username}", { username })}
            onClick={onClose}
          >
            {t("Message")}
          </ButtonLink>
        )}
      </RecipientPicker>
    </Dialog>
  );
}

export function ConversationList() {
  const [search, setSearch] = useSearchParams();
  const box: Box = search.get("tab") === "requests" ? "requests" : "chats";
  const [isStarting, setStarting] = useState(false);
  const list = usePagedList("GET /api/conversations", { query: { box } }, { pageSize: PAGE_SIZE });
  const { data: counts } = useQuery(apiQuery("GET /api/conversations/counts"));

  const empty =
    box === "chats" ? (
      <EmptyState
        as="h2"
        sticker="speech-balloon"
        title={t("No messages yet")}
        text={t("Say hello, or send a friend a battle.")}
      >
        <Button onClick={() => setStarting(true)}>{t("Write to a friend")}</Button>
      </EmptyState>
    ) : (
      <EmptyState
        as="h2"
        sticker="locked"
        title={t("No requests")}
        text={t("Messages from people who aren't your friends wait here.")}
      />
    );
  return (
    <>
      <header className="flex items-center justify-between">
        <h1 className="display text-d2 lg:text-d3">{t("Messages")}</h1>
        <IconButton icon={SquarePen} label={t("New message")} onClick={() => setStarting(true)} />
      </header>
      <Segmented<Box>
        label={t("Show")}
        value={box}
        className="shrink-0"
        options={[
          { value: "chats", label: t("Chats") },
          {
            value: "requests",
            label: counts?.requests
              ? t("Requests ({requests})", { requests: counts.requests })
              : t("Requests"),
          },
        ]}
        onChange={(tab) => setSearch(tab === "chats" ? {} : { tab }, { replace: true })}
      />
      <div className="flex min-h-0 flex-1 flex-col gap-1 overflow-y-auto pb-3 *:shrink-0">
        <Loaded query={list} skeleton={<Skeletons count={5} className="h-17 rounded-thumb" />} empty={empty}>
          {(summaries) => summaries.map((summary) => <Row key={summary.person.id} summary={summary} />)}
        </Loaded>
        <ShowMore list={list} />
      </div>
      {isStarting && <NewMessageDialog onClose={() => setStarting(false)} />}
    </>
  );
}
