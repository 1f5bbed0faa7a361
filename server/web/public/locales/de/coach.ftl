## The coach’s page

coach-title = Trainer
coach-player = Spieler
coach-board = Brett
coach-puzzles = Aufgaben
coach-puzzle-count =
    { $count ->
        [one] Der Trainer hat { $count } Aufgabe.
       *[other] Der Trainer hat { $count } Aufgaben.
    }
coach-puzzles-due =
    { $count ->
        [one] { $count } wartet auf einen neuen Versuch.
       *[other] { $count } warten auf einen neuen Versuch.
    }
coach-theme = Thema
coach-any-theme = Alle
coach-theme-option = { $theme } ({ $count })
coach-difficulty = Schwierigkeit
coach-find-level = Meine Stärke finden
coach-own-level = Meine Stärke ({ $rating })
coach-easiest-level = Ab { $rating } (ganz leicht)
coach-level = Ab { $rating }
coach-hardest-level = Ab { $rating } (ganz schwer)
coach-solve-puzzles = Aufgaben lösen
coach-solve-linked = Aufgabe { $puzzle } lösen
coach-delete-uploaded = Hochgeladene Aufgaben löschen
coach-delete-uploaded-question =
    { $count ->
        [one] { $count } hochgeladene Aufgabe löschen?
       *[other] { $count } hochgeladene Aufgaben löschen?
    }
coach-delete-uploaded-detail = Die Spieler behalten ihre Wertung.
coach-delete = Löschen
coach-delete-named = { $name } löschen
coach-delete-question = „{ $name }“ löschen?
coach-delete-detail = Der Fortschritt aller Spieler darin geht auch verloren.
coach-studies = Studien
coach-no-studies = Importiere eine Studie als PGN, und der Trainer baut ihre Übungen nacheinander auf.
coach-study-progress =
    { $count ->
        [one] { $known } von { $count } Übung gelöst
       *[other] { $known } von { $count } Übungen gelöst
    }
coach-solve = Lösen
coach-solve-named = { $name } lösen
coach-repertoires = Repertoires
coach-no-repertoires = Importiere deine Eröffnungen als PGN mit Varianten. Was du noch nicht kannst, kommt früher wieder.
coach-repertoire-progress =
    { $count ->
        [one] { $known } von { $count } Variante gelernt
       *[other] { $known } von { $count } Varianten gelernt
    }
coach-drill = Üben
coach-drill-named = { $name } üben
coach-classics = Berühmte Partien
coach-replay = Nachspielen
coach-replay-named = { $name } nachspielen
coach-replay-all = Alle abspielen
coach-replay-own = Auch deine eigenen Partien kannst du nachspielen: über ihr Menü oder aus der Liste der Partien.

## Importing

coach-import = Importieren
coach-import-puzzles = Aufgaben importieren
coach-import-puzzles-about = Eine CSV-Datei mit den Spalten der Aufgabensammlung von Lichess. Sie darf aus einer Tabellenkalkulation stammen.
coach-import-study = Studie importieren
coach-import-study-about = Eine PGN-Datei mit einer Übung in jedem Kapitel. Die Hauptvariante ist die Lösung.
coach-import-repertoire = Repertoire importieren
coach-import-repertoire-about = Eine PGN-Datei mit Varianten. Der Trainer spielt in jeder Variante die andere Seite.
coach-my-side = Meine Farbe
coach-side-from-file = Wie in der Datei
coach-file = Datei
coach-choose-file = Wähle eine Datei oder zieh sie hierher
coach-importing = Import läuft
coach-puzzle-file-too-large = Die Datei ist größer als { $limit } MiB. Importiere sie auf dem Server, mit torres import-puzzles.
coach-pgn-file-too-large = Die Datei ist größer als { $limit } MiB. Teile sie auf.
coach-replace-question = Ersetzen?
coach-replace-detail = { $reason } Der Fortschritt aller Spieler darin ginge auch verloren.
coach-replace = Ersetzen
coach-puzzles-imported =
    { $count ->
        [one] { $count } Aufgabe importiert.
       *[other] { $count } Aufgaben importiert.
    }
coach-exercises-imported =
    { $count ->
        [one] { $count } Übung importiert.
       *[other] { $count } Übungen importiert.
    }
coach-lines-imported =
    { $count ->
        [one] { $count } Variante importiert.
       *[other] { $count } Varianten importiert.
    }
coach-already-here =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
coach-left-out = Ausgelassen: { $count }.
coach-done = Fertig

## Starting a lesson

