// How each clip and battle entry did.
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Audience } from "../../../../contract/api/creators.ts";
import { t } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { battlePath, postPath } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const PAGING = { pageSize: 8 } as const;
const skeleton = <Skeletons count={2} className="h-16 rounded-thumb" />;

interface RowProps {
  to: string;
  posterUrl: string | null | undefined;
  title: string;
  note: ReactNode;
  audience: Audience;
  figures: Record<string, string>;
}

function Row({ to, posterUrl, title, note, audience: { views, completion }, figures }: RowProps) {
  const all = {
    [t("Views")]: formatNumber(views),
    [t("Completion")]: completion === null ? "–" : `${completion}%`,
    ...figures,
  };
  return (
    <li className="grid items-center gap-x-6 gap-y-2.5 py-3 md:grid-cols-2">
      <Link to={to} className="group flex min-w-0 items-center gap-3 rounded-badge">
        <span className="h-16 w-13 shrink-0 overflow-hidden rounded-badge bg-surface">
          {posterUrl && <img src={posterUrl} alt="" loading="lazy" className="size-full object-cover" />}
        </span>
        <span className="min-w-0">
          <span className="user-text line-clamp-2 font-bold group-hover:underline">{title}</span>
          <span className="text-sm text-muted">{note}</span>
        </span>
      </Link>
      <dl className="grid grid-cols-4 gap-2 md:text-end">
        {Object.entries(all).map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse gap-0.5">
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="display text-d1">{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function ClipResults() {
  const list = usePagedList("GET /api/influencers/clips", {}, PAGING);
  const empty = (
    <EmptyState
      sticker="clapper-board"
      title={t("No clips yet")}
      text={t("Post a video to see how it does.")}
    >
      <ButtonLink to="/create">{t("Create a post")}</ButtonLink>
    </EmptyState>
  );
  return (
    <Card title={t("Your clips")}>
      <Loaded query={list} skeleton={skeleton} empty={empty}>
        {(clips) => (
          <ul className="-my-3 divide-y divide-line">
            {clips.map(({ post, ...audience }) => (
              <Row
                key={post.id}
                to={postPath(post)}
                posterUrl={post.media?.posterUrl}
                title={post.content}
                note={<TimeAgo time={post.createdAt} />}
                audience={audience}
                figures={{ [t("Likes")]: formatNumber(post.likes), [t("Shares")]: formatNumber(post.shares) }}
              />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </Card>
  );
}

function standingOf({ status, winnerEntryId, rounds }: Battle, entry: Entry): string {
  if (status === "cancelled") return t("Cancelled");
  if (status === "review") return t("Final judging");
  if (status === "live") {
    return rounds.some(({ split }) => !split) ? t("Live · this round's votes are hidden") : t("Live");
  }
  if (winnerEntryId === null) return t("Draw");
  return winnerEntryId === entry.id ? t("Won") : t("Lost");
}

function BattleRow({ battle, entryId, ...audience }: Audience & { battle: Battle; entryId: number }) {
  const entry = battle.entries.find(({ id }) => id === entryId);
  if (!entry) return null;
  return (
    <Row
      to={battlePath(battle)}
      posterUrl={entry.posterUrl}
      title={battle.title}
      note={standingOf(battle, entry)}
      audience={audience}
      figures={{
        [t("Votes")]: entry.votes === null ? t("Hidden") : formatNumber(entry.votes),
        [t("Vote share")]: entry.percentage === null ? t("Hidden") : `${entry.percentage}%`,
      }}
    />
  );
}

export function BattleResults() {
  const list = usePagedList("GET /api/influencers/battles", {}, PAGING);
  const empty = (
    <EmptyState
      sticker="trophy"
      title={t("No battles yet")}
      text={t("Your entries show here once they go live.")}
    >
      <ButtonLink to="/battles">{t("Find a battle")}</ButtonLink>
    </EmptyState>
  );
  return (
    <Card title={t("Your battles")}>
      <Loaded query={list} skeleton={skeleton} empty={empty}>
        {(results) => (
          <ul className="-my-3 divide-y divide-line">
            {results.map((result) => (
              <BattleRow key={result.entryId} {...result} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </Card>
  );
}
