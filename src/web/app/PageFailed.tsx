import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/States.tsx";

/** Mostly a page whose code didn't arrive: the connection dropped, or the site was upgraded under this tab. */
export function PageFailed() {
  return (
    <div className="page my-auto max-w-xl py-10">
      <EmptyState
        as="h1"
        sticker="collision"
        title="This page didn't load"
        text="Check your connection, then try again."
      >
        <Button onClick={() => location.reload()}>Try again</Button>
      </EmptyState>
    </div>
  );
}
