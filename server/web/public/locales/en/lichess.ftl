## The page

lichess-play-title = Play on Lichess
lichess-watch-title = Watch Lichess
lichess-play-instead = Play instead
lichess-watch-instead = Watch TV
lichess-needs-login = A Lichess account belongs to a login here. Ask the owner for one.
lichess-account = Account
lichess-connected = { $name } is connected.
lichess-connect-denied = You cancelled on Lichess, so no account was connected.
lichess-connect-expired = That took too long, so no account was connected. Try again.
lichess-connect-refused = Lichess did not confirm the account. Try again.

## Accounts

lichess-connect-title = Connect your account
lichess-connect-about = Play people anywhere in the world, and have their moves made on your board.
lichess-connect-dialog = Connect an account
lichess-authorize = Connect with Lichess
lichess-authorize-note = You log in at { $host }. Torres never sees your password, and asks only to play your games.
lichess-use-token = Use a personal token instead
lichess-make-token = Make a token on Lichess
lichess-token = Token
lichess-connect = Connect
lichess-accounts = Accounts
lichess-connect-another = Connect another
lichess-logged-out = Logged out
lichess-connect-again = Connect again
# What a screen reader calls a button in a list: its text, and whom it is about.
lichess-action-on = { $action }: { $name }
lichess-fetch-games = Fetch games
lichess-fetch-title = Fetch the games of { $name }
lichess-fetch-count = How many of the latest games
lichess-fetch = Fetch
lichess-fetching = Fetching…
lichess-remove = Remove
lichess-remove-question = Remove { $name }?
lichess-remove-detail = Torres gives up its access to the account. The games in the Games tab are kept.
lichess-removed = { $name } is removed
lichess-not-revoked = Torres could not reach Lichess to revoke the token. It keeps trying for an hour.
lichess-revoke = Revoke it on Lichess

## Challenges and running games

lichess-lobby = Challenges and games
lichess-lobby-empty = No challenge or running game is waiting for you.
lichess-declines = While this page is open, and for ten minutes after, Torres declines your challenges to bullet and to variants other than Chess960.
lichess-challenges-you = Challenges you
lichess-no-clock = No clock
lichess-rated = Rated
lichess-casual = Casual
lichess-you-play = You play { SIDE($color) }
lichess-accept = Accept
lichess-decline = Decline
lichess-their-move = Their move
lichess-unplayable = This game is too fast for a board, or of a variant that Torres does not play.
lichess-awaits-set-up = Waiting for the pieces to be set up
lichess-open = Open
lichess-take-up = Take up

## A new game

lichess-new-game = New game
lichess-opponent = Opponent
lichess-anyone = Anyone
lichess-friend = A friend
lichess-ai = The AI
lichess-friend-name = Their name on Lichess
lichess-level = Level
lichess-clock = Clock
lichess-clock-days = Days
lichess-clock-none = None
lichess-time = Time
lichess-your-color = Your colour
lichess-random = Random
lichess-lowest-rating = Lowest rating
lichess-highest-rating = Highest rating
lichess-any-rating = Any
lichess-seek = Find an opponent
lichess-send-challenge = Send the challenge
lichess-start-game = Start the game
lichess-caveat-days = An answer may take days, so this leaves the board free. Take the game up here once it has begun.
lichess-caveat-chess960-ai = Lichess draws the position when the game begins, so the pieces are set up only then.
lichess-caveat-chess960 = Lichess draws the position when the game begins, and allows about 30 s for your first move. If the pieces are not set up by then, make it on the page.
lichess-cost-by-hand = Your clock runs while your opponent’s move is made on the board.
# $cost and $total are times on a clock, as in 4:30.
lichess-cost-of-robot = Your clock runs while the robot makes your opponent’s move, which takes about { $seconds } s. In 40 moves that is { $cost } of your { $total }.

## During a game

lichess-rated-event = Rated game on Lichess
lichess-casual-event = Casual game on Lichess
lichess-asking = Asking Lichess for the game
lichess-waiting = Waiting for an opponent
lichess-waiting-days = This may take days. A seek stays on Lichess even if you cancel it here.
lichess-stay-close = Stay close: Lichess allows about 30 s for the first move.
lichess-tuning-in = Tuning in to Lichess
lichess-settling = Finishing your move
lichess-settling-detail = It is sent as soon as the board is sure which move it is.
lichess-sending = Sending your move
lichess-stop-watching = Stop watching
lichess-cancel = Cancel
lichess-play-again = Play again
lichess-opponent-gone = { $name } has left the game.
lichess-claim-win = Claim the win
lichess-call-draw = Call it a draw
lichess-repeated = This position has occurred three times.
lichess-claim-draw = Claim a draw
lichess-move-unread = The board has not finished reading your move, so Lichess does not have it yet.
lichess-send-move = Send the move
lichess-take-back = Take it back
lichess-board-stuck = Lichess does not wait for the board. You can make your move on this page.
lichess-move-on-page = Move on the page
lichess-until-claim = Time until you may claim the game
lichess-first-move-time = Time left for the first move
lichess-chat = Chat
lichess-messages = Messages
lichess-message = Message
lichess-say-something = Say something
lichess-send = Send

## Sending a game to Lichess

lichess-export-title = Send the game to Lichess
lichess-export-needs-account = This needs a Lichess account.
lichess-connect-one = Connect one
lichess-export-detail = Anyone can see it there, with the players’ names.
lichess-send-as = Send as { $name }
lichess-exported = The game is on Lichess
lichess-exported-link = Its link
lichess-open-there = Open it on Lichess

## Watching

lichess-watch-about = The robot plays a game from Lichess on your board as it happens. You need no account.
lichess-what-to-watch = What to watch
lichess-channel-classical = Classical
lichess-channel-rapid = Rapid
lichess-channel-blitz = Blitz
lichess-channel-best = Top rated
lichess-one-game = One game
lichess-game-link = The game’s link
lichess-skips-ahead = When the players are faster than the robot, it skips ahead.
lichess-watch = Watch on the board
lichess-watch-needs-member = Only a member may have a board follow a game.
lichess-watch-needs-board = A board follows the game with its robot, and none has connected yet.
