import { useTitle } from "../lib/title.ts";
import { ButtonLink } from "./Button.tsx";
import { EmptyState } from "./States.tsx";

export function NotFound() {
  useTitle("Page not found");
  return (
    <div className="page my-auto max-w-xl py-10">
      <EmptyState
        as="h1"
        sticker="compass"
        title="404 Page Not Found"
        text="Did you forget to add the page to the router?"
      >
        <ButtonLink to="/">Go home</ButtonLink>
      </EmptyState>
    </div>
  );
}
