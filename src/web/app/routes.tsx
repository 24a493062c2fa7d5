import type { RouteObject } from "react-router";
import { noSuchPage, serverLoader } from "../lib/loader.ts";
import { NotFound } from "../ui/NotFound.tsx";
import { FEATURES } from "./features.ts";
import { ADMIN_SECTIONS } from "./navigation.ts";
import { PageFailed } from "./PageFailed.tsx";
import { Shell } from "./Shell.tsx";

const pages: RouteObject[] = [
  ...FEATURES.flatMap((feature) => feature.pages ?? []),
  {
    lazy: async () => ({ Component: (await import("./AdminLayout.tsx")).AdminLayout }),
    children: ADMIN_SECTIONS.map(({ page }) => page),
  },
  {
    path: "*",
    Component: NotFound,
    handle: { isServed: true },
    loader: serverLoader(() => Promise.reject(noSuchPage())),
  },
];

const displays = FEATURES.flatMap((feature) => feature.displays ?? []);

export const routes: RouteObject[] = [
  { ErrorBoundary: PageFailed, hydrateFallbackElement: <div />, children: displays },
  {
    Component: Shell,
    children: [
      {
        ErrorBoundary: PageFailed,
        // The styles show the loading mark for as long as this is there.
        hydrateFallbackElement: <div data-opening />,
        children: pages,
      },
    ],
  },
];
