import "./ui/theme.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter } from "react-router";
import { RouterProvider } from "react-router/dom";
import { routes } from "./app/routes.tsx";
import { liftCurtainWhenDrawn, takeHeadStart } from "./lib/head-start.ts";
import { queryClient } from "./lib/queries.ts";
import { followChosenOutput } from "./player/output.ts";

takeHeadStart();

// Dialogs add a style tag to lock scrolling, which the page's policy admits only with this nonce.
setNonce(document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "");

followChosenOutput();

// After the page has loaded, so that it takes no bandwidth from the first paint.
addEventListener("load", () => {
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});

const root = document.getElementById("root") as HTMLElement;
liftCurtainWhenDrawn(root);

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={createBrowserRouter(routes)} />
    </QueryClientProvider>
  </StrictMode>,
);
