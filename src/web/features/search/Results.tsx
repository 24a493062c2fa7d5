import { X } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";

interface ResultsProps {
  title: string;
  /** Where "Clear" leads, if something narrows the list. */
  clearTo?: string;
  children: ReactNode;
}

export function Results({ title, clearTo, children }: ResultsProps) {
  const clear = clearTo && (
    <ButtonLink to={clearTo} variant="soft" small>
      <X /> {t("Clear")}
    </ButtonLink>
  );
  return (
    // The title may hold a long word that someone typed.
    <div className="wrap-anywhere">
      <Section title={title} action={clear}>
        {children}
      </Section>
    </div>
  );
}
