//! A second kind of space under every search: mazes of more than 64 cells, with costs and with several goals.

use fastrand::Rng;
use fewest::search::*;

const SIDE: usize = 9;

#[derive(Clone)]
struct Maze {
    /// What it costs to enter each cell. A wall has no cost.
    costs: Vec<Option<Cost>>,
    goals: Vec<u64>,
}

fn manhattan(a: u64, b: u64) -> Cost {
    let side = SIDE as u64;
    ((a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)) as Cost
}

impl Maze {
    /// The goals are near the start, since the deepening searches take time exponential in the distance.
    fn random(seed: u64, goals: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut costs: Vec<_> =
            (0..SIDE * SIDE).map(|_| (rng.u8(..3) > 0).then(|| rng.u32(1..=3).into())).collect();
        let goals: Vec<u64> = (0..goals).map(|_| (rng.usize(2..7) * SIDE + rng.usize(2..7)) as u64).collect();
        for cell in goals.iter().chain([&40]) {
            costs[*cell as usize].get_or_insert(1);
        }
        Self { costs, goals }
    }

    fn reversible(&self) -> Reversible<Self> {
        Reversible::new(self.clone(), |(from, to)| (to, from))
    }

    fn heuristic(&self) -> Box<dyn Heuristic<Self>> {
        let goals = self.goals.clone();
        Box::new(move |&cell: &u64| goals.iter().map(|&goal| manhattan(cell, goal)).min().unwrap())
    }

    /// The least that `price` can add up to on the way to a goal, by Bellman and Ford.
    fn optimum(&self, price: impl Fn(Cost) -> Cost) -> Option<Cost> {
        let mut best = vec![None; SIDE * SIDE];
        best[self.start() as usize] = Some(0);
        for _ in 0..SIDE * SIDE {
            for to in 0..SIDE * SIDE {
                let beside = (0..SIDE * SIDE).filter(|&from| manhattan(from as u64, to as u64) == 1);
                let through = beside.filter_map(|from| Some(best[from]? + price(self.costs[to]?)));
                best[to] = through.chain(best[to]).min();
            }
        }
        self.goals.iter().filter_map(|&goal| best[goal as usize]).min()
    }

    /// The moves and the cost of a search's solution, once that is seen to be one.
    fn solve(&self, mut search: impl Search<Self, ()>) -> Option<(Cost, Cost)> {
        let cheapest = self.optimum(|cost| cost);
        let moves = loop {
            assert!(cheapest.is_none_or(|cheapest| search.lower_bound() <= cheapest));
            match search.step(&mut ()) {
                Some(SearchResult::Found(moves)) => break moves,
                Some(SearchResult::Exhausted { .. }) => return None,
                None => {}
            }
        };
        let mut cell = self.start();
        let mut cost = 0;
        for &(from, to) in &moves {
            assert_eq!((from, manhattan(from, to)), (cell, 1));
            cost += self.costs[to as usize].unwrap();
            cell = to;
        }
        assert!(self.goals.contains(&cell));
        Some((moves.len() as Cost, cost))
    }
}

impl Space for Maze {
    type State = u64;
    type Move = (u64, u64);

    fn moves(&self, &from: &u64, moves: &mut Vec<(u64, u64)>) {
        let open = (0..(SIDE * SIDE) as u64).filter(|&to| self.costs[to as usize].is_some());
        moves.extend(open.filter(|&to| manhattan(from, to) == 1).map(|to| (from, to)));
    }

    fn apply(&self, _: &u64, (_, to): (u64, u64)) -> u64 {
        to
    }

    fn key<'a>(&self, cell: &'a u64) -> &'a [u64] {
        std::slice::from_ref(cell)
    }

    fn unpack(&self, key: &[u64]) -> u64 {
        key[0]
    }
}

impl Problem for Maze {
    fn start(&self) -> u64 {
        40
    }

    fn is_goal(&self, cell: &u64) -> bool {
        self.goals.contains(cell)
    }

