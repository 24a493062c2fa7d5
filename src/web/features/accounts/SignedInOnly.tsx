import { type ComponentProps, Fragment, type ReactNode } from "react";
import { Skeleton } from "../../ui/States.tsx";
import { SignInPrompt } from "./SignInPrompt.tsx";
import { useMe } from "./session.ts";

/** A page for its owner alone. A guest is invited to sign in, and stays at the same address. */
export function SignedInOnly({
  children,
  ...prompt
}: ComponentProps<typeof SignInPrompt> & { children: ReactNode }) {
  const me = useMe();
  if (me === undefined) return <Skeleton className="flex-1" />;
  // The key keeps one person's drafts from the next who signs in.
  return me ? <Fragment key={me.id}>{children}</Fragment> : <SignInPrompt {...prompt} />;
}
