//! A tree small enough to draw.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Error, Game, GameName, Side, games::with_game, view::replay};

/// What a win is worth among evaluations, which it must outweigh.
const WIN_AMONG_ESTIMATES: i32 = 1000;

/// A game tree, from a position or from text.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The root comes first, and each node before its children.
    pub(super) nodes: Vec<TreeNode>,
}

/// A node of a [`Tree`].
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = LabNode)]
pub struct TreeNode {
    /// The move that leads here, if the tree is a game's.
    pub label: String,
    /// Who chooses here. The first side is MAX.
    pub turn: Side,
    /// A leaf's value.
    pub value: Option<i32>,
    /// Whether that value is an evaluation of an unfinished game.
    pub estimated: bool,
    /// Indices of nodes.
    pub children: Vec<usize>,
}

impl Tree {
    /// The most nodes that a tree may have.
    const MAX_NODES: usize = 1000;

    /// The tree below the position after `moves`, to `depth` plies or else to the end.
    pub fn of_game(game: GameName, moves: &[String], depth: Option<u32>) -> Result<Self, Error> {
        with_game!(game, tree_after(moves, depth.unwrap_or(u32::MAX)))
    }

    /// The nodes, the root first.
    pub fn nodes(&self) -> &[TreeNode] {
        &self.nodes
    }

    pub(super) fn add(&mut self, label: String, turn: Side) -> Result<usize, Error> {
        if self.nodes.len() == Self::MAX_NODES {
            return Err(Error::TooBigToDraw(Self::MAX_NODES));
        }
        self.nodes.push(TreeNode { label, turn, value: None, estimated: false, children: vec![] });
        Ok(self.nodes.len() - 1)
    }

    fn grow<G: Game>(&mut self, game: &G, label: String, depth: u32) -> Result<usize, Error> {
        let index = self.add(label, game.turn())?;
        if let Some(outcome) = game.outcome() {
            self.nodes[index].value = Some(outcome.value_for(Side::First));
        } else if depth == 0 {
            (self.nodes[index].value, self.nodes[index].estimated) = (Some(game.evaluate()), true);
        } else {
            for mv in game.moves() {
                let child = self.grow(&game.after(mv), game.name_of(mv), depth - 1)?;
                self.nodes[index].children.push(child);
            }
        }
        Ok(index)
    }
}

fn tree_after<G: Game>(start: G, moves: &[String], depth: u32) -> Result<Tree, Error> {
    let mut tree = Tree::default();
    tree.grow(&replay(start, moves)?, String::new(), depth)?;
    if tree.nodes.iter().any(|node| node.estimated) {
        for node in tree.nodes.iter_mut().filter(|node| !node.estimated) {
            node.value = node.value.map(|value| value * WIN_AMONG_ESTIMATES);
        }
    }
    Ok(tree)
}
