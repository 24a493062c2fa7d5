import type { ComponentProps, ReactNode } from "react";
import { useTitle } from "../lib/title.ts";
import { ContestTabs } from "./ContestTabs.tsx";
import { PageHeader } from "./PageHeader.tsx";

interface ContestsPageProps extends Pick<ComponentProps<typeof PageHeader>, "title" | "text"> {
  /** Stands beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** A list of one kind of contest, under the tabs that lead to the others. */
export function ContestsPage({ title, text, action, children }: ContestsPageProps) {
  useTitle(title);
  return (
    <>
      <ContestTabs />
      <div className="page flex flex-col gap-5 pt-2 pb-8 lg:gap-7">
        <PageHeader title={title} text={text}>
          {action}
        </PageHeader>
        {children}
      </div>
    </>
  );
}
