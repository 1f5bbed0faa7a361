## What is going on

game-none-yet = Aún no hay partida
game-your-move = Te toca
game-side-to-move = Juegan las { SIDE($color) }
game-player-to-move = Juega { $name }
game-player-thinking = { $name } está pensando
game-player-waiting = { $name } está esperando
game-engine-waits = Dos personas tienen esta posición en una partida sin pistas. El motor jugará cuando esa partida avance.
game-how-on-screen = Arrastra una pieza, o tócala y luego toca su casilla de destino.
game-how-simulated = Arrastra una pieza como con la mano. Los sensores lo notarán.
game-how-on-board = Mueve una pieza en el tablero.
game-try = Prueba { $move }.
game-move-made = { CAPITAL(SIDE($color)) }: { $move }.
game-next-follows = Enseguida empieza la siguiente partida.
game-paused = En pausa
game-paused-by = { $name } ha pausado la partida
game-engine-failed = { $message } Pulsa «Reanudar» para que lo intente otra vez.
game-clocks-stopped = Los relojes están parados.
game-earlier = Posición anterior
game-your-turn = Te toca.
game-side-turn = Juegan las { SIDE($color) }.
game-your-clock = Tu reloj está en marcha.
game-offers-draw = { $name } ofrece tablas
game-asks-takeback = { $name } pide deshacer una jugada
game-waiting-for = Esperando a { $name }.

## What the board needs. A child who sits at it must understand these.

game-other-game = Hay otra partida en el tablero
game-other-game-robot = Puede que alguien siga jugándola. Si aceptas, el robot la recoge para poner la partida del servidor.
game-other-game-by-hand = Puede que alguien siga jugándola. Si aceptas, te diremos cómo colocar la partida del servidor.
game-board-offline = El tablero no tiene conexión
game-goes-on-later = La partida seguirá cuando vuelva.
game-goes-on-without = La partida sigue sin él.
game-check-board-on = Comprueba que está encendido y que su nombre es correcto.
game-robot-stopped = El robot se ha parado
game-board-stopped = El tablero se ha parado
game-needs-hand = El tablero necesita ayuda
game-illegal-move = Esa jugada no está permitida
game-illegal-in-check = Tienes que salir del jaque
game-which-move = ¿Qué jugada ha sido?
game-board-asks = El tablero tiene una pregunta
game-waiting-at-board = Esperando a alguien junto al tablero.
game-waiting-for-pieces = Esperando las piezas
game-robot-homing = El robot se está orientando
game-robot-moving = El robot se está moviendo
game-setting-up = Colocando las piezas
game-setting-up-simulated = Puede tardar un minuto, como en un tablero de verdad. Con --fast, el simulador no espera al robot.
game-make-move = Haz la jugada de las { SIDE($color) }
game-set-up = Coloca las piezas
game-check-pieces = Comprueba que las piezas están como aquí.
game-promote-to = Convertir el peón en
game-choose-move = Elige la jugada que has hecho
game-promote = Coronar el peón

## Answers to the status

game-status = Estado
game-clear-fault = Reanudar el robot
game-clear-table = Recoger el tablero
game-do-it-for-me = Hazlo por mí
game-press-button = Pulsar el botón
game-pieces-right = Las piezas están bien
game-back = Volver a la partida
game-resume = Reanudar
game-new = Nueva partida
game-take-back = Deshacer
game-review = Revisión
game-analyse = Analizar
game-my-mistakes = Mis errores
game-next = Siguiente partida
game-accept = Aceptar
game-decline = Rechazar
game-withdraw = Retirar

## Notes beside the status

game-notes = Avisos
game-is-kept = Estas jugadas se hicieron en el tablero cuando la partida del servidor ya había avanzado. Por eso forman una partida aparte.
game-seat-lost = Una invitación más reciente ha ocupado tu sitio.
game-declined =
    { $offer ->
        [takeback] { $name } no ha aceptado deshacer la jugada.
       *[draw] { $name } ha rechazado las tablas.
    }
game-takeback-refused = En esta partida no se pueden deshacer jugadas. Las que se han hecho valen.
game-offline-clock = El tiempo sigue contando mientras el tablero está sin conexión.
game-offline-clock-pause = { game-offline-clock } Pausa la partida para esperarlo.
game-id-conflict = Dos tableros se conectan como «{ $id }». Dale otro identificador a uno de ellos.
game-have-checked = Ya lo he comprobado
game-why-check = Los sensores notan que hay una pieza, pero no saben cuál es.
game-kept-games =
    { $count ->
        [one] Las jugadas del tablero que el servidor no tenía se han guardado como una partida aparte.
       *[other] Las jugadas del tablero que el servidor no tenía se han guardado como { $count } partidas aparte.
    }
game-open-kept = Abrirla
game-kept-number = Partida { $number }

## Said aloud

game-said-new = Nueva partida.
game-said-correction = Corrección.
game-said-taken-back = Jugada deshecha.
game-starting-position = La posición inicial

## Actions. Five of them share the width of a phone.

game-actions = Acciones
game-hint = Pista
game-pause = Pausa
game-draw = Tablas
game-resign = Abandonar
game-abort = Cancelar
game-stop = Detener
game-who-offers = ¿Quién ofrece tablas?
game-draw-question = ¿Ofrecer tablas?
game-draw-detail = Si el ordenador acepta, la partida termina en empate.
game-offer-draw = Ofrecer tablas
game-who-resigns = ¿Quién abandona?
game-who-answer = { $name } ({ SIDE($color) })
game-resign-question = ¿Abandonar esta partida?
game-abort-question = ¿Cancelar esta partida?
game-abort-detail = Termina sin resultado. Lichess puede bloquear a quien lo haga a menudo.

