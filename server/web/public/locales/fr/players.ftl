## The list

players-title = Joueurs
players-add = Ajouter un joueur
players-add-option = Ajouter un joueur…
players-nobody = Personne
players-empty = Ajoutez ceux qui jouent ici. Chacun aura ses classements et une page pour suivre ses progrès.
players-provisional = Un classement suivi d’un point d’interrogation repose sur peu de résultats récents.
players-deviation = Le nombre après ± indique de combien un classement peut se tromper.
players-name = Nom
players-game-rating = Classement en parties
players-puzzle-rating = Classement en problèmes

## A player’s page

players-edit = Modifier
players-games = Parties
players-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
players-draws =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
players-losses =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
players-record = { $wins }, { $draws }, { $losses }
players-rated-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }
players-find-opponent = Un adversaire à mon niveau
players-puzzles = Problèmes
players-puzzles-solved =
    { $solved ->
        [one] { $solved } problème sur { $count } résolu du premier coup
       *[other] { $solved } problèmes sur { $count } résolus du premier coup
    }
players-solve-puzzles = Résoudre des problèmes
players-no-results = Aucun résultat n’a encore compté.
players-chart = Le classement est passé de { $first } à { $last }.
players-openings = Ouvertures
players-opening = Ouverture
players-won = Gagnées
players-drawn = Nulles
players-lost = Perdues
players-latest-games = Dernières parties
players-all-games = Toutes ses parties
players-rating-change = Classement { $change }

## Adding and changing a player

players-starts-as = Niveau de départ
players-start-option = { $strength } ({ $rating })
players-add-confirm = Ajouter
players-edit-title = Modifier le joueur
players-edit-note = Ses parties prennent le nouveau nom, et ses classements sont recalculés.
players-save = Enregistrer
players-claim = Ajouter ses anciennes parties
players-claim-detail = Chaque partie où l’un des camps s’appelle { $name } lui sera attribuée. Certaines peuvent compter pour son classement.
players-claim-confirm = Les ajouter
players-nothing-to-claim = Aucune autre partie ne porte ce nom.
players-merge = Fusionner avec un autre joueur
players-merge-title = Fusionner deux joueurs
players-merge-detail = { $name } quitte la liste, et l’autre joueur reçoit ses parties et ses problèmes. C’est définitif.
players-merge-into = La même personne que
players-choose = Choisissez un joueur
players-merge-confirm = Fusionner
players-nobody-to-merge = Il n’y a aucun autre joueur avec qui fusionner.
players-remove = Retirer de la liste
players-remove-question = Retirer { $name } ?
players-remove-detail = Ses classements et sa progression avec l’entraîneur seront effacés pour de bon. Ses parties restent, sous son nom.
players-remove-confirm = Retirer

## What a rating means. These stand after a rating, and with a capital letter in a list

players-strength-learning = premiers pas
players-strength-beginner = débutant
players-strength-casual = joueur occasionnel
players-strength-regular = joueur régulier
players-strength-club = joueur de club
players-strength-expert = expert

## Whether a game is rated

players-rated = Classée
players-unrated = Non classée
players-unrated-opponent = Non classée : l’adversaire n’a pas de classement
players-unrated-hints = Non classée : les indices sont permis
players-unrated-takeback = Non classée : un coup a été repris
players-unrated-put-back = Non classée : la partie a été mise de côté
players-unrated-start = Non classée : elle part d’une autre position
players-unrated-time-odds = Non classée : les temps sont différents
players-unrated-no-result = Non classée : elle n’a pas de résultat
