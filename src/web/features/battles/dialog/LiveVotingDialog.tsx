import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { battlePath } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { usePlayback } from "../hearing/use-playback.ts";
import { ClipPair, hasLandscapeClip } from "../parts/ClipPair.tsx";
import { Rounds } from "../parts/Rounds.tsx";
import { useLiveBattle } from "../queries.ts";
import { StatusLine } from "./StatusLine.tsx";
import { VotePanel } from "./VotePanel.tsx";

export function LiveVotingDialog({ listed, onClose }: { listed: Battle; onClose(): void }) {
  const battle = useLiveBattle(listed.id, listed).data ?? listed;
  const playback = usePlayback(battle);
  return (
    <Dialog title={battle.title} wide stage onClose={onClose}>
      <div className="flex flex-col gap-3">
        <StatusLine battle={battle} autoplay={playback} />
        {/* The clips take the height that the buttons leave, so voting needs no scrolling. */}
        <ClipPair
          battle={battle}
          playback={playback}
          className={clsx(
            "shrink-0 max-sm:-mx-5 sm:rounded-thumb",
            playback.large ? "h-[max(14rem,94dvh-11rem)]" : "h-[clamp(8rem,94dvh-28rem,26rem)]",
            hasLandscapeClip(battle) && "max-sm:min-h-[min(112vw,94dvh-20rem)]",
          )}
        />
        <VotePanel battle={battle} playback={playback} withVoteTypes />
        {battle.rounds.some((round) => round.ended) && <Rounds battle={battle} />}
        <ButtonLink to={battlePath(battle)} variant="plain" small className="self-center">
          {t("Comments and details")} <ArrowRight />
        </ButtonLink>
      </div>
    </Dialog>
  );
}
