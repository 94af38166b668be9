export type * from "../../generated/fewest.js";
export type { AnySetup as AnyBoard, GraphSetup as Graph, Setup as Board } from "../../generated/fewest.js";
