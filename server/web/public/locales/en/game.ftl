## What is going on

game-none-yet = No game yet
game-your-move = Your move
game-side-to-move = { SIDE($color) } to move
game-player-to-move = { $name } to move
game-player-thinking = { $name } is thinking
game-player-waiting = { $name } is waiting
game-engine-waits = Two people have this position in a game without hints. The engine waits until their game moves on.
game-how-on-screen = Drag a piece, or tap it and then its square.
game-how-simulated = Drag a piece as a hand would. The sensors will notice.
game-how-on-board = Move a piece on the board.
# $move is a move as one says it, such as “knight f3”.
game-try = Try { $move }.
game-move-made = { SIDE($color) }: { $move }.
game-next-follows = The next game follows.
game-paused = Paused
game-paused-by = Paused by { $name }
# $message says what went wrong with the engine.
game-engine-failed = { $message } Resume to ask it again.
game-clocks-stopped = The clocks are stopped.
game-earlier = Earlier position
game-your-turn = It is your turn.
game-side-turn = It is { SIDE($color) }’s turn.
game-your-clock = Your clock is running.
game-offers-draw = { $name } offers a draw
game-asks-takeback = { $name } asks to take a move back
game-waiting-for = Waiting for { $name }.

## What the board needs. A child who sits at it must understand these.

game-other-game = Another game is on the board
game-other-game-robot = People may play on there. Once you agree, the robot clears it away for the server’s game.
game-other-game-by-hand = People may play on there. Once you agree, you are told how to set up the server’s game.
game-board-offline = The board is offline
game-goes-on-later = The game goes on when it is back.
game-goes-on-without = The game goes on without it.
game-check-board-on = Check its name, and that it is switched on.
game-robot-stopped = The robot has stopped
game-board-stopped = The board has stopped
game-needs-hand = The board needs a hand
game-illegal-move = That move is not allowed
game-illegal-in-check = You must get out of check
game-which-move = Which move was that?
game-board-asks = The board has a question
game-waiting-at-board = Waiting for someone at the board.
game-waiting-for-pieces = Waiting for the pieces
game-robot-homing = The robot is finding its starting point
game-robot-moving = The robot is moving
game-setting-up = Setting up the pieces
game-setting-up-simulated = This can take a minute, as on a real board. With --fast, the simulator does not wait for the robot.
game-make-move = Make { SIDE($color) }’s move
game-set-up = Set up the pieces
game-check-pieces = Check that the pieces stand as they do here.
game-promote-to = Promote the pawn to
game-choose-move = Choose the move that you made
game-promote = Promote the pawn

## Answers to the status

game-status = Status
game-clear-fault = Clear the fault
game-clear-table = Clear the table
game-do-it-for-me = Do it for me
game-press-button = Press the button
game-pieces-right = The pieces are right
game-back = Back to the game
game-resume = Resume
game-new = New game
game-take-back = Take back
game-review = Review
game-analyse = Analyse
game-my-mistakes = My mistakes
game-next = Next game
game-accept = Accept
game-decline = Decline
game-withdraw = Withdraw

## Notes beside the status

game-notes = Notes
game-is-kept = These moves were made at the board after the server’s game had moved on, so they are a game of their own.
game-seat-lost = A newer invitation has taken your seat.
game-declined =
    { $offer ->
        [takeback] { $name } declined the takeback.
       *[draw] { $name } declined the draw.
    }
game-takeback-refused = This game is played without takebacks. The moves that were made still count.
game-offline-clock = Time at the board still counts while it is offline.
game-offline-clock-pause = { game-offline-clock } Pause the game to wait for it.
game-id-conflict = Two boards connect as “{ $id }”. Give one of them another id.
game-have-checked = I have checked
game-why-check = The sensors feel that a piece is there, but not which one.
game-kept-games =
    { $count ->
        [one] Moves from the board that the server did not have were saved as a separate game.
       *[other] Moves from the board that the server did not have were saved as { $count } separate games.
    }
game-open-kept = Open it
game-kept-number = Game { $number }

## Said aloud

game-said-new = A new game.
game-said-correction = Correction.
game-said-taken-back = Taken back.
game-starting-position = The starting position

## Actions. Five of them share the width of a phone.

game-actions = Actions
game-hint = Hint
game-pause = Pause
game-draw = Draw
game-resign = Resign
game-abort = Abort
game-stop = Stop
game-who-offers = Who offers a draw?
game-draw-question = Offer a draw?
game-draw-detail = If the computer accepts, the game is over and nobody wins.
game-offer-draw = Offer a draw
game-who-resigns = Who resigns?
game-who-answer =
    { $color ->
        [white] { $name } (white)
       *[black] { $name } (black)
    }
