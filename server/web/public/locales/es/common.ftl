common-unreachable = No se puede conectar con el servidor. Comprueba que está en marcha.
common-http-error = El servidor no ha podido hacerlo (HTTP { $status }).
common-language = Idioma
common-language-automatic = Como el navegador ({ $language })
common-language-note = Las traducciones las ha hecho un modelo de lenguaje y pueden tener errores.

## Trouble with the server

common-stale = El servidor no responde. Última actualización: { $time }. Reconectando…
common-disk-full = El disco del servidor está lleno.
common-write-failed = El servidor no puede guardar partidas.
common-damaged-database = La base de datos del servidor está dañada.
common-damaged-games = Se han apartado partidas dañadas.
common-dismiss = Ocultar

## Starting a game

common-take-over = ¿Interrumpir la partida en curso?
common-take-over-detail = En este tablero se está jugando la partida { $players }. Terminaría sin resultado.
common-take-over-confirm = Interrumpirla y empezar
common-seat-board = En el tablero
common-seat-here = En esta pantalla
common-seat-invited = Por invitación
common-seat-human-like = Estilo humano
common-seat-matched = Un rival a mi nivel
common-seat-engine = Motor
common-seat-alphazero = AlphaZero del laboratorio

## Settings

common-settings = Ajustes
common-theme = Tema
common-theme-auto = Automático
common-theme-light = Claro
common-theme-dark = Oscuro
common-show-robot = Mostrar el robot trabajando
common-speak-moves = Decir las jugadas en voz alta
common-shortcut-step = Recorrer la partida
common-shortcut-variations = Cambiar entre una jugada y sus variantes
common-keys-ends = Inicio Fin
common-shortcut-ends = Primera y última posición
common-shortcut-flip = Girar el tablero
common-keys-squares = Tab, flechas
common-shortcut-squares = Ir al tablero y luego a una casilla
common-key-enter = Intro
common-shortcut-pick-up = Levantar una pieza o soltarla
common-key-escape = Esc
common-shortcut-put-back = Devolverla a su sitio

## Controls

common-close = Cerrar
common-copy = Copiar
common-copied = Copiado
common-copy-refused = Este navegador no permite copiarlo con el botón. Copia tú el texto seleccionado.
common-loopback-only = Esta dirección solo funciona en este ordenador. Para otros dispositivos, inicia Torres con --listen 0.0.0.0:7878 y ábrelo con su dirección de red.
common-no-moves-yet = Aún no hay jugadas

## How a game ended

common-win =
    { $reason ->
        [checkmate] Ganan las { SIDE($color) } por jaque mate
        [resignation] Ganan las { SIDE($color) } por abandono
        [time] Ganan las { SIDE($color) } por tiempo
        [agreement] Ganan las { SIDE($color) } de común acuerdo
       *[other] Ganan las { SIDE($color) }
    }
common-draw =
    { $reason ->
        [stalemate] Tablas por ahogado
        [repetition] Tablas por repetición
        [fifty_moves] Tablas por la regla de las cincuenta jugadas
        [insufficient_material] Tablas por material insuficiente
        [agreement] Tablas de común acuerdo
        [time] Tablas por tiempo
       *[other] Tablas
    }
common-unfinished = Partida sin terminar
common-abandoned = Partida interrumpida
common-aborted = Partida cancelada
common-win-no-start = Ganan las { SIDE($color) }: las { SIDE($loser) } no empezaron
common-win-left = Ganan las { SIDE($color) }: las { SIDE($loser) } se fueron
common-win-cheating = Ganan las { SIDE($color) }: Lichess detectó trampas
common-first-move-late = La primera jugada llegó demasiado tarde
common-draw-left = Tablas: un jugador se fue
common-no-game = No hubo partida
common-not-followed = Ya no se sigue
common-lichess-ended = Lichess ha terminado la partida

## What a board is doing. These stand in a small label.

common-board-offline = Sin conexión
common-board-homing = Orientándose
common-board-ready = Listo
common-board-reading = Leyendo una jugada
common-board-moving = Moviendo
common-board-mismatch = Necesita ayuda
common-board-question = Tiene una pregunta
common-board-fault = Detenido

## Facts of a game

common-inaccuracy = una imprecisión
common-mistake = un error
common-blunder = un error grave
common-lichess-connecting = Conectando con Lichess…
common-lichess-rate-limited = Lichess ha pedido a Torres que espere un minuto. Luego continuará automáticamente.
common-lichess-logged-out = Lichess ya no acepta el token de esta cuenta.
common-days-a-move =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
common-chess960 = Chess960
common-exhibition = Exhibición
common-lesson-puzzle = Problema
common-lesson-study = Ejercicio
common-lesson-mistake = Otro intento
common-lesson-drill = Práctica
common-lesson-guess = Adivina la jugada
common-lesson-replay = Reproducción
common-time-odds = { $white } contra { $black }
common-with-delay = { $times }, { $seconds } s de demora
common-rule-hints = Con pistas
common-rule-no-hints = Sin pistas
common-rule-takebacks-free = se puede deshacer
common-rule-takebacks-consent = deshacer con permiso
common-rule-takebacks-never = sin deshacer
common-rule-no-pauses = sin pausas
common-round = Ronda { $round }

## The names of players who gave none. A game stores them in English.

common-name-player = Jugador
common-name-guest = Invitado
common-name-coach = Entrenador
common-name-anonymous = Anónimo
common-name-torres = Torres nivel { $level }
common-name-lichess-ai = IA de Lichess nivel { $level }
