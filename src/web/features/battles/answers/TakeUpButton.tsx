import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDuration } from "../../../lib/format.ts";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";

export function TakeUpButton({ battle: { id, roundSeconds } }: { battle: Battle }) {
  return (
    <ConfirmButton
      variant="solid"
      label={t("Take it up")}
      question={t("Battle with your post's clip?")}
      consequence={t(
        "Both clips go public in this battle, and voting runs for {duration}. It counts for your rating. Yours stays in it even if you delete or hide the post.",
        { duration: formatDuration(roundSeconds) },
      )}
      act={() => api("POST /api/battles/:id/take-up", { params: { id } })}
    />
  );
}
