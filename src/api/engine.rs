//! Many jobs that take turns. A new kind of job is a [`Request`], a [`Reply`] and a [`Task`].
//!
//! All work is resumable, the building of tables included. That gives progress, cancelling, single steps, and
//! fair turns for many boards on one worker. It needs no shared memory, and so no special headers from a
//! server.

use super::coach::{Advice, CoachTask};
use super::dealing::{Deal, DealTask};
use super::dominance::{Dominance, DominanceTask};
use super::graph_audit::GraphAuditTask;
use super::map::{GraphCache, GraphTask, Log, LogTask, Packed, ShapeTask, SpaceMap, trail};
use super::solving::SolveTask;
use super::space_size::{SpaceSize, SpaceSizeTask};
use super::stopwatch::Clock;
use super::trace::{Destination, SearchCache, SeekTask, Trace};
use super::{
    Answer, Audit, AuditTask, Best, HuntResult, HuntTask, Move, Options, Progress, TableTask, Task,
    TraceTable,
};
use crate::deal::Target;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{AnyPuzzle, Decimal, Game, OwnHeuristic};
use crate::solver::TableCache;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Solve {
        puzzle: String,
        options: Options,
    },
    /// `distance` is the cost of the puzzle's best solution.
    Coach {
        puzzle: String,
        distance: Decimal,
    },
    Space {
        puzzle: String,
        insist: bool,
    },
    Deal {
        puzzle: String,
        target: Target,
        count: u32,
        seed: u32,
    },
    Audit {
        puzzle: String,
        heuristic: String,
        seed: u32,
    },
    Dominance {
        puzzle: String,
        heuristics: [String; 2],
        seed: u32,
    },
    /// Looks for a board with these rules on which greedy pairing is longer than the optimum.
    Hunt {
        puzzle: String,
        seed: u32,
    },
    /// The last `count` frames up to `step`, or with `finish` up to the end of that step's round.
    Trace {
        puzzle: String,
        options: Options,
        step: u32,
        count: u32,
        finish: bool,
    },
    /// With `listed`, each row has up to that many nodes of the frontier.
    Table {
        puzzle: String,
        options: Options,
        steps: u32,
        #[serde(default)]
        listed: u32,
    },
    /// Every position of the space. The reply is empty if they are too many.
    Map {
        puzzle: String,
    },
    /// Where the dots of that map lie.
    Shape {
        puzzle: String,
    },
    /// Its dots along moves from the start, each given by the cells that it goes from and to.
    Trail {
        puzzle: String,
        moves: Vec<[[u8; 2]; 2]>,
    },
    /// A whole search, on that map or with `tree` on dots of its own.
    Log {
        puzzle: String,
        options: Options,
        tree: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Solve(Answer),
    Coach(Advice),
    Space(SpaceSize),
    Deal(Deal),
    Audit(Audit),
    Dominance(Dominance),
    Hunt(HuntResult),
    Trace(Trace),
    Table(TraceTable),
    Map(Option<SpaceMap>),
    Shape(Packed),
    Trail(Option<Packed>),
    Log(Box<Log>),
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(hashmap_as_object, missing_as_null))]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Working(Progress),
    /// Still working, and with a better solution than any that it has given before.
    Improved {
        progress: Progress,
        best: Best,
    },
    Done(Reply),
}

/// A task of any kind.
trait AnyTask {
    fn take_turn(&mut self, cache: &mut TableCache, clock: Clock, milliseconds: f64)
    -> Result<Turn, Message>;
}

/// A task, and the reply that its output goes in.
struct Replying<T: Task> {
    task: T,
    reply: fn(T::Output) -> Reply,
}

impl<T: Task> AnyTask for Replying<T> {
    fn take_turn(
        &mut self,
        cache: &mut TableCache,
        clock: Clock,
        milliseconds: f64,
    ) -> Result<Turn, Message> {
        let before = self.task.progress().upper_bound;
        if let Some(output) = self.task.turn(cache, clock, milliseconds)? {
            return Ok(Turn::Done((self.reply)(output)));
        }
        let progress = self.task.progress();
        let better = if progress.upper_bound == before { None } else { self.task.best() };
        Ok(better.map_or(Turn::Working(progress), |best| Turn::Improved { progress, best }))
    }
}

enum Work {
    /// Its search outlives it, so that the next seek can go on from there.
    Seek(Box<Replying<SeekTask>>),
    Other(Box<dyn AnyTask>),
}

impl Work {
    fn new<T: Task + 'static>(task: T, reply: fn(T::Output) -> Reply) -> Self {
        Self::Other(Box::new(Replying { task, reply }))
    }
}

#[derive(Default)]
pub struct Engine {
    tables: TableCache,
    searches: SearchCache,
    graphs: GraphCache,
    jobs: Vec<(u32, Work)>,
    /// The limit on memory for a request that sets none. Without it, that is the default of `Options`.
    megabytes: Option<f64>,
}

impl Engine {
    /// Sets the limit on memory for the requests that follow, unless they set their own.
    pub fn limit_memory(&mut self, megabytes: f64) {
        self.megabytes = Some(megabytes);
    }

