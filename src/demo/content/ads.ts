// Every brand is invented, and every link leads to a page of this site.
import type { NewAd } from "../../contract/api/ads.ts";
import type { ClipName } from "./clips.ts";
import type { PhotoName } from "./photos-and-sounds.ts";

export interface SampleAd
  extends Pick<NewAd, "brand" | "title" | "description" | "callToAction" | "targetUrl"> {
  /** Its owner is the advertiser. */
  file: ClipName | PhotoName;
  awaitsReview?: true;
}

// biome-ignore format: one ad per line reads as a table
export const ADS: SampleAd[] = [
  { file: "disco", brand: "Kickloop", title: "Shoes that keep time", description: "Soles made for spins and slides.", callToAction: "See them", targetUrl: "/arena/dance" },
  { file: "coffee", brand: "Slowpour Club", title: "Take the long morning", description: "Small roasts for late starts.", callToAction: "Learn More", targetUrl: "/explore" },
  { file: "guitar", brand: "Fuzzwren Amps", title: "Wake the whole street", description: "Garage sound in a lunchbox.", callToAction: "Listen", targetUrl: "/arena/musician" },
  { file: "doughnuts", brand: "Glazeworth", title: "A dozen good ideas", description: "Glazed at dawn, gone by ten.", callToAction: "Take a look", targetUrl: "/arena/baking" },
  { file: "camera", brand: "Grainhaus Film", title: "Shoot your next entry", description: "Old cameras, ready to roll.", callToAction: "Start now", targetUrl: "/battles" },
  { file: "desk", brand: "Nightbuild Desks", title: "One more round", description: "A desk for the long session.", callToAction: "See the top", targetUrl: "/leaderboard", awaitsReview: true },
];
