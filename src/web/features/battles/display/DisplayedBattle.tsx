import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useParams } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { isNotFound } from "../../../lib/api.ts";
import { idInPath } from "../../../lib/ids.ts";
import { useLiveBattle } from "../queries.ts";

const RETRY_MS = 5_000;
const NO_SUCH_BATTLE = t("No battle has this address");

interface Props {
  children(battle: Battle): ReactNode;
}

export function Notice({ children }: { children: string }) {
  return <h1 className="stage display m-auto rounded-card px-8 py-6 text-center text-d2">{children}</h1>;
}

/** Nobody stands at a projector to press "Try again". */
export function useRetried<Data>({ data, error, errorUpdatedAt, refetch }: UseQueryResult<Data>) {
  const isMissing = isNotFound(error);
  const failedAt = data || isMissing ? 0 : errorUpdatedAt;

  useEffect(() => {
    if (!failedAt) return;
    const timer = setTimeout(refetch, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failedAt, refetch]);
  return { data, isMissing, hasFailed: failedAt > 0 };
}

/** A battle kept live. Until it has loaded, a notice says why, unless `isQuiet`. */
export function Followed({ id, isQuiet, children }: Props & { id: number; isQuiet?: boolean }) {
  const { data, isMissing, hasFailed } = useRetried(useLiveBattle(id));
  if (data) return children(data);
  if (isQuiet) return null;
  if (isMissing) return <Notice>{NO_SUCH_BATTLE}</Notice>;
  return <Notice>{hasFailed ? t("Can't reach the site. Trying again") : t("Loading the battle")}</Notice>;
}

/** The battle that the address names, kept live. */
export function DisplayedBattle({ children }: Props) {
  const id = idInPath(useParams().id);
  if (!id) return <Notice>{NO_SUCH_BATTLE}</Notice>;
  return <Followed id={id}>{children}</Followed>;
}
