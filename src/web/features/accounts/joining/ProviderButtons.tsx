import { useMutation, useQuery } from "@tanstack/react-query";
import type { ProviderId } from "../../../../contract/joining.ts";
import { t } from "../../../../contract/words.ts";
import { api, reasonOf } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { leaveFor } from "./trip.ts";

export function ProviderButtons() {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const start = useMutation({
    mutationFn: (provider: ProviderId) =>
      api("POST /api/auth/providers/:provider/start", { params: { provider } }),
    onSuccess: (page) => leaveFor(page),
  });

  if (!site?.providers.length) return null;
  return (
    <div className="flex flex-col gap-2 border-b border-line pb-4">
      {site.providers.map(({ id, name }) => (
        <Button
          key={id}
          variant="soft"
          busy={start.isPending && start.variables === id}
          onClick={() => start.mutate(id)}
        >
          {t("Continue with {name}", { name })}
        </Button>
      ))}
      {start.error && <ErrorPanel message={reasonOf(start.error)} />}
    </div>
  );
}
