import { afterAll, beforeAll } from "vitest";
import { useSite } from "../../../testing/index.ts";
import { FakeStripe } from "./fake-stripe.ts";

/** A site for one test file, with a fake Stripe behind it. */
export async function useStripeSite(env = {}) {
  const stripe = await FakeStripe.start();
  afterAll(() => stripe.stop());
  const site = useSite({ env: { ...stripe.env, ...env } });
  beforeAll(() => {
    stripe.siteUrl = site.url;
  });
  return { site, stripe };
}
