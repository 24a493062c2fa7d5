import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { EmptyPage } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { DeletionCard } from "./DeletionCard.tsx";
import { ExportCard } from "./ExportCard.tsx";

function Farewell() {
  return (
    <EmptyPage
      role="status"
      sticker="balloon"
      title={t("Your account is deleted")}
      text={t("You are signed out everywhere. You can still watch as a guest.")}
    >
      <ButtonLink to="/">{t("Go home")}</ButtonLink>
    </EmptyPage>
  );
}

export function YourDataPage() {
  useTitle(t("Your data"));
  const [isGone, setIsGone] = useState(false);
  if (isGone) return <Farewell />;

  return (
    <SignedInOnly
      sticker="locked"
      title={t("Your data")}
      text={t("Sign in to download your data or delete your account.")}
    >
      <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:gap-6 lg:py-7">
        <h1 className="display text-d2 lg:text-d3">{t("Your data")}</h1>
        <ExportCard />
        <DeletionCard onDeleted={() => setIsGone(true)} />
      </div>
    </SignedInOnly>
  );
}
