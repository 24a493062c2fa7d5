import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { usePeopleAction } from "./queries.ts";

/** Sets or lifts a block or a mute. */
export function useRestriction(kind: "block" | "mute", userId: number) {
  const change = (isOn: boolean) =>
    api(`${isOn ? "POST" : "DELETE"} /api/users/:id/${kind}`, { params: { id: userId } });
  return usePeopleAction(
    kind === "block" ? t("Couldn't change the block") : t("Couldn't change the mute"),
    change,
  );
}
