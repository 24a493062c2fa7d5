import { useEffect, useEffectEvent } from "react";
import { useLocation } from "react-router";
import { currentLanguage } from "../../../../contract/words.ts";
import { useMe } from "../../accounts/index.ts";

/** After a sign-in the page may be in another language than the account. It changes on the next page, where nothing is half done. */
export function useOwnLanguage(): void {
  const chosen = useMe()?.language;
  const { pathname } = useLocation();
  const catchUp = useEffectEvent(
    () => chosen && chosen !== currentLanguage() && import.meta.env.PROD && location.reload(),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: leaving a page is the moment for it
  useEffect(() => () => void catchUp(), [pathname]);
}
