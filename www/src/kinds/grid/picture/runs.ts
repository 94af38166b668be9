/**
 * A large maze has too many cells for an element each, so all the cells of one kind are one path, made of runs along
 * the rows. A step of a search then changes a few attributes, whatever the size of the maze.
 */

/** For each kind that some cell has, but for `unwanted`, the outline of its cells. Neighbours in a row make one rectangle. */
export function runsOf<Kind>(rows: readonly ArrayLike<Kind>[], unwanted?: Kind): Map<Kind, string> {
  const paths = new Map<Kind, string>();
  rows.forEach((line, row) => {
    let first = 0;
    for (let end = 1; end <= line.length; end++) {
      if (end < line.length && line[end] === line[first]) continue;
      const kind = line[first] as Kind;
      const width = (end - first) * 100;
      if (kind !== unwanted)
        paths.set(kind, `${paths.get(kind) ?? ""}M${first * 100} ${row * 100}h${width}v100h${-width}z`);
      first = end;
    }
  });
  return paths;
}
