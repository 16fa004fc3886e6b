// The record of both searches. In the playground it is part of the full build.
export type { BreadthMoment, DepthMoment, Fate, Method, Tree, Try } from "#trace";
export { Trace } from "#trace";
