// Which of the optional features this site has switched on.
import { createContext, type ReactNode, use } from "react";
import { type FeatureName, PRESETS } from "../../contract/features.ts";
import { apiQuery, queryClient } from "./queries.ts";

export const SiteFeatures = createContext(PRESETS.everything);

export const useFeatures = () => use(SiteFeatures);

/** For a handler. A component takes `useFeatures`. */
export const hasFeature = (name: FeatureName) =>
  queryClient.getQueryData(apiQuery("GET /api/site").queryKey)?.features[name] !== false;

/** Not for a field that holds a value: a form that is open at the switch must still let it be taken out. */
export function IfOn({ feature, children }: { feature: FeatureName; children: ReactNode }) {
  return useFeatures()[feature] && children;
}
