import type { SearchAlgorithm } from "../../engine/catalogue";
import { table } from "../../i18n/table";

/** A letter before a line says when it is lit: at the start, or when the state taken is the goal, cut or expanded. */
export const pseudocode = table<Record<SearchAlgorithm | "treeSearch" | "noReopen", string>>({
  en: {
    bfs: `s|queue = [start]; seen = {start}
|while queue is not empty:
ge|  p = queue.popFront()
g|  if p is the goal: return path(p)
e|  for each child c of p not in seen:
e|    seen.add(c); queue.pushBack(c)`,
    dfs: `s|stack = [start]; seen = {}
|while stack is not empty:
ge|  p = stack.pop(), skipping any in seen
g|  if p is the goal: return path(p)
e|  seen.add(p)
e|  push each child of p not in seen`,
    bidirectional: `s|one BFS from the start, one from the goal
|until either queue is empty:
|  choose the side with the shorter queue
ge|  for each p in its next layer:
ge|    add each new child c of p
g|    if the other side has c: join the paths`,
    ucs: `s|open = {start}
|while open is not empty:
ge|  p = take lowest (g, TIES)
g|  if p is the goal: return path(p)
e|  for each child c of p:
e|    if c is new or now nearer: open.add(c)`,
    treeSearch: `s|frontier = {start}
|while frontier is not empty:
ge|  p = take the next from frontier
g|  if p is the goal: return path(p)
e|  add every child of p, seen or not`,
    noReopen: `s|open = {start}; closed = {}
|while open is not empty:
ge|  p = take lowest (g + h, TIES)
g|  if p is the goal: return path(p)
e|  closed.add(p)
e|  for each child c of p not in closed:
e|    if c is new or now nearer: open.add(c)`,
    astar: `s|open = {start}
|while open is not empty:
ge|  p = take lowest (g + h, TIES)
g|  if p is the goal: return path(p)
e|  for each child c of p:
e|    if c is new or now nearer: open.add(c)`,
    "best-first": `s|open = {start}
|while open is not empty:
ge|  p = take lowest (h, TIES)
g|  if p is the goal: return path(p)
e|  add each new child of p to open`,
    idastar: `s|bound = h(start)
|loop: search(start); bound = least f cut
|search(p):
c|  if g + h(p) > bound: cut
g|  if p is the goal: return path(p)
e|  search each child but p's parent`,
    iddfs: `s|for limit = 0, 1, 2, …: search(start)
|search(p):
g|  if p is the goal: return path(p)
c|  if depth = limit: go back
e|  search each child but p's parent`,
  },
  zh: {
    bfs: `s|队列 = [初始]; 已见 = {初始}
|当队列不空：
ge|  p = 取出队首
g|  若 p 是目标：返回路径
e|  对 p 的每个未见过的后继 c：
e|    标记 c 为已见，加入队尾`,
    dfs: `s|栈 = [初始]; 已见 = {}
|当栈不空：
ge|  p = 弹出栈顶，跳过已见的
g|  若 p 是目标：返回路径
e|  标记 p 为已见
e|  压入 p 的每个未见过的后继`,
    bidirectional: `s|从初始和目标各做一个 BFS
|直到任一队列为空：
|  选择队列较短的一侧
ge|  对该侧下一层的每个 p：
ge|    加入 p 的每个新后继 c
g|    若另一侧已有 c：连接两段路径`,
    ucs: `s|待扩展 = {初始}
|当待扩展不空：
ge|  p = 取出 (g, TIES) 最小者
g|  若 p 是目标：返回路径
e|  对 p 的每个后继 c：
e|    若 c 是新的或路径更短：加入待扩展`,
    treeSearch: `s|边界 = {初始}
|当边界不空：
ge|  p = 从边界取出下一个
g|  若 p 是目标：返回路径
e|  加入 p 的每个后继，不论是否见过`,
    noReopen: `s|待扩展 = {初始}; 已关闭 = {}
|当待扩展不空：
ge|  p = 取出 (g + h, TIES) 最小者
g|  若 p 是目标：返回路径
e|  把 p 加入已关闭
e|  对 p 的每个未关闭的后继 c：
e|    若 c 是新的或路径更短：加入待扩展`,
    astar: `s|待扩展 = {初始}
|当待扩展不空：
ge|  p = 取出 (g + h, TIES) 最小者
g|  若 p 是目标：返回路径
e|  对 p 的每个后继 c：
e|    若 c 是新的或路径更短：加入待扩展`,
    "best-first": `s|待扩展 = {初始}
|当待扩展不空：
ge|  p = 取出 (h, TIES) 最小者
g|  若 p 是目标：返回路径
e|  把 p 的每个新后继加入待扩展`,
    idastar: `s|上限 = h(初始)
|循环：搜索(初始); 上限 = 被剪的最小 f
|搜索(p)：
c|  若 g + h(p) > 上限：剪枝
g|  若 p 是目标：返回路径
e|  搜索除父状态外的每个后继`,
    iddfs: `s|对 上限 = 0, 1, 2, …：搜索(初始)
|搜索(p)：
g|  若 p 是目标：返回路径
c|  若 深度 = 上限：回溯
e|  搜索除父状态外的每个后继`,
  },
});

/** What stands for `TIES` in the code, and the line that an early goal test puts in place of the usual one. */
export const codeWords = table({
  en: {
    ties: { lowestH: "h, age", alphabetical: "name, age", oldest: "age" },
    earlyGoal: "  if a child c is the goal: return path(c)",
  },
  zh: {
    ties: { lowestH: "h, 先后", alphabetical: "名字, 先后", oldest: "先后" },
    earlyGoal: "  若某个后继 c 是目标：返回路径",
  },
});
