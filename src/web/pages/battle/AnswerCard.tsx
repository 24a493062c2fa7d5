import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArena } from "../../features/arenas/index.ts";
import {
  DeclineButton,
  EntryLabel,
  entryBy,
  LazyTakeUpButton,
  votingText,
  waitingText,
} from "../../features/battles/index.ts";
import { LazyCaptionsButtons } from "../../features/media/index.ts";
import { PostThumb } from "../../features/posts/index.ts";
import { postPath, profilePath } from "../../lib/paths.ts";
import { postQuery } from "../../lib/post-cache.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Fact } from "../../ui/Fact.tsx";
import { PersonName } from "../../ui/Person.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { BattleActions } from "./BattleActions.tsx";
import { entryFault } from "./entry-fault.ts";

/** Nothing for a reader who may not open it. */
function AnsweredPost({ id }: { id: number }) {
  const { data: post } = useQuery(postQuery(id));
  if (!post) return null;
  return (
    <Link to={postPath(post)} className="flex min-w-0 items-center gap-3 rounded-thumb bg-surface p-2.5">
      <span className="h-16 w-13 shrink-0 overflow-hidden rounded-badge">
        <PostThumb post={post} />
      </span>
      <span className="min-w-0">
        <span className="block font-bold">{t("The clip that it answers")}</span>
        <span className="user-text line-clamp-2 text-muted">{post.content}</span>
      </span>
    </Link>
  );
}

interface AnswerCardProps {
  battle: Battle;
  author: Person;
  onEnter(): void;
  className: string;
}

/** Takes the seats' place while an answer waits for the clip's author. */
export function AnswerCard({ battle, author, onEnter, className }: AnswerCardProps) {
  const arena = useArena(battle.arena);
  const me = useMe();
  const mine = entryBy(battle, me?.id);
  const fault = mine && entryFault(battle, mine);
  const isAuthor = me?.id === author.id;
  const isReady = battle.entries.every(({ ready }) => ready);
  return (
    <Card title={isAuthor ? t("An answer to your clip") : t("An answer to a clip")} className={className}>
      <p className="text-muted max-lg:hidden">{waitingText(battle)}</p>
      {battle.answer && <AnsweredPost id={battle.answer.postId} />}
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
        {battle.host && (
          <Fact name={t("From")}>
            <Link to={profilePath(battle.host)} className="flex hover:underline">
              <PersonName person={battle.host} />
            </Link>
          </Fact>
        )}
        <Fact name={t("Arena")}>{arena.name}</Fact>
        <Fact name={t("Voting")}>{votingText(battle)}</Fact>
      </dl>
      {isAuthor && (
        <p className="text-muted">
          {isReady
            ? t("Their clip is sealed until you take it up. Declining puts nothing on your record.")
            : t("Their clip isn't ready. You will be told when it is.")}
        </p>
      )}
      {fault && <ErrorPanel message={fault} />}
      <div className="flex flex-wrap gap-2 *:flex-1 empty:hidden">
        {isAuthor && isReady && <LazyTakeUpButton battle={battle} />}
        {isAuthor && <DeclineButton battleId={battle.id} />}
        {mine && (
          <Button variant="soft" onClick={onEnter}>
            <EntryLabel battle={battle} hasSeat />
          </Button>
        )}
        {mine && <LazyCaptionsButtons clips={mine.clips} />}
        <BattleActions battle={battle} />
      </div>
    </Card>
  );
}
