## The page

lichess-play-title = Jugar en Lichess
lichess-watch-title = Ver Lichess
lichess-play-instead = Jugar
lichess-watch-instead = Ver la TV
lichess-needs-login = Para conectar una cuenta de Lichess necesitas un acceso a este servidor. Pídeselo al propietario.
lichess-account = Cuenta
lichess-connected = La cuenta { $name } está conectada.
lichess-connect-denied = Has cancelado en Lichess, así que no se ha conectado ninguna cuenta.
lichess-connect-expired = Ha tardado demasiado, así que no se ha conectado ninguna cuenta. Inténtalo otra vez.
lichess-connect-refused = Lichess no ha confirmado la cuenta. Inténtalo otra vez.

## Accounts

lichess-connect-title = Conecta tu cuenta
lichess-connect-about = Juega con personas de todo el mundo y mira cómo se hacen sus jugadas en tu tablero.
lichess-connect-dialog = Conectar una cuenta
lichess-authorize = Conectar con Lichess
lichess-authorize-note = Inicias sesión en { $host }. Torres nunca ve tu contraseña y solo pide permiso para que juegues desde aquí.
lichess-use-token = Usar un token personal
lichess-make-token = Crear un token en Lichess
lichess-token = Token
lichess-connect = Conectar
lichess-accounts = Cuentas
lichess-connect-another = Conectar otra
lichess-logged-out = Sesión cerrada
lichess-connect-again = Reconectar
lichess-action-on = { $action }: { $name }
lichess-fetch-games = Traer partidas
lichess-fetch-title = Traer las partidas de { $name }
lichess-fetch-count = Número de partidas recientes
lichess-fetch = Traer
lichess-fetching = Trayendo…
lichess-remove = Quitar
lichess-remove-question = ¿Quitar la cuenta { $name }?
lichess-remove-detail = Torres dejará de tener acceso a la cuenta. Las partidas guardadas se conservan.
lichess-removed = Se ha quitado la cuenta { $name }
lichess-not-revoked = Torres no ha podido contactar con Lichess para revocar el token. Lo seguirá intentando durante una hora.
lichess-revoke = Revocarlo en Lichess

## Challenges and running games

lichess-lobby = Desafíos y partidas
lichess-lobby-empty = No te espera ningún desafío ni ninguna partida en curso.
lichess-declines = Mientras esta página esté abierta, y diez minutos más, Torres rechaza los desafíos a partidas bala y a variantes que no sean Chess960.
lichess-challenges-you = Te desafía
lichess-no-clock = Sin reloj
lichess-rated = Puntuada
lichess-casual = Amistosa
lichess-you-play = Juegas con { SIDE($color) }
lichess-accept = Aceptar
lichess-decline = Rechazar
lichess-their-move = Le toca al rival
lichess-unplayable = Esta partida es demasiado rápida para un tablero, o de una variante que Torres no juega.
lichess-awaits-set-up = Esperando a que se coloquen las piezas
lichess-open = Abrir
lichess-take-up = Jugar aquí

## A new game

lichess-new-game = Nueva partida
lichess-opponent = Rival
lichess-anyone = Cualquiera
lichess-friend = Un amigo
lichess-ai = La IA
lichess-friend-name = Su nombre en Lichess
lichess-level = Nivel
lichess-clock = Reloj
lichess-clock-days = Días
lichess-clock-none = Sin reloj
lichess-time = Tiempo
lichess-your-color = Tu color
lichess-random = Al azar
lichess-lowest-rating = Puntuación mínima
lichess-highest-rating = Puntuación máxima
lichess-any-rating = Cualquiera
lichess-seek = Buscar un rival
lichess-send-challenge = Enviar el desafío
lichess-start-game = Empezar la partida
lichess-caveat-days = La respuesta puede tardar días, así que el tablero queda libre. Cuando la partida haya empezado, vuelve y pulsa «Jugar aquí».
lichess-caveat-chess960-ai = Lichess sortea la posición al empezar la partida, así que las piezas no se colocan hasta entonces.
lichess-caveat-chess960 = Lichess sortea la posición al empezar la partida y da unos 30 s para tu primera jugada. Si las piezas no están listas a tiempo, hazla en la página.
lichess-cost-by-hand = Tu reloj corre mientras se hace la jugada del rival en el tablero.
lichess-cost-of-robot = Tu reloj corre mientras el robot hace la jugada del rival, unos { $seconds } s. En 40 jugadas son { $cost } de tus { $total }.

## During a game

lichess-rated-event = Partida puntuada en Lichess
lichess-casual-event = Partida amistosa en Lichess
lichess-asking = Pidiendo la partida a Lichess
lichess-waiting = Esperando a un rival
lichess-waiting-days = Puede tardar días. La búsqueda sigue en Lichess aunque la canceles aquí.
lichess-stay-close = No te alejes: Lichess da unos 30 s para la primera jugada.
lichess-tuning-in = Conectando con Lichess
lichess-settling = Terminando tu jugada
lichess-settling-detail = Se enviará en cuanto el tablero esté seguro de qué jugada es.
lichess-sending = Enviando tu jugada
lichess-stop-watching = Dejar de ver
lichess-cancel = Cancelar
lichess-play-again = Jugar otra vez
lichess-opponent-gone = { $name } ha salido de la partida.
lichess-claim-win = Reclamar la victoria
lichess-call-draw = Dejarlo en tablas
lichess-repeated = Esta posición se ha repetido tres veces.
lichess-claim-draw = Reclamar tablas
lichess-move-unread = El tablero no ha terminado de leer tu jugada, así que Lichess aún no la tiene.
lichess-send-move = Enviar la jugada
lichess-take-back = Deshacerla
lichess-board-stuck = Lichess no espera al tablero. Puedes hacer tu jugada en esta página.
lichess-move-on-page = Mover en la página
lichess-until-claim = Tiempo hasta poder reclamar la victoria
lichess-first-move-time = Tiempo para la primera jugada
lichess-chat = Chat
lichess-messages = Mensajes
lichess-message = Mensaje
lichess-say-something = Escribe algo
lichess-send = Enviar

## Sending a game to Lichess

lichess-export-title = Enviar la partida a Lichess
lichess-export-needs-account = Para esto hace falta una cuenta de Lichess.
lichess-connect-one = Conectar una
lichess-export-detail = Allí podrá verla cualquiera, con los nombres de los jugadores.
lichess-send-as = Enviar como { $name }
lichess-exported = La partida está en Lichess
lichess-exported-link = Su enlace
lichess-open-there = Abrirla en Lichess

## Watching

lichess-watch-about = El robot reproduce en directo una partida de Lichess en tu tablero. No necesitas cuenta.
lichess-what-to-watch = Qué ver
lichess-channel-classical = Clásica
lichess-channel-rapid = Rápida
lichess-channel-blitz = Blitz
lichess-channel-best = Los mejores
lichess-one-game = Una partida concreta
lichess-game-link = Enlace de la partida
lichess-skips-ahead = El robot se salta jugadas si los jugadores van más rápido que él.
lichess-watch = Ver en el tablero
lichess-watch-needs-member = Solo un miembro puede hacer que un tablero siga una partida.
lichess-watch-needs-board = Hace falta un tablero para seguir una partida, y aún no se ha conectado ninguno.
