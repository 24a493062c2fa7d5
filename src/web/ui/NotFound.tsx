import { t } from "../../contract/words.ts";
import { useTitle } from "../lib/title.ts";
import { ButtonLink } from "./Button.tsx";
import { EmptyPage } from "./States.tsx";

export function NotFound() {
  useTitle(t("Page not found"));
  return (
    <EmptyPage
      sticker="compass"
      title={t("404 Page Not Found")}
      text={t("Did you forget to add the page to the router?")}
    >
      <ButtonLink to="/">{t("Go home")}</ButtonLink>
    </EmptyPage>
  );
}
