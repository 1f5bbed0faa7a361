common-unreachable = The server cannot be reached. Check that it is running.
common-http-error = The server could not do that (HTTP { $status }).
common-language = Language
common-language-automatic = As the browser ({ $language })
common-language-note = The translations were made by a language model, and may have mistakes.

## Trouble with the server

common-stale = The server is out of reach. This is how things stood at { $time }. Reconnecting…
common-disk-full = The server’s disk is full.
common-write-failed = The server cannot store games.
common-damaged-database = The server’s database is damaged.
common-damaged-games = Damaged games were set aside.
common-dismiss = Dismiss

## Starting a game

common-take-over = Abandon the present game?
common-take-over-detail = { $players } is under way on this board, and would end without a result.
common-take-over-confirm = Abandon it and start
common-seat-board = At the board
common-seat-here = On this screen
common-seat-invited = By invitation
common-seat-human-like = Human-like
common-seat-matched = An opponent for me
common-seat-engine = Engine
common-seat-alphazero = The lab’s AlphaZero

## Settings

common-settings = Settings
common-theme = Theme
common-theme-auto = Auto
common-theme-light = Light
common-theme-dark = Dark
common-show-robot = Show the robot at work
common-speak-moves = Speak the moves
common-shortcut-step = Step through the game
common-shortcut-variations = Change between a move and its variations
# The names of keys, as a keyboard shows them.
common-keys-ends = Home End
common-shortcut-ends = First and last position
common-shortcut-flip = Flip the board
common-keys-squares = Tab, arrows
common-shortcut-squares = Go to the board, then to a square
common-key-enter = Enter
common-shortcut-pick-up = Pick a piece up, or put it down
common-key-escape = Esc
common-shortcut-put-back = Put it back

## Controls

common-close = Close
common-copy = Copy
common-copied = Copied
common-copy-refused = This browser will not copy it. Copy the marked text.
common-loopback-only = This address works only on this computer. For other devices, start Torres with --listen 0.0.0.0:7878 and open it by its network address.
common-no-moves-yet = No moves yet

## How a game ended

common-win =
    { $reason ->
        [checkmate] { SIDE($color) } wins by checkmate
        [resignation] { SIDE($color) } wins by resignation
        [time] { SIDE($color) } wins on time
        [agreement] { SIDE($color) } wins by agreement
       *[other] { SIDE($color) } wins
    }
common-draw =
    { $reason ->
        [stalemate] Draw by stalemate
        [repetition] Draw by repetition
        [fifty_moves] Draw by the fifty-move rule
        [insufficient_material] Draw by insufficient material
        [agreement] Draw by agreement
        [time] Draw on time
       *[other] Draw
    }
common-unfinished = Unfinished game
common-abandoned = Game abandoned
common-aborted = Game aborted
common-win-no-start = { SIDE($color) } wins: { SIDE($loser) } did not begin
common-win-left = { SIDE($color) } wins: { SIDE($loser) } left
common-win-cheating = { SIDE($color) } wins: Lichess detected cheating
common-first-move-late = The first move came too late
common-draw-left = Draw: a player left
common-no-game = No game took place
common-not-followed = No longer followed
common-lichess-ended = Lichess ended the game

## What a board is doing. These stand in a small label.

common-board-offline = Offline
common-board-homing = Homing
common-board-ready = Ready
common-board-reading = Reading a move
common-board-moving = Moving
common-board-mismatch = Needs a hand
common-board-question = Has a question
common-board-fault = Stopped

## Facts of a game

common-inaccuracy = an inaccuracy
common-mistake = a mistake
common-blunder = a blunder
common-lichess-connecting = Connecting to Lichess…
common-lichess-rate-limited = Lichess has asked Torres to wait a minute. It carries on by itself.
common-lichess-logged-out = Lichess no longer accepts this account’s token.
common-days-a-move =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
common-chess960 = Chess960
common-exhibition = Exhibition
common-lesson-puzzle = Puzzle
common-lesson-study = Exercise
common-lesson-mistake = Another try
common-lesson-drill = Drill
common-lesson-guess = Guess the move
common-lesson-replay = Replay
# Two time controls, such as 5+0 and 15+0.
common-time-odds = { $white } against { $black }
common-with-delay = { $times }, { $seconds } s delay
# The rules stand in a list, which one of the first two begins.
common-rule-hints = Hints
common-rule-no-hints = No hints
common-rule-takebacks-free = free takebacks
common-rule-takebacks-consent = takebacks by consent
common-rule-takebacks-never = no takebacks
common-rule-no-pauses = no pauses
common-round = Round { $round }

## The names of players who gave none. A game stores them in English.

common-name-player = Player
common-name-guest = Guest
common-name-coach = Coach
common-name-anonymous = Anonymous
common-name-torres = Torres level { $level }
common-name-lichess-ai = Lichess AI level { $level }
