import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";

const matches = ({ displayName, username }: Person, text: string) =>
  `${displayName} ${username}`.toLowerCase().includes(text.toLowerCase());

/** Recent chats and then friends, with a search. `children` gives each its button. */
export function RecipientPicker({ children }: { children(person: Person): ReactNode }) {
  const [text, setText] = useState("");
  const q = text.trim().replace(/^@/, "");
  const friends = useQuery({
    ...apiQuery("GET /api/friends", { query: { q: q || undefined } }),
    placeholderData: keepPreviousData,
    refetchOnMount: "always",
  });
  // Kept as first seen, so that rows don't move under the finger as messages are sent.
  const chats = useQuery(apiQuery("GET /api/conversations"));
  const [recent, setRecent] = useState(chats.data);
  if (chats.data && !recent) setRecent(chats.data);

  const known = (recent ?? []).map(({ person }) => person).filter((person) => matches(person, q));
  const others = friends.data?.filter(({ id }) => !known.some((person) => person.id === id));
  const people = others && !chats.isPending ? [...known, ...others] : undefined;
  const empty = (
    <p className="m-auto text-center text-muted">
      {q ? t("No friend has that name.") : t("Add friends, and they will show up here.")}
    </p>
  );
  return (
    <>
      <input
        type="search"
        aria-label={t("Search friends")}
        placeholder={t("Search friends")}
        dir="auto"
        maxLength={ACCOUNT_LIMITS.nameLength}
        className="input rounded-full"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <p role="status" className="sr-only">
        {q && people && t("{count, plural, one {# result} other {# results}}", { count: people.length })}
      </p>
      <div className="-m-1 flex h-64 flex-col gap-3 overflow-y-auto p-1 *:shrink-0">
        <Loaded
          query={{ ...friends, data: people }}
          skeleton={<Skeletons count={4} className="h-10 rounded-thumb" />}
          empty={empty}
        >
          {(found) =>
            found.map((person) => (
              <div key={person.id} className="flex items-center gap-3">
                <Avatar person={person} size={40} />
                <div className="flex min-w-0 flex-1 flex-col">
                  <PersonName person={person} />
                  <span className="truncate text-sm text-muted">@{person.username}</span>
                </div>
                {children(person)}
              </div>
            ))
          }
        </Loaded>
      </div>
    </>
  );
}
