// Firefox, WebKit and the C++ compiler take root to install. Someone without it can still run the other tests.

/** CI skips nothing that it could install, so that a pass there covers everything. */
export const maySkip = () => !process.env.CI && process.getuid?.() !== 0;

/**
 * The line that says why a program's tests are skipped, or `false` if they must run.
 * @param {unknown} found what the search for the program gave
 * @param {string} reason
 */
export const skipUnless = (found, reason) => !found && maySkip() && reason;
