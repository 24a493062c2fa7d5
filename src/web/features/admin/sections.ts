import {
  Clapperboard,
  DoorOpen,
  Flag,
  Gauge,
  Gavel,
  History,
  Landmark,
  LayoutDashboard,
  Link2,
  type LucideIcon,
  Megaphone,
  Music,
  Rocket,
  Scale,
  ScrollText,
  Star,
  TextSearch,
  TriangleAlert,
  Users,
  Zap,
} from "lucide-react";
import { hasRole, type Role } from "../../../contract/accounts.ts";

interface AdminSection {
  to: string;
  label: string;
  icon: LucideIcon;
  role: Exclude<Role, "user">;
}

// biome-ignore format: one section per line reads as a table
const SECTIONS: AdminSection[] = [
  { to: "/admin", label: "Overview", icon: LayoutDashboard, role: "moderator" },
  { to: "/admin/reports", label: "Reports", icon: Flag, role: "moderator" },
  { to: "/admin/appeals", label: "Appeals", icon: Scale, role: "moderator" },
  { to: "/admin/disputes", label: "Disputes", icon: Gavel, role: "moderator" },
  { to: "/admin/users", label: "Users", icon: Users, role: "moderator" },
  { to: "/admin/words", label: "Watched words", icon: TextSearch, role: "admin" },
  { to: "/admin/audit", label: "Audit log", icon: History, role: "admin" },
  { to: "/admin/sign-up", label: "Sign-up", icon: DoorOpen, role: "admin" },
  { to: "/admin/feedback", label: "Feedback", icon: Megaphone, role: "admin" },
  { to: "/admin/promos", label: "Promos", icon: Clapperboard, role: "admin" },
  { to: "/admin/featured", label: "Featured battles", icon: Star, role: "admin" },
  { to: "/admin/challenges", label: "Challenges", icon: Zap, role: "admin" },
  { to: "/admin/music", label: "Music", icon: Music, role: "admin" },
  { to: "/admin/ads", label: "Ads", icon: Rocket, role: "admin" },
  { to: "/admin/treasury", label: "Treasury", icon: Landmark, role: "admin" },
  { to: "/admin/site", label: "Name and pages", icon: ScrollText, role: "admin" },
  { to: "/admin/jobs", label: "Failed jobs", icon: TriangleAlert, role: "admin" },
  { to: "/admin/performance", label: "Performance", icon: Gauge, role: "admin" },
  { to: "/admin/integration", label: "Integration", icon: Link2, role: "admin" },
];

export const sectionsFor = (role: Role) => SECTIONS.filter((section) => hasRole(role, section.role));
