import { House, type LucideIcon, Plus, Swords, Trophy, UserRound, Users } from "lucide-react";

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
}

export const CREATE: Destination = { to: "/battles/new", label: "Create", icon: Plus };

const HOME: Destination = { to: "/", label: "Home", icon: House };
const ARENA: Destination = { to: "/arena", label: "Arena", icon: Trophy };
const BATTLES: Destination = { to: "/battles", label: "Battles", icon: Swords };

const FRIENDS: Destination = { to: "/friends", label: "Friends", icon: Users };
const PROFILE: Destination = { to: "/profile", label: "Profile", icon: UserRound };

export const DESKTOP_NAV = [HOME, ARENA, BATTLES, FRIENDS, PROFILE];
export const PHONE_NAV = [HOME, ARENA, CREATE, BATTLES, PROFILE];

/** A battle's own page belongs to Battles, and the form for a new one to Create. */
export function isCurrent({ to }: Destination, pathname: string): boolean {
  if (to === "/" || pathname === CREATE.to) return pathname === to;
  if (to === BATTLES.to) return /^\/battles?(\/|$)|-battle$/.test(pathname);
  if (to === ARENA.to && pathname === "/leaderboard") return true;
  return pathname.startsWith(to);
}
