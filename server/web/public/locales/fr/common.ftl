common-unreachable = Le serveur ne répond pas. Vérifiez qu’il est en marche.
common-http-error = Le serveur n’a pas pu le faire (HTTP { $status }).
common-language = Langue
common-language-automatic = Comme le navigateur ({ $language })
common-language-note = Les traductions ont été faites par un modèle de langage et peuvent contenir des erreurs.

## Trouble with the server

common-stale = Le serveur ne répond plus. Voici où on en était à { $time }. Reconnexion…
common-disk-full = Le disque du serveur est plein.
common-write-failed = Le serveur ne peut pas enregistrer les parties.
common-damaged-database = La base de données du serveur est endommagée.
common-damaged-games = Des parties endommagées ont été mises de côté.
common-dismiss = Masquer

## Starting a game

common-take-over = Arrêter la partie en cours ?
common-take-over-detail = La partie { $players } est en cours sur cet échiquier. Elle se terminerait sans résultat.
common-take-over-confirm = L’arrêter et commencer
common-seat-board = Sur l’échiquier
common-seat-here = Sur cet écran
common-seat-invited = Sur invitation
common-seat-human-like = Style humain
common-seat-matched = Un adversaire à mon niveau
common-seat-engine = Moteur
common-seat-alphazero = L’AlphaZero du labo

## Settings

common-settings = Réglages
common-theme = Thème
common-theme-auto = Auto
common-theme-light = Clair
common-theme-dark = Sombre
common-show-robot = Montrer le robot au travail
common-speak-moves = Annoncer les coups
common-shortcut-step = Parcourir la partie
common-shortcut-variations = Passer d’un coup à ses variantes
common-keys-ends = Début Fin
common-shortcut-ends = Première et dernière position
common-shortcut-flip = Retourner l’échiquier
common-keys-squares = Tab, flèches
common-shortcut-squares = Aller à l’échiquier, puis à une case
common-key-enter = Entrée
common-shortcut-pick-up = Soulever une pièce ou la poser
common-key-escape = Échap
common-shortcut-put-back = La remettre à sa place

## Controls

common-close = Fermer
common-copy = Copier
common-copied = Copié
common-copy-refused = Ce navigateur refuse de le copier. Copiez le texte sélectionné.
common-loopback-only = Cette adresse ne fonctionne que sur cet ordinateur. Pour d’autres appareils, lancez Torres avec --listen 0.0.0.0:7878 et ouvrez-le par son adresse réseau.
common-no-moves-yet = Aucun coup pour l’instant

## How a game ended

common-win =
    { $reason ->
        [checkmate] Les { SIDE($color) } gagnent par échec et mat
        [resignation] Les { SIDE($color) } gagnent par abandon
        [time] Les { SIDE($color) } gagnent au temps
        [agreement] Les { SIDE($color) } gagnent d’un commun accord
       *[other] Les { SIDE($color) } gagnent
    }
common-draw =
    { $reason ->
        [stalemate] Nulle par pat
        [repetition] Nulle par répétition
        [fifty_moves] Nulle par la règle des cinquante coups
        [insufficient_material] Nulle par manque de matériel
        [agreement] Nulle d’un commun accord
        [time] Nulle au temps
       *[other] Nulle
    }
common-unfinished = Partie inachevée
common-abandoned = Partie arrêtée
common-aborted = Partie annulée
common-win-no-start = Les { SIDE($color) } gagnent : les { SIDE($loser) } n’ont pas commencé
common-win-left = Les { SIDE($color) } gagnent : les { SIDE($loser) } ont quitté la partie
common-win-cheating = Les { SIDE($color) } gagnent : Lichess a détecté de la triche
common-first-move-late = Le premier coup est arrivé trop tard
common-draw-left = Nulle : un joueur a quitté la partie
common-no-game = Aucune partie n’a eu lieu
common-not-followed = La partie n’est plus suivie
common-lichess-ended = Lichess a mis fin à la partie

## What a board is doing. These stand in a small label.

common-board-offline = Hors ligne
common-board-homing = Se repère
common-board-ready = Prêt
common-board-reading = Lit un coup
common-board-moving = En mouvement
common-board-mismatch = A besoin d’aide
common-board-question = A une question
common-board-fault = Arrêté

## Facts of a game

common-inaccuracy = une imprécision
common-mistake = une erreur
common-blunder = une gaffe
common-lichess-connecting = Connexion à Lichess…
common-lichess-rate-limited = Lichess a demandé à Torres d’attendre une minute. Il reprendra tout seul.
common-lichess-logged-out = Lichess n’accepte plus le jeton de ce compte.
common-days-a-move =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
common-chess960 = Chess960
common-exhibition = Démonstration
common-lesson-puzzle = Problème
common-lesson-study = Exercice
common-lesson-mistake = Nouvel essai
common-lesson-drill = Révision
common-lesson-guess = Devinez le coup
common-lesson-replay = Partie rejouée
common-time-odds = { $white } contre { $black }
common-with-delay = { $times }, délai de { $seconds } s
common-rule-hints = Avec indices
common-rule-no-hints = Sans indices
common-rule-takebacks-free = reprises libres
common-rule-takebacks-consent = reprises avec accord
common-rule-takebacks-never = sans reprises
common-rule-no-pauses = sans pauses
common-round = Ronde { $round }

## The names of players who gave none. A game stores them in English.

common-name-player = Joueur
common-name-guest = Invité
common-name-coach = Entraîneur
common-name-anonymous = Anonyme
common-name-torres = Torres niveau { $level }
common-name-lichess-ai = IA de Lichess niveau { $level }
