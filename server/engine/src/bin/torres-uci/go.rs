//! The `go` command and its answers.

use std::time::{Duration, Instant};

use torres_common::{Color, Game, Position};
use torres_engine::{Engine, Line, Query, Score, Stop, TimeLeft};

use crate::Refusal;
use crate::command::{number, quoted};
use crate::options::Options;

pub(crate) struct Go {
    query: Query,
    /// The move is held back until `stop`, even if the search ends sooner.
    is_infinite: bool,
}

impl Go {
    pub(crate) fn parse(
        words: &[&str],
        position: &Position,
        options: &Options,
    ) -> Result<Self, Refusal> {
        let mut query = options.query();
        let (mut is_infinite, mut clock, mut has_clock) = (false, TimeLeft::default(), false);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // Some programs send a negative time once the flag has fallen.
            let mut count = || number::<i64>(word, words.next()).map(|count| count.max(0) as u64);
            let narrow = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
            match (word, position.turn()) {
                ("infinite" | "ponder", _) => is_infinite = true,
                ("depth", _) => query.limits.depth = Some(narrow(count()?)),
                ("mate", _) => {
                    query.limits.depth = Some(narrow(count()?).saturating_mul(4).saturating_add(8))
                }
                ("nodes", _) => query.limits.nodes = Some(count()?),
                ("movetime", _) => query.limits.move_time = Some(Duration::from_millis(count()?)),
                ("movestogo", _) => {
                    clock.moves_to_go = Some(narrow(count()?)).filter(|&moves| moves > 0)
                }
                ("wtime", Color::White) | ("btime", Color::Black) => {
                    clock.remaining =
                        Duration::from_millis(count()?).saturating_sub(options.move_overhead);
                    has_clock = true;
                }
                ("winc", Color::White) | ("binc", Color::Black) => {
                    clock.increment = Duration::from_millis(count()?);
                }
                ("wtime" | "btime" | "winc" | "binc", _) => drop(count()?),
                ("searchmoves", _) => {
                    while let Some(text) = words.next_if(|word| word.contains(char::is_numeric)) {
                        query.only.push(position.parse_uci(text)?);
                    }
                }
                _ => say!("info string ignoring {} after go", quoted(word)),
            }
        }
        query.limits.clock = has_clock.then_some(clock);
        query.use_book &= !is_infinite;
        Ok(Self { query, is_infinite })
    }

    /// Whether nothing but `stop` is sure to end the search.
    pub(crate) fn is_endless(&self) -> bool {
        self.is_infinite
            || self.query.limits == Default::default() && self.query.level == Query::default().level
    }

    pub(crate) fn run(&self, engine: &mut Engine, game: &Game, stop: &Stop) {
        let (started, position) = (Instant::now(), game.position());
        let mut reported = Vec::new();
        let lines = engine.analyse(game, &self.query, stop, |lines| {
            report(position, lines, started.elapsed());
            reported = lines.to_vec();
        });
        if lines != reported {
            report(position, &lines, started.elapsed());
        }
        while self.is_infinite && !stop.is_stopped() {
            std::thread::park();
        }
        match lines.first() {
            Some(line) => say!("bestmove {}", position.uci(line.moves[0])),
            None => {
                say!("info depth 0 score {} 0", if position.is_check() { "mate" } else { "cp" });
                say!("bestmove 0000");
            }
        }
    }
}

fn report(position: &Position, lines: &[Line], elapsed: Duration) {
    for (rank, Line { moves, score, depth, nodes }) in (1..).zip(lines) {
        let score = match score {
            Score::Centipawns(centipawns) => format!("cp {centipawns}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
        let (mut position, mut pv) = (position.clone(), String::new());
        for &mv in moves {
            pv += &format!(" {}", position.uci(mv));
            position.play_unchecked(mv);
        }
        let (ms, nps) = (elapsed.as_millis(), nodes_per_second(*nodes, elapsed));
        say!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {nps} time {ms} pv{pv}"
        );
    }
}

pub(crate) fn nodes_per_second(nodes: u64, elapsed: Duration) -> u128 {
    u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)
}
