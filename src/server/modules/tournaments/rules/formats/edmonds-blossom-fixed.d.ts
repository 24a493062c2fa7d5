declare module "edmonds-blossom-fixed" {
  /** A matching of the greatest weight: for each vertex, its mate or -1. */
  export default function blossom(edges: [number, number, number][], maxCardinality: boolean): number[];
}
