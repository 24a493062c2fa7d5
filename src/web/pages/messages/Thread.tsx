import { useQuery } from "@tanstack/react-query";
import { Ban, Ellipsis, Inbox, UserRound } from "lucide-react";
import { useRef, useState } from "react";
import { Link } from "react-router";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Conversation } from "../../../contract/api/messages.ts";
import { t } from "../../../contract/words.ts";
import { ApiError } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink, IconButton } from "../../ui/Button.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { EmptyState, EmptyThread, Loaded, ShowMore, Skeleton } from "../../ui/States.tsx";
import { BlockDialog } from "./BlockDialog.tsx";
import { MessageList } from "./MessageList.tsx";
import { ThreadFoot } from "./ThreadFoot.tsx";
import { useMarkRead } from "./use-mark-read.ts";

const PAGE_SIZE = 40;

function ThreadHead({ person, onBlock }: { person: Person; onBlock(): void }) {
  const profilePath = `/profile/${person.username}`;
  return (
    <header className="flex items-center justify-between gap-2 border-b border-line py-2 lg:px-5 lg:py-3">
      <Link to={profilePath} className="flex min-w-0 items-center gap-3 rounded-badge">
        <Avatar person={person} size={44} />
        <h2 className="flex min-w-0 flex-col">
          <PersonName person={person} className="text-lg" />
          <span className="truncate text-sm text-muted">
            @{person.username} {person.isSample && `· ${t("Sample")}`}
          </span>
        </h2>
      </Link>
      <Menu trigger={<IconButton icon={Ellipsis} label={t("Conversation options")} variant="plain" />}>
        <MenuItem icon={UserRound} to={profilePath}>
          {t("View profile")}
        </MenuItem>
        <MenuItem icon={Inbox} to="/messages">
          {t("All messages")}
        </MenuItem>
        <MenuItem icon={Ban} onSelect={onBlock}>
          {t("Block")}
        </MenuItem>
      </Menu>
    </header>
  );
}

function OpenThread({ conversation }: { conversation: Conversation }) {
  const { person } = conversation;
  const [isBlocking, setBlocking] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const list = usePagedList(
    "GET /api/conversations/with/:username/messages",
    { params: { username: person.username } },
    { pageSize: PAGE_SIZE },
  );
  useMarkRead(conversation, list.data?.[0]?.id);

  const empty = <EmptyThread text={t("No messages yet.")} />;
  return (
    <>
      <ThreadHead person={person} onBlock={() => setBlocking(true)} />
      {/* A reversed column starts at its foot, and stays there as messages arrive. */}
      <div
        ref={scroller}
        role="log"
        aria-label={t("Conversation")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto overscroll-contain py-3 -outline-offset-2 *:shrink-0 lg:px-5"
      >
        <Loaded query={list} skeleton={<Skeleton className="h-24 w-2/3 rounded-card" />} empty={empty}>
          {(messages) => <MessageList messages={messages} person={person} />}
        </Loaded>
        <ShowMore list={list} />
      </div>
      <div className="pb-3 lg:px-5 lg:pb-5">
        <ThreadFoot
          conversation={conversation}
          onBlock={() => setBlocking(true)}
          onSent={() => scroller.current?.scrollTo({ top: 0 })}
        />
      </div>
      {isBlocking && <BlockDialog person={person} onClose={() => setBlocking(false)} />}
    </>
  );
}

export function Thread({ username }: { username: string }) {
  const query = useQuery(apiQuery("GET /api/conversations/with/:username", { params: { username } }));
  // This comes before what was loaded, so that a block closes a conversation that is open.
  if (query.error instanceof ApiError && [400, 404].includes(query.error.status)) {
    return (
      <EmptyState
        as="h2"
        sticker="magnifying-glass"
        title={t("Nobody here")}
        text={query.error.reason}
        className="flex-1 max-lg:my-4"
      >
        <ButtonLink to="/messages">{t("All messages")}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Loaded query={query} skeleton={<Skeleton className="m-3 h-12 w-56 rounded-thumb" />}>
      {(conversation) => <OpenThread conversation={conversation} />}
    </Loaded>
  );
}
