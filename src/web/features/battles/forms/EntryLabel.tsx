import { Radio, Upload } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";

/** For a button that opens the entry dialog. */
export function EntryLabel({ battle, hasSeat }: { battle: Battle; hasSeat?: boolean }) {
  if (battle.streamed) {
    return (
      <>
        <Radio /> {t("Go Live")}
      </>
    );
  }
  return (
    <>
      <Upload /> {hasSeat ? t("Replace clip") : t("Upload Entry")}
    </>
  );
}
