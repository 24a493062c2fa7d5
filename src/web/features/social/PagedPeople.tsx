import type { ReactNode } from "react";
import type { User } from "../../../contract/api/profiles.ts";
import type { Input } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";

type PeopleCall = `GET /api/me/${"blocked" | "muted"}` | `GET /api/users/:id/${"followers" | "following"}`;

export function usePeopleList<Name extends PeopleCall>(name: Name, input: Input<Name> = {}) {
  return usePagedList(name as PeopleCall, input as Input<PeopleCall>, { pageSize: 30 });
}

interface PagedPeopleProps {
  list: ReturnType<typeof usePeopleList>;
  empty: string;
  children(user: User): ReactNode;
}

export function PagedPeople({ list, empty, children }: PagedPeopleProps) {
  return (
    <div className="flex min-h-40 flex-col gap-3">
      <Loaded
        query={list}
        skeleton={<Skeletons count={3} className="h-11 rounded-thumb" />}
        empty={<p className="m-auto text-muted">{empty}</p>}
      >
        {(users) => <ul className="flex flex-col gap-3">{users.map(children)}</ul>}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}
