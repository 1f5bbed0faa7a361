## What is going on

game-none-yet = Noch keine Partie
game-your-move = Du bist dran
game-side-to-move = { SIDE($color) } ist dran
game-player-to-move = { $name } ist dran
game-player-thinking = { $name } denkt nach
game-player-waiting = { $name } wartet
game-engine-waits = Zwei Leute haben diese Stellung in einer Partie ohne Tipps. Die Engine zieht erst nach ihnen.
game-how-on-screen = Zieh eine Figur, oder tippe erst auf sie und dann auf ihr Zielfeld.
game-how-simulated = Zieh eine Figur wie mit der Hand. Die Sensoren merken es.
game-how-on-board = Zieh eine Figur auf dem Brett.
game-try = Versuch es so: { $move }.
game-move-made = { SIDE($color) }: { $move }.
game-next-follows = Gleich beginnt die nächste Partie.
game-paused = Pause
game-paused-by = { $name } macht Pause
game-engine-failed = { $message } Mit „Fortsetzen“ wird die Engine noch einmal gefragt.
game-clocks-stopped = Die Uhren stehen.
game-earlier = Frühere Stellung
game-your-turn = Du bist dran.
game-side-turn = { SIDE($color) } ist dran.
game-your-clock = Deine Uhr läuft.
game-offers-draw = { $name } bietet Remis an
game-asks-takeback = { $name } möchte einen Zug zurücknehmen
game-waiting-for = Warten auf { $name }.

## What the board needs. A child who sits at it must understand these.

game-other-game = Auf dem Brett steht eine andere Partie
game-other-game-robot = Vielleicht spielt dort noch jemand. Wenn du zustimmst, räumt der Roboter sie für die Partie des Servers ab.
game-other-game-by-hand = Vielleicht spielt dort noch jemand. Wenn du zustimmst, erfährst du, wie du die Partie des Servers aufbaust.
game-board-offline = Das Brett ist offline
game-goes-on-later = Die Partie geht weiter, sobald es wieder da ist.
game-goes-on-without = Die Partie geht ohne das Brett weiter.
game-check-board-on = Prüfe seinen Namen und ob es eingeschaltet ist.
game-robot-stopped = Der Roboter hat angehalten
game-board-stopped = Das Brett hat angehalten
game-needs-hand = Das Brett braucht Hilfe
game-illegal-move = Dieser Zug ist nicht erlaubt
game-illegal-in-check = Du musst das Schach abwehren
game-which-move = Welcher Zug war das?
game-board-asks = Das Brett hat eine Frage
game-waiting-at-board = Jemand am Brett muss helfen.
game-waiting-for-pieces = Warten auf die Figuren
game-robot-homing = Der Roboter sucht seinen Startpunkt
game-robot-moving = Der Roboter zieht
game-setting-up = Die Figuren werden aufgebaut
game-setting-up-simulated = Das kann eine Minute dauern, wie auf einem echten Brett. Mit --fast wartet der Simulator nicht auf den Roboter.
game-make-move = Mach den Zug für { SIDE($color) }
game-set-up = Bau die Figuren auf
game-check-pieces = Schau nach, ob die Figuren so stehen wie hier.
game-promote-to = Den Bauern umwandeln in
game-choose-move = Wähle den Zug, den du gemacht hast
game-promote = Den Bauern umwandeln

## Answers to the status

game-status = Status
game-clear-fault = Roboter wieder starten
game-clear-table = Brett abräumen
game-do-it-for-me = Mach es für mich
game-press-button = Knopf drücken
game-pieces-right = Die Figuren stehen richtig
game-back = Zurück zur Partie
game-resume = Fortsetzen
game-new = Neue Partie
game-take-back = Zurücknehmen
game-review = Auswertung
game-analyse = Analysieren
game-my-mistakes = Meine Fehler
game-next = Nächste Partie
game-accept = Annehmen
game-decline = Ablehnen
game-withdraw = Zurückziehen

## Notes beside the status

