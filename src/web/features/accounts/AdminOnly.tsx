import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";
import { ErrorPanel } from "../../ui/States.tsx";
import { useMe } from "./session.ts";

/** For a page of public data, where no refusal from the server would tell others that it isn't theirs. */
export function AdminOnly({ children }: { children: ReactNode }) {
  return useMe()?.role === "admin" ? children : <ErrorPanel message={t("Only admins can do that.")} />;
}
