## The coach’s page

coach-title = Entraîneur
coach-player = Joueur
coach-board = Échiquier
coach-puzzles = Problèmes
coach-puzzle-count =
    { $count ->
        [one] L’entraîneur a { $count } problème.
       *[other] L’entraîneur a { $count } problèmes.
    }
coach-puzzles-due =
    { $count ->
        [one] { $count } attend un nouvel essai.
       *[other] { $count } attendent un nouvel essai.
    }
coach-theme = Thème
coach-any-theme = Tous
coach-theme-option = { $theme } ({ $count })
coach-difficulty = Difficulté
coach-find-level = Trouver mon niveau
coach-own-level = Mon niveau ({ $rating })
coach-easiest-level = Dès { $rating } (très facile)
coach-level = Dès { $rating }
coach-hardest-level = Dès { $rating } (très difficile)
coach-solve-puzzles = Résoudre des problèmes
coach-solve-linked = Résoudre le problème { $puzzle }
coach-delete-uploaded = Supprimer les problèmes importés
coach-delete-uploaded-question =
    { $count ->
        [one] Supprimer { $count } problème importé ?
       *[other] Supprimer { $count } problèmes importés ?
    }
coach-delete-uploaded-detail = Les joueurs gardent leur classement.
coach-delete = Supprimer
coach-delete-named = Supprimer { $name }
coach-delete-question = Supprimer « { $name } » ?
coach-delete-detail = La progression de chacun sera aussi effacée.
coach-studies = Études
coach-no-studies = Importez une étude en PGN, et l’entraîneur installe ses exercices l’un après l’autre.
coach-study-progress =
    { $known ->
        [one] { $known } exercice résolu sur { $count }
       *[other] { $known } exercices résolus sur { $count }
    }
coach-solve = Résoudre
coach-solve-named = Résoudre { $name }
coach-repertoires = Répertoires
coach-no-repertoires = Importez vos ouvertures en PGN avec leurs variantes. Les lignes que vous ratez reviennent plus tôt.
coach-repertoire-progress =
    { $known ->
        [one] { $known } ligne apprise sur { $count }
       *[other] { $known } lignes apprises sur { $count }
    }
coach-drill = Réviser
coach-drill-named = Réviser { $name }
coach-classics = Parties célèbres
coach-replay = Rejouer
coach-replay-named = Rejouer { $name }
coach-replay-all = Tout rejouer
coach-replay-own = Vous pouvez aussi rejouer vos propres parties, depuis leur menu ou depuis la liste des parties.

## Importing

coach-import = Importer
coach-import-puzzles = Importer des problèmes
coach-import-puzzles-about = Un fichier CSV avec les colonnes de la base de problèmes de Lichess. Il peut venir d’un tableur.
coach-import-study = Importer une étude
coach-import-study-about = Un fichier PGN avec un exercice par chapitre. La ligne principale est la solution.
coach-import-repertoire = Importer un répertoire
coach-import-repertoire-about = Un fichier PGN avec des variantes. L’entraîneur joue l’autre camp dans chaque ligne.
coach-my-side = Mon camp
coach-side-from-file = Selon le fichier
coach-file = Fichier
coach-choose-file = Choisissez un fichier, ou déposez-le ici
coach-importing = Import en cours
coach-puzzle-file-too-large = Ce fichier dépasse { $limit } Mio. Importez-le sur le serveur, avec torres import-puzzles.
coach-pgn-file-too-large = Ce fichier dépasse { $limit } Mio. Découpez-le.
coach-replace-question = Le remplacer ?
coach-replace-detail = { $reason } La progression de chacun dans ces exercices serait aussi effacée.
coach-replace = Remplacer
coach-puzzles-imported =
    { $count ->
        [one] { $count } problème importé.
       *[other] { $count } problèmes importés.
    }
coach-exercises-imported =
    { $count ->
        [one] { $count } exercice importé.
       *[other] { $count } exercices importés.
    }
coach-lines-imported =
    { $count ->
        [one] { $count } ligne importée.
       *[other] { $count } lignes importées.
    }
