## The coach’s page

coach-title = Coach
coach-player = Player
coach-board = Board
coach-puzzles = Puzzles
coach-puzzle-count =
    { $count ->
        [one] The coach has { $count } puzzle.
       *[other] The coach has { $count } puzzles.
    }
coach-puzzles-due =
    { $count ->
        [one] { $count } is waiting for another try.
       *[other] { $count } are waiting for another try.
    }
coach-theme = Theme
coach-any-theme = Any
coach-theme-option = { $theme } ({ $count })
coach-difficulty = Difficulty
coach-find-level = Find my level
coach-own-level = Mine ({ $rating })
coach-easiest-level = From { $rating } (easiest)
coach-level = From { $rating }
coach-hardest-level = From { $rating } (hardest)
coach-solve-puzzles = Solve puzzles
coach-solve-linked = Solve the puzzle { $puzzle }
coach-delete-uploaded = Delete the uploaded puzzles
coach-delete-uploaded-question =
    { $count ->
        [one] Delete { $count } uploaded puzzle?
       *[other] Delete { $count } uploaded puzzles?
    }
coach-delete-uploaded-detail = Players keep their ratings.
coach-delete = Delete
coach-delete-named = Delete { $name }
coach-delete-question = Delete “{ $name }”?
coach-delete-detail = Everyone’s progress in it goes too.
coach-studies = Studies
coach-no-studies = Import a PGN study, and the coach sets up its exercises one after the other.
coach-study-progress =
    { $count ->
        [one] { $known } of { $count } exercise solved
       *[other] { $known } of { $count } exercises solved
    }
coach-solve = Solve
coach-solve-named = Solve { $name }
coach-repertoires = Repertoires
coach-no-repertoires = Import your openings as PGN with variations. Lines that you miss come back sooner.
coach-repertoire-progress =
    { $count ->
        [one] { $known } of { $count } line known
       *[other] { $known } of { $count } lines known
    }
coach-drill = Drill
coach-drill-named = Drill { $name }
coach-classics = Classic games
coach-replay = Replay
coach-replay-named = Replay { $name }
coach-replay-all = Replay all
coach-replay-own = Any game of your own can be replayed too, from its menu or from the list of games.

## Importing

coach-import = Import
coach-import-puzzles = Import puzzles
coach-import-puzzles-about = A CSV file with the columns of Lichess’s puzzle database. One that a spreadsheet has saved will do.
coach-import-study = Import a study
coach-import-study-about = A PGN file with one exercise in each chapter. The main line is the solution.
coach-import-repertoire = Import a repertoire
coach-import-repertoire-about = A PGN file with variations. The coach plays the other side of each line.
coach-my-side = My side
coach-side-from-file = As the file suggests
coach-file = File
coach-choose-file = Choose a file, or drop it here
coach-importing = Importing
coach-puzzle-file-too-large = This is larger than { $limit } MiB. Import it on the server, with torres import-puzzles.
coach-pgn-file-too-large = This is larger than { $limit } MiB. Split it.
coach-replace-question = Replace it?
# $reason is the server’s sentence on how many exercises the new file lacks.
coach-replace-detail = { $reason } Everyone’s progress in those would go too.
coach-replace = Replace
coach-puzzles-imported =
    { $count ->
        [one] { $count } puzzle imported.
       *[other] { $count } puzzles imported.
    }
coach-exercises-imported =
    { $count ->
        [one] { $count } exercise imported.
       *[other] { $count } exercises imported.
    }
coach-lines-imported =
    { $count ->
        [one] { $count } line imported.
       *[other] { $count } lines imported.
    }
coach-already-here =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
coach-left-out = Left out: { $count }.
coach-done = Done

## Starting a lesson

coach-start = Start
coach-set-aside-question = Set the present game aside?
coach-set-aside-analysis = This board is showing an analysis.
# $pairing is the two players, as in “Ana – Ben”.
coach-set-aside-game = { $pairing } is under way on this board. The robot can put it back afterwards, but it will not be rated.
coach-set-aside = Set it aside
coach-put-back = Put my game back
coach-abandon = Abandon it
coach-game-deleted = That game has been deleted.
coach-replay-title =
    { $count ->
        [one] Replay the game
       *[other] Replay { $count } games
    }
coach-how = How
coach-way-watch = Watch
coach-way-step = Step by step
coach-way-guess = Guess { SIDE($color) }’s moves
coach-pace = Pace
coach-pace-quick = Quick
coach-pace-normal = Normal
coach-pace-slow = Slow
coach-pace-seconds =
    { $seconds ->
        [one] A move every { $seconds } second
       *[other] A move every { $seconds } seconds
    }
coach-repeat = Begin again at the end
coach-mistakes-title = Try the mistakes again
coach-mistakes-about = The position before each blunder is set up for you to find a better move. They join your puzzles.
coach-whose = Whose
coach-whose-side =
    { $color ->
        [white] { $name } (white)
       *[black] { $name } (black)
    }
coach-reviewing = The engine is going through the game. That may take a minute.

## During a lesson

