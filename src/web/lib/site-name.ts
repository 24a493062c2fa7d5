import { DEFAULT_SITE_NAME } from "../../contract/site.ts";
import { servedFacts } from "./hydration.ts";
import { createStore } from "./store.ts";

const inPage = () => document.querySelector<HTMLMetaElement>("meta[name=application-name]")?.content;
const latest = createStore<string | null>(null);
const current = () => servedFacts()?.siteName ?? latest.get() ?? inPage() ?? DEFAULT_SITE_NAME;

/** It comes with the page, so the first paint has it. The shell keeps it up to date. */
export const siteName = { get: current, set: latest.set, use: () => latest.use() ?? current() };

/** One of the product's own phrases, on a site that may go by another name. */
export const withSiteName = (phrase: string) => phrase.replace(DEFAULT_SITE_NAME, current);
