interface Window {
  /** Every match, through all shadow roots. */
  queryDeep(selector: string): Element[];
}
