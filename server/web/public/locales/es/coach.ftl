## The coach’s page

coach-title = Entrenador
coach-player = Jugador
coach-board = Tablero
coach-puzzles = Problemas
coach-puzzle-count =
    { $count ->
        [one] El entrenador tiene { $count } problema.
       *[other] El entrenador tiene { $count } problemas.
    }
coach-puzzles-due =
    { $count ->
        [one] { $count } espera otro intento.
       *[other] { $count } esperan otro intento.
    }
coach-theme = Tema
coach-any-theme = Todos
coach-theme-option = { $theme } ({ $count })
coach-difficulty = Dificultad
coach-find-level = Buscar mi nivel
coach-own-level = Mi nivel ({ $rating })
coach-easiest-level = Desde { $rating } (muy fácil)
coach-level = Desde { $rating }
coach-hardest-level = Desde { $rating } (muy difícil)
coach-solve-puzzles = Resolver problemas
coach-solve-linked = Resolver el problema { $puzzle }
coach-delete-uploaded = Eliminar los problemas subidos
coach-delete-uploaded-question =
    { $count ->
        [one] ¿Eliminar { $count } problema subido?
       *[other] ¿Eliminar { $count } problemas subidos?
    }
coach-delete-uploaded-detail = Los jugadores conservan su puntuación.
coach-delete = Eliminar
coach-delete-named = Eliminar { $name }
coach-delete-question = ¿Eliminar «{ $name }»?
coach-delete-detail = También se pierde el progreso de todos.
coach-studies = Estudios
coach-no-studies = Importa un estudio en PGN y el entrenador colocará sus ejercicios uno tras otro.
coach-study-progress =
    { $known ->
        [one] { $known } ejercicio resuelto de { $count }
       *[other] { $known } ejercicios resueltos de { $count }
    }
coach-solve = Resolver
coach-solve-named = Resolver { $name }
coach-repertoires = Repertorios
coach-no-repertoires = Importa tus aperturas en PGN con variantes. Las líneas que falles se repetirán antes.
coach-repertoire-progress =
    { $known ->
        [one] { $known } línea aprendida de { $count }
       *[other] { $known } líneas aprendidas de { $count }
    }
coach-drill = Practicar
coach-drill-named = Practicar { $name }
coach-classics = Partidas clásicas
coach-replay = Reproducir
coach-replay-named = Reproducir { $name }
coach-replay-all = Ver todas
coach-replay-own = También puedes reproducir tus propias partidas, desde su menú o desde la lista de partidas.

## Importing

coach-import = Importar
coach-import-puzzles = Importar problemas
coach-import-puzzles-about = Un archivo CSV con las columnas de la base de problemas de Lichess. Puede venir de una hoja de cálculo.
coach-import-study = Importar un estudio
coach-import-study-about = Un archivo PGN con un ejercicio en cada capítulo. La línea principal es la solución.
coach-import-repertoire = Importar un repertorio
coach-import-repertoire-about = Un archivo PGN con variantes. El entrenador juega con el otro bando en cada línea.
coach-my-side = Mi bando
coach-side-from-file = Según el archivo
coach-file = Archivo
coach-choose-file = Elige un archivo o suéltalo aquí
coach-importing = Importando
coach-puzzle-file-too-large = El archivo ocupa más de { $limit } MiB. Impórtalo en el servidor, con torres import-puzzles.
coach-pgn-file-too-large = El archivo ocupa más de { $limit } MiB. Divídelo.
coach-replace-question = ¿Reemplazarlo?
coach-replace-detail = { $reason } También se perdería el progreso de todos en lo que falta.
coach-replace = Reemplazar
coach-puzzles-imported =
    { $count ->
        [one] { $count } problema importado.
       *[other] { $count } problemas importados.
    }
coach-exercises-imported =
    { $count ->
        [one] { $count } ejercicio importado.
       *[other] { $count } ejercicios importados.
    }
coach-lines-imported =
    { $count ->
        [one] { $count } línea importada.
       *[other] { $count } líneas importadas.
    }
coach-already-here =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
coach-left-out = Sin importar: { $count }.
coach-done = Listo

## Starting a lesson

