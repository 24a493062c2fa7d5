import { useEffect } from "react";
import { api } from "../../lib/api.ts";
import { useMe } from "../accounts/index.ts";

/** Who it was sent for. Once a visit, or two open devices in different zones would keep undoing each other. */
let sentFor: number | undefined;

/** Keeps this browser's time zone on the account, since mail and pushes are worded with no browser at hand. */
export function useTimeZoneReport(): void {
  const me = useMe();
  useEffect(() => {
    if (!me || me.id === sentFor) return;
    sentFor = me.id;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // If it fails, times stay in the earlier zone until the next visit.
    if (timeZone !== me.timeZone) api("PUT /api/me/time-zone", { body: { timeZone } }).catch(() => {});
  }, [me]);
}
