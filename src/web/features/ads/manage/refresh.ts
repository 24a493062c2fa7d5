import { refresh } from "../../../lib/queries.ts";

/** After any change to an ad, which may also have moved credits. */
export const refreshAds = () => refresh("/api/ads", "/api/admin/ads", "/api/wallet");