coach-start = Empezar
coach-set-aside-question = ¿Dejar a un lado la partida en curso?
coach-set-aside-analysis = Hay un análisis en este tablero.
coach-set-aside-game = En este tablero se está jugando la partida { $pairing }. El robot puede volver a colocarla después, pero no puntuará.
coach-set-aside = Dejarla a un lado
coach-put-back = Volver a mi partida
coach-abandon = Interrumpirla
coach-game-deleted = Esa partida se ha eliminado.
coach-replay-title =
    { $count ->
        [one] Reproducir la partida
       *[other] Reproducir { $count } partidas
    }
coach-how = Cómo
coach-way-watch = Ver
coach-way-step = Paso a paso
coach-way-guess = Adivinar con { SIDE($color) }
coach-pace = Ritmo
coach-pace-quick = Rápido
coach-pace-normal = Normal
coach-pace-slow = Lento
coach-pace-seconds =
    { $seconds ->
        [one] Una jugada cada { $seconds } segundo
       *[other] Una jugada cada { $seconds } segundos
    }
coach-repeat = Volver a empezar al terminar
coach-mistakes-title = Repasar los errores
coach-mistakes-about = Se coloca la posición anterior a cada error grave para que busques una jugada mejor. Esas posiciones se añaden a tus problemas.
coach-whose = De quién
coach-whose-side = { $name } ({ SIDE($color) })
coach-reviewing = El motor está revisando la partida. Puede tardar un minuto.

## During a lesson

coach-lesson = Lección
coach-puzzle-id = Problema { $puzzle }
coach-place-in-series = { $number } de { $count }
coach-puzzle-rating = Dificultad { $rating }
coach-guessed =
    { $found ->
        [one] { $found } acierto de { $count }
       *[other] { $found } aciertos de { $count }
    }
coach-speak = Leer en voz alta
coach-setting-up = Colocando las piezas
coach-replaying = Reproduciendo
coach-replay-waits = La partida está en pausa
coach-replay-progress =
    { $played ->
        [one] { $played } media jugada de { $count }.
       *[other] { $played } medias jugadas de { $count }.
    }
coach-one-moment = Un momento
coach-ask-better = Las { SIDE($color) } jugaron aquí { $move }. Busca una jugada mejor.
coach-ask-repertoire = Haz la jugada de tu repertorio con { SIDE($color) }.
coach-ask-guess = Adivina qué jugaron las { SIDE($color) }.
coach-ask-best = Encuentra la mejor jugada de las { SIDE($color) }.
coach-ask-next = Encuentra la siguiente jugada.
coach-right = { $move } es correcta
coach-shown = La jugada era { $move }
coach-also-good = { $move } también es buena
coach-also-good-detail = Esta línea sigue con otra jugada.
coach-wrong-guess = Se jugó { $move }, no { $tried }
coach-wrong = No es { $move }
coach-try-again = Inténtalo otra vez.
coach-taken-back = La jugada se deshace.
coach-move-piece = Mueve { ROLE($piece, "el") } de { $square }
coach-hint = Pista
coach-show-move = Ver la jugada
coach-skip = Saltar
coach-pause = Pausa
coach-play = Reproducir

## The end of a lesson

coach-stopped = Lección detenida
coach-no-more = No hay más por ahora.
coach-end-of-game = Fin de la partida
coach-guess-score =
    { $count ->
        [one] Has acertado { $found } de { $count } jugada.
       *[other] Has acertado { $found } de { $count } jugadas.
    }
coach-end-of-line = Fin de la línea
coach-solved = Resuelto
coach-solved-with-help = Resuelto con ayuda
coach-solved-at-last = Resuelto al final
coach-help-taken = Fallos: { $mistakes }. Pistas: { $hints }. Podrás intentarlo de nuevo más tarde.
coach-next-puzzle = Siguiente problema
coach-next-exercise = Siguiente ejercicio
coach-next-mistake = Siguiente error
coach-next-line = Siguiente línea
coach-next-game = Siguiente partida
coach-back = Volver al entrenador

## The groups of puzzle themes

coach-themes-own = Otros temas
coach-themes-mates = Jaque mate
coach-themes-tactics = Táctica
coach-themes-phases = Fase de la partida
coach-themes-patterns = Patrones de mate
coach-themes-lengths = Longitud
coach-themes-goals = Objetivo
coach-themes-origins = Origen

## Puzzle themes

