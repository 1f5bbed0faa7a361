//! The input is a Polyglot book.

use std::{
    cell::RefCell,
    fs::File,
    io::{self, Seek, Write},
};

use tempfile::NamedTempFile;
use torres_common::{Game, Move, Position, Role, Square, Uci};
use torres_engine::{Book, Engine, Limits, Query, Stop};

/// Positions with their keys, which the seeds and the dictionary hold too.
const POSITIONS: [(&str, u64); 2] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 0x463b_9618_1691_fc9c),
    ("1n2k3/P7/8/2pP4/8/8/8/R3K2R w KQ c6 0 9", 0x4d53_20b4_f24d_9a5f),
];

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(1));
    static FILE: NamedTempFile = NamedTempFile::new().expect("a file");
}

/// The engine plays a legal move, and one of the book's if that has any with a weight.
pub fn check(bytes: &[u8]) {
    let book = FILE.with(|file| overwrite(file.as_file(), bytes).map(|()| Book::load(file.path())));
    let Ok(book) = book.expect("room for a book") else { return };
    ENGINE.with_borrow_mut(|engine| engine.set_book(book));
    let limits = Limits { depth: Some(1), ..Limits::default() };
    let query = Query { use_book: true, seed: bytes.len() as u64, ..limits.into() };
    for (fen, key) in POSITIONS {
        let game = Game::new(fen.parse().expect("a FEN"));
        let lines =
            ENGINE.with_borrow_mut(|it| it.analyse(&game, &query, &Stop::default(), |_| {}));
        let entries = bytes.chunks(16).filter(|entry| entry.starts_with(&key.to_be_bytes()));
        let offered: Vec<_> = entries.filter_map(|entry| decode(entry, game.position())).collect();
        let mv = lines[0].moves[0];
        assert!(game.position().is_legal(mv) && (offered.is_empty() || offered.contains(&mv)));
    }
}

/// Emptying the file first would make some file systems wait for the disk.
fn overwrite(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

/// Reads a move the other way round from the engine, which encodes the legal ones and compares.
fn decode(entry: &[u8], position: &Position) -> Option<Move> {
    let bits = usize::from(u16::from_be_bytes([entry[8], entry[9]]));
    let promotions =
        [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];
    let (from, to) = (Square::from_index(bits >> 6 & 63)?, Square::from_index(bits & 63)?);
    let mv = Uci { from, to, promotion: *promotions.get(bits >> 12)? }.to_move(position).ok()?;
    let is_as_prescribed = position.castling_rook(mv).is_none_or(|(rook, _)| rook == to);
    (entry[10..12] != [0, 0] && is_as_prescribed).then_some(mv)
}
