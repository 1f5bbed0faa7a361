## The masthead

views-navigation = Navegación principal
views-play-tab = Jugar
views-puzzles-tab = Problemas
views-online-tab = En línea
views-watch-tab = Ver
views-games-tab = Partidas
views-lab-tab = Laboratorio
views-players-tab = Jugadores
views-menu = Menú
views-access = Acceso
views-access-detail = Mira qué puedes hacer, e inicia o cierra sesión.
views-settings = Ajustes

## The first screen

views-home-title = Inicio
views-home-question = ¿Qué quieres hacer?
views-play-offer = Jugar una partida
views-play-detail = Contra el ordenador o un amigo.
views-puzzles-offer = Resolver un problema
views-puzzles-detail = Busca la mejor jugada, a tu nivel.
views-online-offer = Jugar en línea
views-online-detail = Contra otras personas en Lichess.
views-watch-offer = Ver una partida
views-watch-detail = Sigue las jugadas en directo.
views-games-detail = Busca, importa y analiza partidas.
views-lab-detail = Descubre cómo aprende a jugar una máquina.
views-players-detail = La puntuación y el progreso de cada uno.
views-home-log-in = Iniciar sesión para jugar
views-home-log-in-detail = El propietario del servidor te da un enlace.
views-home-playing = Partidas en juego
views-home-no-board = Aún no se ha conectado ningún tablero. Mientras tanto, puedes jugar en el navegador.
views-home-pair = Vincular un tablero
views-own-continue = Continuar tu partida
views-own-games = Tus partidas

## Watching

views-watch-nothing = No hay nada en juego
views-watch-no-board = Aún no se ha conectado ningún tablero.
views-watch-start = Empezar una partida
views-watch-latest = Últimas partidas
views-watch-engines = Hacer jugar a dos motores
views-watch-engines-detail = Torres juega con los dos bandos, partida tras partida.
views-watch-tv = Ver Lichess TV
views-watch-tv-detail = Tu tablero sigue una partida que se juega en línea.
views-wall = Pantalla grande
views-wall-empty = Las partidas aparecen aquí en cuanto empiezan.
views-wall-full-screen = Pantalla completa
views-wall-leave = Salir de la pantalla grande
views-tile-browser = En el navegador
views-tile-no-game = Ninguna partida en juego
views-tile-analysis = Análisis
views-tile-paused = En pausa
views-tile-move = Jugada { $number }

## A game in a list

views-row-playing = En juego
views-row-idle = Por continuar
views-row-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
views-row-kept = Recuperada del tablero
views-row-live = En vivo
views-row-lichess = Abrir en Lichess

## A game’s view

views-game-record = Planilla de la partida
views-game-bad-invitation = Esta invitación se ha sustituido, o su enlace está incompleto. Pide una nueva.

## The new game form

views-new-game = Nueva partida
views-play-set-up = Colocar una posición
views-play-lichess = Jugar en Lichess
views-play-open-online = Abrir esa partida
views-play-start = Empezar la partida
views-play-boards-withheld = Las partidas en un tablero son solo para miembros.
views-play-needs-player = Elige en la lista de jugadores quién juega, para que el rival se ajuste a su puntuación.
views-play-needs-opening = Busca una apertura con la que empezar.
views-optional = Opcional
views-opponent = Rival
views-player = Jugador
views-seats-computer = El ordenador
views-seats-person = Una persona
views-player-who = Quién juega
views-player-name = Nombre del jugador
views-player-rating = Puntuación del jugador
views-player-level = Nivel del jugador
views-opponent-who = Quién es el rival
views-opponent-name = Nombre del rival
views-opponent-rating = Puntuación del rival
views-opponent-level = Nivel del rival
views-unlisted = No está en la lista de jugadores
views-rating = Puntuación { $rating }: { $name }
views-level = Nivel { $level } de { $strongest }, unos { $rating } puntos
views-matched = Juega como una persona de { $rating } puntos, para que { $name } gane más o menos la mitad de las partidas.
views-matched-weakest = No baja de { $rating } puntos. Si es demasiado para { $name }, quítale una pieza al rival en «Ventaja».
views-matched-nobody = Elige en la lista quién juega, y el rival tendrá su mismo nivel.
views-colour = Color del jugador
views-colour-white = Blancas
views-colour-random = Al azar
views-colour-black = Negras
views-clock = Reloj
views-clock-none = Sin reloj
views-clock-other = Otro
views-clock-minutes = Minutos por jugador
views-clock-increment = Segundos extra por jugada
views-clock-delay = Segundos de demora
views-board = Tablero
views-board-offline = { $board } (sin conexión)
views-board-none = Ninguno: solo en el navegador
views-exhibition = Jugar una partida tras otra
views-start = Posición inicial
views-start-usual = La habitual
views-start-chess960 = Chess960
views-start-opening = Una apertura
views-start-position = Una posición
views-start-fen = Posición, en FEN
views-start-castling = Enroque como en Chess960
views-opening-find = Buscar una apertura
views-opening-placeholder = Nombre en inglés o código ECO
views-opening-matches = Aperturas encontradas
views-opening-none = No coincide ninguna apertura. Los nombres están en inglés, como «Sicilian» o «Italian».
views-rules = Reglas de juego
views-rules-hints = Pistas y evaluación durante la partida
views-rules-pauses = Pausas
views-takebacks = Deshacer jugadas
views-takebacks-free = Siempre
views-takebacks-consent = Con permiso
views-takebacks-never = Nunca
views-odds = Ventaja
views-odds-player = El jugador tiene
views-odds-opponent = El rival tiene
views-odds-none = Todas las piezas
views-odds-pawn = Un peón menos (f)
views-odds-knight = Un caballo menos
views-odds-bishop = Un alfil menos
views-odds-rook = Una torre menos
views-odds-queen = Una dama menos
views-odds-need-clock = Con reloj, cada bando puede tener su propio tiempo.
views-odds-time = Otro tiempo para el rival
views-odds-minutes = Sus minutos
views-odds-increment = Sus segundos por jugada
views-odds-times = Tiempos distintos
views-odds-given =
    { $side ->
        [player] Jugador: { $odds }
       *[opponent] Rival: { $odds }
    }
views-event-and-round = Torneo y ronda
views-event = Torneo
views-round = Ronda

## Making a position

views-editor-white-first = Juegan las blancas
views-editor-black-first = Juegan las negras
views-editor-clear = Vaciar
views-editor-all = Todas las piezas
views-editor-help = Añade piezas desde los lados. Para quitar una, devuélvela a su sitio.
views-set-has-only =
    { $count ->
        [one] El tablero solo tiene { PIECE($piece, "un") }.
       *[other] El tablero solo tiene { $count } { PIECE($piece, "plural") }.
    }
views-stand-ins =
    { $count ->
        [one] Un peón sustituirá a la pieza que falta.
       *[other] Unos peones sustituirán a las piezas que faltan.
    }
views-stand-ins-too-few = No quedan peones suficientes para sustituir lo que falta, así que trae piezas de otro juego.
