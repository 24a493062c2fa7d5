// Who the samples are, and who knows whom.
import type { CastName } from "./cast.ts";

export const BIOS: Record<CastName, string> = {
  sam: "Dancer, home cook, sore winner. Challenge me.",
  val: "Here to judge. I watch both clips to the end.",
  ada: "I run this site and its Friday finals.",
  maya: "Salsa since I was six. The last spin is always the best one.",
  theo: "Disco never left. Teaching on Tuesdays.",
  rosa: "Low and slow, over applewood.",
  dre: "If it fits on a grill, it goes on the grill.",
  finn: "Six strings against the machines.",
  amira: "Layer cakes and strong opinions about butter.",
  ivy: "Alto. Sings in stairwells for the reverb.",
  zuri: "Cartwheels, handstands and the odd bruise.",
  leo: "Trick shots. Only the one that went in gets posted.",
  kai: "I hold the camera. Biscuit does the rest.",
  juno: "I sew what I can't afford, and paint what I can't sew.",
  nia: "Stage kid. Will cry on cue for votes.",
  raj: "Dinner in fifteen minutes, most nights.",
  otis: "Tenor sax, late sets.",
  elena: "Fresh pasta, no shortcuts.",
  milo: "Now you see it.",
  priya: "Speedruns and co-op. No cheats, ever.",
  bot: "A bot. It keeps perfect time and has no feelings about losing.",
};

type Ties = Partial<Record<CastName, CastName[]>>;

export const FRIENDS: Ties = {
  sam: ["zuri", "leo", "amira", "finn", "maya", "val", "theo"],
  val: ["ivy", "nia", "zuri", "kai"],
  ada: ["maya", "dre", "otis"],
  maya: ["theo", "zuri", "nia", "juno"],
  zuri: ["leo", "nia", "kai"],
  amira: ["raj", "elena", "rosa", "juno"],
  dre: ["rosa", "raj", "leo"],
  finn: ["otis", "ivy", "priya"],
  milo: ["leo", "priya", "nia"],
};

/** Who is waiting for whose answer. */
export const REQUESTS_TO: Ties = { sam: ["nia", "raj"], val: ["leo"], ada: ["juno"] };

export const FOLLOWERS_OF: Ties = {
  sam: ["nia", "raj", "ivy", "zuri", "leo", "val", "theo", "amira", "milo"],
  val: ["sam", "ivy", "kai"],
  ada: ["maya", "dre", "val"],
  maya: ["sam", "val", "ada", "theo", "zuri", "nia", "juno", "ivy", "kai", "leo", "milo", "priya"],
  dre: ["sam", "val", "rosa", "raj", "elena", "leo", "amira", "ada"],
  amira: ["sam", "raj", "elena", "rosa", "juno", "ivy", "nia"],
  finn: ["otis", "ivy", "priya", "theo", "leo", "kai"],
  kai: ["sam", "val", "zuri", "nia", "juno", "ivy", "theo", "rosa", "milo", "ada"],
  juno: ["maya", "nia", "amira", "ivy", "priya"],
  zuri: ["sam", "leo", "val", "maya"],
  raj: ["sam", "elena", "dre"],
  theo: ["maya", "zuri"],
  rosa: ["dre", "amira"],
  ivy: ["val", "finn", "otis"],
};

/** In days from the first start. The rest keep a birthday that is months away. */
export const BIRTHDAYS_IN: Partial<Record<CastName, number>> = { zuri: 0, finn: 3, ivy: 2, maya: 5 };
