/** What the reader has chosen in Audit. */
export interface AuditChoices {
  /** The heuristic that is laid over the one in Search. */
  readonly rival?: string | undefined;
}

declare module "../../core/state" {
  interface Choices {
    readonly audit: AuditChoices;
  }
}
