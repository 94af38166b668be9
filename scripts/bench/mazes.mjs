// Seeded square mazes of an even side, as rows of 1 for a wall and 0 for floor. Their ends are opposite corners.

const WAYS = [
  { down: -1, right: 0 },
  { down: 1, right: 0 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
];

/**
 * Numbers from 0 up to 1, by a linear congruential generator.
 * @param {number} seed
 */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * @param {number} side
 * @param {(row: number, column: number) => boolean} isWall
 */
function grid(side, isWall) {
  const indices = [...Array(side).keys()];
  /** @type {(row: number, column: number) => boolean} */
  const isEnd = (row, column) => row === column && (row === 0 || row === side - 1);
  return indices.map((row) => indices.map((column) => Number(isWall(row, column) && !isEnd(row, column))));
}

/**
 * A quarter of the cells are walls, so some of these have no route.
 * @param {number} side
 * @param {number} seed
 */
export function scattered(side, seed) {
  const random = randomFrom(seed);
  return grid(side, () => random() < 0.25);
}

/**
 * Winding corridors with one route between any two cells, dug depth first.
 * @param {number} side
 * @param {number} seed
 */
export function corridors(side, seed) {
  const random = randomFrom(seed);
  const last = side - 1;
  // Rooms are at even rows and columns, so the far corner needs a way in.
  const dug = new Set([`${last - 1},${last}`]);
  /** @type {(row: number, column: number) => { row: number, column: number, ways: typeof WAYS }} */
  const enter = (row, column) => {
    dug.add(`${row},${column}`);
    return { row, column, ways: [...WAYS] };
  };
  // The path is a list, since recursion would overflow the stack in a large maze.
  const path = [enter(0, 0)];
  for (let here = path.at(-1); here; here = path.at(-1)) {
    const { row, column, ways } = here;
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    for (const { down, right } of ways.splice(Math.floor(random() * ways.length), 1)) {
      /** @type {[number, number]} */
      const room = [row + 2 * down, column + 2 * right];
      if (Math.min(...room) < 0 || Math.max(...room) > last || dug.has(`${room}`)) continue;
      dug.add(`${row + down},${column + right}`);
      path.push(enter(...room));
    }
  }
  return grid(side, (row, column) => !dug.has(`${row},${column}`));
}

/** @param {number[][]} walls */
export function puzzleText(walls) {
  const bare = walls.map((row) => row.map((wall) => (wall ? "#" : ".")).join("")).join("\n");
  return `moves: step\nstart:\nA${bare.slice(1)}\ngoal:\n${bare.slice(0, -1)}A\n`;
}