coach-already-here =
    { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
coach-left-out = Éléments ignorés : { $count }.
coach-done = Terminé

## Starting a lesson

coach-start = Commencer
coach-set-aside-question = Mettre la partie en cours de côté ?
coach-set-aside-analysis = Une analyse est en cours sur cet échiquier.
coach-set-aside-game = La partie { $pairing } est en cours sur cet échiquier. Le robot pourra la remettre en place ensuite, mais elle ne sera pas classée.
coach-set-aside = La mettre de côté
coach-put-back = Revenir à ma partie
coach-abandon = L’arrêter
coach-game-deleted = Cette partie a été supprimée.
coach-replay-title =
    { $count ->
        [one] Rejouer la partie
       *[other] Rejouer { $count } parties
    }
coach-how = Mode
coach-way-watch = Regarder
coach-way-step = Coup par coup
coach-way-guess = Deviner les coups des { SIDE($color) }
coach-pace = Rythme
coach-pace-quick = Rapide
coach-pace-normal = Normal
coach-pace-slow = Lent
coach-pace-seconds =
    { $seconds ->
        [one] Un coup en { $seconds } seconde
       *[other] Un coup en { $seconds } secondes
    }
coach-repeat = Rejouer en boucle
coach-mistakes-title = Retravailler les erreurs
coach-mistakes-about = La position avant chaque gaffe est remise en place, et vous cherchez un meilleur coup. Ces positions s’ajoutent à vos problèmes.
coach-whose = Quel joueur
coach-whose-side = { $name } ({ SIDE($color) })
coach-reviewing = Le moteur examine la partie. Cela peut prendre une minute.

## During a lesson

coach-lesson = Leçon
coach-puzzle-id = Problème { $puzzle }
coach-place-in-series = { $number } sur { $count }
coach-puzzle-rating = Difficulté { $rating }
coach-guessed =
    { $found ->
        [one] { $found } deviné sur { $count }
       *[other] { $found } devinés sur { $count }
    }
coach-speak = Lire à voix haute
coach-setting-up = Mise en place des pièces
coach-replaying = La partie se déroule
coach-replay-waits = La partie est en pause
coach-replay-progress =
    { $played ->
        [one] { $played } demi-coup joué sur { $count }.
       *[other] { $played } demi-coups joués sur { $count }.
    }
coach-one-moment = Un instant
coach-ask-better = Les { SIDE($color) } ont joué { $move } ici. Trouvez un meilleur coup.
coach-ask-repertoire = Jouez le coup de votre répertoire pour les { SIDE($color) }.
coach-ask-guess = Devinez ce qu’ont joué les { SIDE($color) }.
coach-ask-best = Trouvez le meilleur coup pour les { SIDE($color) }.
coach-ask-next = Trouvez le coup suivant.
coach-right = { $move } est le bon coup
coach-shown = Le coup était { $move }
coach-also-good = { $move } est bon aussi
coach-also-good-detail = Cette ligne continue par un autre coup.
coach-wrong-guess = Le coup joué était { $move }, pas { $tried }
coach-wrong = Ce n’est pas { $move }
coach-try-again = Essayez encore.
coach-taken-back = Le coup est repris.
coach-move-piece = Jouez { ROLE($piece, "le") } qui est en { $square }
coach-hint = Indice
coach-show-move = Montrer le coup
coach-skip = Passer
coach-pause = Pause
coach-play = Lecture

## The end of a lesson

coach-stopped = Leçon arrêtée
coach-no-more = La série est terminée.
coach-end-of-game = Fin de la partie
coach-guess-score =
    { $found ->
        [one] Vous avez trouvé { $found } coup sur { $count }.
       *[other] Vous avez trouvé { $found } coups sur { $count }.
    }
coach-end-of-line = Fin de la ligne
coach-solved = Résolu
coach-solved-with-help = Résolu avec de l’aide
coach-solved-at-last = Finalement résolu
coach-help-taken = Erreurs : { $mistakes }. Indices : { $hints }. Vous pourrez réessayer plus tard.
coach-next-puzzle = Problème suivant
coach-next-exercise = Exercice suivant
coach-next-mistake = Erreur suivante
coach-next-line = Ligne suivante
coach-next-game = Partie suivante
coach-back = Retour à l’entraîneur

## The groups of puzzle themes

coach-themes-own = Autres thèmes
coach-themes-mates = Échec et mat
coach-themes-tactics = Tactique
coach-themes-phases = Phase de la partie
coach-themes-patterns = Tableaux de mat
coach-themes-lengths = Longueur
coach-themes-goals = Objectif
coach-themes-origins = Origine

## Puzzle themes

coach-theme-mate = Mat
coach-theme-mate-in-1 = Mat en 1
coach-theme-mate-in-2 = Mat en 2
coach-theme-mate-in-3 = Mat en 3
coach-theme-mate-in-4 = Mat en 4
coach-theme-mate-in-5 = Mat en 5 ou plus
coach-theme-hanging-piece = Pièce en prise
coach-theme-fork = Fourchette
coach-theme-pin = Clouage
coach-theme-skewer = Enfilade
coach-theme-discovered-attack = Attaque à la découverte
coach-theme-discovered-check = Échec à la découverte
coach-theme-double-check = Échec double
coach-theme-trapped-piece = Pièce enfermée
coach-theme-sacrifice = Sacrifice
coach-theme-capturing-defender = Élimination du défenseur
coach-theme-attraction = Attraction
coach-theme-deflection = Déviation
coach-theme-clearance = Dégagement
coach-theme-interference = Interception
coach-theme-intermezzo = Coup intermédiaire
coach-theme-x-ray-attack = Attaque par rayons X
coach-theme-zugzwang = Zugzwang
coach-theme-quiet-move = Coup tranquille
coach-theme-defensive-move = Coup défensif
coach-theme-collinear-move = Coup colinéaire
coach-theme-exposed-king = Roi exposé
coach-theme-attacking-f2-f7 = Attaque sur f2 ou f7
coach-theme-kingside-attack = Attaque à l’aile roi
coach-theme-queenside-attack = Attaque à l’aile dame
coach-theme-advanced-pawn = Pion avancé
coach-theme-promotion = Promotion
coach-theme-under-promotion = Sous-promotion
coach-theme-castling = Roque
coach-theme-en-passant = Prise en passant
coach-theme-opening = Ouverture
coach-theme-middlegame = Milieu de partie
coach-theme-endgame = Finale
coach-theme-pawn-endgame = Finale de pions
coach-theme-knight-endgame = Finale de cavaliers
coach-theme-bishop-endgame = Finale de fous
coach-theme-rook-endgame = Finale de tours
coach-theme-queen-endgame = Finale de dames
coach-theme-queen-rook-endgame = Finale de dames et tours
coach-theme-back-rank-mate = Mat du couloir
coach-theme-smothered-mate = Mat à l’étouffée
coach-theme-anastasia-mate = Mat d’Anastasie
coach-theme-arabian-mate = Mat des Arabes
coach-theme-balestra-mate = Mat de l’arbalète
coach-theme-blind-swine-mate = Mat des deux tours en septième
coach-theme-boden-mate = Mat de Boden
coach-theme-corner-mate = Mat dans le coin
coach-theme-double-bishop-mate = Mat des deux fous
coach-theme-dovetail-mate = Mat de Cozio
coach-theme-epaulette-mate = Mat des épaulettes
coach-theme-hook-mate = Mat du crochet
coach-theme-kill-box-mate = Mat de la boîte
coach-theme-morphys-mate = Mat de Morphy
coach-theme-opera-mate = Mat de l’Opéra
coach-theme-pillsburys-mate = Mat de Pillsbury
coach-theme-swallowstail-mate = Mat du guéridon
coach-theme-triangle-mate = Mat du triangle
coach-theme-vukovic-mate = Mat de Vuković
coach-theme-one-move = Un coup
coach-theme-short = Deux coups
coach-theme-long = Trois coups
coach-theme-very-long = Quatre coups ou plus
coach-theme-equality = Égaliser
coach-theme-advantage = Prendre l’avantage
coach-theme-crushing = Avantage décisif
coach-theme-master = Parties de maîtres
coach-theme-master-vs-master = Maître contre maître
coach-theme-super-gm = Parties de l’élite mondiale

## The classic games

coach-classic-duke-and-count = Duc de Brunswick et comte Isouard
coach-classic-title =
    { $game ->
        [classic-opera] La partie de l’Opéra, Paris 1858
        [classic-immortal] L’Immortelle, Londres 1851
        [classic-evergreen] La Toujours Jeune, Berlin 1852
        [classic-reti] La miniature de Réti, Vienne 1910
        [classic-lasker] Le sacrifice des deux fous, Amsterdam 1889
        [classic-rubinstein] L’Immortelle de Rubinstein, Łódź 1907
       *[other] { $text }
    }
coach-classic-comment =
    { $place ->
        [classic-opera-0] Une leçon de développement. Regardez : chaque coup des Blancs sort une pièce ou crée une menace.
        [classic-opera-6] Le clouage ne défend le pion e5 qu’en apparence.
        [classic-opera-8] Les Noirs doivent céder leur fou, ou perdre un pion.
        [classic-opera-11] Les Blancs menacent de mater en f7.
        [classic-opera-13] La dame attaque f7 et b7 à la fois.
        [classic-opera-14] Ce coup défend, mais il enferme le fou.
        [classic-opera-15] Les Blancs pourraient prendre en b7, mais préfèrent sortir une autre pièce.
        [classic-opera-19] Un cavalier contre deux pions, et des lignes ouvertes vers le roi.
        [classic-opera-23] Les deux cavaliers noirs sont cloués.
        [classic-opera-27] La dernière pièce blanche entre en jeu. Le fou et la tour des Noirs n’ont pas bougé.
        [classic-opera-31] La dame détourne le cavalier de la colonne d.
        [classic-opera-33] Les Blancs matent avec les deux seules pièces qui leur restent.
        [classic-immortal-0] Les Blancs donnent un fou, les deux tours et la dame. Tout n’est pas correct, mais on y voit ce que vaut le temps.
        [classic-immortal-3] Le gambit du roi offre un pion en échange du centre.
        [classic-immortal-7] Les Blancs ne peuvent plus roquer, mais gagneront des temps en chassant la dame.
        [classic-immortal-21] Les Blancs laissent le fou en prise.
        [classic-immortal-27] Les Blancs menacent de prendre en f4 et d’enfermer la dame.
        [classic-immortal-35] Les deux tours sont offertes. Le fou enlève des cases au roi.
        [classic-immortal-37] Ce coup tranquille coupe la dame noire de g7.
        [classic-immortal-43] Le cavalier g8 garde e7 : il faut donc l’en détourner.
        [classic-immortal-45] Trois pièces mineures font mat. Les Noirs n’ont perdu que trois pions.
        [classic-evergreen-0] Un roi qui reste au centre, et un échec double pour finir.
        [classic-evergreen-7] Le gambit Evans donne un pion pour bâtir le centre avec gain de temps.
        [classic-evergreen-21] Le fou vise e7.
        [classic-evergreen-22] Les Noirs devraient roquer.
        [classic-evergreen-33] Ce coup ouvre la colonne e, mais aussi la colonne g pour les Noirs.
        [classic-evergreen-37] La tour se place derrière son propre fou, et vise d7.
        [classic-evergreen-38] Les Noirs menacent de mater en g2 : les Blancs doivent donc faire échec à chaque coup.
        [classic-evergreen-41] Le roi est attiré sur la colonne d.
        [classic-evergreen-43] Un échec double : seul un coup de roi peut le parer.
        [classic-reti-0] Onze coups qui montrent le danger d’ouvrir le centre avant de roquer.
        [classic-reti-10] Les Noirs ouvrent des lignes alors qu’ils sont en retard de développement.
        [classic-reti-14] Le cavalier e4 est cloué, et attaqué deux fois.
        [classic-reti-15] Les Blancs le laissent là. La tour, le fou et la dame sont maintenant sur la colonne d.
        [classic-reti-17] La dame attire le roi devant la tour.
        [classic-reti-19] Un échec double, du fou et de la tour.
        [classic-lasker-0] Deux fous balaient les pions qui protègent le roque.
        [classic-lasker-9] Les deux fous visent déjà l’aile roi.
        [classic-lasker-27] Les Blancs échangent le dernier défenseur du roi.
        [classic-lasker-29] Le premier fou prend le pion h.
        [classic-lasker-33] Le second prend le pion g.
        [classic-lasker-37] La tour arrive pour mater sur la colonne h.
        [classic-lasker-43] C’est cette fourchette sur les deux fous qui rend la combinaison gagnante.
        [classic-lasker-75] Les Noirs ont abandonné.
        [classic-rubinstein-0] Dans une position presque symétrique, les Blancs perdent deux temps, et cela suffit.
        [classic-rubinstein-19] La dame sera mal placée quand la colonne d s’ouvrira.
        [classic-rubinstein-37] Ces coups de pion ont ouvert les deux diagonales vers le roi blanc.
        [classic-rubinstein-44] Les Noirs laissent leur dame en prise, et éliminent un défenseur de e4.
        [classic-rubinstein-46] La tour détourne aussi la dame de e4.
        [classic-rubinstein-50] La dame est clouée, et le mat en h2 ne peut qu’être retardé. Les Blancs ont abandonné.
       *[other] { $text }
    }
