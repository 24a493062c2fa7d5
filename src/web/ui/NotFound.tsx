import { useTitle } from "../lib/title.ts";
import { ButtonLink } from "./Button.tsx";
import { EmptyPage } from "./States.tsx";

export function NotFound() {
  useTitle("Page not found");
  return (
    <EmptyPage
      sticker="compass"
      title="404 Page Not Found"
      text="Did you forget to add the page to the router?"
    >
      <ButtonLink to="/">Go home</ButtonLink>
    </EmptyPage>
  );
}
