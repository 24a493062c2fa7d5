import { House } from "lucide-react";
import { type Feature, served } from "../../lib/feature.tsx";

export const homePages: Feature = {
  pages: [served("/", "HomePage", () => import("./HomePage.tsx"))],
  navigation: [
    {
      to: "/",
      label: "Home",
      icon: House,
      order: { desktop: 10, phone: 10 },
      covers: (pathname) => pathname === "/",
    },
  ],
};
