import { clsx } from "clsx";
import { Ellipsis, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import type { Entry } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Menu } from "../../../ui/Menu.tsx";
import { useMe } from "../../accounts/index.ts";
import type { ReportTarget } from "../../moderation/index.ts";
import { ReportMenuItem } from "../../moderation/index.ts";

interface PaneControlsProps {
  entry: Entry;
  isAudible: boolean;
  onToggleSound(): void;
  /** Items for its menu. */
  children?: ReactNode;
}

/** The buttons in a side's outer corner. */
export function PaneControls({ entry, isAudible, onToggleSound, children }: PaneControlsProps) {
  const isMine = useMe()?.id === entry.userId;
  const target: ReportTarget =
    entry.streamId && entry.clips.length === 0
      ? { kind: "stream", id: entry.streamId }
      : { kind: "entry", id: entry.id };
  return (
    <div
      className={clsx(
        "absolute top-1.5 flex gap-2 lg:top-3 [@container(aspect-ratio>1.35)_and_(height<22rem)]:flex-col",
        entry.side === "left" ? "left-1.5 lg:left-3" : "right-1.5 flex-row-reverse lg:right-3",
      )}
    >
      <IconButton
        icon={isAudible ? Volume2 : VolumeX}
        label={t("Listen to {name}", { name: entry.displayName })}
        aria-pressed={isAudible}
        variant={isAudible ? "solid" : "scrim"}
        small
        onClick={onToggleSound}
      />
      <Menu
        trigger={
          <IconButton
            icon={Ellipsis}
            label={t("More for {name}'s entry", { name: entry.displayName })}
            variant="scrim"
            small
          />
        }
      >
        {children}
        {!isMine && <ReportMenuItem {...target} />}
      </Menu>
    </div>
  );
}