coach-start = Starten
coach-set-aside-question = Die laufende Partie unterbrechen?
coach-set-aside-analysis = Auf diesem Brett steht eine Analyse.
coach-set-aside-game = Auf diesem Brett läuft die Partie { $pairing }. Der Roboter kann sie danach wieder aufbauen, aber sie wird nicht gewertet.
coach-set-aside = Unterbrechen
coach-put-back = Zurück zu meiner Partie
coach-abandon = Partie abbrechen
coach-game-deleted = Diese Partie wurde gelöscht.
coach-replay-title =
    { $count ->
        [one] Partie nachspielen
       *[other] { $count } Partien nachspielen
    }
coach-how = Wie
coach-way-watch = Zuschauen
coach-way-step = Zug für Zug
coach-way-guess = Züge von { SIDE($color) } raten
coach-pace = Tempo
coach-pace-quick = Schnell
coach-pace-normal = Normal
coach-pace-slow = Langsam
coach-pace-seconds =
    { $seconds ->
        [one] Ein Zug in { $seconds } Sekunde
       *[other] Ein Zug in { $seconds } Sekunden
    }
coach-repeat = Am Ende von vorn beginnen
coach-mistakes-title = Die Fehler noch einmal üben
coach-mistakes-about = Die Stellung vor jedem groben Fehler wird aufgebaut, und du suchst einen besseren Zug. Diese Stellungen kommen zu deinen Aufgaben dazu.
coach-whose = Von wem
coach-whose-side = { $name } ({ SIDE($color) })
coach-reviewing = Die Engine geht die Partie durch. Das kann eine Minute dauern.

## During a lesson

coach-lesson = Lektion
coach-puzzle-id = Aufgabe { $puzzle }
coach-place-in-series = { $number } von { $count }
coach-puzzle-rating = Schwierigkeit { $rating }
coach-guessed = { $found } von { $count } erraten
coach-speak = Vorlesen
coach-setting-up = Die Figuren werden aufgebaut
coach-replaying = Die Partie wird nachgespielt
coach-replay-waits = Die Partie ist angehalten
coach-replay-progress = { $played } von { $count } Halbzügen gespielt.
coach-one-moment = Einen Moment
coach-ask-better = { SIDE($color) } hat hier { $move } gespielt. Finde einen besseren Zug.
coach-ask-repertoire = Spiel den Zug aus deinem Repertoire für { SIDE($color) }.
coach-ask-guess = Rate, was { SIDE($color) } gespielt hat.
coach-ask-best = Finde den besten Zug für { SIDE($color) }.
coach-ask-next = Finde den nächsten Zug.
coach-right = { $move } ist richtig
coach-shown = Richtig war { $move }
coach-also-good = { $move } ist auch gut
coach-also-good-detail = Diese Variante geht mit einem anderen Zug weiter.
coach-wrong-guess = Gespielt wurde { $move }, nicht { $tried }
coach-wrong = { $move } ist es nicht
coach-try-again = Versuch es noch einmal.
coach-taken-back = Der Zug wird zurückgenommen.
coach-move-piece = Zieh { ROLE($piece, "den") } von { $square }
coach-hint = Tipp
coach-show-move = Zug zeigen
coach-skip = Überspringen
coach-pause = Pause
coach-play = Abspielen

## The end of a lesson

coach-stopped = Abgebrochen
coach-no-more = Mehr gibt es gerade nicht.
coach-end-of-game = Ende der Partie
coach-guess-score =
    { $count ->
        [one] Du hast { $found } von { $count } Zug gefunden.
       *[other] Du hast { $found } von { $count } Zügen gefunden.
    }
coach-end-of-line = Ende der Variante
coach-solved = Gelöst
coach-solved-with-help = Mit Hilfe gelöst
coach-solved-at-last = Doch noch gelöst
coach-help-taken = Fehlversuche: { $mistakes }. Tipps: { $hints }. Du darfst es später noch einmal versuchen.
coach-next-puzzle = Nächste Aufgabe
coach-next-exercise = Nächste Übung
coach-next-mistake = Nächster Fehler
coach-next-line = Nächste Variante
coach-next-game = Nächste Partie
coach-back = Zum Trainer

## The groups of puzzle themes

coach-themes-own = Weitere Themen
coach-themes-mates = Schachmatt
coach-themes-tactics = Taktik
coach-themes-phases = Partiephase
coach-themes-patterns = Mattbilder
coach-themes-lengths = Länge
coach-themes-goals = Ziel
coach-themes-origins = Herkunft

## Puzzle themes

