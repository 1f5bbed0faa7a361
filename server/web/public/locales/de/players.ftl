## The list

players-title = Spieler
players-add = Neuer Spieler
players-add-option = Neuer Spieler …
players-nobody = Niemand
players-empty = Trag alle ein, die hier spielen. Jeder bekommt Wertungen und eine Seite mit seinen Fortschritten.
players-provisional = Eine Wertung mit Fragezeichen ist noch unsicher, weil es nur wenige neue Ergebnisse gibt.
players-deviation = Die Zahl nach ± sagt, wie weit eine Wertung danebenliegen kann.
players-name = Name
players-game-rating = Wertung Partien
players-puzzle-rating = Wertung Aufgaben

## A player’s page

players-edit = Bearbeiten
players-games = Partien
players-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
players-draws = { $count } Remis
players-losses =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }
players-record = { $wins }, { $draws }, { $losses }
players-rated-games =
    { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }
players-find-opponent = Passender Gegner
players-puzzles = Aufgaben
players-puzzles-solved =
    { $count ->
        [one] { $solved } von { $count } Aufgabe im ersten Versuch gelöst
       *[other] { $solved } von { $count } Aufgaben im ersten Versuch gelöst
    }
players-solve-puzzles = Aufgaben lösen
players-no-results = Noch kein gewertetes Ergebnis.
players-chart = Die Wertung hat sich von { $first } auf { $last } verändert.
players-openings = Eröffnungen
players-opening = Eröffnung
players-won = Sieg
players-drawn = Remis
players-lost = Verlust
players-latest-games = Letzte Partien
players-all-games = Alle Partien
players-rating-change = Wertung { $change }

## Adding and changing a player

players-starts-as = Stärke am Anfang
players-start-option = { $strength } ({ $rating })
players-add-confirm = Hinzufügen
players-edit-title = Spieler bearbeiten
players-edit-note = Die Partien bekommen den neuen Namen, und die Wertungen werden neu berechnet.
players-save = Speichern
players-claim = Frühere Partien zuordnen
players-claim-detail = Jede Partie, in der eine Seite { $name } heißt, gehört dann zu diesem Spieler. Manche davon zählen vielleicht für die Wertung.
players-claim-confirm = Zuordnen
players-nothing-to-claim = Es gibt keine weitere Partie mit diesem Namen.
players-merge = Mit anderem Spieler zusammenführen
players-merge-title = Spieler zusammenführen
players-merge-detail = { $name } verschwindet aus der Liste, und der andere Spieler bekommt alle Partien und Aufgaben. Das lässt sich nicht rückgängig machen.
players-merge-into = Dieselbe Person wie
players-choose = Wähle einen Spieler
players-merge-confirm = Zusammenführen
players-nobody-to-merge = Es gibt keinen anderen Spieler zum Zusammenführen.
players-remove = Aus der Liste entfernen
players-remove-question = { $name } entfernen?
players-remove-detail = Die Wertungen und der Fortschritt beim Trainer werden für immer gelöscht. Die Partien bleiben unter dem Namen erhalten.
players-remove-confirm = Entfernen

## What a rating means. These stand after a rating, and with a capital letter in a list

players-strength-learning = erste Schritte
players-strength-beginner = Anfänger
players-strength-casual = Gelegenheitsspieler
players-strength-regular = geübter Spieler
players-strength-club = Vereinsspieler
players-strength-expert = Experte

## Whether a game is rated

players-rated = Gewertet
players-unrated = Nicht gewertet
players-unrated-opponent = Nicht gewertet: Der Gegner hat keine Wertung
players-unrated-hints = Nicht gewertet: Tipps sind erlaubt
players-unrated-takeback = Nicht gewertet: Ein Zug wurde zurückgenommen
players-unrated-put-back = Nicht gewertet: Die Partie wurde unterbrochen
players-unrated-start = Nicht gewertet: Die Partie beginnt mit einer anderen Stellung
players-unrated-time-odds = Nicht gewertet: Die Zeiten sind verschieden
players-unrated-no-result = Nicht gewertet: Die Partie hat kein Ergebnis
