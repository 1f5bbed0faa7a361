use torres_lab::{
    Game, GameName, Rng, Side,
    games::{Reversi, ReversiSize},
    players::{AlphaBeta, Player},
    search::{Event, Method, Tree, solve},
};

use super::{assert_refused, words};

fn value(tree: &Tree, method: Method) -> i32 {
    tree.trace(method).last().unwrap().value.unwrap()
}

#[test]
fn the_small_games_are_solved() {
    let [tictactoe, hexapawn, reversi] =
        ["tictactoe", "hexapawn", "reversi4"].map(|name| solve(name.parse().unwrap()).unwrap());
    assert_eq!((tictactoe.value, tictactoe.minimax_nodes, tictactoe.games), (0, 549_946, 255_168));
    assert_eq!((hexapawn.value, hexapawn.winner, hexapawn.minimax_nodes), (-1, Some("Black"), 252));
    assert_eq!((reversi.value, reversi.winner, reversi.margin), (-1, Some("White"), 3 - 11));
    for solution in [tictactoe, hexapawn, reversi] {
        assert!(2 * solution.alphabeta_nodes < solution.minimax_nodes);
    }
}

#[test]
fn perfect_reversi_ends_3_to_11() {
    let mut game = Reversi::on_bits(ReversiSize::new(4).unwrap()).unwrap();
    while let Some(mv) = AlphaBeta::perfect().choose(&game, &mut Rng::with_seed(1)) {
        game.play(mv);
    }
    assert_eq!([Side::First, Side::Second].map(|side| game.discs(side)), [3, 11]);
}

#[test]
fn alpha_beta_skips_the_textbooks_leaves() {
    for text in ["((3 12 8) (2 4 6) (14 5 2))", "[3, 12, 8], [2, 4, 6],\n[14, 5, 2]"] {
        let tree: Tree = text.parse().unwrap();
        let leaves = |method| {
            let steps = tree.trace(method).into_iter().filter(|step| step.event == Event::Leaf);
            steps.map(|step| step.value.unwrap()).collect::<Vec<_>>()
        };
        assert_eq!(leaves(Method::Minimax), [3, 12, 8, 2, 4, 6, 14, 5, 2]);
        assert_eq!(leaves(Method::AlphaBeta), [3, 12, 8, 2, 14, 5, 2]);
        assert_eq!(value(&tree, Method::AlphaBeta), 3);
    }
}

#[test]
fn pruning_never_changes_the_value() {
    fn random_tree(depth: u8, rng: &mut Rng) -> String {
        if depth == 0 || rng.u8(..5) == 0 {
            return rng.i32(-5..5).to_string();
        }
        let children: Vec<_> = (0..rng.u8(1..4)).map(|_| random_tree(depth - 1, rng)).collect();
        format!("({})", children.join(" "))
    }
    for seed in 0..500 {
        let tree: Tree = random_tree(5, &mut Rng::with_seed(seed)).parse().unwrap();
        assert_eq!(value(&tree, Method::AlphaBeta), value(&tree, Method::Minimax));
    }
}

#[test]
fn a_games_tree_stops_at_a_depth_and_evaluates() {
    let tree = Tree::of_game(GameName::TicTacToe, &[], Some(2)).unwrap();
    assert_eq!((tree.nodes().len(), value(&tree, Method::Minimax)), (1 + 9 + 72, 1));
    let tree = Tree::of_game(GameName::TicTacToe, &words("a1 a2 b1 b2"), Some(1)).unwrap();
    assert_eq!(value(&tree, Method::Minimax), 1000);
    assert_eq!(Tree::of_game(GameName::Hexapawn, &[], None).unwrap().nodes().len(), 252);
}

#[test]
fn big_and_broken_trees_are_refused() {
    for name in ["reversi6", "reversi26", "chess"] {
        assert_refused(solve(name.parse().unwrap()), "too big to solve");
        assert_refused(Tree::of_game(name.parse().unwrap(), &[], None), "too big to draw");
    }
    for (text, cause) in [
        ("", "a number is missing"),
        ("(1 ())", "character 5: a number is missing"),
        ("((1 2)", "closing bracket is missing"),
        ("(1 2))", "character 6: this bracket closes nothing"),
        ("(1 2.5)", "character 4: a leaf must be a whole number"),
        ("(1,000 2)", "character 4: a comma parts two leaves"),
        (&"(".repeat(50_000), "12 levels"),
        (&"1 ".repeat(50_000), "too big to draw"),
    ] {
        assert_refused(text.parse::<Tree>(), cause);
    }
}