coach-theme-mate = Matt
coach-theme-mate-in-1 = Matt in 1
coach-theme-mate-in-2 = Matt in 2
coach-theme-mate-in-3 = Matt in 3
coach-theme-mate-in-4 = Matt in 4
coach-theme-mate-in-5 = Matt in 5 oder mehr
coach-theme-hanging-piece = Hängende Figur
coach-theme-fork = Gabel
coach-theme-pin = Fesselung
coach-theme-skewer = Spieß
coach-theme-discovered-attack = Abzugsangriff
coach-theme-discovered-check = Abzugsschach
coach-theme-double-check = Doppelschach
coach-theme-trapped-piece = Figurenfang
coach-theme-sacrifice = Opfer
coach-theme-capturing-defender = Verteidiger beseitigen
coach-theme-attraction = Hinlenkung
coach-theme-deflection = Ablenkung
coach-theme-clearance = Räumung
coach-theme-interference = Unterbrechung
coach-theme-intermezzo = Zwischenzug
coach-theme-x-ray-attack = Röntgenangriff
coach-theme-zugzwang = Zugzwang
coach-theme-quiet-move = Stiller Zug
coach-theme-defensive-move = Verteidigungszug
coach-theme-collinear-move = Zug entlang der Angriffslinie
coach-theme-exposed-king = Ungeschützter König
coach-theme-attacking-f2-f7 = Angriff auf f2 oder f7
coach-theme-kingside-attack = Angriff am Königsflügel
coach-theme-queenside-attack = Angriff am Damenflügel
coach-theme-advanced-pawn = Vorgerückter Bauer
coach-theme-promotion = Umwandlung
coach-theme-under-promotion = Unterverwandlung
coach-theme-castling = Rochade
coach-theme-en-passant = En passant
coach-theme-opening = Eröffnung
coach-theme-middlegame = Mittelspiel
coach-theme-endgame = Endspiel
coach-theme-pawn-endgame = Bauernendspiel
coach-theme-knight-endgame = Springerendspiel
coach-theme-bishop-endgame = Läuferendspiel
coach-theme-rook-endgame = Turmendspiel
coach-theme-queen-endgame = Damenendspiel
coach-theme-queen-rook-endgame = Schwerfigurenendspiel
coach-theme-back-rank-mate = Grundreihenmatt
coach-theme-smothered-mate = Ersticktes Matt
coach-theme-anastasia-mate = Anastasias Matt
coach-theme-arabian-mate = Arabisches Matt
coach-theme-balestra-mate = Balestra-Matt
coach-theme-blind-swine-mate = Matt der Türme auf der siebten Reihe
coach-theme-boden-mate = Bodens Matt
coach-theme-corner-mate = Matt in der Ecke
coach-theme-double-bishop-mate = Läuferpaarmatt
coach-theme-dovetail-mate = Cozios Matt
coach-theme-epaulette-mate = Epaulettenmatt
coach-theme-hook-mate = Hakenmatt
coach-theme-kill-box-mate = Kastenmatt
coach-theme-morphys-mate = Morphys Matt
coach-theme-opera-mate = Opernmatt
coach-theme-pillsburys-mate = Pillsburys Matt
coach-theme-swallowstail-mate = Schwalbenschwanzmatt
coach-theme-triangle-mate = Dreiecksmatt
coach-theme-vukovic-mate = Vuković-Matt
coach-theme-one-move = Ein Zug
coach-theme-short = Zwei Züge
coach-theme-long = Drei Züge
coach-theme-very-long = Vier Züge oder mehr
coach-theme-equality = Ausgleich
coach-theme-advantage = Vorteil
coach-theme-crushing = Entscheidender Vorteil
coach-theme-master = Aus Meisterpartien
coach-theme-master-vs-master = Meister gegen Meister
coach-theme-super-gm = Aus Partien der Weltspitze

## The classic games

coach-classic-duke-and-count = Herzog von Braunschweig und Graf Isouard
coach-classic-title =
    { $game ->
        [classic-opera] Die Opernpartie, Paris 1858
        [classic-immortal] Die Unsterbliche Partie, London 1851
        [classic-evergreen] Die Immergrüne Partie, Berlin 1852
        [classic-reti] Rétis Kurzpartie, Wien 1910
        [classic-lasker] Das doppelte Läuferopfer, Amsterdam 1889
        [classic-rubinstein] Rubinsteins Unsterbliche, Łódź 1907
       *[other] { $text }
    }
