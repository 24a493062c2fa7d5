import { clsx } from "clsx";
import { handleOf } from "../../../../contract/accounts.ts";
import type { Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { OneTakeBadge } from "../../../player/OneTakeBadge.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { SIDE_LOOKS } from "../sides.ts";

export function NameTag({ entry, clip, isWinner }: { entry: Entry; clip?: Media; isWinner: boolean }) {
  const { solid, icon: SideIcon } = SIDE_LOOKS[entry.side];
  const isLeft = entry.side === "left";
  return (
    <div
      className={clsx(
        "pointer-events-none absolute inset-x-0 bottom-0 flex flex-col",
        isLeft ? "items-start" : "items-end",
      )}
    >
      <OneTakeBadge clip={clip} className="m-1.5" />
      {isWinner && <Sticker name="crown" className="mx-1 -mb-1 w-[max(2.25rem,6cqw)]" />}
      <p
        className={clsx(
          "flex h-[max(1.75rem,5.2cqw)] max-w-[80%] items-center gap-[0.5em] px-[0.8em] text-[max(0.75rem,1.8cqw)] font-extrabold",
          solid,
          isLeft ? "slashed-left pe-[1.3em]" : "slashed-right flex-row-reverse ps-[1.3em]",
        )}
      >
        <Avatar person={entry} size={20} className="size-[max(1.25rem,3.9cqw)]!" />
        <span className="truncate">{handleOf(entry)}</span>
        <SideIcon className="side-mark shrink-0 fill-current" />
        {entry.isBot && <span className="rounded-badge border border-current px-1 text-xs">{t("BOT")}</span>}
      </p>
      <div className={clsx("h-1 w-full lg:h-1.5", solid)} />
    </div>
  );
}
