// Requests that the engine's tests share, in Node and in the browser.

export const GUARINI = "moves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";
export const GUARINI_LENGTH = 16;

/** Solvable, and far too deep for an uninformed search to finish. */
export const HOPELESS = "moves: step\nstart: .FED/CBA9/8765/4321\ngoal: 1234/5678/9ABC/DEF.";
