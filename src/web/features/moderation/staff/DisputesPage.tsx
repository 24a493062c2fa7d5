import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, ShowMore, Skeleton } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { Handle, useStaffList } from "./parts.tsx";

interface RowProps {
  title: string;
  path: string;
  reason?: string;
  linkLabel: string;
  children: ReactNode;
}

function Row({ title, path, reason, linkLabel, children }: RowProps) {
  return (
    <article className="flex flex-wrap items-center gap-3 border-t border-line pt-4">
      <div className="min-w-0 flex-1 basis-64">
        <h3 className="user-text font-extrabold">{title}</h3>
        <p className="text-sm text-muted">{children}</p>
        {reason && <p className="user-text">{reason}</p>}
      </div>
      <ButtonLink to={path} variant="soft" small>
        {linkLabel}
      </ButtonLink>
    </article>
  );
}

interface ListCardProps<Item> {
  title: string;
  list: UseInfiniteQueryResult<Item[]>;
  empty: string;
  children(item: Item): ReactNode;
}

function ListCard<Item>({ title, list, empty, children }: ListCardProps<Item>) {
  return (
    <Card title={title}>
      <Loaded
        query={list}
        skeleton={<Skeleton className="h-20 rounded-thumb" />}
        empty={<p className="text-muted">{empty}</p>}
      >
        {(items) => items.map(children)}
      </Loaded>
      <ShowMore list={list} />
    </Card>
  );
}

function HeldResults() {
  const list = useStaffList("GET /api/admin/held-results");
  return (
    <ListCard title={t("Held results")} list={list} empty={t("No result waits for you to check its votes.")}>
      {({ id, title, path, heldUntil }) => (
        <Row key={id} title={title} path={path} linkLabel={t("Decide on its page")}>
          {t("Suspect votes would decide it. Undecided, the result stands on {time}.", {
            time: formatDateTime(heldUntil),
          })}
        </Row>
      )}
    </ListCard>
  );
}

function OpenDisputes() {
  const list = useStaffList("GET /api/admin/disputes");
  return (
    <ListCard title={t("Open disputes")} list={list} empty={t("No result is disputed.")}>
      {({ id, battle, entrant, reason, holdsUntil }) => (
        <Row
          key={id}
          title={battle.title}
          path={battlePath(battle)}
          reason={reason}
          linkLabel={t("Decide on its page")}
        >
          {rich("By <entrant></entrant>. Undecided, the result stands on {time}.", {
            entrant: <Handle person={entrant} />,
            time: formatDateTime(holdsUntil),
          })}
        </Row>
      )}
    </ListCard>
  );
}

function VoidedVotes() {
  const list = useStaffList("GET /api/admin/voided-votes");
  return (
    <ListCard
      title={t("Voided votes")}
      list={list}
      empty={t("No vote has been voided. A battle's Integrity report is where that is done.")}
    >
      {({ id, battle, moderator, reason, votes, isUndone, createdAt }) => (
        <Row
          key={id}
          title={battle.title}
          path={battlePath(battle)}
          reason={reason}
          linkLabel={t("Open the battle")}
        >
          {rich(
            "{votes, plural, one {# vote} other {# votes}} voided by <moderator></moderator> · <when></when>",
            { votes, moderator: <Handle person={moderator} />, when: <TimeAgo time={createdAt} /> },
          )}{" "}
          {isUndone && <Badge>{t("Later undone")}</Badge>}
        </Row>
      )}
    </ListCard>
  );
}

export function DisputesPage() {
  return (
    <AdminPage title={t("Disputes")}>
      <HeldResults />
      <OpenDisputes />
      <VoidedVotes />
    </AdminPage>
  );
}
