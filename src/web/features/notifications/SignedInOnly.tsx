import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { EmptyState, Skeleton } from "../../ui/States.tsx";
import { signInRequest, useMe } from "../accounts/session.ts";

interface SignedInOnlyProps {
  sticker: string;
  title: string;
  /** What a guest is missing, in one sentence. */
  text: string;
  children: ReactNode;
}

/** A page for its owner alone. A guest is invited to sign in, and stays at the same address. */
export function SignedInOnly({ children, ...invitation }: SignedInOnlyProps) {
  const me = useMe();
  if (me) return children;
  return (
    <div className="page flex flex-1 flex-col py-4 lg:py-8">
      {me === undefined ? (
        <Skeleton className="flex-1 rounded-card" />
      ) : (
        <EmptyState as="h1" className="flex-1" {...invitation}>
          <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>Sign in</Button>
        </EmptyState>
      )}
    </div>
  );
}