coach-classic-comment =
    { $place ->
        [classic-opera-0] Eine Lektion in Entwicklung. Achte darauf, wie Weiß mit jedem Zug eine Figur herausbringt oder etwas droht.
        [classic-opera-6] Die Fesselung schützt den Bauern auf e5 nur scheinbar.
        [classic-opera-8] Schwarz muss den Läufer hergeben oder verliert einen Bauern.
        [classic-opera-11] Weiß droht Matt auf f7.
        [classic-opera-13] Die Dame greift f7 und b7 zugleich an.
        [classic-opera-14] Das verteidigt, sperrt aber den Läufer ein.
        [classic-opera-15] Weiß könnte auf b7 schlagen, bringt aber lieber noch eine Figur ins Spiel.
        [classic-opera-19] Ein Springer für zwei Bauern und offene Linien zum König.
        [classic-opera-23] Beide schwarzen Springer sind gefesselt.
        [classic-opera-27] Die letzte weiße Figur greift ein. Läufer und Turm von Schwarz haben noch nicht gezogen.
        [classic-opera-31] Die Dame lenkt den Springer von der d-Linie ab.
        [classic-opera-33] Weiß setzt mit seinen letzten beiden Figuren matt.
        [classic-immortal-0] Weiß opfert einen Läufer, beide Türme und die Dame. Nicht alles ist korrekt, aber es zeigt, was Zeit wert ist.
        [classic-immortal-3] Das Königsgambit bietet einen Bauern für das Zentrum.
        [classic-immortal-7] Weiß kann nicht mehr rochieren, gewinnt aber Züge durch die Jagd auf die Dame.
        [classic-immortal-21] Weiß lässt den Läufer einfach hängen.
        [classic-immortal-27] Weiß droht, auf f4 zu schlagen und die Dame zu fangen.
        [classic-immortal-35] Weiß bietet beide Türme an. Der Läufer nimmt dem König Felder.
        [classic-immortal-37] Dieser stille Zug schneidet die schwarze Dame von g7 ab.
        [classic-immortal-43] Der Springer auf g8 deckt e7, also wird er weggelockt.
        [classic-immortal-45] Drei Leichtfiguren setzen matt. Schwarz hat nur drei Bauern verloren.
        [classic-evergreen-0] Ein König, der in der Mitte bleibt, und ein Doppelschach am Ende.
        [classic-evergreen-7] Das Evans-Gambit gibt einen Bauern, um mit Tempo das Zentrum aufzubauen.
        [classic-evergreen-21] Der Läufer zielt auf e7.
        [classic-evergreen-22] Schwarz sollte rochieren.
        [classic-evergreen-33] Das öffnet die e-Linie, aber auch die g-Linie für Schwarz.
        [classic-evergreen-37] Der Turm steht hinter dem eigenen Läufer und schaut nach d7.
        [classic-evergreen-38] Schwarz droht Matt auf g2, also muss Weiß mit jedem Zug Schach geben.
        [classic-evergreen-41] Der König wird auf die d-Linie gelockt.
        [classic-evergreen-43] Ein Doppelschach: Da hilft nur ein Königszug.
        [classic-reti-0] Elf Züge zeigen, wie gefährlich es ist, das Zentrum vor der Rochade zu öffnen.
        [classic-reti-10] Schwarz öffnet Linien und ist doch schlechter entwickelt.
        [classic-reti-14] Der Springer auf e4 ist gefesselt und zweimal angegriffen.
        [classic-reti-15] Weiß lässt ihn stehen. Jetzt stehen Turm, Läufer und Dame auf der d-Linie.
        [classic-reti-17] Die Dame lockt den König vor den Turm.
        [classic-reti-19] Ein Doppelschach von Läufer und Turm.
        [classic-lasker-0] Zwei Läufer räumen die Bauern vor dem rochierten König weg.
        [classic-lasker-9] Beide Läufer zielen schon auf den Königsflügel.
        [classic-lasker-27] Weiß tauscht den letzten Verteidiger des Königs ab.
        [classic-lasker-29] Der erste Läufer schlägt den h-Bauern.
        [classic-lasker-33] Der zweite schlägt den g-Bauern.
        [classic-lasker-37] Der Turm schwenkt herüber, um auf der h-Linie mattzusetzen.
        [classic-lasker-43] Erst durch diesen Doppelangriff auf beide Läufer gewinnt die Kombination.
        [classic-lasker-75] Schwarz gab auf.
        [classic-rubinstein-0] In fast symmetrischer Stellung verliert Weiß zwei Züge, und das genügt schon.
        [classic-rubinstein-19] Die Dame wird schlecht stehen, sobald sich die d-Linie öffnet.
        [classic-rubinstein-37] Diese Bauernzüge haben beide Diagonalen zum weißen König geöffnet.
        [classic-rubinstein-44] Schwarz lässt die Dame hängen und beseitigt einen Verteidiger von e4.
        [classic-rubinstein-46] Der Turm lenkt auch die Dame von e4 ab.
        [classic-rubinstein-50] Die Dame ist gefesselt, und das Matt auf h2 lässt sich nur noch hinauszögern. Weiß gab auf.
       *[other] { $text }
    }
