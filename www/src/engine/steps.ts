// The engine numbers a search's steps in 32 bits. Links, attributes and sums know no such limit.

import type { Request } from "./types";

/** As far as a step can be numbered. */
export const THE_END = 2 ** 32 - 1;

/** A step past the end of a search means its end, and so does a step past all that can be numbered. */
export function withStepInRange(request: Request): Request {
  if (!("trace" in request)) return request;
  return { trace: { ...request.trace, step: Math.min(request.trace.step, THE_END) } };
}
