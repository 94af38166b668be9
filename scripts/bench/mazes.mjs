// Seeded mazes of the largest size, as rows of 1 for a wall and 0 for floor. Their ends are opposite corners.

export const SIDE = 64;
const LAST = SIDE - 1;

/**
 * Numbers from 0 up to 1, by a linear congruential generator.
 * @param {number} seed
 */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @param {(row: number, column: number) => boolean} isWall */
function grid(isWall) {
  const indices = [...Array(SIDE).keys()];
  /** @type {(row: number, column: number) => boolean} */
  const isEnd = (row, column) => row === column && (row === 0 || row === LAST);
  return indices.map((row) => indices.map((column) => Number(isWall(row, column) && !isEnd(row, column))));
}

/**
 * A quarter of the cells are walls, so some of these have no route.
 * @param {number} seed
 */
export function scattered(seed) {
  const random = randomFrom(seed);
  return grid(() => random() < 0.25);
}

/**
 * Winding corridors with one route between any two cells, dug depth first.
 * @param {number} seed
 */
export function corridors(seed) {
  const random = randomFrom(seed);
  // Rooms are at even rows and columns, so the far corner needs a way in.
  const dug = new Set([`${LAST - 1},${LAST}`]);
  /** @type {(row: number, column: number) => void} */
  const dig = (row, column) => {
    dug.add(`${row},${column}`);
    const ways = [
      { down: -1, right: 0 },
      { down: 1, right: 0 },
      { down: 0, right: -1 },
      { down: 0, right: 1 },
    ];
    while (ways.length > 0) {
      for (const { down, right } of ways.splice(Math.floor(random() * ways.length), 1)) {
        /** @type {[number, number]} */
        const room = [row + 2 * down, column + 2 * right];
        if (Math.min(...room) < 0 || Math.max(...room) > LAST || dug.has(`${room}`)) continue;
        dug.add(`${row + down},${column + right}`);
        dig(...room);
      }
    }
  };
  dig(0, 0);
  return grid((row, column) => !dug.has(`${row},${column}`));
}

/** @param {number[][]} walls */
export function puzzleText(walls) {
  const bare = walls.map((row) => row.map((wall) => (wall ? "#" : ".")).join("")).join("\n");
  return `moves: step\nstart:\nA${bare.slice(1)}\ngoal:\n${bare.slice(0, -1)}A\n`;
}