coach-theme-mate = Mate
coach-theme-mate-in-1 = Mate en 1
coach-theme-mate-in-2 = Mate en 2
coach-theme-mate-in-3 = Mate en 3
coach-theme-mate-in-4 = Mate en 4
coach-theme-mate-in-5 = Mate en 5 o más
coach-theme-hanging-piece = Pieza colgada
coach-theme-fork = Ataque doble
coach-theme-pin = Clavada
coach-theme-skewer = Enfilada
coach-theme-discovered-attack = Ataque a la descubierta
coach-theme-discovered-check = Jaque a la descubierta
coach-theme-double-check = Jaque doble
coach-theme-trapped-piece = Pieza atrapada
coach-theme-sacrifice = Sacrificio
coach-theme-capturing-defender = Eliminación del defensor
coach-theme-attraction = Atracción
coach-theme-deflection = Desviación
coach-theme-clearance = Despeje
coach-theme-interference = Interferencia
coach-theme-intermezzo = Jugada intermedia
coach-theme-x-ray-attack = Rayos X
coach-theme-zugzwang = Zugzwang
coach-theme-quiet-move = Jugada tranquila
coach-theme-defensive-move = Jugada defensiva
coach-theme-collinear-move = Jugada colineal
coach-theme-exposed-king = Rey expuesto
coach-theme-attacking-f2-f7 = Ataque a f2 o f7
coach-theme-kingside-attack = Ataque en el flanco de rey
coach-theme-queenside-attack = Ataque en el flanco de dama
coach-theme-advanced-pawn = Peón avanzado
coach-theme-promotion = Coronación
coach-theme-under-promotion = Subpromoción
coach-theme-castling = Enroque
coach-theme-en-passant = Captura al paso
coach-theme-opening = Apertura
coach-theme-middlegame = Medio juego
coach-theme-endgame = Final
coach-theme-pawn-endgame = Final de peones
coach-theme-knight-endgame = Final de caballos
coach-theme-bishop-endgame = Final de alfiles
coach-theme-rook-endgame = Final de torres
coach-theme-queen-endgame = Final de damas
coach-theme-queen-rook-endgame = Final de damas y torres
coach-theme-back-rank-mate = Mate del pasillo
coach-theme-smothered-mate = Mate de la coz
coach-theme-anastasia-mate = Mate de Anastasia
coach-theme-arabian-mate = Mate árabe
coach-theme-balestra-mate = Mate de la ballesta
coach-theme-blind-swine-mate = Mate de las dos torres en séptima
coach-theme-boden-mate = Mate de Boden
coach-theme-corner-mate = Mate en la esquina
coach-theme-double-bishop-mate = Mate de los dos alfiles
coach-theme-dovetail-mate = Mate de Cozio
coach-theme-epaulette-mate = Mate de las charreteras
coach-theme-hook-mate = Mate del gancho
coach-theme-kill-box-mate = Mate de la caja
coach-theme-morphys-mate = Mate de Morphy
coach-theme-opera-mate = Mate de la Ópera
coach-theme-pillsburys-mate = Mate de Pillsbury
coach-theme-swallowstail-mate = Mate de la cola de golondrina
coach-theme-triangle-mate = Mate del triángulo
coach-theme-vukovic-mate = Mate de Vuković
coach-theme-one-move = Una jugada
coach-theme-short = Dos jugadas
coach-theme-long = Tres jugadas
coach-theme-very-long = Cuatro jugadas o más
coach-theme-equality = Igualar
coach-theme-advantage = Lograr ventaja
coach-theme-crushing = Ventaja decisiva
coach-theme-master = De partidas de maestros
coach-theme-master-vs-master = Maestro contra maestro
coach-theme-super-gm = De partidas de la élite

## The classic games

coach-classic-duke-and-count = Duque de Brunswick y conde Isouard
coach-classic-title =
    { $game ->
        [classic-opera] La partida de la Ópera, París 1858
        [classic-immortal] La Inmortal, Londres 1851
        [classic-evergreen] La Siempreviva, Berlín 1852
        [classic-reti] La miniatura de Réti, Viena 1910
        [classic-lasker] El doble sacrificio de alfiles, Ámsterdam 1889
        [classic-rubinstein] La Inmortal de Rubinstein, Łódź 1907
       *[other] { $text }
    }
