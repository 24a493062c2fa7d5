import { Radio, Upload } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";

/** For a button that opens the entry dialog. */
export function EntryLabel({ battle, hasSeat }: { battle: Battle; hasSeat?: boolean }) {
  if (battle.streamed) {
    return (
      <>
        <Radio /> Go Live
      </>
    );
  }
  return (
    <>
      <Upload /> {hasSeat ? "Replace clip" : "Upload Entry"}
    </>
  );
}