game-notes = Hinweise
game-is-kept = Diese Züge wurden am Brett gespielt, als die Partie des Servers schon weiter war. Darum sind sie eine eigene Partie.
game-seat-lost = Dein Platz wurde mit einer neuen Einladung vergeben.
game-declined =
    { $offer ->
        [takeback] { $name } hat das Zurücknehmen abgelehnt.
       *[draw] { $name } hat das Remis abgelehnt.
    }
game-takeback-refused = In dieser Partie darf man keinen Zug zurücknehmen. Was gezogen ist, gilt.
game-offline-clock = Die Zeit am Brett läuft weiter, solange es offline ist.
game-offline-clock-pause = { game-offline-clock } Mach eine Pause, um auf das Brett zu warten.
game-id-conflict = Zwei Bretter melden sich als „{ $id }“ an. Gib einem von ihnen eine andere Kennung.
game-have-checked = Ich habe nachgesehen
game-why-check = Die Sensoren merken, dass eine Figur da steht, aber nicht, welche.
game-kept-games =
    { $count ->
        [one] Züge vom Brett, die dem Server fehlten, wurden als eigene Partie gespeichert.
       *[other] Züge vom Brett, die dem Server fehlten, wurden als { $count } eigene Partien gespeichert.
    }
game-open-kept = Öffnen
game-kept-number = Partie { $number }

## Said aloud

game-said-new = Eine neue Partie.
game-said-correction = Korrektur.
game-said-taken-back = Zurückgenommen.
game-starting-position = Die Ausgangsstellung

## Actions. Five of them share the width of a phone.

game-actions = Aktionen
game-hint = Tipp
game-pause = Pause
game-draw = Remis
game-resign = Aufgeben
game-abort = Annullieren
game-stop = Beenden
game-who-offers = Wer bietet Remis an?
game-draw-question = Remis anbieten?
game-draw-detail = Wenn der Computer annimmt, endet die Partie unentschieden.
game-offer-draw = Remis anbieten
game-who-resigns = Wer gibt auf?
game-who-answer = { $name } ({ SIDE($color) })
game-resign-question = Diese Partie aufgeben?
game-abort-question = Diese Partie annullieren?
game-abort-detail = Sie endet ohne Ergebnis. Wer das oft tut, kann von Lichess gesperrt werden.

## The header

game-share = Teilen
game-more = Mehr
game-watching = Du schaust zu. { $link }, um dieses Brett als Mitglied zu steuern.
game-watching-link = Melde dich an
game-open-on-lichess = Auf Lichess öffnen
game-analysis = Analyse
game-simulated-board = Simuliertes Brett
game-board = Brett
game-robot = Der Roboter
game-planned-path = Geplanter Weg
game-magnet = Magnet
game-magnet-on = Magnet an
game-magnet-off = Magnet aus
game-sensors = Sensoren
game-sensors-on =
    { $count ->
        [one] { $count } Sensor an
       *[other] { $count } Sensoren an
    }
game-captured = Geschlagen: { $pieces }
game-captured-nothing = Nichts geschlagen

## The menu

game-play-lichess = Auf Lichess spielen
game-watch-tv = Lichess TV schauen
game-take-off-board = Die Partie vom Brett nehmen
game-set-up-position = Diese Stellung auf meinem Brett aufbauen
game-reset-board = Das Brett neu aufbauen
game-press-board-button = Den Knopf am Brett drücken
game-review-game = Die Partie auswerten
game-analyse-from-here = Ab hier analysieren
game-find-position = Partien mit dieser Stellung suchen
game-details = Details
game-edit-details = Details bearbeiten
game-send-to-lichess = Die Partie an Lichess senden
game-delete = Die Partie löschen
game-abandon-game = Die Partie abbrechen
game-leave-to-guest = { SIDE($color) } einem Gast überlassen
game-play-at-board = An diesem Brett spielen
game-only-watch = Nur zuschauen
game-log-in = Anmelden, um mehr zu tun
game-put-back = Die Partie zurück aufs Brett stellen
game-replay = Nachspielen oder Züge erraten
game-retry-mistakes = Die Fehler noch einmal üben
game-reset-question = Das Brett neu aufbauen?
game-reset-robot = Der Roboter stellt alle Figuren für eine neue Partie zurück. Die laufende wird abgebrochen.
game-reset-by-hand = Du stellst alle Figuren für eine neue Partie zurück. Die laufende wird abgebrochen.
game-reset = Neu aufbauen
game-abandon-question = Diese Partie abbrechen?
game-abandon-detail = Sie endet ohne Ergebnis.
game-abandon = Partie abbrechen

