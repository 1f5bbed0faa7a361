## The page

lichess-play-title = Auf Lichess spielen
lichess-watch-title = Lichess schauen
lichess-play-instead = Selbst spielen
lichess-watch-instead = Live-TV
lichess-needs-login = Für ein Lichess-Konto brauchst du hier einen Zugang. Bitte den Besitzer darum.
lichess-account = Konto
lichess-connected = { $name } ist verbunden.
lichess-connect-denied = Du hast auf Lichess abgebrochen. Es wurde kein Konto verbunden.
lichess-connect-expired = Das hat zu lange gedauert. Es wurde kein Konto verbunden. Versuch es noch einmal.
lichess-connect-refused = Lichess hat das Konto nicht bestätigt. Versuch es noch einmal.

## Accounts

lichess-connect-title = Verbinde dein Konto
lichess-connect-about = Spiel gegen Menschen aus aller Welt. Die Züge deines Gegners werden auf deinem Brett ausgeführt.
lichess-connect-dialog = Konto verbinden
lichess-authorize = Mit Lichess verbinden
lichess-authorize-note = Du meldest dich bei { $host } an. Torres sieht dein Passwort nie und bittet nur um die Erlaubnis, in deinen Partien zu ziehen.
lichess-use-token = Lieber ein eigenes Token verwenden
lichess-make-token = Token auf Lichess erstellen
lichess-token = Token
lichess-connect = Verbinden
lichess-accounts = Konten
lichess-connect-another = Weiteres Konto
lichess-logged-out = Abgemeldet
lichess-connect-again = Neu verbinden
lichess-action-on = { $action }: { $name }
lichess-fetch-games = Partien holen
lichess-fetch-title = Partien von { $name } holen
lichess-fetch-count = Wie viele der letzten Partien
lichess-fetch = Holen
lichess-fetching = Wird geholt …
lichess-remove = Entfernen
lichess-remove-question = { $name } entfernen?
lichess-remove-detail = Torres hat dann keinen Zugriff mehr auf das Konto. Die gespeicherten Partien bleiben erhalten.
lichess-removed = { $name } wurde entfernt
lichess-not-revoked = Torres konnte Lichess nicht erreichen, um das Token zu widerrufen, und versucht es noch eine Stunde lang.
lichess-revoke = Auf Lichess widerrufen

## Challenges and running games

lichess-lobby = Herausforderungen und Partien
lichess-lobby-empty = Keine Herausforderung und keine laufende Partie wartet auf dich.
lichess-declines = Solange diese Seite offen ist und zehn Minuten danach lehnt Torres Herausforderungen zu Bullet und zu anderen Varianten als Chess960 ab.
lichess-challenges-you = Fordert dich heraus
lichess-no-clock = Ohne Uhr
lichess-rated = Gewertet
lichess-casual = Ungewertet
lichess-you-play = Du hast { SIDE($color) }
lichess-accept = Annehmen
lichess-decline = Ablehnen
lichess-their-move = Der Gegner ist dran
lichess-unplayable = Diese Partie ist zu schnell für ein Brett, oder Torres kennt ihre Variante nicht.
lichess-awaits-set-up = Warten, bis die Figuren aufgestellt sind
lichess-open = Öffnen
lichess-take-up = Hier spielen

## A new game

