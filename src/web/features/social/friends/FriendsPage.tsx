import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ACCOUNT_LIMITS } from "../../../../contract/accounts.ts";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { SignedInOnly } from "../../accounts/index.ts";
import { RestrictedDialog } from "../RestrictedDialog.tsx";
import { SuggestedPeople } from "../SuggestedPeople.tsx";
import { FriendList, RequestList } from "./FriendLists.tsx";

const TABS = ["friends", "online", "requests", "birthdays"] as const;
const LABELS = {
  friends: t("All Friends"),
  online: t("Online"),
  requests: t("Requests"),
  birthdays: t("Birthdays"),
};

function Friends() {
  const [tab, setTab] = useUrlChoice("tab", TABS);
  const [typed, setTyped] = useState("");
  const [showsRestricted, setShowsRestricted] = useState(false);
  const q = useDebounced(typed.trim().slice(0, ACCOUNT_LIMITS.nameLength));
  const { data: counts } = useQuery(apiQuery("GET /api/friends/counts"));
  const tabs = TABS.map((value) => ({
    value,
    label: counts?.[value] ? `${LABELS[value]} ${counts[value]}` : LABELS[value],
  }));

  return (
    <div className="page grid max-w-7xl items-start gap-6 py-4 lg:grid-cols-[1fr_22rem] lg:gap-8 lg:py-7">
      <div className="flex min-w-0 flex-col gap-4">
        <h1 className="display text-d2 lg:text-d3">{t("Friends")}</h1>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Chips
            label={t("Show")}
            value={tab}
            options={tabs}
            onChange={setTab}
            className="max-sm:w-full max-sm:justify-between max-sm:*:px-2"
          />
          <SearchBox
            label={t("Search friends")}
            value={typed}
            onChange={setTyped}
            className="w-full sm:w-64"
          />
        </div>
        {tab === "requests" ? (
          <>
            <RequestList direction="received" q={q} />
            <RequestList direction="sent" q={q} />
          </>
        ) : (
          <FriendList only={tab === "friends" ? undefined : tab} q={q} />
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        <Card title={t("Suggested Users")}>
          <SuggestedPeople limit={5} />
        </Card>
        <Button variant="plain" onClick={() => setShowsRestricted(true)}>
          {t("Blocked and muted")}
        </Button>
      </div>
      {showsRestricted && <RestrictedDialog onClose={() => setShowsRestricted(false)} />}
    </div>
  );
}

export function FriendsPage() {
  useTitle(t("Friends"));
  return (
    <SignedInOnly
      sticker="party-popper"
      title={t("Friends")}
      text={t("Sign in to see who is online, answer requests and catch birthdays.")}
    >
      <Friends />
    </SignedInOnly>
  );
}
