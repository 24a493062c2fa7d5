import { t } from "../../../contract/words.ts";
import { formatDateTime } from "../../lib/format.ts";
import { Button } from "../../ui/Button.tsx";
import { useMe } from "../accounts/index.ts";
import { slotFor } from "./slots.ts";

interface UnsentClipProps {
  slotName: string;
  dueAt?: string | null;
  /** Left out beside the button that confirms. */
  onContinue?(): void;
}

/** An upload says "Ready" once it can be played, which is easily taken for having entered. */
export function UnsentClip({ slotName, dueAt, onContinue }: UnsentClipProps) {
  const { phase } = slotFor(useMe()?.id, slotName).state.use();
  if (phase !== "stored" && phase !== "sending") return null;
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-thumb bg-warning-tint p-3 font-semibold text-warning">
      <p className="min-w-0 flex-1 basis-48">
        {dueAt
          ? t("This clip isn't entered until you confirm it, by {time}.", { time: formatDateTime(dueAt) })
          : t("This clip isn't entered until you confirm it.")}
      </p>
      {onContinue && (
        <Button small onClick={onContinue}>
          {t("Finish entering")}
        </Button>
      )}
    </div>
  );
}
