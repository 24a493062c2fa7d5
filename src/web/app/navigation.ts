import { hasRole, type Role } from "../../contract/accounts.ts";
import type { FeatureName, Features } from "../../contract/features.ts";
import type { Destination } from "../lib/feature.tsx";
import { FEATURES } from "./features.ts";

/** The destinations that have a place in `list`, in its order. */
function listed(list: keyof Destination["order"]) {
  return FEATURES.flatMap((feature) => feature.navigation ?? [])
    .filter(({ order }) => list in order)
    .sort((a, b) => Number(a.order[list]) - Number(b.order[list]));
}

export const offeredBy =
  (features: Features) =>
  ({ needs }: { needs?: FeatureName }) =>
    !needs || features[needs];

export const DESKTOP_NAV = listed("desktop");
export const PHONE_NAV = listed("phone");

export const accountMenuSection = (section: number) =>
  listed("account").filter(({ order }) => Math.floor(Number(order.account) / 100) === section);

export const isCurrent = ({ to, covers }: Destination, pathname: string, myUsername?: string) =>
  covers ? covers(pathname, myUsername) : pathname.startsWith(to);

export const ADMIN_SECTIONS = FEATURES.flatMap((feature) => feature.admin ?? [])
  .map((section) => ({ ...section, to: section.page.path ?? "" }))
  .sort((a, b) => a.order - b.order);

export const sectionsFor = (role: Role) => ADMIN_SECTIONS.filter((section) => hasRole(role, section.role));