    fn cost(&self, _: &u64, (_, to): (u64, u64)) -> Cost {
        self.costs[to as usize].unwrap()
    }
}

/// Only the mazes with one goal are given to the search that needs this.
impl OneGoal<Self> for Maze {
    fn goal(&self) -> u64 {
        let [goal] = self.goals[..] else { panic!("several goals") };
        goal
    }
}

#[test]
fn each_search_keeps_its_promise_on_mazes() {
    let mut dearer = 0;
    let mut impossible = 0;
    for seed in 0..120 {
        let maze = Maze::random(seed, 1 + seed as usize % 2);
        let fewest = maze.optimum(|_| 1);
        let cheapest = maze.optimum(|cost| cost);
        let moves = |found: Option<(Cost, Cost)>| found.map(|found| found.0);
        let cost = |found: Option<(Cost, Cost)>| found.map(|found| found.1);

        let by_layers = maze.solve(Bfs::new(maze.clone()));
        assert_eq!(moves(by_layers), fewest, "{seed}");
        assert_eq!(
            cost(maze.solve(AStar::new(maze.clone(), maze.heuristic(), Weight::ONE))),
            cheapest,
            "{seed}"
        );
        assert_eq!(maze.solve(Dfs::new(maze.clone())).is_some(), fewest.is_some(), "{seed}");
        assert_eq!(maze.solve(BestFirst::new(maze.clone(), maze.heuristic())).is_some(), fewest.is_some());
        if maze.goals.len() == 1 {
            assert_eq!(moves(maze.solve(Bidirectional::new(maze.reversible(), &maze))), fewest, "{seed}");
        }
        if fewest.is_some() {
            assert_eq!(moves(maze.solve(Iddfs::reversible(maze.reversible()))), fewest, "{seed}");
            let search = IdaStar::reversible(maze.reversible(), maze.heuristic(), Weight::ONE);
            assert_eq!(cost(maze.solve(search)), cheapest, "{seed}");
        }
        dearer += u32::from(cost(by_layers) > cheapest);
        impossible += u32::from(fewest.is_none());
    }
    assert!(dearer >= 5 && impossible >= 1, "{dearer} {impossible}");
}

/// A whole search as arrays indexed by node, made from its events alone.
struct Arrays {
    states: Vec<u64>,
    parents: Vec<Option<NodeId>>,
    taken: Vec<NodeId>,
}

impl Observer<Maze> for Arrays {
    fn taken(&mut self, _: Action, node: impl FnOnce() -> Node<Maze>) {
        let node = node();
        let parent = node.parent.map(|(parent, _)| parent);
        assert_eq!((self.states[node.id as usize], self.parents[node.id as usize]), (node.state, parent));
        self.taken.push(node.id);
    }

    fn generated(&mut self, successor: Successor<Maze>) {
        assert_eq!(Some(&successor.parent), self.taken.last());
        if let Fate::New(id) | Fate::Shorter(id) = successor.fate {
            assert_eq!(id as usize, self.states.len());
            self.states.push(successor.state);
            self.parents.push(Some(successor.parent));
        } else if let Fate::Seen(id) = successor.fate {
            assert_eq!(self.states[id as usize], successor.state);
        }
    }
}

#[test]
fn events_carry_their_nodes() {
    for maze in (0..40).map(|seed| Maze::random(seed, 1)) {
        let searches: [Box<dyn Search<Maze, Arrays>>; 3] = [
            Box::new(Bfs::new(maze.clone())),
            Box::new(AStar::new(maze.clone(), maze.heuristic(), Weight::new(3.0).unwrap())),
            Box::new(BestFirst::new(maze.clone(), maze.heuristic())),
        ];
        for mut search in searches {
            let mut arrays = Arrays { states: vec![maze.start()], parents: vec![None], taken: Vec::new() };
            search.run(&mut arrays);
            assert_eq!(arrays.states.len() as u64, search.stored());
        }
    }
}
