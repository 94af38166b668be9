export type * from "../../generated/fewest.js";
export type { Setup as Board } from "../../generated/fewest.js";
