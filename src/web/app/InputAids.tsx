// Help for a mouse or a keyboard. The shell fetches it when one is first used.
import { useFocusRescue } from "../lib/focus-rescue.ts";
import { Tooltips } from "../ui/Tooltips.tsx";

export function InputAids() {
  useFocusRescue();
  return <Tooltips />;
}