coach-lesson = Lesson
coach-puzzle-id = Puzzle { $puzzle }
coach-place-in-series = { $number } of { $count }
coach-puzzle-rating = Rated { $rating }
coach-guessed = { $found } of { $count } guessed
coach-speak = Speak
coach-setting-up = Setting up the pieces
coach-replaying = Replaying
coach-replay-waits = The replay waits
coach-replay-progress = { $played } of { $count } half-moves played.
coach-one-moment = One moment
coach-ask-better = { SIDE($color) } played { $move } here. Find a better move.
coach-ask-repertoire = Play your repertoire’s move for { SIDE($color) }.
coach-ask-guess = Guess what { SIDE($color) } played.
coach-ask-best = Find the best move for { SIDE($color) }.
coach-ask-next = Find the next move.
coach-right = { $move } is right
coach-shown = The move was { $move }
coach-also-good = { $move } is good too
coach-also-good-detail = This line goes on with another move.
coach-wrong-guess = The game went { $move }, not { $tried }
coach-wrong = { $move } is not it
coach-try-again = Try again.
coach-taken-back = It is taken back.
coach-move-piece = Move the { ROLE($piece) } on { $square }
coach-hint = Hint
coach-show-move = Show the move
coach-skip = Skip
coach-pause = Pause
coach-play = Play

## The end of a lesson

coach-stopped = Stopped
coach-no-more = That was the last one.
coach-end-of-game = End of the game
coach-guess-score =
    { $count ->
        [one] You found { $found } of { $count } move.
       *[other] You found { $found } of { $count } moves.
    }
coach-end-of-line = End of the line
coach-solved = Solved
coach-solved-with-help = Solved with help
coach-solved-at-last = Solved in the end
coach-help-taken = Wrong tries: { $mistakes }. Hints: { $hints }. You will get another try later.
coach-next-puzzle = Next puzzle
coach-next-exercise = Next exercise
coach-next-mistake = Next mistake
coach-next-line = Next line
coach-next-game = Next game
coach-back = Back to the coach

## The groups of puzzle themes

coach-themes-own = Other themes
coach-themes-mates = Checkmate
coach-themes-tactics = Tactics
coach-themes-phases = Phase of the game
coach-themes-patterns = Mating patterns
coach-themes-lengths = Length
coach-themes-goals = Goal
coach-themes-origins = Origin

## Puzzle themes

coach-theme-mate = Mate
coach-theme-mate-in-1 = Mate in 1
coach-theme-mate-in-2 = Mate in 2
coach-theme-mate-in-3 = Mate in 3
coach-theme-mate-in-4 = Mate in 4
coach-theme-mate-in-5 = Mate in 5 or more
coach-theme-hanging-piece = Hanging piece
coach-theme-fork = Fork
coach-theme-pin = Pin
coach-theme-skewer = Skewer
coach-theme-discovered-attack = Discovered attack
coach-theme-discovered-check = Discovered check
coach-theme-double-check = Double check
coach-theme-trapped-piece = Trapped piece
coach-theme-sacrifice = Sacrifice
coach-theme-capturing-defender = Capturing the defender
coach-theme-attraction = Attraction
coach-theme-deflection = Deflection
coach-theme-clearance = Clearance
coach-theme-interference = Interference
coach-theme-intermezzo = In-between move
coach-theme-x-ray-attack = X-ray attack
coach-theme-zugzwang = Zugzwang
coach-theme-quiet-move = Quiet move
coach-theme-defensive-move = Defensive move
coach-theme-collinear-move = Collinear move
coach-theme-exposed-king = Exposed king
coach-theme-attacking-f2-f7 = Attacking f2 or f7
coach-theme-kingside-attack = Kingside attack
coach-theme-queenside-attack = Queenside attack
coach-theme-advanced-pawn = Advanced pawn
coach-theme-promotion = Promotion
coach-theme-under-promotion = Underpromotion
coach-theme-castling = Castling
coach-theme-en-passant = En passant
coach-theme-opening = Opening
coach-theme-middlegame = Middle game
coach-theme-endgame = Endgame
coach-theme-pawn-endgame = Pawn endgame
coach-theme-knight-endgame = Knight endgame
coach-theme-bishop-endgame = Bishop endgame
coach-theme-rook-endgame = Rook endgame
coach-theme-queen-endgame = Queen endgame
coach-theme-queen-rook-endgame = Queen and rook endgame
coach-theme-back-rank-mate = Back rank mate
coach-theme-smothered-mate = Smothered mate
coach-theme-anastasia-mate = Anastasia’s mate
coach-theme-arabian-mate = Arabian mate
coach-theme-balestra-mate = Balestra mate
coach-theme-blind-swine-mate = Blind swine mate
coach-theme-boden-mate = Boden’s mate
coach-theme-corner-mate = Corner mate
coach-theme-double-bishop-mate = Double bishop mate
coach-theme-dovetail-mate = Dovetail mate
coach-theme-epaulette-mate = Epaulette mate
coach-theme-hook-mate = Hook mate
coach-theme-kill-box-mate = Kill box mate
coach-theme-morphys-mate = Morphy’s mate
coach-theme-opera-mate = Opera mate
coach-theme-pillsburys-mate = Pillsbury’s mate
coach-theme-swallowstail-mate = Swallow’s tail mate
coach-theme-triangle-mate = Triangle mate
coach-theme-vukovic-mate = Vuković’s mate
coach-theme-one-move = One move
coach-theme-short = Two moves
coach-theme-long = Three moves
coach-theme-very-long = Four moves or more
coach-theme-equality = Saving the game
coach-theme-advantage = Gaining an advantage
coach-theme-crushing = Winning outright
coach-theme-master = From masters’ games
coach-theme-master-vs-master = Master against master
coach-theme-super-gm = From the best players’ games

## The classic games

coach-classic-duke-and-count = Duke of Brunswick and Count Isouard
# The English of the classic games comes from the server, as $text. Other languages choose theirs by $game.
coach-classic-title = { $text }
# Other languages choose by $place: the game, and how many half-moves have been made, as in classic-opera-6.
coach-classic-comment = { $text }
