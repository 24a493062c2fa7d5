import { Link } from "react-router";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Person } from "../../../../contract/api/accounts.ts";
import type { Evidence } from "../../../../contract/api/moderation.ts";
import { t } from "../../../../contract/words.ts";
import type { Input } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { profilePath } from "../../../lib/paths.ts";
import { type ReadName, useExpiresOnLeaving } from "../../../lib/queries.ts";
import { rich } from "../../../lib/rich.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { Preview } from "../../media/index.ts";

/** No push says that a staff list has grown, so each visit asks again. */
export function useStaffList<Name extends ReadName>(name: Name, input: Input<Name> = {}) {
  useExpiresOnLeaving("reports", "appeals", "audit", "battles");
  return usePagedList(name, input, { pageSize: 20 });
}

export function Handle({ person }: { person: Person }) {
  if (isDeleted(person)) return <b>{person.displayName}</b>;
  return (
    <Link to={profilePath(person)} className="font-bold text-fore wrap-anywhere hover:underline">
      @{person.username}
    </Link>
  );
}

export function EvidenceList({ evidence }: { evidence: Evidence[] }) {
  return evidence.map(({ text, media, context, path, createdAt }) => (
    <figure key={createdAt} className="flex flex-col gap-3 rounded-thumb bg-surface p-4">
      {text && (
        <blockquote dir="auto" className="user-text text-lg">
          {text}
        </blockquote>
      )}
      <div className="grid gap-2 empty:hidden sm:grid-cols-2">
        {media.map((file) =>
          file.status === "ready" ? (
            <Preview key={file.id} media={file} />
          ) : (
            <p key={file.id}>{t("Its file isn't playable.")}</p>
          ),
        )}
      </div>
      <figcaption className="text-sm text-muted wrap-anywhere">
        {context && (
          <>
            <bdi>{context}</bdi> ·{" "}
          </>
        )}
        {rich("As it was <when></when>", { when: <TimeAgo time={createdAt} /> })}
        {path && (
          <>
            {" · "}
            <Link to={path} className="font-bold text-fore underline">
              {t("Open the page")}
            </Link>
          </>
        )}
      </figcaption>
    </figure>
  ));
}
