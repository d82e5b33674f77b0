declare module 'edmonds-blossom-fixed' {
  /** A matching of the greatest weight: each vertex's mate, or -1. Edges are `[vertex, vertex, weight]`. */
  export default function blossom(edges: [number, number, number][], maxCardinality?: boolean): number[];
}
