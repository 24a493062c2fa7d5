import { signAgreement, TEENAGER } from "../../../modules/payments/testing/people.ts";
import { the } from "../row.ts";
import { after, from } from "./making.ts";

export const AD = {
  brand: "Loop",
  title: "Shoes",
  targetUrl: "https://example.com/",
  budget: 500,
  mediaId: the.video,
};
export const OFFER = {
  kind: "sponsorship",
  title: "Shoes",
  brief: "Wear them",
  amount: 500,
};

export const moneyProps = {
  agreement: async (scene) => signAgreement(await scene.get("owner")),
  waitingAd: from("owner", "POST /api/ads", { body: AD, spends: true }),
  ad: after("waitingAd", ["admin", "POST /api/admin/ads/:id/approve"]),
  pausedAd: after("ad", ["owner", "POST /api/ads/:id/pause"]),
  offerMade: from("owner", "POST /api/partnerships", {
    body: { ...OFFER, username: the.otherName },
    spends: true,
  }),
  async offerReceived(scene) {
    await scene.get("agreement");
    return scene.act("other", "POST /api/partnerships", {
      body: { ...OFFER, username: the.ownerName },
      spends: true,
    });
  },
  offerAccepted: after("offerReceived", ["owner", "POST /api/partnerships/:id/accept"]),
  async offerDelivered(scene) {
    await signAgreement(await scene.get("other"));
    const accept = ["other", "POST /api/partnerships/:id/accept"];
    const deliver = ["other", "POST /api/partnerships/:id/deliver", { postId: the.otherPost }];
    return after("offerMade", accept, deliver)(scene);
  },
  async purchase(scene) {
    const { reference } = await scene.act("owner", "POST /api/wallet/purchases", { body: { credits: 500 } });
    return reference;
  },
  async ward(scene) {
    const teenager = await scene.site.user(TEENAGER);
    await teenager.put("/api/wallet/guardian", { username: await scene.get("ownerName") });
    return teenager;
  },
};
