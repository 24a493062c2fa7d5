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
  group: "Moderation" | "Content" | "Site";
}

// biome-ignore format: one section per line reads as a table
const SECTIONS: AdminSection[] = [
  { to: "/admin", label: "Overview", icon: LayoutDashboard, role: "moderator", group: "Moderation" },
  { to: "/admin/reports", label: "Reports", icon: Flag, role: "moderator", group: "Moderation" },
  { to: "/admin/appeals", label: "Appeals", icon: Scale, role: "moderator", group: "Moderation" },
  { to: "/admin/disputes", label: "Disputes", icon: Gavel, role: "moderator", group: "Moderation" },
  { to: "/admin/users", label: "Users", icon: Users, role: "moderator", group: "Moderation" },
  { to: "/admin/words", label: "Watched words", icon: TextSearch, role: "admin", group: "Moderation" },
  { to: "/admin/audit", label: "Audit log", icon: History, role: "admin", group: "Moderation" },
  { to: "/admin/promos", label: "Promos", icon: Clapperboard, role: "admin", group: "Content" },
  { to: "/admin/featured", label: "Featured battles", icon: Star, role: "admin", group: "Content" },
  { to: "/admin/challenges", label: "Challenges", icon: Zap, role: "admin", group: "Content" },
  { to: "/admin/music", label: "Music", icon: Music, role: "admin", group: "Content" },
  { to: "/admin/ads", label: "Ads", icon: Rocket, role: "admin", group: "Content" },
  { to: "/admin/sign-up", label: "Sign-up", icon: DoorOpen, role: "admin", group: "Site" },
  { to: "/admin/feedback", label: "Feedback", icon: Megaphone, role: "admin", group: "Site" },
  { to: "/admin/treasury", label: "Treasury", icon: Landmark, role: "admin", group: "Site" },
  { to: "/admin/site", label: "Name and pages", icon: ScrollText, role: "admin", group: "Site" },
  { to: "/admin/jobs", label: "Failed jobs", icon: TriangleAlert, role: "admin", group: "Site" },
  { to: "/admin/performance", label: "Performance", icon: Gauge, role: "admin", group: "Site" },
  { to: "/admin/integration", label: "Integration", icon: Link2, role: "admin", group: "Site" },
];

export const sectionsFor = (role: Role) => SECTIONS.filter((section) => hasRole(role, section.role));
