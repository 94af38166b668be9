// Small levels, and how a user finds things on them. The tests in tests/dom use these too.

/** The box goes right twice. One push up, or a third to the right, loses it. */
export const ROOM = "rules: sokoban\nlevel:\n########\n#------#\n#@-$-.-#\n#------#\n########\n";
export const DOTS = "rules: dots\nlevel:\n#######\n#.-P-.#\n#-###-#\n#----.#\n#######\n";

export const holding = (page, thing: string) =>
  page.getByRole("gridcell", { name: new RegExp(`^\\w+, ${thing}`) });
