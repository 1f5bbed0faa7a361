"""Teaches schemathesis to write things that look like PGN. `.ci/checks/openapi` loads this."""

import schemathesis
from hypothesis import strategies as st

TAGS = st.builds(
    '[{} "{}"]\n'.format, st.sampled_from(["White", "Date", "FEN", "Result", "GameId"]), st.text()
)
WORDS = st.sampled_from("1. e4 e5 2... Nf3 O-O e8Q ( ) { } ; $1 [%clk 0:01:02] 1-0 * \n".split(" "))
GAMES = st.tuples(
    st.lists(TAGS, max_size=4), st.sampled_from([[], ["1. e4 e5"]]), st.lists(WORDS | st.text())
)
FILES = st.builds(
    lambda games, encoding: " ".join(
        word for game in games for part in game for word in part
    ).encode(encoding, "replace"),
    st.lists(GAMES, max_size=4),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "latin-1"]),
)

schemathesis.openapi.media_type("application/x-chess-pgn", FILES)
