import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";

const UploadEntryDialog = lazyNamed("UploadEntryDialog", () => import("./UploadEntryDialog.tsx"));
const StreamEntryDialog = lazyNamed("StreamEntryDialog", () => import("../streamed/StreamEntryDialog.tsx"));

export function EntryDialog(props: { battle: Battle; onClose(): void }) {
  return props.battle.streamed ? <StreamEntryDialog {...props} /> : <UploadEntryDialog {...props} />;
}
