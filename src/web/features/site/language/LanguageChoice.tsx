import { useMutation, useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { LANGUAGE_COOKIE, ownNameOf } from "../../../../contract/languages.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { currentLanguage } from "../../../../contract/words.ts";
import { api, reasonOf } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorPanel, Loaded, Skeleton } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";

const KEPT_SECONDS = 365 * DAY_SECONDS;

/** Choosing one reloads the page in it. */
export function LanguageChoice() {
  const me = useMe();
  const site = useQuery(apiQuery("GET /api/site"));
  const choose = useMutation({
    async mutationFn(language: string) {
      if (me?.admission === "admitted" && !me.isSuspended) await api("PATCH /api/me", { body: { language } });
      // not-text: a cookie
      const cookie = `${LANGUAGE_COOKIE}=${language}; Max-Age=${KEPT_SECONDS}; Path=/; SameSite=Lax`;
      // biome-ignore lint/suspicious/noDocumentCookie: Safari before 18.4 has no other way
      document.cookie = cookie;
      // Each language has its own copy of the app.
      location.reload();
    },
  });

  return (
    <>
      <Loaded query={site} skeleton={<Skeleton className="h-40 rounded-card" />}>
        {({ languages }) => (
          <div className="flex flex-col gap-2">
            {languages.map((language) => {
              const isCurrent = language === currentLanguage();
              return (
                <Button
                  key={language}
                  lang={language}
                  variant={isCurrent ? undefined : "soft"}
                  aria-pressed={isCurrent}
                  busy={choose.variables === language && !choose.isError}
                  onClick={() => choose.mutate(language)}
                >
                  {isCurrent && <Check />} {ownNameOf(language)}
                </Button>
              );
            })}
          </div>
        )}
      </Loaded>
      {choose.error && <ErrorPanel message={reasonOf(choose.error)} error={choose.error} />}
    </>
  );
}