## Links and invitations

game-link = Diese Partie
game-link-at-move = Diese Partie, bei diesem Zug
game-link-board = Dieses Brett, Partie für Partie
game-link-fen = Diese Stellung als FEN
game-download = PGN herunterladen
game-invitations = Einladungen
game-invitation = Einladung, mit { SIDE($color) } zu spielen
game-own-seat = Dein Platz mit { SIDE($color) }, für ein anderes Gerät
game-new-invitation = Neue Einladung für { SIDE($color) }
game-old-invitation = Die alte gilt dann nicht mehr.
game-invitation-for = Diese Einladung ist für { SIDE($color) }
game-send-invitation = Schick den Link an die Person, die mit { SIDE($color) } spielen soll.
game-play-here = Hier mit { SIDE($color) } spielen
game-keep-side = Meine Farbe behalten
game-play-both = Beide Farben spielen

## The record of the game

game-moves = Züge
game-evaluation = Bewertung
game-no-moves-left = Kein Zug mehr möglich
game-evaluation-later = Bewertung erst nach der Partie
game-evaluation-hidden = Die Bewertung ist ausgeblendet
game-thinking = Rechnet …
game-evaluation-for-players = Die Analyse ist nur für Spieler
game-evaluation-refused = Keine Bewertung dieser Stellung
game-graph = Die Bewertung, Zug für Zug
game-reviewing = Wird ausgewertet …
game-review-rest = Rest auswerten
game-review-stops = Diese Auswertung endet bei Zug { $number }.
game-tally =
    { $judgement ->
        [inaccuracy] Ungenauigkeiten von { SIDE($color) }: { $count }
        [mistake] Fehler von { SIDE($color) }: { $count }
       *[blunder] Grobe Fehler von { SIDE($color) }: { $count }
    }

## Why this move?

game-why = Warum dieser Zug?
game-verdict =
    { $judgement ->
        [inaccuracy] { $move } ist eine Ungenauigkeit.
        [mistake] { $move } ist ein Fehler.
       *[blunder] { $move } ist ein grober Fehler.
    }
game-better = { $move } war besser.
game-noted-score = notiert mit { $score }
game-explanation = Was { $move } bewirkt
game-review-calls-it =
    { $judgement ->
        [inaccuracy] Die Auswertung hält ihn für eine Ungenauigkeit.
        [mistake] Die Auswertung hält ihn für einen Fehler.
       *[blunder] Die Auswertung hält ihn für einen groben Fehler.
    }
game-engine-agrees = Die Engine würde ihn auch spielen.
game-engine-prefers = Die Engine spielt lieber { $move }.
game-engine-scores = Wenn sie vorausrechnet, kommt sie auf { $before } vor dem Zug und { $after } danach.
game-is-checkmate = Das ist Schachmatt.
game-mate-score =
    { $count ->
        [one] M{ $count } heißt Matt in { $count } Zug.
       *[other] M{ $count } heißt Matt in { $count } Zügen.
    }
game-terms = Was der Zug sofort ändert, in Bauern gerechnet. Plus ist gut für Weiß.
game-term = Merkmal
game-term-now = Jetzt
game-term-change = Änderung
game-term-material = Material
game-term-mobility = Beweglichkeit
game-term-centre = Zentrum
game-term-castling = Rochade
game-term-bishops = Läufer
game-line-then = Danach
game-line-instead = Stattdessen
