## The list

players-title = Players
players-add = Add a player
players-add-option = Add a player…
players-nobody = Nobody
players-empty = Add those who play here. Each gets ratings and a page of progress.
players-provisional = A rating with a question mark rests on few recent results.
players-deviation = The number after ± says how far off a rating may be.
players-name = Name
players-game-rating = Game rating
players-puzzle-rating = Puzzle rating

## A player’s page

players-edit = Edit
players-games = Games
players-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
players-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
players-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
# $wins, $draws and $losses are the three messages above.
players-record = { $wins }, { $draws }, { $losses }
players-rated-games =
    { $count ->
        [one] { $count } rated game
       *[other] { $count } rated games
    }
players-find-opponent = An opponent for me
players-puzzles = Puzzles
players-puzzles-solved =
    { $count ->
        [one] { $solved } of { $count } puzzle solved at the first try
       *[other] { $solved } of { $count } puzzles solved at the first try
    }
players-solve-puzzles = Solve puzzles
players-no-results = No result has counted yet.
players-chart = The rating has gone from { $first } to { $last }.
players-openings = Openings
players-opening = Opening
players-won = Won
players-drawn = Drawn
players-lost = Lost
players-latest-games = Latest games
players-all-games = All their games
# $change has its sign, as in +12.
players-rating-change = Rating { $change }

## Adding and changing a player

players-starts-as = Starts as
players-start-option = { $strength } ({ $rating })
players-add-confirm = Add
players-edit-title = Edit the player
players-edit-note = Their games get the new name, and their ratings are worked out again.
players-save = Save
players-claim = Add earlier games
players-claim-detail = Every game in which one side is called { $name } becomes theirs. Some may count for their rating.
players-claim-confirm = Add them
players-nothing-to-claim = No other game has this name.
players-merge = Merge with another player
players-merge-title = Merge two players
players-merge-detail = { $name } leaves the list, and the other player gets their games and puzzles. This cannot be undone.
players-merge-into = The same person as
players-choose = Choose a player
players-merge-confirm = Merge
players-nobody-to-merge = There is no other player to merge with.
players-remove = Remove from the list
players-remove-question = Remove { $name }?
players-remove-detail = Their ratings and their progress with the coach go for good. Their games stay, under their name.
players-remove-confirm = Remove

## What a rating means. These stand after a rating, and with a capital letter in a list

players-strength-learning = just learning
players-strength-beginner = a beginner
players-strength-casual = a casual player
players-strength-regular = a regular player
players-strength-club = a club player
players-strength-expert = an expert

## Whether a game is rated

players-rated = Rated
players-unrated = Not rated
players-unrated-opponent = Not rated: the opponent has no rating
players-unrated-hints = Not rated: hints are allowed
players-unrated-takeback = Not rated: a move was taken back
players-unrated-put-back = Not rated: the game was set aside and put back
players-unrated-start = Not rated: it starts from another position
players-unrated-time-odds = Not rated: the times differ
players-unrated-no-result = Not rated: it has no result
