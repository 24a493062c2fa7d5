import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ACCOUNT_LIMITS } from "../../../../contract/accounts.ts";
import type { Details } from "../../../../contract/api/accounts-joining.ts";
import type { Fields } from "../../../lib/fields.ts";
import { apiQuery, queryClient } from "../../../lib/queries.ts";
import type { Typed } from "../account-form.ts";
import { heldInvitation } from "../held-invitation.ts";

export const DETAIL_FIELDS = ["email", "birthDate", "name", "username"];

/** `ana.ruiz92` gives "Ana Ruiz". */
const nameFrom = (mailbox: string) =>
  (mailbox.match(/\p{L}+/gu) ?? [])
    .map((part) => part.charAt(0).toUpperCase() + part.slice(1))
    .join(" ")
    .slice(0, ACCOUNT_LIMITS.nameLength);

/** What a newcomer has typed, with a name and a username suggested from their address. */
export function useDetails({ values }: Fields<Typed>) {
  const { email, birthDate } = values;
  // Only once the @ is typed, so that there is one request and not one a letter.
  const from = email.trim().match(/^([^+@]{1,64})[^@]*@/)?.[1] ?? "";
  const query = { ...apiQuery("GET /api/auth/suggest-username", { query: { from } }), gcTime: 0 };
  const { data } = useQuery({
    ...query,
    enabled: from !== "" && !values.username,
    placeholderData: keepPreviousData,
  });
  const name = values.name ?? nameFrom(from);

  return {
    name,
    username: values.username ?? ((from && data?.username) || ""),
    /** The form may be sent before the suggestion is in. */
    async read(): Promise<Details> {
      const username = values.username || (await queryClient.ensureQueryData(query)).username;
      return {
        email,
        birthDate,
        username,
        name: name || username,
        invitation: heldInvitation.get() ?? undefined,
      };
    },
  };
}
