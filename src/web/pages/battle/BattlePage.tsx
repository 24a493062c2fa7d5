import { clsx } from "clsx";
import { Link2, Radio, Upload } from "lucide-react";
import { useNavigate } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../contract/battles.ts";
import { hasStakes } from "../../../contract/stakes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArena } from "../../features/arenas/index.ts";
import {
  calledOutIn,
  entryBy,
  LazyClipTermsNote,
  LazyOutageNote,
  LazyReviewCard,
  LazyTakeUpButton,
  mayTakeSeat,
  soundControl,
  useEntryDialog,
  usePlayback,
  useProposeVote,
  useVoting,
  type Voting,
} from "../../features/battles/index.ts";
import { Comments } from "../../features/comments/index.ts";
import { LazyToPost } from "../../features/sharing/index.ts";
import { LazyMatchBanner } from "../../features/tournaments/index.ts";
import { shareLink } from "../../lib/clipboard.ts";
import { useControls } from "../../lib/controls.ts";
import { useFeatures } from "../../lib/features.tsx";
import { servedFacts } from "../../lib/hydration.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useIsDesktop } from "../../lib/media-query.ts";
import { battlePath, judgePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Skeleton } from "../../ui/States.tsx";
import { BottomBar } from "./BottomBar.tsx";
import { Folds } from "./Folds.tsx";
import { Hero } from "./Hero.tsx";
import { MeterCard } from "./MeterCard.tsx";
import { useReactions } from "./reactions.tsx";
import { VotingCard } from "./VotingCard.tsx";

const SeatsCard = lazyNamed(
  "SeatsCard",
  () => import("./SeatsCard.tsx"),
  <Skeleton className="h-64 rounded-card lg:col-start-3 lg:row-span-2" />,
);
const AnswerCard = lazyNamed(
  "AnswerCard",
  () => import("./AnswerCard.tsx"),
  <Skeleton className="h-64 rounded-card lg:col-start-3 lg:row-span-2" />,
);
const JudgesCard = lazyNamed("JudgesCard", () => import("./JudgesCard.tsx"));

/** Laying out what is below the stage would hold up a slow phone's first paint. */
const LAID_OUT_LATER = "max-lg:[contain-intrinsic-size:auto_900px] max-lg:[content-visibility:auto]";

const SEAT_BUTTON = "shadow-floating max-sm:px-3 translated:max-w-[44vw]";

function FreeSeat({ battle, onEnter }: { battle: Battle; onEnter(): void }) {
  const me = useMe();
  const features = useFeatures();
  const author = calledOutIn(battle);
  if (author && author.id === me?.id && battle.entries.every(({ ready }) => ready))
    return <LazyTakeUpButton battle={battle} />;
  if (author) return <Badge tone="scrim">{t("Reserved")}</Badge>;
  if (mayTakeSeat(battle, me, features)) {
    return (
      <Button className={SEAT_BUTTON} onClick={onEnter}>
        {battle.streamed ? <Radio /> : <Upload />} {t("Enter this battle")}
      </Button>
    );
  }
  if (battle.status === "open" && entryBy(battle, me?.id) && !battle.inviteOnly && !battle.tournamentId) {
    return (
      <Button className={SEAT_BUTTON} onClick={() => shareLink(battlePath(battle), battle.title)}>
        <Link2 /> {t("Invite a rival")}
      </Button>
    );
  }
  return (
    <Badge tone="scrim">{battle.status === "open" ? t("Waiting for a rival") : t("Nobody entered")}</Badge>
  );
}

function NextStep({ battle, voting, onEnter }: { battle: Battle; voting: Voting; onEnter(): void }) {
  const shared = { battle, className: "lg:col-start-3 lg:row-span-2" };
  const author = calledOutIn(battle);
  if (author) return <AnswerCard {...shared} author={author} onEnter={onEnter} />;
  return isBeforeStart(battle.status) ? (
    <SeatsCard {...shared} onEnter={onEnter} />
  ) : (
    <VotingCard {...shared} voting={voting} />
  );
}

/** Every battle's page. Its arena sets the differences. */
export function BattlePage({ battle, atEntryBox }: { battle: Battle; atEntryBox: boolean }) {
  const arena = useArena(battle.arena);
  useTitle(battle.title);
  const isDesktop = useIsDesktop();
  const playback = usePlayback(battle);
  const reactions = useReactions(battle, playback.playing);
  // The emoji floats on this screen alone: on others it would give away a hidden split.
  const voting = useVoting(battle, ({ side, voteType }) => reactions.float(side, voteType));
  const navigate = useNavigate();
  useControls({
    proposeVote: useProposeVote(battle, voting),
    setMuted: soundControl(playback),
    next() {
      navigate(judgePath(battle.id));
      return t("Next battle.");
    },
  });
  const me = useMe();
  const entry = useEntryDialog(battle);
  const hasReview = battle.status === "review" || battle.rulings > 0 || (battle.outcome && hasStakes(battle));

  return (
    <>
      <Hero
        battle={battle}
        voting={voting}
        playback={playback}
        reactions={reactions}
        freeSeat={<FreeSeat battle={battle} onEnter={entry.open} />}
      />
      <div className="page flex flex-col gap-3.5 pt-3.5 empty:hidden lg:gap-5 lg:pt-7">
        {me && entryBy(battle, me.id) && <LazyToPost contest={battle} userId={me.id} />}
        {battle.outageSeconds > 0 && <LazyOutageNote seconds={battle.outageSeconds} />}
        {battle.tournamentId && <LazyMatchBanner tournamentId={battle.tournamentId} battleId={battle.id} />}
        {(battle.trackId !== null || battle.oneTake) && <LazyClipTermsNote terms={battle} />}
        {battle.judges.length > 0 && <JudgesCard battle={battle} />}
        {hasReview && <LazyReviewCard battle={battle} />}
      </div>
      <div
        className={clsx(
          "page grid gap-3.5 py-3.5 lg:grid-cols-3 lg:grid-rows-[min-content_1fr_auto] lg:gap-5 lg:py-7",
          servedFacts() && LAID_OUT_LATER,
        )}
      >
        <NextStep battle={battle} voting={voting} onEnter={entry.open} />
        <MeterCard battle={battle} className="lg:col-span-2 lg:col-start-1 lg:row-start-1" />
        <Card
          title={t("Comments")}
          className="lg:col-span-2 lg:col-start-1 lg:row-span-2 lg:row-start-2 lg:self-start"
          aside={t("{comments, plural, one {# comment} other {# comments}}", { comments: battle.comments })}
        >
          <Comments subject="battle" id={battle.id} total={battle.comments} className="h-64" />
        </Card>
        <Folds battle={battle} atEntryBox={atEntryBox} />
      </div>
      {isDesktop && battle.isActive && arena.hasBottomBar && <BottomBar battle={battle} voting={voting} />}
      {entry.dialog}
    </>
  );
}
