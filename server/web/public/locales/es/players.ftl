## The list

players-title = Jugadores
players-add = Añadir un jugador
players-add-option = Añadir un jugador…
players-nobody = Nadie
players-empty = Añade a quienes juegan aquí. Cada uno tendrá sus puntuaciones y una página con su progreso.
players-provisional = Una puntuación con signo de interrogación se basa en pocos resultados recientes.
players-deviation = El número que sigue a ± indica cuánto puede desviarse una puntuación.
players-name = Nombre
players-game-rating = Puntuación en partidas
players-puzzle-rating = Puntuación en problemas

## A player’s page

players-edit = Editar
players-games = Partidas
players-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
players-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
players-losses =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
players-record = { $wins }, { $draws }, { $losses }
players-rated-games =
    { $count ->
        [one] { $count } partida puntuada
       *[other] { $count } partidas puntuadas
    }
players-find-opponent = Un rival a mi nivel
players-puzzles = Problemas
players-puzzles-solved =
    { $solved ->
        [one] { $solved } problema de { $count } resuelto a la primera
       *[other] { $solved } problemas de { $count } resueltos a la primera
    }
players-solve-puzzles = Resolver problemas
players-no-results = Aún no hay resultados que puntúen.
players-chart = La puntuación ha pasado de { $first } a { $last }.
players-openings = Aperturas
players-opening = Apertura
players-won = Ganó
players-drawn = Tablas
players-lost = Perdió
players-latest-games = Últimas partidas
players-all-games = Todas sus partidas
players-rating-change = Puntuación { $change }

## Adding and changing a player

players-starts-as = Nivel inicial
players-start-option = { $strength } ({ $rating })
players-add-confirm = Añadir
players-edit-title = Editar el jugador
players-edit-note = Sus partidas reciben el nuevo nombre y sus puntuaciones se calculan de nuevo.
players-save = Guardar
players-claim = Añadir partidas anteriores
players-claim-detail = Todas las partidas en las que un bando se llame { $name } pasan a ser suyas. Algunas pueden contar para su puntuación.
players-claim-confirm = Añadirlas
players-nothing-to-claim = No hay más partidas con este nombre.
players-merge = Fusionar con otro jugador
players-merge-title = Fusionar dos jugadores
players-merge-detail = { $name } sale de la lista, y el otro jugador recibe sus partidas y sus problemas. No se puede deshacer.
players-merge-into = La misma persona que
players-choose = Elige un jugador
players-merge-confirm = Fusionar
players-nobody-to-merge = No hay otro jugador con quien fusionarlo.
players-remove = Quitar de la lista
players-remove-question = ¿Quitar a { $name }?
players-remove-detail = Sus puntuaciones y su progreso con el entrenador se borran para siempre. Sus partidas se conservan con su nombre.
players-remove-confirm = Quitar

## What a rating means. These stand after a rating, and with a capital letter in a list

players-strength-learning = primeros pasos
players-strength-beginner = principiante
players-strength-casual = jugador ocasional
players-strength-regular = jugador habitual
players-strength-club = jugador de club
players-strength-expert = experto

## Whether a game is rated

players-rated = Puntúa
players-unrated = No puntúa
players-unrated-opponent = No puntúa: el rival no tiene puntuación
players-unrated-hints = No puntúa: se permiten pistas
players-unrated-takeback = No puntúa: se deshizo una jugada
players-unrated-put-back = No puntúa: la partida se dejó a un lado
players-unrated-start = No puntúa: empieza en otra posición
players-unrated-time-odds = No puntúa: los tiempos son distintos
players-unrated-no-result = No puntúa: no tiene resultado
