// The ffmpeg filters that turn HLG or PQ into standard range.

/** HDR's white paper. */
const WHITE_NITS = 203;
/** Light above this share of white is squeezed into what range is left. */
const KNEE = 0.5;

/** A signal, in ffmpeg's variable 0, as nits. The constants are ITU-R BT.2100's. */
const PQ_NITS =
  "st(0,pow(ld(0),1/78.84375));10000*pow(max(ld(0)-0.8359375,0)/(18.8515625-18.6875*ld(0)),1/0.15930176)";
const HLG_NITS =
  "1000*pow(if(lte(ld(0),0.5),ld(0)*ld(0)/3,(exp((ld(0)-0.55991073)/0.17883277)+0.28466892)/12),1.2)";

/** Linear light in BT.709's primaries, from BT.2020's or P3's. */
const FROM_BT2020 =
  "rr=1.6605:rg=-0.5876:rb=-0.0728:gr=-0.1246:gg=1.1329:gb=-0.0083:br=-0.0182:bg=-0.1006:bb=1.1187";
const FROM_P3 = "rr=1.2249:rg=-0.2249:gr=-0.0421:gg=1.0421:br=-0.0196:bg=-0.0786:bb=1.0983";

/** Passes each channel's level, from 0 to 1 in variable 0, through an expression. */
function curve(expression: string): string {
  // It fills a table of 65,536 levels whatever the depth, so those that can't occur are skipped.
  const level = `'if(gt(val,maxval),0,st(0,val/maxval);maxval*(${expression}))'`;
  return `lutrgb=r=${level}:g=${level}:b=${level}`;
}

/** Nits as a share of the display's light. */
const squeezed = (nits: string) =>
  `st(1,(${nits})/${WHITE_NITS});if(lte(ld(1),${KNEE}),ld(1),1-${(1 - KNEE) ** 2}/(ld(1)+${1 - 2 * KNEE}))`;

const forDisplay = (light: string) => `pow((${light}),1/2.4)`;

/** From filters that every build has. `scale` can do it since ffmpeg 8, but takes many seconds to start. */
function withCurves(transfer: string, primaries: string): string[] {
  const nits = transfer === "smpte2084" ? PQ_NITS : HLG_NITS;
  return [
    "scale=in_color_matrix=bt2020:in_range=tv:flags=accurate_rnd+full_chroma_int",
    "format=gbrp16le",
    curve(squeezed(nits)),
    `colorchannelmixer=${primaries === "bt2020" ? FROM_BT2020 : FROM_P3}`,
    curve(forDisplay("ld(0)")),
    "scale=out_color_matrix=bt709:out_range=tv",
    "format=yuv420p",
  ];
}

/** Takes 10-bit video in BT.2020's matrix. Homebrew's and conda-forge's builds have no zscale. */
export function toneMapping(transfer: string, primaries: string, hasZscale: boolean): string[] {
  if (!hasZscale) return withCurves(transfer, primaries);
  // By way of PQ, so that a table of levels can do what `tonemap` would work out for every pixel.
  return [
    `zscale=tin=${transfer}:pin=${primaries}:min=bt2020nc:rin=tv:t=smpte2084:p=bt709:npl=${WHITE_NITS}`,
    "format=gbrp12le",
    curve(forDisplay(squeezed(PQ_NITS))),
    "zscale=tin=bt709:t=bt709:m=bt709:r=tv",
  ];
}
