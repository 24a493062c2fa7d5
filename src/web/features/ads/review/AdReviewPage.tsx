import { useTitle } from "../../../lib/title.ts";
import { SignedInOnly } from "../../accounts/SignedInOnly.tsx";
import { AdQueue } from "./AdQueue.tsx";

export function AdReviewPage() {
  useTitle("Ad review");
  return (
    <SignedInOnly sticker="locked" title="Ad review" text="Sign in as an admin to approve or reject ads.">
      <div className="page flex max-w-4xl flex-col gap-4 py-5 lg:py-8">
        <h1 className="display text-d2 lg:text-d3">Ad review</h1>
        <AdQueue />
      </div>
    </SignedInOnly>
  );
}
