import { useState } from "react";
import { Link } from "react-router";
import type { AuditEntry } from "../../../../contract/api/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { rich } from "../../../lib/rich.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { Handle, useStaffList } from "./parts.tsx";

/** Where the kinds of subject that have a page are found. */
const PAGES: Record<string, string> = {
  battle: "/battle",
  post: "/post",
  stream: "/live",
  tournament: "/tournaments",
  track: "/music",
};

function Subject({ subject, person }: AuditEntry) {
  if (person) return <Handle person={person} />;
  const [kind = "", id] = subject.split(":");
  if (!PAGES[kind]) return <span className="text-muted">{subject}</span>;
  return (
    <Link to={`${PAGES[kind]}/${id}`} className="font-bold text-link hover:underline">
      {subject}
    </Link>
  );
}

function Entry({ entry }: { entry: AuditEntry }) {
  const { actor, action, detail, createdAt } = entry;
  return (
    <li className="flex flex-wrap items-baseline justify-between gap-x-4 py-3">
      <div className="min-w-0 flex-1 basis-72">
        <p>
          <b>{action}</b> · <Subject {...entry} />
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
