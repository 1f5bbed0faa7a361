//! The kinds of pattern, and the row of weights that each pattern has. A change here needs a new
//! training and, once a release has the layout, a new version of the net's file.
//!
//! A pattern is told from one side's point of view: "our" pieces against "theirs". Each one slows
//! the search, so several values share a row, and only what lowers the held-out loss is here.

use crate::feature_group::{Group, groups};

/// From a pawn's first rank to its last.
const PAWN_RANK: usize = 6;

groups! {
    0;

    // For each of our pieces: its mobility comes first, and the comment says what follows.
    /// Whether no pawn of theirs can ever attack it, and whether one of ours then defends it.
    KNIGHT [9, 3];
    /// Our pawns on its colour, of which the blocked ones count twice.
    BISHOP [12, 9];
    /// Whether its file has a pawn of ours, and one of theirs.
    ROOK [14, 2, 2];
    /// Whether it is within three squares of their king.
    QUEEN [22, 2];

    // Our threats.
    /// Their pieces that a lesser one attacks, those that hang, whether the queen is attacked, and
    /// whether the safe push of a pawn would attack a piece.
    THREATS [3, 3, 2, 2];
    /// Their pawns that we attack and no pawn defends, those that hang, and their pieces that we
    /// attack and no pawn defends.
    PRESSURE [4, 3, 4];
    /// The squares that we hold more firmly than they do, in threes, and their undefended pieces.
    CONTROL [14, 3];
    /// Whether our minor pieces attack their minor pieces, rooks and weak pawns, our rooks their
    /// weak pawns and minor pieces, and our queen any of their lesser pieces.
    TARGETS [2, 2, 2, 2, 2, 2];
    /// What alone stands between our pieces and their king: a pawn of theirs, a piece of theirs
    /// (more if no pawn defends it) or one of ours. Then those two for their queen.
    PINS [2, 3, 2, 2, 2];

    // Our attack on their king.
    /// Our pieces that bear on it, whether we have a queen, and its weak squares.
    KING_ATTACK [5, 2, 5];
    /// The safe checks of each piece, and its flight squares.
    SAFE_CHECKS [2, 2, 2, 2, 4];
    /// Our pieces' attacks on the squares next to it, and the squares there that are well defended.
    KING_RING [7, 6];
    /// Whether our knights, bishops and pawns reach its zone, and how far our rooks and queens do.
    KING_ZONE [2, 2, 2, 3, 3];
    /// Their pawns in front of it, the files at it that have none of those, and our pawns near it.
    SHELTER [4, 4, 3];

    // Pawns.
    /// A passed pawn: what stands in its way, whether a pawn helps it, and whether their king can
    /// catch it: yes, only if it moves first, or no.
    PASSER [PAWN_RANK, 4, 2, 3];
    /// The distances of both kings from the square in front of it.
    PASSER_AND_KINGS [PAWN_RANK, 5, 6];
    /// Whether a rook of ours is behind a passed pawn, whether one of theirs is, whether a passed
    /// pawn hangs, and how near their king is to our weak pawns and our king to any of ours.
    PAWN_ESCORTS [2, 2, 2, 3, 3];

    // Pawns, by nothing but other pawns.
    /// Each pawn: its rank and file, whether a pawn defends it, stands beside it, opposes or even
    /// blocks it, and attacks it.
    PAWN [PAWN_RANK, 4, 2, 2, 3, 2];
    /// Passed pawns, pawns that may become so, and whether passed ones are on neighbouring files.
    PAWN_PROSPECTS [3, 3, 2];
    /// Isolated pawns, doubled ones, and the isolated or backward ones on half-open files.
    PAWN_FLAWS [4, 3, 3];
    /// Pawns that face one of theirs, and pawns that stand beside another or are defended by one.
    PAWN_CHAINS [5, 7];

    // Material.
    /// Our knights and bishops, then theirs.
    MINOR_PIECES [3, 3, 3, 3];
    /// Our queen and theirs, our rooks and theirs, and our lead in minor pieces.
    MAJOR_PIECES [2, 2, 3, 3, 5];
    /// Our lead in pawns, and the pieces that they have left.
    PAWN_LEAD [7, 7];
    /// What can save a worse ending: our pawns, our lead in pieces, bishops of opposite colours
    /// with or without other pieces, and whether we have pawns on both wings.
    WINNING_CHANCES [4, 5, 3, 2];
}
