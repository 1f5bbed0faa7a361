## What is going on

game-none-yet = Pas encore de partie
game-your-move = À vous de jouer
game-side-to-move = Aux { SIDE($color) } de jouer
game-player-to-move = À { $name } de jouer
game-player-thinking = { $name } réfléchit
game-player-waiting = { $name } attend
game-engine-waits = Deux personnes ont cette position dans une partie sans indices. Le moteur jouera après elles.
game-how-on-screen = Faites glisser une pièce, ou touchez-la, puis touchez sa case d’arrivée.
game-how-simulated = Faites glisser une pièce comme avec la main. Les capteurs le verront.
game-how-on-board = Déplacez une pièce sur l’échiquier.
game-try = Essayez { $move }.
game-move-made = { SIDE($color) } : { $move }.
game-next-follows = La partie suivante va commencer.
game-paused = En pause
game-paused-by = Mise en pause par { $name }
game-engine-failed = { $message } Appuyez sur « Continuer » pour le relancer.
game-clocks-stopped = La pendule est arrêtée.
game-earlier = Position antérieure
game-your-turn = C’est à vous.
game-side-turn = C’est aux { SIDE($color) }.
game-your-clock = Votre temps s’écoule.
game-offers-draw = { $name } propose la nulle
game-asks-takeback = { $name } demande à reprendre un coup
game-waiting-for = { $name } doit répondre.

## What the board needs. A child who sits at it must understand these.

game-other-game = Une autre partie est sur l’échiquier
game-other-game-robot = Quelqu’un y joue peut-être encore. Si vous êtes d’accord, le robot la range pour installer la partie du serveur.
game-other-game-by-hand = Quelqu’un y joue peut-être encore. Si vous êtes d’accord, on vous dira comment installer la partie du serveur.
game-board-offline = L’échiquier est hors ligne
game-goes-on-later = La partie continuera à son retour.
game-goes-on-without = La partie continue sans lui.
game-check-board-on = Vérifiez son nom, et qu’il est allumé.
game-robot-stopped = Le robot s’est arrêté
game-board-stopped = L’échiquier s’est arrêté
game-needs-hand = L’échiquier a besoin d’aide
game-illegal-move = Ce coup n’est pas permis
game-illegal-in-check = Vous devez parer l’échec
game-which-move = Quel coup avez-vous joué ?
game-board-asks = L’échiquier a une question
game-waiting-at-board = Quelqu’un doit s’en occuper sur place.
game-waiting-for-pieces = En attente des pièces
game-robot-homing = Le robot cherche son point de départ
game-robot-moving = Le robot déplace les pièces
game-setting-up = Mise en place des pièces
game-setting-up-simulated = Cela peut prendre une minute, comme sur un vrai échiquier. Avec --fast, le simulateur n’attend pas le robot.
game-make-move = Jouez le coup des { SIDE($color) }
game-set-up = Placez les pièces
game-check-pieces = Vérifiez que les pièces sont placées comme ici.
game-promote-to = Promouvoir le pion en
game-choose-move = Choisissez le coup que vous avez joué
game-promote = Promouvoir le pion

## Answers to the status

game-status = État de la partie
game-clear-fault = Relancer le robot
game-clear-table = Ranger l’échiquier
game-do-it-for-me = Le faire pour moi
game-press-button = Appuyer sur le bouton
game-pieces-right = Les pièces sont bien placées
game-back = Revenir à la partie
game-resume = Continuer
game-new = Nouvelle partie
game-take-back = Reprendre
game-review = Bilan
game-analyse = Analyser
game-my-mistakes = Mes erreurs
game-next = Partie suivante
game-accept = Accepter
game-decline = Refuser
game-withdraw = Retirer

## Notes beside the status

game-notes = Remarques
game-is-kept = Ces coups ont été joués sur l’échiquier alors que la partie du serveur avait déjà avancé. Ils forment donc une partie à part.
game-seat-lost = Une invitation plus récente a pris votre place.
game-declined =
    { $offer ->
        [takeback] { $name } a refusé la reprise du coup.
       *[draw] { $name } a refusé la nulle.
    }
game-takeback-refused = Dans cette partie, on ne peut pas reprendre un coup. Les coups joués comptent.
game-offline-clock = Le temps continue de s’écouler pendant que l’échiquier est hors ligne.
game-offline-clock-pause = { game-offline-clock } Mettez la partie en pause pour l’attendre.
game-id-conflict = Deux échiquiers se connectent sous le nom « { $id } ». Donnez un autre identifiant à l’un des deux.
game-have-checked = J’ai vérifié
game-why-check = Les capteurs sentent qu’une pièce est là, mais ne savent pas laquelle.
game-kept-games =
    { $count ->
        [one] Des coups de l’échiquier que le serveur n’avait pas ont été enregistrés dans une partie à part.
       *[other] Des coups de l’échiquier que le serveur n’avait pas ont été enregistrés dans { $count } parties à part.
    }
game-open-kept = L’ouvrir
game-kept-number = Partie { $number }

## Said aloud

game-said-new = Nouvelle partie.
game-said-correction = Correction.
game-said-taken-back = Coup repris.
game-starting-position = La position de départ

## Actions. Five of them share the width of a phone.

game-actions = Actions
game-hint = Indice
game-pause = Pause
game-draw = Nulle
game-resign = Abandonner
game-abort = Annuler
game-stop = Arrêter
game-who-offers = Qui propose la nulle ?
game-draw-question = Proposer la nulle ?
game-draw-detail = Si l’ordinateur accepte, la partie se termine sans vainqueur.
game-offer-draw = Proposer la nulle
game-who-resigns = Qui abandonne ?
game-who-answer = { $name } ({ SIDE($color) })
game-resign-question = Abandonner cette partie ?
game-abort-question = Annuler cette partie ?
game-abort-detail = Elle se termine sans résultat. Lichess peut suspendre un joueur qui le fait souvent.