game-resign-question = Resign this game?
game-abort-question = Abort this game?
game-abort-detail = It ends without a result. Lichess may bar a player who does this often.

## The header

game-share = Share
game-more = More
# $link is the next message.
game-watching = You are watching. { $link } as a member to control this board.
game-watching-link = Log in
game-open-on-lichess = Open on Lichess
game-analysis = Analysis
game-simulated-board = Simulated board
game-board = Board
game-robot = The robot
game-planned-path = Planned path
game-magnet = Magnet
game-magnet-on = Magnet on
game-magnet-off = Magnet off
game-sensors = Sensors
game-sensors-on =
    { $count ->
        [one] { $count } sensor on
       *[other] { $count } sensors on
    }
game-captured = Captured: { $pieces }
game-captured-nothing = Captured: nothing

## The menu

game-play-lichess = Play on Lichess
game-watch-tv = Watch Lichess TV
game-take-off-board = Take the game off the board
game-set-up-position = Set this position up on my board
game-reset-board = Reset the board
game-press-board-button = Press the board’s button
game-review-game = Review the game
game-analyse-from-here = Analyse from here
game-find-position = Find games with this position
game-details = Details
game-edit-details = Edit the details
game-send-to-lichess = Send the game to Lichess
game-delete = Delete the game
# This is not resigning: the game gets no result.
game-abandon-game = Abandon the game
game-leave-to-guest = Leave { SIDE($color) } to a guest
game-play-at-board = Play at this board
game-only-watch = Only watch
game-log-in = Log in to do more
game-put-back = Put the game back on the board
game-replay = Replay or guess the moves
game-retry-mistakes = Try the mistakes again
game-reset-question = Reset the board?
game-reset-robot = The robot puts every piece back for a new game. The present one is abandoned.
game-reset-by-hand = You put every piece back for a new game. The present one is abandoned.
game-reset = Reset
game-abandon-question = Abandon this game?
game-abandon-detail = It ends without a result.
game-abandon = Abandon

## Links and invitations

game-link = This game
game-link-at-move = This game, at this move
game-link-board = This board, game after game
game-link-fen = This position, as FEN
game-download = Download the PGN
game-invitations = Invitations
game-invitation = Invitation to play { SIDE($color) }
game-own-seat = Your seat as { SIDE($color) }, for another device
game-new-invitation = New invitation for { SIDE($color) }
game-old-invitation = The old one stops working.
game-invitation-for = This invitation is for { SIDE($color) }
game-send-invitation = Send the link to whoever is to play { SIDE($color) }.
game-play-here = Play { SIDE($color) } here
game-keep-side = Keep my side
game-play-both = Play both sides

## The record of the game

game-moves = Moves
game-evaluation = Evaluation
game-no-moves-left = No moves are left
game-evaluation-later = No evaluation until the game is over
game-evaluation-hidden = Evaluation is hidden
game-thinking = Thinking…
game-evaluation-for-players = Analysis is for players
game-evaluation-refused = No evaluation of this position
game-graph = The evaluation, move by move
game-reviewing = Reviewing…
game-review-rest = Review the rest
game-review-stops = This review stops at move { $number }.
game-tally =
    { $judgement ->
        [inaccuracy] Inaccuracies by { SIDE($color) }: { $count }
        [mistake] Mistakes by { SIDE($color) }: { $count }
       *[blunder] Blunders by { SIDE($color) }: { $count }
    }

## Why this move?

game-why = Why this move?
game-verdict =
    { $judgement ->
        [inaccuracy] { $move } is an inaccuracy.
        [mistake] { $move } is a mistake.
       *[blunder] { $move } is a blunder.
    }
game-better = { $move } was better.
# The evaluation that a PGN file gave. It ends a list of remarks.
game-noted-score = noted as { $score }
game-explanation = What { $move } does
game-review-calls-it =
    { $judgement ->
        [inaccuracy] The review calls it an inaccuracy.
        [mistake] The review calls it a mistake.
       *[blunder] The review calls it a blunder.
    }
game-engine-agrees = The engine would play it too.
game-engine-prefers = The engine prefers { $move }.
game-engine-scores = Looking ahead, it scores { $before } before the move and { $after } after it.
game-is-checkmate = It is checkmate.
game-mate-score =
    { $count ->
        [one] M{ $count } means checkmate in { $count } move.
       *[other] M{ $count } means checkmate in { $count } moves.
    }
game-terms = What the move changes at once, in pawns. Plus is good for White.
game-term = Term
game-term-now = Now
game-term-change = Change
game-term-material = Material
game-term-mobility = Mobility
game-term-centre = Centre
game-term-castling = Castling
game-term-bishops = Bishops
game-line-then = Then
game-line-instead = Instead