coach-classic-comment =
    { $place ->
        [classic-opera-0] Una lección de desarrollo. Fíjate en que cada jugada de las blancas saca una pieza o crea una amenaza.
        [classic-opera-6] La clavada solo defiende el peón de e5 en apariencia.
        [classic-opera-8] Las negras deben ceder el alfil o perder un peón.
        [classic-opera-11] Las blancas amenazan mate en f7.
        [classic-opera-13] La dama ataca f7 y b7 a la vez.
        [classic-opera-14] Esto defiende, pero encierra al alfil.
        [classic-opera-15] Las blancas podrían capturar en b7, pero prefieren sacar otra pieza.
        [classic-opera-19] Un caballo por dos peones, y líneas abiertas hacia el rey.
        [classic-opera-23] Los dos caballos negros están clavados.
        [classic-opera-27] La última pieza blanca entra en juego. El alfil y la torre de las negras no se han movido.
        [classic-opera-31] La dama desvía al caballo de la columna d.
        [classic-opera-33] Las blancas dan mate con las dos únicas piezas que les quedan.
        [classic-immortal-0] Las blancas entregan un alfil, las dos torres y la dama. No todo es correcto, pero muestra lo que vale el tiempo.
        [classic-immortal-3] El gambito de rey ofrece un peón a cambio del centro.
        [classic-immortal-7] Las blancas ya no pueden enrocar, pero ganarán tiempos persiguiendo a la dama.
        [classic-immortal-21] Las blancas dejan que les capturen el alfil.
        [classic-immortal-27] Las blancas amenazan con capturar en f4 y atrapar la dama.
        [classic-immortal-35] Las blancas ofrecen las dos torres. El alfil le quita casillas al rey.
        [classic-immortal-37] Esta jugada tranquila impide que la dama negra defienda g7.
        [classic-immortal-43] El caballo de g8 defiende e7, así que hay que desviarlo.
        [classic-immortal-45] Tres piezas menores dan mate. Las negras solo han perdido tres peones.
        [classic-evergreen-0] Un rey que se queda en el centro, y un jaque doble al final.
        [classic-evergreen-7] El gambito Evans entrega un peón para formar el centro ganando tiempo.
        [classic-evergreen-21] El alfil apunta a e7.
        [classic-evergreen-22] Las negras deberían enrocar.
        [classic-evergreen-33] Esto abre la columna e, pero también la columna g para las negras.
        [classic-evergreen-37] La torre se coloca detrás de su propio alfil y apunta a d7.
        [classic-evergreen-38] Las negras amenazan mate en g2, así que las blancas deben dar jaque en cada jugada.
        [classic-evergreen-41] El rey es atraído a la columna d.
        [classic-evergreen-43] Un jaque doble: solo se puede responder moviendo el rey.
        [classic-reti-0] Once jugadas sobre el peligro de abrir el centro antes de enrocar.
        [classic-reti-10] Las negras abren líneas aunque van retrasadas en el desarrollo.
        [classic-reti-14] El caballo de e4 está clavado y atacado dos veces.
        [classic-reti-15] Las blancas lo dejan ahí. Ahora la torre, el alfil y la dama están en la columna d.
        [classic-reti-17] La dama atrae al rey delante de la torre.
        [classic-reti-19] Un jaque doble, de alfil y torre.
        [classic-lasker-0] Dos alfiles barren los peones que protegen el enroque.
        [classic-lasker-9] Los dos alfiles ya apuntan al flanco de rey.
        [classic-lasker-27] Las blancas cambian el último defensor del rey.
        [classic-lasker-29] El primer alfil captura el peón de h.
        [classic-lasker-33] El segundo captura el peón de g.
        [classic-lasker-37] La torre acude para dar mate en la columna h.
        [classic-lasker-43] Este ataque doble a los dos alfiles es lo que hace ganar la combinación.
        [classic-lasker-75] Las negras abandonaron.
        [classic-rubinstein-0] En una posición casi simétrica, las blancas pierden dos tiempos, y con eso basta.
        [classic-rubinstein-19] La dama quedará mal cuando se abra la columna d.
        [classic-rubinstein-37] Estas jugadas de peón han abierto las dos diagonales hacia el rey blanco.
        [classic-rubinstein-44] Las negras dejan que les capturen la dama y eliminan un defensor de e4.
        [classic-rubinstein-46] La torre aparta también a la dama de la defensa de e4.
        [classic-rubinstein-50] La dama está clavada, y el mate en h2 solo se puede retrasar. Las blancas abandonaron.
       *[other] { $text }
    }