## The header

game-share = Partager
game-more = Plus
game-watching = Vous regardez. { $link } comme membre pour commander cet échiquier.
game-watching-link = Connectez-vous
game-open-on-lichess = Ouvrir sur Lichess
game-analysis = Analyse
game-simulated-board = Échiquier simulé
game-board = Échiquier
game-robot = Le robot
game-planned-path = Trajet prévu
game-magnet = Aimant
game-magnet-on = Aimant actif
game-magnet-off = Aimant coupé
game-sensors = Capteurs
game-sensors-on =
    { $count ->
        [one] { $count } capteur actif
       *[other] { $count } capteurs actifs
    }
game-captured = Pièces prises : { $pieces }
game-captured-nothing = Aucune pièce prise

## The menu

game-play-lichess = Jouer sur Lichess
game-watch-tv = Regarder Lichess TV
game-take-off-board = Retirer la partie de l’échiquier
game-set-up-position = Installer cette position sur mon échiquier
game-reset-board = Remettre les pièces en place
game-press-board-button = Appuyer sur le bouton de l’échiquier
game-review-game = Faire le bilan de la partie
game-analyse-from-here = Analyser à partir d’ici
game-find-position = Chercher les parties avec cette position
game-details = Détails
game-edit-details = Modifier les détails
game-send-to-lichess = Envoyer la partie à Lichess
game-delete = Supprimer la partie
game-abandon-game = Arrêter la partie sans résultat
game-leave-to-guest = Laisser les { SIDE($color) } à un invité
game-play-at-board = Jouer sur cet échiquier
game-only-watch = Seulement regarder
game-log-in = Se connecter pour en faire plus
game-put-back = Remettre la partie sur l’échiquier
game-replay = Rejouer ou deviner les coups
game-retry-mistakes = Retravailler les erreurs
game-reset-question = Remettre les pièces en place ?
game-reset-robot = Le robot replace toutes les pièces pour une nouvelle partie. La partie en cours s’arrête sans résultat.
game-reset-by-hand = Vous replacez toutes les pièces pour une nouvelle partie. La partie en cours s’arrête sans résultat.
game-reset = Remettre en place
game-abandon-question = Arrêter cette partie ?
game-abandon-detail = Elle se termine sans résultat.
game-abandon = Arrêter la partie

## Links and invitations

game-link = Cette partie
game-link-at-move = Cette partie, à ce coup
game-link-board = Cet échiquier, partie après partie
game-link-fen = Cette position, en FEN
game-download = Télécharger le PGN
game-invitations = Invitations
game-invitation = Invitation à jouer les { SIDE($color) }
game-own-seat = Votre place avec les { SIDE($color) }, pour un autre appareil
game-new-invitation = Nouvelle invitation pour les { SIDE($color) }
game-old-invitation = L’ancienne ne fonctionnera plus.
game-invitation-for = Cette invitation est pour les { SIDE($color) }
game-send-invitation = Envoyez le lien à la personne qui jouera les { SIDE($color) }.
game-play-here = Jouer les { SIDE($color) } ici
game-keep-side = Garder mon camp
game-play-both = Jouer les deux camps

## The record of the game

game-moves = Coups
game-evaluation = Évaluation
game-no-moves-left = Il n’y a plus de coup possible
game-evaluation-later = Pas d’évaluation avant la fin de la partie
game-evaluation-hidden = L’évaluation est masquée
game-thinking = Réflexion…
game-evaluation-for-players = L’analyse est réservée aux joueurs
game-evaluation-refused = Pas d’évaluation de cette position
game-graph = L’évaluation, coup par coup
game-reviewing = Bilan en cours…
game-review-rest = Finir le bilan
game-review-stops = Ce bilan s’arrête au coup { $number }.
game-tally =
    { $judgement ->
        [inaccuracy] Imprécisions des { SIDE($color) } : { $count }
        [mistake] Erreurs des { SIDE($color) } : { $count }
       *[blunder] Gaffes des { SIDE($color) } : { $count }
    }

## Why this move?

game-why = Pourquoi ce coup ?
game-verdict =
    { $judgement ->
        [inaccuracy] { $move } est une imprécision.
        [mistake] { $move } est une erreur.
       *[blunder] { $move } est une gaffe.
    }
game-better = { $move } était meilleur.
game-noted-score = noté { $score }
game-explanation = Ce que fait { $move }
game-review-calls-it =
    { $judgement ->
        [inaccuracy] Selon le bilan, c’est une imprécision.
        [mistake] Selon le bilan, c’est une erreur.
       *[blunder] Selon le bilan, c’est une gaffe.
    }
game-engine-agrees = Le moteur le jouerait aussi.
game-engine-prefers = Le moteur préfère { $move }.
game-engine-scores = En calculant la suite, il évalue la position à { $before } avant le coup et à { $after } après.
game-is-checkmate = C’est échec et mat.
game-mate-score =
    { $count ->
        [one] M{ $count } veut dire mat en { $count } coup.
       *[other] M{ $count } veut dire mat en { $count } coups.
    }
game-terms = Ce que le coup change tout de suite, en pions. Un nombre positif favorise les Blancs.
game-term = Critère
game-term-now = Maintenant
game-term-change = Écart
game-term-material = Matériel
game-term-mobility = Mobilité
game-term-centre = Centre
game-term-castling = Roque
game-term-bishops = Fous
game-line-then = Ensuite
game-line-instead = À la place
