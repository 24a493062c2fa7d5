import {
  Compass,
  Gem,
  House,
  type LucideIcon,
  Medal,
  Plus,
  Sparkles,
  Swords,
  Trophy,
  UserRound,
  Users,
} from "lucide-react";

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Left out of the bar on narrow desktops. The account menu has it too. */
  isWideOnly?: boolean;
}

export const CREATE: Destination = { to: "/create", label: "Create", icon: Plus };

const HOME: Destination = { to: "/", label: "Home", icon: House };
const ARENA: Destination = { to: "/arena", label: "Arena", icon: Trophy };
const BATTLES: Destination = { to: "/battles", label: "Battles", icon: Swords };
const TOURNAMENTS: Destination = { to: "/tournaments", label: "Tournaments", icon: Medal };

const EXPLORE: Destination = { to: "/explore", label: "Explore", icon: Compass };
const FRIENDS: Destination = { to: "/friends", label: "Friends", icon: Users, isWideOnly: true };
const ASSISTANT: Destination = { to: "/ai-assistant", label: "AI Assistant", icon: Sparkles };
const INFLUENCERS: Destination = { to: "/influencers", label: "Influencers", icon: Gem };
const PROFILE: Destination = { to: "/profile", label: "Profile", icon: UserRound };

export const DESKTOP_NAV = [
  HOME,
  ARENA,
  BATTLES,
  TOURNAMENTS,
  EXPLORE,
  FRIENDS,
  ASSISTANT,
  INFLUENCERS,
  PROFILE,
];
export const PHONE_NAV = [HOME, EXPLORE, CREATE, BATTLES, PROFILE];

/** A battle's own page belongs to Battles, the leaderboard to Arena, and only one's own profile to Profile. */
export function isCurrent({ to }: Destination, pathname: string, myUsername?: string): boolean {
  if (to === "/") return pathname === to;
  if (to === BATTLES.to) return /^\/battles?(\/|$)|-battle$/.test(pathname);
  if (to === ARENA.to && pathname === "/leaderboard") return true;
  if (!pathname.startsWith(to)) return false;
  if (to !== PROFILE.to) return true;
  const whose = pathname.split("/")[2]?.toLowerCase();
  return !whose || whose === "current" || whose === myUsername?.toLowerCase();
}
