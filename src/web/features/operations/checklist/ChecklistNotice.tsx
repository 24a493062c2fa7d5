import { useQuery } from "@tanstack/react-query";
import { ChevronRight, CircleAlert } from "lucide-react";
import { Link } from "react-router";
import { t } from "../../../../contract/words.ts";
import { formatList } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ITEM_TITLES } from "./titles.ts";

/** Shows only while something is lacking. */
export function ChecklistNotice() {
  const { data: items = [] } = useQuery(apiQuery("GET /api/admin/readiness"));
  const lacking = items.filter(({ ok }) => !ok).map(({ name }) => ITEM_TITLES[name]);
  if (lacking.length === 0) return null;
  return (
    <Link
      to="/admin/readiness"
      className="flex items-center gap-3 rounded-card bg-warning-tint p-4 font-bold text-warning transition hover:opacity-85 lg:p-5"
    >
      <CircleAlert className="text-xl" />
      <span className="min-w-0 flex-1">{t("Still to do: {things}", { things: formatList(lacking) })}</span>
      <ChevronRight />
    </Link>
  );
}
