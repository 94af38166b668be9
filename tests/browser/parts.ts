// Every CSS selector that the tests use to find something in the page. Each stands for a part of a
// drawing, or for an element that has no role and no name. Find anything else by role: see page.ts.

import type { Locator, Page } from "@playwright/test";

export const SELECTORS = {
  // The frame and its areas.
  frame: ".frame",
  frameNotice: ".frame > .notice",
  presentingBar: ".frame.presenting .bar",
  layout: ".layout",
  stage: ".stage",
  modeAreas: ".lead, .stage, .panel",
  title: ".heading .title",
  goalThumbnail: ".heading .goal",
  transport: ".transport",
  playButtons: ".moves-bar",
  menu: ".frame .menu.more",
  menuButton: ".frame .menu.more > summary",
  headerMenu: "header .menu",
  headerMenuButton: "header .menu summary",
  foldedSections: "details:not(.menu, [open]) > summary",
  dialogTabs: ".dialog-tools button",
  tabButtons: ".tabs button",
  modeButtons: ".bar button, .panel button, .stage button",
  importReport: ".report",
  themed: "[data-theme]",
  toast: ".toast",
  dialogBody: ".dialog-body",
  rule: ".heading .muted",
  cardTitles: ".opener",
  cardLevels: ".level",
  qrCode: ".qr",
  modeTabs: ".top > .tabs",
  boardButtons: ".board-list button",
  searchMenus: ".pickers select",
  chosenSearch: ".pickers select:not(:has([value=steps])) option:checked",
  waysToPlay: ".grip, .histogram button",

  // Answers and progress.
  verdict: ".verdict",
  headline: ".verdict .headline",
  working: ".working",
  cheaperRoute: ".better",
  solutionMoves: ".layout.watch .moves button",
  solutionMoveNumbers: ".layout.watch .moves .ordinal",
  moveList: ".moves",
  countingTotals: ".countings b",
  tileNumbers: ".moves .tile-number",

  // The drawing of a board.
  board: ".board",
  stageBoard: ".stage .board",
  squares: ".square",
  edges: ".stage .edge",
  coordinates: ".coordinates text",
  pieces: ".piece",
  piecesAtHome: ".stage .piece.home",
  dottedPieces: ".stage .piece:has(.stray-dot)",
  faceAtHome: ".stage .piece.home .face",
  faceAway: ".stage .piece:not(.home) .face",
  whitePieceShapes: ".stage .piece.white :is(path, rect)",
  blackPieceShapes: ".stage .piece.black :is(path, rect)",
  vacancies: ".stage .vacancy",
  movingPiece: ".flight",
  arrows: ".arrow",
  illegalArrows: ".arrow.illegal",
  trailArrows: ".stage .arrow.trail",
  lastMoveSquares: ".stage .highlight.last",
  blamedOnBoard: ".stage .wrong",
  blamedInGoal: ".goal .wrong",
  rings: ".stage .ring",
  badges: ".badge",
  stageBadges: ".stage .badge",
  pieceBadges: ".stage .board > .picture .badge",
  routes: ".route",
  routeDots: ".route circle",
  cheapestWay: ".stage .way.best",
  cellNumbers: ".stage .cell-number",

  // Draw.
  puzzleText: ".panel > .fold",
  puzzleTextButton: ".panel > .fold > summary",
  mazeEditor: ".one-grid",
  closeUp: ".close-up",
  graphSheet: ".graph.drawn-on",
  countsDiffer: ".balance.mismatch",

  // Play.
  tally: ".tally",
  advice: ".advice",
  gradedMoves: ".badge.option",
  closerMoves: ".option.closer",
  space: ".space",
  histogram: ".histogram",
  dealRow: ".deal",

  // Search and Quiz.
  sentence: ".sentence",
  leadSentence: ".lead .sentence",
  panelSentence: ".panel .sentence",
  solvedSentence: ".sentence.solved",
  unprovedSentence: ".sentence.unproved",
  method: ".method",
  sumOfBadges: ".share-sum",
  layerBars: ".layers > div",
  layerCounts: ".layers b",
  strip: ".strip",
  passes: ".passes",
  gaugeTrack: ".gauge .track",
  tree: ".tree",
  treeNodes: ".tree .vertex",
  treeNodeOutlines: ".vertex .halo",
  duel: ".duel",
  pairingTotals: ".total",
  currentCodeLine: ".listing [aria-current]",
  litBits: ".lit",
  pointedBits: ".pointed",
  quizOptions: ".options button",

  // The map.
  paintedMap: "canvas[data-painted]",
  dotCard: ".dot-card",
  dotTree: ".dot-tree",
  zoomButtons: ".map-zoom",
  mapActions: ".map-actions .button",
  trailMap: ".trail-map",
  zoomedMap: ".zoomed",

  // Compare, Audit and Trace.
  finishedTrials: "[aria-busy=false] .trials",
  chartLines: "polyline",
  sideFacts: ".side-facts",
  sideBoards: ".side .board",
  audit: ".audit",
  auditPlot: ".audit-plot svg",
  dominance: ".dominance",
  overestimates: ".over",
  auditKey: ".audit-plot figcaption",
  auditFindings: ".audit-card :is(.headline, .finding)",
  freshAuditHeadlines: ".audit-side:not(.stale) .headline",
  counterexamples: ".example .finding",
  faultyLine: ".faulty-line",
  tracedPositions: "td.position",

  // Figures.
  figureMethod: ".figure-name strong",
  figureTitle: ".figure-title",
  figureCaption: ".figure-caption .sentence",
  figureBoard: ".figure-picture > .board",
  figureSearchBoard: ".pointable > .board",
  figureBlockFaces: ".figure-picture > .board .top-face",
  figureBox: ".figure-box > div",
  figureRows: "figure > *, .figure-bar",
  figureContents: ".board, .chart, canvas, .button, .counter",
  figurePicture: ":is(.figure-picture, .stage) > :not(.goal)",
  figureTrouble: ".working, .problem, .figure-box .notice",

  // Lessons.
  lessonSections: ".lesson section h3",
  slide: ".slide",
  slideNumber: ".presenter .place",
  slideWords: ".slide .words",

  // Worksheets.
  worksheet: ".worksheet",
  sheets: ".sheet-paper",
  sheetItems: ".sheet-item",
  roomForAnswers: ".sheet-room",
  answerKey: ".sheet-key",
  keyMoves: ".sheet-moves",
  sheetBoards: ".sheet-board",
  sheetCards: ".sheet-cards > div",
  sheetCosts: ".sheet-diagram .cost",
  unsplit: ".sheet-board, .sheet-cards > div, .sheet-room, .sheet-table tbody tr",
};

/** A finder for each selector. For example, `part.verdict(dialog)` is the verdict in that dialog. */
export const part = Object.fromEntries(
  Object.entries(SELECTORS).map(([name, selector]) => [name, (scope) => scope.locator(selector)]),
) as Record<keyof typeof SELECTORS, (scope: Page | Locator) => Locator>;

/** A verdict that has the icon and the colour of one kind, such as `proved` or `impossible`. */
export const verdictOfKind = (scope: Page | Locator, kind: string) => scope.locator(`.verdict.${kind}`);

/** The path that colours one kind of cell in a maze's search, such as `explored` or `frontier`. */
export const flood = (scope: Page | Locator, kind: string) => scope.locator(`path.flood.${kind}`);
