// What the page uses although some supported browser lacks it, or has only part of it, and why that does no harm.
// The tests require each list to be exact, so an entry has to go when its last use does.

type Gaps = Record<string, string>;

const because = (reason: string, features: string): Gaps =>
  Object.fromEntries(features.split(/,\s+/).map((feature) => [feature, reason]));

export const STYLE_GAPS: Gaps = {
  "-webkit-tap-highlight-color": "a browser without it has no highlight to hide",
  "accent-color": "some browsers do not adjust the contrast of a control that has this colour",
  "break-after: avoid": "a printed heading may end a page",
  cursor: "iOS has no pointer to shape",
  orphans: "Firefox already breaks a page after any line",
  widows: "Firefox already breaks a page before any line",
  "print-color-adjust: exact": "the build adds the prefix that Chrome needs",
  "forced-color-adjust": "Safari forces no colours",
  "overscroll-behavior": "the page may scroll behind a dialog that is too short to scroll",
  "paint-order": "it fails only on HTML text, and the page uses it only in SVG",
  resize: "iOS has no handle to hide",
  "scrollbar-width": "the scroll bar has its usual width",
};

export const SOURCE_GAPS: Gaps = {
  ...because(
    "an iPhone has no Fullscreen API, so it is used only behind a check that it exists",
    "Document.exitFullscreen, DocumentOrShadowRoot.fullscreenElement, Element.requestFullscreen, fullscreenchange event",
  ),
  "CanvasTextDrawingStyles.font":
    "Safari leaves out the weight when the font is read, and the page only sets it",
  "CustomElementRegistry.get": "Safari lacks only customised built-in elements, and the page has none",
  "HTMLSelectElement.showPicker": "it is used only behind a check that it exists",
  "KeyboardEvent.code": "it is empty on Android, which matters only while two keys are down at once",
  "KeyboardEvent.isComposing":
    "in Safari it is false for the key that ends a composition, whose keyCode is 229",
  "beforeunload event": "iOS never sends it, and the app recovers from a reload that has lost its mark",
  devicePixelRatio: "Safari keeps it the same on a zoomed page, where the map is only less sharp",
  "wheel event": "iOS never sends it, and the map also zooms by pinching and with buttons",
};

/** A library has few types, so most of these are known by name alone, and some are only namesakes of a new API. */
export const LIBRARY_GAPS: Gaps = {
  "?.capture": "it is Lit's own",
  ...because("Lit tests for Trusted Types", "?.createPolicy, ?.emptyScript"),
  "?.alternate": "it is Acorn's own",
  "?.captureStackTrace": "fflate tests for it",
  "?.detached": "wasm-bindgen compares buffers where it is undefined",
  "?.inset": "it is PptxGenJS's own",
  "?.setStatus": "it is Emscripten's own",
  "Symbol.dispose": "wasm-bindgen tests for it",
  ...because("it is CodeMirror's own", "?.level, ?.phrases, ?.remote"),
  ...because(
    "CodeMirror tests for it",
    "?.EditContext, ?.getComposedRanges, ?.scheduling, Intl.Segmenter, requestIdleCallback",
  ),
  ...because(
    "CodeMirror uses it only with an EditContext",
    `?.editContext, ?.getTextFormats, ?.rangeStart, ?.underlineStyle, ?.underlineThickness, ?.updateCharacterBounds,
    ?.updateRangeEnd, ?.updateRangeStart, ?.updateSelectionBounds, ?.updateText`,
  ),
  ...because("CodeMirror uses it only with requestIdleCallback", "?.timeRemaining, cancelIdleCallback"),
  "?.isComposing": "CodeMirror also follows the events of a composition",
  "?.targetTouches": "CodeMirror reads it only from a touch",
  "scrollend event": "CodeMirror also listens for scroll",
};
