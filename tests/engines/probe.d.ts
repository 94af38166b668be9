/** What `probe.mjs` adds to each page. */
interface Probe {
  /** The uncaught errors, and those written to the console. */
  errors: string[];
  workerAnswered: boolean;
  /** Whether a piece has been seen between two cells. */
  sawFlight?: boolean;
  /** The files that the page has handed to the user, and that no test has taken yet. */
  downloads: { name: string; address: string }[];
  /** Finds every match, through all shadow roots. */
  query(selector: string, root?: ParentNode): Element[];
  isVisible(element: Element): boolean;
}

declare var probe: Probe;
