import { DEFAULT_SITE_NAME } from "../../contract/site.ts";
import { createStore } from "./store.ts";

const served = document.querySelector<HTMLMetaElement>("meta[name=application-name]")?.content;

/** It comes with the page, so the first paint has it. The shell keeps it up to date. */
export const siteName = createStore(served ?? DEFAULT_SITE_NAME);

/** One of the product's own phrases, on a site that may go by another name. */
export const withSiteName = (phrase: string) => phrase.replace(DEFAULT_SITE_NAME, () => siteName.get());
