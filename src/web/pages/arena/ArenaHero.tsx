import { clsx } from "clsx";
import { entrantHandle } from "../../../contract/accounts.ts";
import type { Arena } from "../../../contract/api/arenas.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { ArenaLook } from "../../../contract/arena-looks.ts";
import { clipOf } from "../../../contract/battle-clips.ts";
import type { Side } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { ArenaArt, useFrame, useOpenArenas } from "../../features/arenas/index.ts";
import { entryOn, pathInArena, SIDE_LOOKS } from "../../features/battles/index.ts";
import { useIsDesktop } from "../../lib/media-query.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { withSiteName } from "../../lib/site-name.ts";
import { ClipPlayer } from "../../player/ClipPlayer.tsx";
import { PauseButton, useAutoplay } from "../../ui/autoplay.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { SlashPair, VsBadge } from "../../ui/SlashPair.tsx";

const LONG_TITLE = 24;

const RIVAL_DANCER: Partial<ArenaLook> = {
  pattern: "rings",
  tones: ["#087F8C", "#0C97A3"],
  sticker: "man-dancing",
  accents: ["sparkles", "high-voltage"],
};

/** The stock dancer has a partner. Any other first arena faces the second. */
function rivalOf(first: Arena, hasFrame: boolean, second = first): Arena {
  const isDancer = first.look.sticker === "woman-dancing" && !first.imageUrl && !hasFrame;
  return isDancer ? { ...first, look: { ...first.look, ...RIVAL_DANCER } } : second;
}

function Corner({ battle, side, playing }: { battle?: Battle; side: Side; playing: boolean }) {
  const [first, second] = useOpenArenas();
  const hasFrame = Boolean(useFrame(first?.slug).url);
  const entry = battle && entryOn(battle, side);
  const clip = battle && clipOf(battle, entry);
  if (!entry || !clip?.url)
    return (
      first && (
        <ArenaArt arena={side === "left" ? first : rivalOf(first, hasFrame, second)} className="size-full" />
      )
    );

  const { icon: Icon, solid } = SIDE_LOOKS[side];
  return (
    <div className="banner-crop relative size-full">
      <ClipPlayer
        key={clip.id}
        clip={clip}
        label={t("Clip by {name}", { name: entry.displayName })}
        playing={playing}
        crop
      />
      <p
        className={clsx(
          "absolute bottom-2.5 flex h-7 max-w-[75%] items-center gap-1.5 rounded-full px-3 text-sm font-extrabold lg:bottom-6",
          side === "left" ? "left-(--gutter)" : "right-(--gutter) flex-row-reverse",
          solid,
        )}
      >
        <Icon className="fill-current" />{" "}
        <span className="truncate">{entrantHandle(entry, entry.crewName)}</span>
      </p>
    </div>
  );
}

/** Without a live battle, the first arenas' art stands in for the clips. */
export function ArenaHero({ battle }: { battle?: Battle }) {
  const autoplay = useAutoplay();
  const isDesktop = useIsDesktop();
  const title = withSiteName(t("The Versus Arena"));
  const left = <Corner battle={battle} side="left" playing={autoplay.playing} />;
  const right = <Corner battle={battle} side="right" playing={autoplay.playing} />;

  return (
    <header className="stage relative isolate overflow-hidden lg:h-97">
      {isDesktop ? (
        <>
          <div className="absolute inset-y-0 left-0 w-[calc(50%-13rem)]">{left}</div>
          <div className="absolute inset-y-0 right-0 w-[calc(50%-13rem)]">{right}</div>
          <div className="slant absolute inset-y-0 left-[calc(50%-15.5rem)] w-124 border-x-12 border-r-fire border-l-heart bg-ink" />
        </>
      ) : (
        <SlashPair className="h-48 sm:h-72" left={left} right={right} />
      )}
      <div className="relative mx-auto flex h-full max-w-md flex-col items-center justify-center gap-3 px-(--gutter) py-5 text-center lg:px-0">
        {isDesktop && <VsBadge className="mb-1.5 text-[2rem]" />}
        <h1
          className={clsx(
            "display",
            title.length > LONG_TITLE
              ? "text-d2 lg:text-[2.5rem]"
              : "text-[2.25rem] lg:text-d4 lg:leading-[0.92]",
          )}
        >
          {title}
        </h1>
        <p className="text-muted lg:text-lg">{t("Pick a stage. Bring your best. The crowd decides.")}</p>
        <div className="mt-1.5 flex flex-wrap justify-center gap-2">
          <ButtonLink to={newBattlePath()}>{t("Create a battle")}</ButtonLink>
          <ButtonLink to={battle ? pathInArena(battle) : "/battles"} variant="outline">
            {battle ? t("Watch live") : t("Browse battles")}
          </ButtonLink>
        </div>
      </div>
      {battle && (
        <div className="absolute top-2.5 right-(--gutter) lg:top-4">
          <PauseButton autoplay={autoplay} variant="scrim" small />
        </div>
      )}
    </header>
  );
}
