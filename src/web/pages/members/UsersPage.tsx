import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Rows } from "../../ui/admin/rows.tsx";
import { Chips } from "../../ui/Choice.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { MemberRow } from "./MemberRow.tsx";

const GROUPS = [
  { value: "all", label: t("Everyone") },
  { value: "waiting", label: t("Waiting") },
  { value: "staff", label: t("Staff") },
  { value: "suspended", label: t("Suspended") },
  { value: "declined", label: t("Declined") },
] as const;

function Members() {
  const [show, setShow] = useUrlChoice("show", ["all", "waiting", "staff", "suspended", "declined"]);
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const members = usePagedList("GET /api/admin/users", { query: { q, show } }, { pageSize: 30 });
  const text = q ? t("No name or username in this group matches.") : t("No account is in this group.");
  return (
    <>
      <SearchBox label={t("Search by name or username")} value={typed} onChange={setTyped} />
      <Chips label={t("Show")} value={show} options={GROUPS} onChange={setShow} />
      <Rows
        label={t("Accounts")}
        list={members}
        empty={{ sticker: "magnifying-glass", title: t("Nobody here"), text }}
      >
        {(member) => <MemberRow key={member.id} member={member} />}
      </Rows>
      <ShowMore list={members} />
    </>
  );
}

export function UsersPage() {
  return (
    <AdminPage title={t("Users")}>
      <Members />
    </AdminPage>
  );
}
