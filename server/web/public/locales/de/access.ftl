## Roles. The first two messages are parts of the sentences below.

access-as =
    { $role ->
        [stranger] Fremder
        [watcher] Zuschauer
        [player] Spieler
        [member] Mitglied
       *[owner] Besitzer
    }
access-rights =
    { $role ->
        [stranger] nur auf Einladung spielen
        [watcher] zuschauen und frühere Partien ansehen
        [player] zuschauen, im Browser spielen sowie Tipps, Auswertungen und das Labor nutzen
        [member] spielen, die Engine und das Labor nutzen, die Bretter steuern, die Spielerliste bearbeiten und Partien importieren, ändern und löschen
       *[owner] alles, zum Beispiel Bretter koppeln und Zugänge vergeben
    }
access-role-name =
    { $role ->
        [watcher] Zuschauer
        [player] Spieler
        [member] Mitglied
       *[owner] Besitzer
    }
access-local = Nur dieser Computer erreicht den Server. Darum brauchst du keinen Zugang und bist sein Besitzer.
access-logged-in = Du bist als { access-as } angemeldet. Du darfst { access-rights }.
access-not-logged-in = Du bist nicht angemeldet. Du darfst { access-rights }.
access-role-may = Darf { access-rights }.
access-visitors-may = Ohne Zugang darf man { access-rights }.

## Logging in

access-title = Zugang
access-log-in = Anmelden
access-log-out = Abmelden
access-log-out-question = Diesen Browser abmelden?
access-log-out-detail = Um dich wieder anzumelden, brauchst du einen neuen Zugangslink.
access-logging-in = Anmeldung
access-locked =
    { $role ->
        [watcher] Dieser Server ist privat
        [player] Nur für Spieler
        [member] Nur für Mitglieder
       *[owner] Nur für den Besitzer
    }
access-ask-for-link = Wenn du mehr tun willst, bitte den Besitzer des Servers um einen Zugangslink und öffne ihn in diesem Browser.
access-owner-runs = Bist du der Besitzer? Dann führe { $command } auf dem Computer des Servers aus, mit { $sudo }, wenn er als Dienst installiert ist.
access-paste-link = Oder füge den Link ein
access-owners-page = Die Seite des Besitzers öffnen (https)
access-link-refused = Dieser Link hat dich nicht angemeldet
access-already = Du bist schon angemeldet
access-already-detail = Dieser Browser ist als { access-as } angemeldet. Der Link gilt nur einmal und würde diesen Zugang ersetzen.
access-keep-login = Meinen Zugang behalten
access-use-link = Den Link verwenden

## The owner’s login needs https

access-ended = Dein Zugang als Besitzer ist beendet
access-ended-detail = Er kam vielleicht unverschlüsselt beim Server an. Andere im Netzwerk hätten ihn also mitlesen können. Der Besitzer meldet sich über https an. Deine Partien und Bretter sind unverändert.
access-ended-way-back = So meldest du dich wieder an: Führe { $command } auf dem Computer des Servers aus, mit { $sudo }, wenn er als Dienst installiert ist. Öffne dann den neuen Link.
access-ended-go-on = Ohne Zugang weiter
access-everyday = Für den Alltag
access-everyday-detail = Als Mitglied unter { $address } kannst du ohne Warnung vor dem Zertifikat zuschauen und spielen. Hier bleibst du Besitzer. Für ein Handy erstellst du unten einen Link für ein Mitglied.
access-everyday-log-in = Dort als Mitglied anmelden
access-everyday-name = Der Besitzer im Alltag
access-fingerprint = Der Browser wird vor dem Zertifikat warnen. Mach nur weiter, wenn dies sein SHA-256-Fingerabdruck ist:
access-owners-token = Von einem anderen Computer aus muss es über https gesendet werden, sonst beendet der Server es.

## Boards

access-boards = Bretter
access-how-to-pair = Um eines hinzuzufügen, führe darauf { $command } aus und gib den angezeigten Code ein.
access-needs-listen = Für ein Brett im Netzwerk muss der Server mit { $flag } gestartet werden.
access-code = Code des Bretts
access-pair = Koppeln
access-paired = Das Brett { $board } ist gekoppelt.
access-waiting = Wartet auf seinen Code, unter { $address }
access-would-replace = würde das Brett mit diesem Namen ersetzen
access-refuse = Ablehnen
access-refuse-named = { $board } ablehnen
access-paired-on = Gekoppelt am { $day }
access-revoke = Entkoppeln
access-revoke-named = { $board } entkoppeln
access-revoke-question = { $board } entkoppeln?
access-revoke-detail = Es wird sofort getrennt und muss neu gekoppelt werden. Seine Partien bleiben erhalten.
access-not-paired = Nicht gekoppelt und offline
access-remove = Entfernen
access-remove-named = { $board } entfernen
access-remove-question = { $board } entfernen?
access-remove-detail = Es verschwindet aus allen Listen. Eine laufende Partie darauf endet ohne Ergebnis. Seine Partien bleiben erhalten.

## People and programs

access-people = Personen und Programme
access-for-whom = Für wen
access-name-example = Tablet in der Küche
access-role = Rolle
access-make-link = Link erstellen
access-make-token = Token für ein Programm erstellen
access-new-link = Neuer Zugangslink
access-link = Zugangslink
access-link-use = Der erste Browser, der ihn innerhalb einer Stunde öffnet, wird als { access-as } angemeldet. Der Link wird nur jetzt angezeigt.
access-qr-code = Der Link als QR-Code
access-new-token = Neues Token
access-token = Token
access-token-use = Ein Programm, das es als „Authorization: Bearer“ sendet, gilt als { access-as }. Das Token wird nur jetzt angezeigt.
access-logins = Zugänge
access-unnamed = Zugang { $id }
access-this-browser = Dieser Browser
access-holder =
    { $kind ->
        [link] Link
        [browser] Browser
       *[program] Programm
    }
access-last-used = zuletzt benutzt am { $day }
access-unused = noch nicht benutzt
access-end = Beenden
access-end-named = { $name } beenden
access-end-question = „{ $name }“ beenden?
access-end-detail = Dieser Zugang gilt dann sofort nicht mehr.
access-end-own-detail = Das ist der Zugang dieses Browsers. Du brauchst dann einen neuen Link.
access-end-confirm = Zugang beenden