## The header

game-share = Compartir
game-more = Más
game-watching = Estás mirando. { $link } como miembro para controlar este tablero.
game-watching-link = Inicia sesión
game-open-on-lichess = Abrir en Lichess
game-analysis = Análisis
game-simulated-board = Tablero simulado
game-board = Tablero
game-robot = El robot
game-planned-path = Ruta prevista
game-magnet = Imán
game-magnet-on = Imán activo
game-magnet-off = Imán inactivo
game-sensors = Sensores
game-sensors-on =
    { $count ->
        [one] { $count } sensor activo
       *[other] { $count } sensores activos
    }
game-captured = Capturas: { $pieces }
game-captured-nothing = Sin capturas

## The menu

game-play-lichess = Jugar en Lichess
game-watch-tv = Ver Lichess TV
game-take-off-board = Quitar la partida del tablero
game-set-up-position = Colocar esta posición en mi tablero
game-reset-board = Reiniciar el tablero
game-press-board-button = Pulsar el botón del tablero
game-review-game = Revisar la partida
game-analyse-from-here = Analizar desde aquí
game-find-position = Buscar partidas con esta posición
game-details = Detalles
game-edit-details = Editar los detalles
game-send-to-lichess = Enviar la partida a Lichess
game-delete = Eliminar la partida
game-abandon-game = Interrumpir la partida
game-leave-to-guest = Dejar las { SIDE($color) } a un invitado
game-play-at-board = Jugar en este tablero
game-only-watch = Solo mirar
game-log-in = Iniciar sesión para hacer más
game-put-back = Volver a poner la partida en el tablero
game-replay = Reproducir o adivinar las jugadas
game-retry-mistakes = Repasar los errores
game-reset-question = ¿Reiniciar el tablero?
game-reset-robot = El robot coloca todas las piezas para una nueva partida. La actual termina sin resultado.
game-reset-by-hand = Tú colocas todas las piezas para una nueva partida. La actual termina sin resultado.
game-reset = Reiniciar
game-abandon-question = ¿Interrumpir esta partida?
game-abandon-detail = Termina sin resultado.
game-abandon = Interrumpir

## Links and invitations

game-link = Esta partida
game-link-at-move = Esta partida, en esta jugada
game-link-board = Este tablero, partida tras partida
game-link-fen = Esta posición, en FEN
game-download = Descargar el PGN
game-invitations = Invitaciones
game-invitation = Invitación para jugar con { SIDE($color) }
game-own-seat = Tu sitio con { SIDE($color) }, para otro dispositivo
game-new-invitation = Nueva invitación para las { SIDE($color) }
game-old-invitation = La anterior dejará de funcionar.
game-invitation-for = Esta invitación es para las { SIDE($color) }
game-send-invitation = Envía el enlace a quien vaya a jugar con { SIDE($color) }.
game-play-here = Jugar aquí con { SIDE($color) }
game-keep-side = Mantener mi color
game-play-both = Jugar con los dos colores

## The record of the game

game-moves = Jugadas
game-evaluation = Evaluación
game-no-moves-left = No quedan jugadas
game-evaluation-later = Sin evaluación hasta que acabe la partida
game-evaluation-hidden = La evaluación está oculta
game-thinking = Pensando…
game-evaluation-for-players = El análisis es solo para jugadores
game-evaluation-refused = Sin evaluación de esta posición
game-graph = La evaluación, jugada a jugada
game-reviewing = Revisando…
game-review-rest = Revisar el resto
game-review-stops = Esta revisión llega hasta la jugada { $number }.
game-tally =
    { $judgement ->
        [inaccuracy] Imprecisiones de las { SIDE($color) }: { $count }
        [mistake] Errores de las { SIDE($color) }: { $count }
       *[blunder] Errores graves de las { SIDE($color) }: { $count }
    }

## Why this move?

game-why = ¿Por qué esta jugada?
game-verdict =
    { $judgement ->
        [inaccuracy] { $move } es una imprecisión.
        [mistake] { $move } es un error.
       *[blunder] { $move } es un error grave.
    }
game-better = Era mejor { $move }.
game-noted-score = anotada con { $score }
game-explanation = Qué hace { $move }
game-review-calls-it =
    { $judgement ->
        [inaccuracy] Según la revisión, es una imprecisión.
        [mistake] Según la revisión, es un error.
       *[blunder] Según la revisión, es un error grave.
    }
game-engine-agrees = El motor también la jugaría.
game-engine-prefers = El motor prefiere { $move }.
game-engine-scores = Tras calcular las continuaciones, el motor da { $before } antes de la jugada y { $after } después.
game-is-checkmate = Es jaque mate.
game-mate-score =
    { $count ->
        [one] M{ $count } significa mate en { $count } jugada.
       *[other] M{ $count } significa mate en { $count } jugadas.
    }
game-terms = Lo que la jugada cambia al instante, en peones. El signo más favorece a las blancas.
game-term = Criterio
game-term-now = Ahora
game-term-change = Cambio
game-term-material = Material
game-term-mobility = Movilidad
game-term-centre = Centro
game-term-castling = Enroque
game-term-bishops = Alfiles
game-line-then = Después
game-line-instead = En su lugar
