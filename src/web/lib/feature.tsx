// What a feature or a group of pages adds to the app. `app/features.ts` lists them.

import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { LoaderFunction, RouteObject } from "react-router";
import type { Role } from "../../contract/accounts.ts";
import type { FeatureName } from "../../contract/features.ts";
import { useIsHydrated } from "./hydration.ts";

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Its rank in each list that shows it, lowest first. In the account menu, each hundred is a section. */
  order: { desktop?: number; phone?: number; account?: number };
  /** Whether a page belongs to it. By default, those below its address do. */
  covers?: (pathname: string, myUsername?: string) => boolean;
  /** Follows its label in the account menu. */
  detail?: ComponentType;
  needs?: FeatureName;
}

export interface AdminSection {
  page: RouteObject;
  label: string;
  icon: LucideIcon;
  role: Exclude<Role, "user">;
  group: "moderation" | "content" | "site";
  /** Its rank among all sections, lowest first. */
  order: number;
  needs?: FeatureName;
}

export interface Feature {
  pages?: RouteObject[];
  /** Pages for streams and projectors, which stand outside the shell. */
  displays?: RouteObject[];
  navigation?: Destination[];
  admin?: AdminSection[];
}

export interface PageHandle {
  /** The name of the page's script, which is its component's. */
  chunk?: string;
  /** The server renders it. Any other page arrives with only the shell's data. */
  isServed?: boolean;
  /** While this is switched off, the page doesn't exist. */
  needs?: FeatureName;
}

/** Ties its pages and the ways to them to one of the site's switches. */
export function optional(needs: FeatureName, { pages = [], navigation = [], admin = [] }: Feature): Feature {
  for (const { handle } of [...pages, ...admin.map(({ page }) => page)]) handle.needs = needs;
  for (const link of [...navigation, ...admin]) link.needs = needs;
  return { pages, navigation, admin };
}

/** A page whose code loads when it is first visited. */
export function page<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<Name, ComponentType>>,
): RouteObject {
  return { path, handle: { chunk: name }, lazy: async () => ({ Component: (await load())[name] }) };
}

/** Rendered again after hydration, when times and saved choices become the reader's own. */
function Served({ page: Page }: { page: ComponentType }) {
  useIsHydrated();
  return <Page />;
}

/** A page that arrives as whole HTML. Its file also exports a `loader`. */
export function served<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<Name, ComponentType> & { loader?: LoaderFunction }>,
): RouteObject {
  async function lazy() {
    const module = await load();
    return { element: <Served page={module[name]} />, loader: module.loader };
  }
  return { path, handle: { chunk: name, isServed: true }, lazy };
}
