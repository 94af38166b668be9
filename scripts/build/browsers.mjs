// The oldest browsers that the page supports. The build's targets and the tests' checks all follow from this list.

/** By the names that browser-compat data gives them. */
export const OLDEST = {
  chrome: "109",
  chrome_android: "109",
  firefox: "115",
  safari: "16.4",
  safari_ios: "16.4",
};

/** Neither esbuild nor Lightning CSS tells Chrome on Android from Chrome on a desktop. */
export const SCRIPT_TARGETS = [
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
];

/**
 * A version as one number that sorts, with a byte for each part, which is how Lightning CSS takes it.
 * @param {string} version
 */
export function versionNumber(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}

export const STYLE_TARGETS = {
  chrome: versionNumber(OLDEST.chrome),
  firefox: versionNumber(OLDEST.firefox),
  safari: versionNumber(OLDEST.safari),
  ios_saf: versionNumber(OLDEST.safari_ios),
};
