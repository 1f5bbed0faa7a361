common-unreachable = Der Server ist nicht erreichbar. Prüfe, ob er läuft.
common-http-error = Der Server konnte das nicht tun (HTTP { $status }).
common-language = Sprache
common-language-automatic = Wie der Browser ({ $language })
common-language-note = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.

## Trouble with the server

common-stale = Der Server ist nicht erreichbar. Das ist der Stand von { $time }. Neuer Versuch läuft …
common-disk-full = Der Datenträger des Servers ist voll.
common-write-failed = Der Server kann keine Partien speichern.
common-damaged-database = Die Datenbank des Servers ist beschädigt.
common-damaged-games = Beschädigte Partien wurden beiseitegelegt.
common-dismiss = Ausblenden

## Starting a game

common-take-over = Die laufende Partie abbrechen?
common-take-over-detail = Auf diesem Brett läuft die Partie { $players }. Sie würde ohne Ergebnis enden.
common-take-over-confirm = Partie abbrechen und neu beginnen
common-seat-board = Am Brett
common-seat-here = Am Bildschirm
common-seat-invited = Per Einladung
common-seat-human-like = Wie ein Mensch
common-seat-matched = Passender Gegner
common-seat-engine = Engine
common-seat-alphazero = AlphaZero aus dem Labor

## Settings

common-settings = Einstellungen
common-theme = Aussehen
common-theme-auto = Automatisch
common-theme-light = Hell
common-theme-dark = Dunkel
common-show-robot = Den Roboter bei der Arbeit zeigen
common-speak-moves = Züge ansagen
common-shortcut-step = Durch die Partie blättern
common-shortcut-variations = Zwischen einem Zug und seinen Varianten wechseln
common-keys-ends = Pos1 Ende
common-shortcut-ends = Erste und letzte Stellung
common-shortcut-flip = Das Brett drehen
common-keys-squares = Tab, Pfeile
common-shortcut-squares = Zum Brett gehen, dann zu einem Feld
common-key-enter = Eingabe
common-shortcut-pick-up = Eine Figur nehmen oder absetzen
common-key-escape = Esc
common-shortcut-put-back = Die Figur zurückstellen

## Controls

common-close = Schließen
common-copy = Kopieren
common-copied = Kopiert
common-copy-refused = Dieser Browser kopiert das nicht. Kopiere den markierten Text.
common-loopback-only = Diese Adresse funktioniert nur auf diesem Computer. Für andere Geräte starte Torres mit --listen 0.0.0.0:7878 und öffne es über seine Netzwerkadresse.
common-no-moves-yet = Noch keine Züge

## How a game ended

common-win =
    { $reason ->
        [checkmate] { SIDE($color) } gewinnt durch Schachmatt
        [resignation] { SIDE($color) } gewinnt durch Aufgabe
        [time] { SIDE($color) } gewinnt auf Zeit
        [agreement] { SIDE($color) } gewinnt nach Vereinbarung
       *[other] { SIDE($color) } gewinnt
    }
common-draw =
    { $reason ->
        [stalemate] Remis durch Patt
        [repetition] Remis durch Stellungswiederholung
        [fifty_moves] Remis nach der 50-Züge-Regel
        [insufficient_material] Remis wegen zu wenig Material
        [agreement] Remis nach Vereinbarung
        [time] Remis nach Zeitablauf
       *[other] Remis
    }
common-unfinished = Unbeendete Partie
common-abandoned = Partie abgebrochen
common-aborted = Partie annulliert
common-win-no-start = { SIDE($color) } gewinnt: { SIDE($loser) } hat nicht angefangen
common-win-left = { SIDE($color) } gewinnt: { SIDE($loser) } hat die Partie verlassen
common-win-cheating = { SIDE($color) } gewinnt: Lichess hat Betrug erkannt
common-first-move-late = Der erste Zug kam zu spät
common-draw-left = Remis: Jemand hat die Partie verlassen
common-no-game = Es kam keine Partie zustande
common-not-followed = Wird nicht mehr verfolgt
common-lichess-ended = Lichess hat die Partie beendet

## What a board is doing. These stand in a small label.

common-board-offline = Offline
common-board-homing = Sucht den Start
common-board-ready = Bereit
common-board-reading = Liest einen Zug
common-board-moving = Zieht
common-board-mismatch = Braucht Hilfe
common-board-question = Hat eine Frage
common-board-fault = Angehalten

## Facts of a game

common-inaccuracy = eine Ungenauigkeit
common-mistake = ein Fehler
common-blunder = ein grober Fehler
common-lichess-connecting = Verbinden mit Lichess …
common-lichess-rate-limited = Lichess hat Torres gebeten, eine Minute zu warten. Danach geht es von selbst weiter.
common-lichess-logged-out = Lichess nimmt das Token dieses Kontos nicht mehr an.
common-days-a-move =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
common-chess960 = Chess960
common-exhibition = Schaupartie
common-lesson-puzzle = Aufgabe
common-lesson-study = Übung
common-lesson-mistake = Neuer Versuch
common-lesson-drill = Training
common-lesson-guess = Errate den Zug
common-lesson-replay = Nachspielen
common-time-odds = { $white } gegen { $black }
common-with-delay = { $times }, { $seconds } s Verzögerung
common-rule-hints = Mit Tipps
common-rule-no-hints = Keine Tipps
common-rule-takebacks-free = Zurücknehmen erlaubt
common-rule-takebacks-consent = Zurücknehmen mit Zustimmung
common-rule-takebacks-never = kein Zurücknehmen
common-rule-no-pauses = keine Pausen
common-round = Runde { $round }

## The names of players who gave none. A game stores them in English.

common-name-player = Spieler
common-name-guest = Gast
common-name-coach = Trainer
common-name-anonymous = Anonym
common-name-torres = Torres Stufe { $level }
common-name-lichess-ai = Lichess-KI Stufe { $level }
