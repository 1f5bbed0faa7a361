## The view and its menu

analysis-title = Analyse
analysis-title-of = Analyse von { $game }
analysis-starting-position = Die Ausgangsstellung
analysis-illegal-move = Der Zug { $move } ist hier nicht möglich.
analysis-more = Mehr
analysis-this-fen = Diese Stellung als FEN
analysis-other-fen = Eine andere Stellung als FEN
analysis-analyse = Analysieren
analysis-find-games = Partien mit dieser Stellung suchen
analysis-play-from-here = Ab dieser Stellung spielen

## The engine’s lines

analysis-engine = Engine
analysis-thinking = Rechnet …
analysis-depth = Tiefe { $depth }
analysis-deeper = Tiefer
analysis-lines =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
analysis-line-count = Anzahl der Varianten
analysis-engine-lines = Varianten der Engine
analysis-checkmated = { SIDE($color) } ist matt
analysis-drawn = Die Partie ist remis

## Editing a move

analysis-promote = Aufwerten
analysis-delete = Ab hier löschen
analysis-undo = Rückgängig
analysis-comment-before = Kommentar vor { $move }
analysis-comment-after = Kommentar nach { $move }
analysis-comment-first = Kommentar vor dem ersten Zug
analysis-move-mark = Zeichen für den Zug
analysis-no-move-mark = Zug: ohne
analysis-position-mark = Zeichen für die Stellung
analysis-no-position-mark = Stellung: ohne

## Saving

analysis-first-step = Zieh eine Figur, um eine Variante zu testen.
analysis-unsaved = Nicht gespeichert
analysis-kept = Bleibt in diesem Browser. Speichern können nur Mitglieder.
analysis-saved = Gespeichert
analysis-save = Speichern
analysis-cannot-save = Das lässt sich nicht in der Partie speichern
analysis-save-as-new = Als neue Partie speichern
analysis-discard = Verwerfen
analysis-discard-question = Deine Änderungen verwerfen?
analysis-discard-yes = Ja, verwerfen

## On a board

analysis-table = Brett
analysis-on-board = Auf dem Brett analysieren
analysis-which-board = Auf welchem Brett?
analysis-abandon-question = Die laufende Partie abbrechen?
analysis-abandon-detail = Auf diesem Brett läuft eine Partie. Sie würde ohne Ergebnis enden.
analysis-abandon-yes = Partie abbrechen und analysieren
analysis-show-table = Das ganze Brett zeigen
analysis-show-simulated-table = Das ganze Brett zeigen und selbst ziehen
analysis-leave-board = Brett freigeben
analysis-board-left = Das Brett folgt dieser Analyse nicht mehr.
