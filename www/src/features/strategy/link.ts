/** A method as the keys of a link. */

import type { LinkKeys } from "../../core/link";
import type { Method } from "../../core/state";
import { switchesOf, variantOf } from "../../engine/catalogue";

export function methodKeys(method: Method): LinkKeys {
  const { algorithm, heuristic, weight, ties } = method;
  return { algorithm, heuristic, weight: weight?.toString(), variant: variantOf(method), ties };
}

export function methodIn({ algorithm, heuristic, weight, variant, ties }: LinkKeys): Method {
  return {
    algorithm: algorithm || undefined,
    heuristic: heuristic || undefined,
    weight: weight ? Number(weight) : undefined,
    ties: ties || undefined,
    ...switchesOf(variant),
  };
}
