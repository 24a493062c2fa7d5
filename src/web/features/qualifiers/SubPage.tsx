import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { idInPath } from "../../lib/ids.ts";
import { tournamentPath } from "../../lib/paths.ts";
import { useFreshness } from "../../lib/push.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { NotFound } from "../../ui/NotFound.tsx";

interface SubPageProps {
  title: string;
  isNarrow?: boolean;
  children(id: number): ReactNode;
}

/** A page below a tournament's, kept fresh as that is. */
export function SubPage({ title, isNarrow, children }: SubPageProps) {
  const id = idInPath(useParams().id);
  useTitle(title);
  useFreshness(id ? `tournament:${id}` : null);
  if (!id) return <NotFound />;
  return (
    <div key={id} className={clsx("page flex flex-col gap-3 py-2 lg:gap-5 lg:py-7", isNarrow && "max-w-3xl")}>
      <header className="flex min-h-11 items-center justify-between gap-2">
        <h1 className="display text-d2">{title}</h1>
        <ButtonLink variant="soft" small to={tournamentPath({ id })}>
          {t("Tournament")}
        </ButtonLink>
      </header>
      {children(id)}
    </div>
  );
}
