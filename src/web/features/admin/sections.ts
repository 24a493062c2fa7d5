import { Gauge, Link2, type LucideIcon, Rocket } from "lucide-react";
import { hasRole, type Role } from "../../../contract/accounts.ts";

interface AdminSection {
  to: string;
  label: string;
  icon: LucideIcon;
  role: Exclude<Role, "user">;
}

// biome-ignore format: one section per line reads as a table
const SECTIONS: AdminSection[] = [
  { to: "/admin/ads", label: "Ads", icon: Rocket, role: "admin" },
  { to: "/admin/performance", label: "Performance", icon: Gauge, role: "admin" },
  { to: "/admin/integration", label: "Integration", icon: Link2, role: "admin" },
];

export const sectionsFor = (role: Role) => SECTIONS.filter((section) => hasRole(role, section.role));
