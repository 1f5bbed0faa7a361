//! `torres lab solve` and `torres lab tree`.

use indicatif::HumanCount;
use torres_lab::{
    GameName, Side,
    search::{self, Event, Method, Step, Tree},
};

use super::say;

#[derive(clap::Args)]
pub(in crate::cli) struct SolveArgs {
    /// tictactoe, hexapawn or reversi4
    game: GameName,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(in crate::cli) struct TreeArgs {
    /// A game, or a tree such as "((3 12 8) (2 4 6) (14 5 2))"
    #[arg(value_name = "GAME|TREE", allow_hyphen_values = true)]
    source: String,
    /// The moves that lead to the game's position, between commas
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    moves: Vec<String>,
    /// Stop after this many plies of the game, and evaluate [default: go to the end]
    #[arg(long, value_name = "PLIES")]
    depth: Option<u32>,
    /// Search with plain minimax, and not with alpha-beta
    #[arg(long)]
    minimax: bool,
}

pub(super) fn solve(args: &SolveArgs) -> anyhow::Result<()> {
    let solution = search::solve(args.game)?;
    if args.json {
        say(serde_json::to_string(&solution)?);
        return Ok(());
    }
    say(match (solution.winner, solution.margin.abs()) {
        (None, _) => "With perfect play, the game is a draw.".to_owned(),
        (Some(side), 0) => format!("With perfect play, {side} wins."),
        (Some(side), discs) => format!("With perfect play, {side} wins by {discs} discs."),
    });
    let [games, all, some] =
        [solution.games, solution.minimax_nodes, solution.alphabeta_nodes].map(HumanCount);
    say(format!("There are {games} games. Minimax visits {all} nodes, and alpha-beta {some}."));
    Ok(())
}

pub(super) fn show(args: &TreeArgs) -> anyhow::Result<()> {
    let tree = if args.source.trim_start().starts_with(char::is_alphabetic) {
        Tree::of_game(args.source.parse()?, &args.moves, args.depth)?
    } else {
        anyhow::ensure!(
            args.moves.is_empty() && args.depth.is_none(),
            "--moves and --depth are for a game, and not for a typed tree."
        );
        args.source.parse()?
    };
    let mut endings = vec![None; tree.nodes().len()];
    for step in tree.trace(if args.minimax { Method::Minimax } else { Method::AlphaBeta }) {
        endings[step.node] = Some(step);
    }
    print_node(&tree, &endings, 0, 0);
    say(format!("Visited {} of {} nodes.", endings.iter().flatten().count(), endings.len()));
    Ok(())
}

/// `endings` has the last step at each node that was visited.
fn print_node(tree: &Tree, endings: &[Option<Step>], index: usize, depth: usize) {
    let node = &tree.nodes()[index];
    let head = format!("{}{} ", "|  ".repeat(depth), node.label);
    let head = if node.label.is_empty() { &head[..head.len() - 1] } else { &head };
    let Some(Step { event, value: Some(value), .. }) = endings[index] else {
        return say(format!("{head}pruned"));
    };
    let is_cut = node.children.iter().any(|&child| endings[child].is_none());
    let kind = match (event, node.turn, is_cut) {
        (Event::Leaf, ..) if node.estimated => "about ",
        (Event::Leaf, ..) => "",
        (_, Side::First, true) => "MAX at least ",
        (_, Side::Second, true) => "MIN at most ",
        (_, Side::First, false) => "MAX ",
        (_, Side::Second, false) => "MIN ",
    };
    say(format!("{head}{kind}{value}"));
    for &child in &node.children {
        print_node(tree, endings, child, depth + 1);
    }
}
