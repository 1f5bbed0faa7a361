## The masthead. On a phone, the first four tabs have room for about nine letters each.

views-navigation = Main
views-play-tab = Play
views-puzzles-tab = Puzzles
views-online-tab = Online
views-watch-tab = Watch
views-games-tab = Games
views-lab-tab = Lab
views-players-tab = Players
views-menu = Menu
views-access = Access
views-access-detail = See what you may do, and log in or out.
views-settings = Settings

## The first screen

views-home-title = Welcome
views-home-question = What would you like to do?
views-play-offer = Play a game
views-play-detail = Against the computer or a friend.
views-puzzles-offer = Solve a puzzle
views-puzzles-detail = Find the best move, at your level.
views-online-offer = Play online
views-online-detail = Against people on Lichess.
views-watch-offer = Watch a game
views-watch-detail = Follow the moves as they are made.
views-games-detail = Find, import and analyse games.
views-lab-detail = See how a machine learns a game.
views-players-detail = Everyone’s rating and progress.
views-home-log-in = Log in to play
views-home-log-in-detail = The server’s owner gives you a link.
views-home-playing = Being played now
views-home-no-board = No board has connected yet. You can play in the browser meanwhile.
views-home-pair = Pair a board
views-own-continue = Continue your game
views-own-games = Your games

## Watching

views-watch-nothing = Nothing is on
views-watch-no-board = No board has connected yet.
views-watch-start = Start a game
views-watch-latest = Latest games
views-watch-engines = Let two engines play
views-watch-engines-detail = Torres plays both sides, game after game.
views-watch-tv = Watch Lichess TV
views-watch-tv-detail = Your board follows a game that is played online.
# The view that shows every game at once, for a projector.
views-wall = Wall
views-wall-empty = Games appear here as they begin.
views-wall-full-screen = Full screen
views-wall-leave = Leave the wall
views-tile-browser = In the browser
views-tile-no-game = No game is running
views-tile-analysis = Analysis
views-tile-paused = Paused
views-tile-move = Move { $number }

## A game in a list

views-row-playing = Playing now
views-row-idle = To be continued
views-row-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
views-row-kept = Saved from the board
# In place of the result, in a column that has room for about seven letters.
views-row-live = Live
views-row-lichess = Open on Lichess

## A game’s view

views-game-record = Record of the game
views-game-bad-invitation = This invitation has been replaced, or its link is not whole. Ask for a new one.

## The new game form

views-new-game = New game
views-play-set-up = Set up a position
views-play-lichess = Play on Lichess
views-play-open-online = Open that game
views-play-start = Start the game
views-play-boards-withheld = Games on a board are for members.
views-play-needs-player = Choose who plays from the list of players, so that the opponent can match their rating.
views-play-needs-opening = Find an opening to start from.
views-optional = Optional
views-opponent = Opponent
views-player = Player
views-seats-computer = The computer
views-seats-person = A person
views-player-who = Who plays
views-player-name = Player’s name
views-player-rating = Player’s rating
views-player-level = Player’s level
views-opponent-who = Who the opponent is
views-opponent-name = Opponent’s name
views-opponent-rating = Opponent’s rating
views-opponent-level = Opponent’s level
views-unlisted = Not on the list of players
# $name says what the rating means, such as “a casual player”.
views-rating = Rating { $rating }, { $name }
views-level = Level { $level } of { $strongest }, rated about { $rating }
views-matched = It plays like a person rated { $rating }, so that { $name } wins about half.
views-matched-weakest = It plays no weaker than { $rating }. If that is too hard for { $name }, take a piece from it under “Odds”.
views-matched-nobody = Choose who plays from the list, and it is as strong as they are.
views-colour = The player’s colour
views-colour-white = White
views-colour-random = Random
views-colour-black = Black
views-clock = Clock
views-clock-none = None
views-clock-other = Other
views-clock-minutes = Minutes each
views-clock-increment = Seconds added a move
views-clock-delay = Seconds of delay
views-board = Board
views-board-offline = { $board } (offline)
views-board-none = None: only in the browser
views-exhibition = Play game after game
views-start = Start from
views-start-usual = The usual
views-start-chess960 = Chess960
views-start-opening = An opening
views-start-position = A position
views-start-fen = Position, as FEN
views-start-castling = Castling as in Chess960
views-opening-find = Find an opening
views-opening-placeholder = Name or ECO code
views-opening-matches = Openings that match
views-opening-none = No opening matches.
views-rules = Rules of play
views-rules-hints = Hints and evaluation during the game
views-rules-pauses = Pauses
views-takebacks = Takebacks
views-takebacks-free = Free
views-takebacks-consent = By consent
views-takebacks-never = Never
views-odds = Odds
views-odds-player = The player has
views-odds-opponent = The opponent has
views-odds-none = All pieces
views-odds-pawn = No f-pawn
views-odds-knight = A knight less
views-odds-bishop = A bishop less
views-odds-rook = A rook less
views-odds-queen = No queen
views-odds-need-clock = With a clock, each side can have its own time.
views-odds-time = Another time for the opponent
views-odds-minutes = Their minutes
views-odds-increment = Their seconds a move
views-odds-times = Different times
views-odds-given =
    { $side ->
        [player] Player: { $odds }
       *[opponent] Opponent: { $odds }
    }
views-event-and-round = Event and round
views-event = Event
views-round = Round

## Making a position

views-editor-white-first = White moves first
views-editor-black-first = Black moves first
views-editor-clear = Clear
views-editor-all = All pieces
views-editor-help = Add pieces from the sides. To remove one, put it back.
views-set-has-only =
    { $count ->
        [one] The board’s set has only { $count } { PIECE($piece) }.
       *[other] The board’s set has only { $count } { PIECE($piece, "plural") }.
    }
views-stand-ins =
    { $count ->
        [one] A pawn will stand in for the other.
       *[other] Pawns will stand in for the others.
    }
views-stand-ins-too-few = Too few pawns are free to stand in, so bring pieces from another set.
