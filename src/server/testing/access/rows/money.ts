import { REVENUE_SPLIT } from "../../../../contract/creators.ts";
import { AD, OFFER } from "../props/money.ts";
import { admin, anyone, on, owner, signedIn, the } from "../row.ts";

const purchase = { params: { reference: the.purchase } };
const agreement = {
  influencerName: "Ana Example",
  agreementDate: new Date().toISOString(),
  revenueSplit: REVENUE_SPLIT,
};

// biome-ignore format: one call per line reads as a table
export const moneyRows = {
  "GET /api/wallet": signedIn(),
  "GET /api/wallet/history": signedIn(),
  "GET /api/wallet/setup": signedIn(),
  "POST /api/wallet/purchases": signedIn({ body: { credits: 500 } }),
  "GET /api/wallet/purchases/:reference": owner(purchase),
  "POST /api/wallet/purchases/:reference/check": owner(purchase),
  "POST /api/wallet/debt/repay": signedIn(),
  "POST /api/wallet/account": signedIn({ gets: 409 }),
  "POST /api/wallet/account/check": signedIn(),
  "GET /api/wallet/payouts": signedIn(),
  "POST /api/wallet/payouts": signedIn({ body: { credits: 2_000 }, gets: 409 }),
  "PUT /api/wallet/guardian": signedIn({ body: { username: the.otherName }, gets: 409 }),
  "GET /api/wallet/wards": signedIn(),
  "PUT /api/wallet/wards/:id": owner(on(the.ward, { legalName: "Ana Example" })),
  "DELETE /api/wallet/wards/:id": owner({ ...on(the.ward), othersGet: 204, leaving: "GET /api/wallet/wards" }),
  "POST /api/webhooks/stripe": anyone({ body: {}, gets: 400 }),
  "POST /api/admin/credits": admin({ body: { userId: the.other, amount: 100, reason: "A prize" } }),
  "GET /api/admin/treasury": admin(),

  "POST /api/tips": signedIn({ body: { toUserId: the.other, amount: 100 }, spends: true }),
  "GET /api/users/:id/tip-terms": signedIn(),
  "GET /api/tips/settings": signedIn(),
  "PUT /api/tips/settings": signedIn({ body: { acceptsTips: true, minimum: 100 } }),

  "GET /api/influencers/agreement": signedIn(),
  "POST /api/influencers/agreement": signedIn({ body: agreement }),
  "GET /api/influencers/tickets": signedIn(),
  "PUT /api/influencers/tickets": owner({ needs: the.agreement, body: { price: 500 } }),
  "GET /api/influencers/clips": signedIn(),
  "GET /api/influencers/battles": signedIn(),
  "GET /api/influencers/earnings": signedIn(),
  "GET /api/influencers/earnings/chart": signedIn(),
  "GET /api/influencers/earnings/transactions": signedIn(),
  "GET /api/influencers/earnings/transactions.csv": signedIn(),
  "GET /api/partnerships": signedIn(),
  "POST /api/partnerships": signedIn({ body: { ...OFFER, username: the.otherName }, spends: true }),
  "POST /api/partnerships/:id/accept": owner(on(the.offerReceived)),
  "POST /api/partnerships/:id/decline": owner(on(the.offerReceived)),
  "POST /api/partnerships/:id/withdraw": owner(on(the.offerMade)),
  "POST /api/partnerships/:id/deliver": owner(on(the.offerAccepted, { postId: the.post })),
  "POST /api/partnerships/:id/release": owner(on(the.offerDelivered)),

  "GET /api/ads/active": anyone(),
  "POST /api/ads/interaction": anyone({ body: { adId: the.ad, interactionType: "impression" } }),
  "POST /api/ads/:id/click": anyone(),
  "DELETE /api/ads/:id/like": anyone(),
  "POST /api/ads": owner({ body: AD, spends: true }),
  "GET /api/ads/mine": signedIn(),
  "GET /api/ads/:id/report": owner(),
  "POST /api/ads/:id/pause": owner(),
  "POST /api/ads/:id/resume": owner(on(the.pausedAd)),
  "POST /api/ads/:id/end": owner(),
  "GET /api/admin/ads": admin(),
  "POST /api/admin/ads/:id/approve": admin(on(the.waitingAd)),
  "POST /api/admin/ads/:id/reject": admin(on(the.waitingAd, { reason: "Misleading" })),
};