lichess-new-game = Neue Partie
lichess-opponent = Gegner
lichess-anyone = Beliebig
lichess-friend = Ein Freund
lichess-ai = Die KI
lichess-friend-name = Name auf Lichess
lichess-level = Stufe
lichess-clock = Uhr
lichess-clock-days = Tage
lichess-clock-none = Ohne
lichess-time = Bedenkzeit
lichess-your-color = Deine Farbe
lichess-random = Zufall
lichess-lowest-rating = Wertung ab
lichess-highest-rating = Wertung bis
lichess-any-rating = Egal
lichess-seek = Gegner suchen
lichess-send-challenge = Herausfordern
lichess-start-game = Partie beginnen
lichess-caveat-days = Die Antwort kann Tage dauern, darum bleibt das Brett frei. Sobald die Partie begonnen hat, komm zurück und wähle „Hier spielen“.
lichess-caveat-chess960-ai = Lichess lost die Stellung erst zu Beginn der Partie aus. Die Figuren werden also erst dann aufgebaut.
lichess-caveat-chess960 = Lichess lost die Stellung erst zu Beginn der Partie aus und gibt dir etwa 30 s für den ersten Zug. Stehen die Figuren bis dahin nicht, zieh am Bildschirm.
lichess-cost-by-hand = Deine Uhr läuft, während der Zug des Gegners auf dem Brett ausgeführt wird.
lichess-cost-of-robot = Deine Uhr läuft, während der Roboter den Zug des Gegners ausführt. Das dauert etwa { $seconds } s. In 40 Zügen sind das { $cost } von deinen { $total }.

## During a game

lichess-rated-event = Gewertete Partie auf Lichess
lichess-casual-event = Ungewertete Partie auf Lichess
lichess-asking = Torres fragt bei Lichess an
lichess-waiting = Warten auf einen Gegner
lichess-waiting-days = Das kann Tage dauern. Deine Suche bleibt auf Lichess, auch wenn du sie hier abbrichst.
lichess-stay-close = Bleib in der Nähe: Lichess gibt dir etwa 30 s für den ersten Zug.
lichess-tuning-in = Verbinden mit Lichess
lichess-settling = Dein Zug ist gleich fertig
lichess-settling-detail = Er wird gesendet, sobald er sich nicht mehr ändern kann.
lichess-sending = Dein Zug wird gesendet
lichess-stop-watching = Nicht mehr zuschauen
lichess-cancel = Abbrechen
lichess-play-again = Noch einmal spielen
lichess-opponent-gone = { $name } hat die Partie verlassen.
lichess-claim-win = Sieg beanspruchen
lichess-call-draw = Als Remis werten
lichess-repeated = Diese Stellung stand dreimal auf dem Brett.
lichess-claim-draw = Remis beanspruchen
lichess-move-unread = Das Brett hat deinen Zug noch nicht fertig gelesen, darum hat Lichess ihn noch nicht.
lichess-send-move = Zug senden
lichess-take-back = Zurücknehmen
lichess-board-stuck = Lichess wartet nicht auf das Brett. Du kannst deinen Zug am Bildschirm machen.
lichess-move-on-page = Am Bildschirm ziehen
lichess-until-claim = Zeit, bis du den Sieg beanspruchen darfst
lichess-first-move-time = Restzeit für den ersten Zug
lichess-chat = Chat
lichess-messages = Nachrichten
lichess-message = Nachricht
lichess-say-something = Schreib etwas
lichess-send = Senden

## Sending a game to Lichess

lichess-export-title = Partie an Lichess senden
lichess-export-needs-account = Dafür brauchst du ein Lichess-Konto.
lichess-connect-one = Konto verbinden
lichess-export-detail = Dort kann sie jeder sehen, mit den Namen der Spieler.
lichess-send-as = Als { $name } senden
lichess-exported = Die Partie ist auf Lichess
lichess-exported-link = Link zur Partie
lichess-open-there = Auf Lichess öffnen

## Watching

lichess-watch-about = Der Roboter spielt eine Partie von Lichess live auf deinem Brett mit. Du brauchst kein Konto.
lichess-what-to-watch = Was willst du sehen?
lichess-channel-classical = Klassisch
lichess-channel-rapid = Schnellschach
lichess-channel-blitz = Blitz
lichess-channel-best = Die Stärksten
lichess-one-game = Eine bestimmte Partie
lichess-game-link = Link zur Partie
lichess-skips-ahead = Wenn die Spieler schneller sind als der Roboter, überspringt er Züge.
lichess-watch = Auf dem Brett zuschauen
lichess-watch-needs-member = Nur ein Mitglied darf eine Partie auf ein Brett übertragen.
lichess-watch-needs-board = Zum Zuschauen brauchst du ein Brett, und noch hat sich keins verbunden.
