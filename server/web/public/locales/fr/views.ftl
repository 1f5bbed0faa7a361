## The masthead

views-navigation = Navigation principale
views-play-tab = Jouer
views-puzzles-tab = Problèmes
views-online-tab = En ligne
views-watch-tab = Regarder
views-games-tab = Parties
views-lab-tab = Labo
views-players-tab = Joueurs
views-menu = Menu
views-access = Accès
views-access-detail = Voyez vos droits, connectez-vous ou déconnectez-vous.
views-settings = Réglages

## The first screen

views-home-title = Bienvenue
views-home-question = Que voulez-vous faire ?
views-play-offer = Jouer une partie
views-play-detail = Contre l’ordinateur ou un ami.
views-puzzles-offer = Résoudre un problème
views-puzzles-detail = Trouvez le bon coup, à votre niveau.
views-online-offer = Jouer en ligne
views-online-detail = Contre d’autres joueurs sur Lichess.
views-watch-offer = Regarder une partie
views-watch-detail = Suivez les coups en direct.
views-games-detail = Cherchez, importez et analysez des parties.
views-lab-detail = Voyez comment une machine apprend un jeu.
views-players-detail = Le classement et les progrès de chacun.
views-home-log-in = Se connecter pour jouer
views-home-log-in-detail = Le propriétaire du serveur vous donne un lien.
views-home-playing = Parties en cours
views-home-no-board = Aucun échiquier ne s’est encore connecté. En attendant, vous pouvez jouer dans le navigateur.
views-home-pair = Associer un échiquier
views-own-continue = Continuer votre partie
views-own-games = Vos parties

## Watching

views-watch-nothing = Aucune partie en cours
views-watch-no-board = Aucun échiquier ne s’est encore connecté.
views-watch-start = Commencer une partie
views-watch-latest = Dernières parties
views-watch-engines = Faire jouer deux moteurs
views-watch-engines-detail = Torres joue les deux camps, partie après partie.
views-watch-tv = Regarder Lichess TV
views-watch-tv-detail = Votre échiquier suit une partie jouée en ligne.
views-wall = Grand écran
views-wall-empty = Les parties s’affichent ici dès qu’elles commencent.
views-wall-full-screen = Plein écran
views-wall-leave = Quitter le grand écran
views-tile-browser = Dans le navigateur
views-tile-no-game = Aucune partie en cours
views-tile-analysis = Analyse
views-tile-paused = En pause
views-tile-move = Coup { $number }

## A game in a list

views-row-playing = En cours
views-row-idle = À continuer
views-row-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
views-row-kept = Récupérée de l’échiquier
views-row-live = Direct
views-row-lichess = Ouvrir sur Lichess

## A game’s view

views-game-record = Notation de la partie
views-game-bad-invitation = Cette invitation a été remplacée, ou son lien est incomplet. Demandez-en une nouvelle.

## The new game form

views-new-game = Nouvelle partie
views-play-set-up = Installer une position
views-play-lichess = Jouer sur Lichess
views-play-open-online = Ouvrir cette partie
views-play-start = Commencer la partie
views-play-boards-withheld = Les parties sur un échiquier sont réservées aux membres.
views-play-needs-player = Choisissez qui joue dans la liste des joueurs, pour que l’adversaire s’adapte à son classement.
views-play-needs-opening = Cherchez l’ouverture par laquelle commencer.
views-optional = Facultatif
views-opponent = Adversaire
views-player = Joueur
views-seats-computer = L’ordinateur
views-seats-person = Une personne
views-player-who = Qui joue
views-player-name = Nom du joueur
views-player-rating = Classement du joueur
views-player-level = Niveau du joueur
views-opponent-who = Qui est l’adversaire
views-opponent-name = Nom de l’adversaire
views-opponent-rating = Classement de l’adversaire
views-opponent-level = Niveau de l’adversaire
views-unlisted = Pas dans la liste des joueurs
views-rating = Classement { $rating } : { $name }
views-level = Niveau { $level } sur { $strongest }, classé environ { $rating }
views-matched = Il joue comme une personne classée { $rating }, pour que { $name } gagne environ une partie sur deux.
views-matched-weakest = Il ne descend pas sous { $rating }. Si c’est trop difficile pour { $name }, retirez une pièce à l’adversaire sous « Handicap ».
views-matched-nobody = Choisissez qui joue dans la liste : l’adversaire aura la même force.
views-colour = Couleur du joueur
views-colour-white = Blancs
views-colour-random = Au hasard
views-colour-black = Noirs
views-clock = Pendule
views-clock-none = Sans
views-clock-other = Autre
views-clock-minutes = Minutes par joueur
views-clock-increment = Secondes ajoutées par coup
views-clock-delay = Secondes de délai
views-board = Échiquier
views-board-offline = { $board } (hors ligne)
views-board-none = Aucun : dans le navigateur
views-exhibition = Enchaîner les parties
views-start = Position de départ
views-start-usual = Habituelle
views-start-chess960 = Chess960
views-start-opening = Une ouverture
views-start-position = Une position
views-start-fen = Position, en FEN
views-start-castling = Roque comme au Chess960
views-opening-find = Chercher une ouverture
views-opening-placeholder = Nom anglais ou code ECO
views-opening-matches = Ouvertures trouvées
views-opening-none = Aucune ouverture ne correspond. Les noms sont en anglais, comme « Sicilian » ou « Italian ».
views-rules = Règles de la partie
views-rules-hints = Indices et évaluation pendant la partie
views-rules-pauses = Pauses
views-takebacks = Reprendre un coup
views-takebacks-free = Librement
views-takebacks-consent = Avec accord
views-takebacks-never = Jamais
views-odds = Handicap
views-odds-player = Pour le joueur
views-odds-opponent = Pour l’adversaire
views-odds-none = Toutes les pièces
views-odds-pawn = Pas de pion f
views-odds-knight = Un cavalier en moins
views-odds-bishop = Un fou en moins
views-odds-rook = Une tour en moins
views-odds-queen = Pas de dame
views-odds-need-clock = Avec une pendule, chaque camp peut avoir son propre temps.
views-odds-time = Un autre temps pour l’adversaire
views-odds-minutes = Ses minutes
views-odds-increment = Ses secondes par coup
views-odds-times = Temps différents
views-odds-given =
    { $side ->
        [player] Joueur : { $odds }
       *[opponent] Adversaire : { $odds }
    }
views-event-and-round = Tournoi et ronde
views-event = Tournoi
views-round = Ronde

## Making a position

views-editor-white-first = Trait aux Blancs
views-editor-black-first = Trait aux Noirs
views-editor-clear = Vider
views-editor-all = Toutes les pièces
views-editor-help = Prenez des pièces sur les côtés. Pour en retirer une, remettez-la sur le côté.
views-set-has-only =
    { $count ->
        [one] L’échiquier n’a qu’{ PIECE($piece, "un") }.
       *[other] L’échiquier n’a que { $count } { PIECE($piece, "plural") }.
    }
views-stand-ins =
    { $count ->
        [one] Un pion remplacera la pièce qui manque.
       *[other] Des pions remplaceront les pièces qui manquent.
    }
views-stand-ins-too-few = Il ne reste pas assez de pions pour remplacer ce qui manque : prenez des pièces d’un autre jeu.
