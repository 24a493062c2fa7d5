import { useState } from "react";
import { Link } from "react-router";
import type { AuditEntry } from "../../../../contract/api/moderation.ts";
import { REPORTABLE_NAMES } from "../../../../contract/moderation.ts";
import { type Message, msg, t, word } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { rich } from "../../../lib/rich.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { Handle, useStaffList } from "./parts.tsx";

/** Where the kinds of subject that have a page are found. */
const PAGES: Record<string, string> = {
  battle: "/battle",
  post: "/post",
  stream: "/live",
  tournament: "/tournaments",
  track: "/music",
};

const KIND_NAMES: Record<string, Message> = {
  ...REPORTABLE_NAMES,
  challenge: msg("challenge"),
  feedback: msg("feedback"),
  invitation: msg("invitation"),
  job: msg("job"),
  promo: msg("promo"),
};

/** The tooltip has the subject as the search takes it. */
function Subject({ subject, person }: AuditEntry) {
  const arenaOf = useArenaOf();
  if (person) return <Handle person={person} />;
  const [kind = "", id = ""] = subject.split(":");
  const byNumber = KIND_NAMES[kind] ? `${word(KIND_NAMES[kind])} ${id}` : subject;
  const name = kind === "arena" ? arenaOf(id).name : byNumber;
  if (!PAGES[kind])
    return (
      <span data-tip={subject} className="text-muted">
        {name}
      </span>
    );
  return (
    <Link to={`${PAGES[kind]}/${id}`} data-tip={subject} className="font-bold text-link hover:underline">
      {name}
    </Link>
  );
}

function Entry({ entry }: { entry: AuditEntry }) {
  const { actor, action, detail, createdAt } = entry;
  return (
    <li className="flex flex-wrap items-baseline justify-between gap-x-4 py-3">
      <div className="min-w-0 flex-1 basis-72">
        <p>
          <b>{action}</b>
          {entry.subject !== "site" && (
            <>
              {" "}
              · <Subject {...entry} />
            </>
          )}
        </p>
        {detail && <p className="user-text text-muted">{detail}</p>}
      </div>
      <p className="text-sm text-muted">
        {actor
          ? rich("By <person></person>", { person: <Handle person={actor} /> })
          : t("By the command line")}{" "}
        · <time dateTime={createdAt}>{formatDateTime(createdAt)}</time>
      </p>
    </li>
  );
}

function Log() {
  const [q, setQ] = useState("");
  const [actor, setActor] = useState("");
  const query = { q: useDebounced(q.trim()) || undefined, actor: useDebounced(actor.trim()) || undefined };
  const list = useStaffList("GET /api/admin/audit", { query });
  const text =
    query.q || query.actor
      ? t("No entry matches. Usernames must be whole.")
      : t("Whatever staff do will be listed here.");
  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        <SearchBox label={t("Action, reason or subject")} value={q} onChange={setQ} />
        <SearchBox label={t("Done by @username")} value={actor} onChange={setActor} />
      </div>
      <Loaded
        query={list}
        skeleton={<Skeletons count={5} className="h-14 rounded-thumb" />}
        empty={<EmptyState as="h2" sticker="magnifying-glass" title={t("Nothing here")} text={text} />}
      >
        {(entries) => (
          <ol className="divide-y divide-line">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ol>
        )}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function AuditPage() {
  return (
    <AdminPage title={t("Audit log")}>
      <Log />
    </AdminPage>
  );
}
