## The masthead

views-navigation = Hauptnavigation
views-play-tab = Spielen
views-puzzles-tab = Aufgaben
views-online-tab = Online
views-watch-tab = Zuschauen
views-games-tab = Partien
views-lab-tab = Labor
views-players-tab = Spieler
views-menu = Menü
views-access = Zugang
views-access-detail = Sieh nach, was du darfst, und melde dich an oder ab.
views-settings = Einstellungen

## The first screen

views-home-title = Willkommen
views-home-question = Was möchtest du tun?
views-play-offer = Eine Partie spielen
views-play-detail = Gegen den Computer oder zu zweit.
views-puzzles-offer = Eine Aufgabe lösen
views-puzzles-detail = Finde den besten Zug, passend zu deiner Stärke.
views-online-offer = Online spielen
views-online-detail = Gegen andere auf Lichess.
views-watch-offer = Bei einer Partie zuschauen
views-watch-detail = Verfolge die Züge live.
views-games-detail = Partien suchen, importieren und analysieren.
views-lab-detail = Sieh zu, wie eine Maschine ein Spiel lernt.
views-players-detail = Wertung und Fortschritt von allen.
views-home-log-in = Zum Spielen anmelden
views-home-log-in-detail = Den Link bekommst du vom Besitzer des Servers.
views-home-playing = Laufende Partien
views-home-no-board = Bisher hat sich kein Brett verbunden. Du kannst so lange im Browser spielen.
views-home-pair = Ein Brett koppeln
views-own-continue = Deine Partie fortsetzen
views-own-games = Deine Partien

## Watching

views-watch-nothing = Gerade läuft nichts
views-watch-no-board = Bisher hat sich kein Brett verbunden.
views-watch-start = Eine Partie beginnen
views-watch-latest = Letzte Partien
views-watch-engines = Zwei Engines spielen lassen
views-watch-engines-detail = Torres spielt beide Seiten, Partie um Partie.
views-watch-tv = Lichess TV schauen
views-watch-tv-detail = Dein Brett folgt einer Partie, die online gespielt wird.
views-wall = Leinwand
views-wall-empty = Partien erscheinen hier, sobald sie beginnen.
views-wall-full-screen = Vollbild
views-wall-leave = Leinwand verlassen
views-tile-browser = Im Browser
views-tile-no-game = Keine laufende Partie
views-tile-analysis = Analyse
views-tile-paused = Pause
views-tile-move = Zug { $number }

## A game in a list

views-row-playing = Läuft gerade
views-row-idle = Wird fortgesetzt
views-row-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
views-row-kept = Vom Brett gesichert
views-row-live = Live
views-row-lichess = Auf Lichess öffnen

## A game’s view

views-game-record = Notation der Partie
views-game-bad-invitation = Diese Einladung wurde ersetzt, oder ihr Link ist unvollständig. Lass dir eine neue geben.

## The new game form

views-new-game = Neue Partie
views-play-set-up = Eine Stellung aufbauen
views-play-lichess = Auf Lichess spielen
views-play-open-online = Diese Partie öffnen
views-play-start = Partie beginnen
views-play-boards-withheld = Partien auf einem Brett sind nur für Mitglieder.
views-play-needs-player = Wähle aus der Spielerliste, wer spielt, damit sich der Gegner an die Wertung anpassen kann.
views-play-needs-opening = Wähle eine Eröffnung, mit der die Partie beginnt.
views-optional = Optional
views-opponent = Gegner
views-player = Spieler
views-seats-computer = Der Computer
views-seats-person = Ein Mensch
views-player-who = Wer spielt
views-player-name = Name des Spielers
views-player-rating = Wertung des Spielers
views-player-level = Stufe des Spielers
views-opponent-who = Wer ist der Gegner
views-opponent-name = Name des Gegners
views-opponent-rating = Wertung des Gegners
views-opponent-level = Stufe des Gegners
views-unlisted = Nicht auf der Spielerliste
views-rating = Wertung { $rating }: { $name }
views-level = Stufe { $level } von { $strongest }, Wertung etwa { $rating }
views-matched = Der Gegner spielt wie ein Mensch mit Wertung { $rating }, sodass { $name } etwa jede zweite Partie gewinnt.
views-matched-weakest = Schwächer als { $rating } spielt der Gegner nicht. Wenn das für { $name } zu schwer ist, nimm dem Gegner unter „Vorgabe“ eine Figur weg.
views-matched-nobody = Wähle aus der Liste, wer spielt. Der Gegner ist dann genauso stark.
views-colour = Farbe des Spielers
views-colour-white = Weiß
views-colour-random = Zufall
views-colour-black = Schwarz
views-clock = Uhr
views-clock-none = Ohne
views-clock-other = Andere
views-clock-minutes = Minuten pro Seite
views-clock-increment = Bonussekunden pro Zug
views-clock-delay = Sekunden Verzögerung
views-board = Brett
views-board-offline = { $board } (offline)
views-board-none = Keins: nur im Browser
views-exhibition = Partie um Partie spielen
views-start = Startstellung
views-start-usual = Die übliche
views-start-chess960 = Chess960
views-start-opening = Eine Eröffnung
views-start-position = Eine Stellung
views-start-fen = Stellung als FEN
views-start-castling = Rochade wie im Chess960
views-opening-find = Eröffnung suchen
views-opening-placeholder = Englischer Name oder ECO-Code
views-opening-matches = Passende Eröffnungen
views-opening-none = Keine Eröffnung passt dazu. Die Namen sind englisch, etwa „Sicilian“ oder „Italian“.
views-rules = Spielregeln
views-rules-hints = Tipps und Bewertung während der Partie
views-rules-pauses = Pausen
views-takebacks = Züge zurücknehmen
views-takebacks-free = Jederzeit
views-takebacks-consent = Mit Zustimmung
views-takebacks-never = Nie
views-odds = Vorgabe
views-odds-player = Der Spieler hat
views-odds-opponent = Der Gegner hat
views-odds-none = Alle Figuren
views-odds-pawn = Keinen f-Bauern
views-odds-knight = Einen Springer weniger
views-odds-bishop = Einen Läufer weniger
views-odds-rook = Einen Turm weniger
views-odds-queen = Keine Dame
views-odds-need-clock = Mit Uhr kann jede Seite ihre eigene Bedenkzeit haben.
views-odds-time = Andere Bedenkzeit für den Gegner
views-odds-minutes = Seine Minuten
views-odds-increment = Seine Bonussekunden
views-odds-times = Ungleiche Bedenkzeit
views-odds-given =
    { $side ->
        [player] Der Spieler hat: { $odds }
       *[opponent] Der Gegner hat: { $odds }
    }
views-event-and-round = Turnier und Runde
views-event = Turnier
views-round = Runde

## Making a position

views-editor-white-first = Weiß am Zug
views-editor-black-first = Schwarz am Zug
views-editor-clear = Leeren
views-editor-all = Alle Figuren
views-editor-help = Nimm Figuren vom Rand. Um eine zu entfernen, stell sie dorthin zurück.
views-set-has-only =
    { $count ->
        [one] Das Brett hat nur { PIECE($piece, "einen") }.
       *[other] Das Brett hat nur { $count } { PIECE($piece, "plural") }.
    }
views-stand-ins =
    { $count ->
        [one] Ein Bauer vertritt die fehlende Figur.
       *[other] Bauern vertreten die fehlenden Figuren.
    }
views-stand-ins-too-few = Es sind zu wenige Bauern als Ersatz frei. Hol also Figuren aus einem anderen Satz.