    /// Starts a job, in place of any other with this id. `own` is what the heuristic of that name stands for.
    pub fn start(&mut self, id: u32, request: Request, own: Option<&OwnHeuristic>) -> Result<(), Message> {
        let work = self.work_for(request, own)?;
        self.cancel(id);
        self.jobs.push((id, work));
        Ok(())
    }

    /// Gives a job a turn of about this long, and drops it if it finishes or fails.
    pub fn advance(&mut self, id: u32, clock: Clock, milliseconds: f64) -> Result<Turn, Message> {
        let (_, work) =
            self.jobs.iter_mut().find(|(known, _)| *known == id).ok_or(Code::UnknownJob { id })?;
        let turn = match work {
            Work::Seek(seek) => {
                let turn = seek.take_turn(&mut self.tables, clock, milliseconds);
                self.searches.make_room_for(seek.task.search());
                turn
            }
            Work::Other(task) => task.take_turn(&mut self.tables, clock, milliseconds),
        };
        if matches!(turn, Ok(Turn::Done(_)) | Err(_)) {
            self.cancel(id);
        }
        turn
    }

    pub fn cancel(&mut self, id: u32) {
        let Some(index) = self.jobs.iter().position(|(known, _)| *known == id) else { return };
        if let (_, Work::Seek(seek)) = self.jobs.remove(index) {
            self.searches.keep(seek.task.into_search());
        }
    }

    fn work_for(&mut self, request: Request, own: Option<&OwnHeuristic>) -> Result<Work, Message> {
        let limited =
            |options: Options| Options { memory_limit: options.memory_limit.or(self.megabytes), ..options };
        let defaults = limited(Options::default());
        let tables = &mut self.tables;
        let game_of = |puzzle: AnyPuzzle| Game::of(&puzzle).with_own_heuristic(own.cloned());
        let read = |text: &str| notation::read_one(text).map(|(puzzle, _)| game_of(puzzle));
        // The map and the count of all positions are for grids alone.
        let read_grid = |text: &str| read(text).and_then(|game| Ok(game.check_has_grid().map(|()| game)?));
        Ok(match request {
            Request::Solve { puzzle, options } => {
                let (puzzle, notes) = options.read(&puzzle)?;
                Work::new(SolveTask::new(game_of(puzzle), notes, &limited(options), tables)?, Reply::Solve)
            }
            Request::Coach { puzzle, distance } => {
                Work::new(CoachTask::new(&read(&puzzle)?, distance, &defaults, tables)?, Reply::Coach)
            }
            Request::Space { puzzle, insist } => {
                Work::new(SpaceSizeTask::new(&read_grid(&puzzle)?, insist, &defaults, tables)?, Reply::Space)
            }
            Request::Deal { puzzle, target, count, seed } => {
                Work::new(DealTask::new(read(&puzzle)?, target, count, seed, &defaults, tables)?, Reply::Deal)
            }
            Request::Audit { puzzle, heuristic, seed } => {
                let game = read(&puzzle)?;
                match game.graph() {
                    Some(graph) => Work::new(GraphAuditTask::new(&game, graph, &heuristic)?, Reply::Audit),
                    None => {
                        Work::new(AuditTask::new(&game, &heuristic, seed, &defaults, tables)?, Reply::Audit)
                    }
                }
            }
            Request::Dominance { puzzle, heuristics: [one, other], seed } => Work::new(
                DominanceTask::new(&read(&puzzle)?, [&one, &other], seed, &defaults, tables)?,
                Reply::Dominance,
            ),
            Request::Hunt { puzzle, seed } => Work::new(HuntTask::new(&read(&puzzle)?, seed)?, Reply::Hunt),
            Request::Trace { puzzle, options, step, count, finish } => {
                let destination = Destination { step, count, finish };
                let task = SeekTask::new(
                    read(&puzzle)?,
                    &limited(options),
                    destination,
                    &mut self.searches,
                    tables,
                )?;
                Work::Seek(Box::new(Replying { task, reply: Reply::Trace }))
            }
            Request::Table { puzzle, options, steps, listed } => Work::new(
                TableTask::new(read(&puzzle)?, &limited(options), steps, tables)?.listing(listed),
                Reply::Table,
            ),
            Request::Map { puzzle } => {
                Work::new(GraphTask::new(&read_grid(&puzzle)?, &mut self.graphs, SpaceMap::of), Reply::Map)
            }
            Request::Shape { puzzle } => {
                Work::new(ShapeTask::new(&read_grid(&puzzle)?, &mut self.graphs), Reply::Shape)
            }
            Request::Trail { puzzle, moves } => {
                let moves = moves.into_iter().map(|[from, to]| Move { from, to }).collect();
                Work::new(trail(read_grid(&puzzle)?, moves, &mut self.graphs), Reply::Trail)
            }
            Request::Log { puzzle, options, tree } => {
                let graphs = (!tree).then_some(&mut self.graphs);
                Work::new(LogTask::new(read_grid(&puzzle)?, &limited(options), graphs, tables)?, |log| {
                    Reply::Log(Box::new(log))
                })
            }
        })
    }
}
