## The page

lichess-play-title = Jouer sur Lichess
lichess-watch-title = Regarder Lichess
lichess-play-instead = Jouer
lichess-watch-instead = Voir la TV
lichess-needs-login = Pour connecter un compte Lichess, il vous faut un accès à ce serveur. Demandez-le au propriétaire.
lichess-account = Compte
lichess-connected = Le compte { $name } est connecté.
lichess-connect-denied = Vous avez annulé sur Lichess : aucun compte n’a été connecté.
lichess-connect-expired = Cela a pris trop de temps : aucun compte n’a été connecté. Réessayez.
lichess-connect-refused = Lichess n’a pas confirmé le compte. Réessayez.

## Accounts

lichess-connect-title = Connectez votre compte
lichess-connect-about = Affrontez des joueurs du monde entier, et voyez leurs coups se jouer sur votre échiquier.
lichess-connect-dialog = Connecter un compte
lichess-authorize = Se connecter avec Lichess
lichess-authorize-note = Vous vous identifiez sur { $host }. Torres ne voit jamais votre mot de passe, et demande seulement le droit de jouer vos coups.
lichess-use-token = Utiliser plutôt un jeton personnel
lichess-make-token = Créer un jeton sur Lichess
lichess-token = Jeton
lichess-connect = Connecter
lichess-accounts = Comptes
lichess-connect-another = Ajouter un compte
lichess-logged-out = Déconnecté
lichess-connect-again = Reconnecter
lichess-action-on = { $action } : { $name }
lichess-fetch-games = Récupérer les parties
lichess-fetch-title = Récupérer les parties du compte { $name }
lichess-fetch-count = Nombre de parties récentes
lichess-fetch = Récupérer
lichess-fetching = Récupération…
lichess-remove = Retirer
lichess-remove-question = Retirer { $name } ?
lichess-remove-detail = Torres n’aura plus accès au compte. Les parties déjà enregistrées sont conservées.
lichess-removed = Le compte { $name } est retiré
lichess-not-revoked = Torres n’a pas pu joindre Lichess pour révoquer le jeton. Il réessaie pendant une heure.
lichess-revoke = Le révoquer sur Lichess

## Challenges and running games

lichess-lobby = Défis et parties
lichess-lobby-empty = Aucun défi ni aucune partie en cours ne vous attend.
lichess-declines = Tant que cette page est ouverte, puis pendant dix minutes, Torres refuse les défis en bullet et dans les variantes autres que le Chess960.
lichess-challenges-you = Vous défie
lichess-no-clock = Sans pendule
lichess-rated = Classée
lichess-casual = Amicale
lichess-you-play = Vous avez les { SIDE($color) }
lichess-accept = Accepter
lichess-decline = Refuser
lichess-their-move = À l’adversaire de jouer
lichess-unplayable = Cette partie est trop rapide pour un échiquier, ou d’une variante que Torres ne joue pas.
lichess-awaits-set-up = En attente de la mise en place des pièces
lichess-open = Ouvrir
lichess-take-up = Continuer ici

## A new game

lichess-new-game = Nouvelle partie
lichess-opponent = Adversaire
lichess-anyone = Au hasard
lichess-friend = Un ami
lichess-ai = L’IA
lichess-friend-name = Son nom sur Lichess
lichess-level = Niveau
lichess-clock = Pendule
lichess-clock-days = Jours
lichess-clock-none = Sans
lichess-time = Temps
lichess-your-color = Votre couleur
lichess-random = Au hasard
lichess-lowest-rating = Classement minimal
lichess-highest-rating = Classement maximal
lichess-any-rating = Peu importe
lichess-seek = Trouver un adversaire
lichess-send-challenge = Envoyer le défi
lichess-start-game = Commencer la partie
lichess-caveat-days = La réponse peut prendre des jours : l’échiquier reste donc libre. Revenez ici quand la partie aura commencé.
lichess-caveat-chess960-ai = Lichess tire la position au sort au début de la partie : les pièces ne sont placées qu’à ce moment-là.
lichess-caveat-chess960 = Lichess tire la position au sort au début de la partie, et laisse environ 30 s pour votre premier coup. Si les pièces ne sont pas prêtes à temps, jouez-le sur la page.
lichess-cost-by-hand = Votre pendule tourne pendant que le coup adverse est joué sur l’échiquier.
lichess-cost-of-robot = Votre pendule tourne pendant que le robot joue le coup adverse, soit environ { $seconds } s. En 40 coups, cela fait { $cost } sur vos { $total }.

## During a game

lichess-rated-event = Partie classée sur Lichess
lichess-casual-event = Partie amicale sur Lichess
lichess-asking = Demande de la partie à Lichess
lichess-waiting = En attente d’un adversaire
lichess-waiting-days = Cela peut prendre des jours. Votre demande reste sur Lichess, même si vous l’annulez ici.
lichess-stay-close = Restez tout près : Lichess laisse environ 30 s pour le premier coup.
lichess-tuning-in = Connexion à Lichess
lichess-settling = Lecture de votre coup
lichess-settling-detail = Il sera envoyé dès qu’il ne pourra plus changer.
lichess-sending = Envoi de votre coup
lichess-stop-watching = Ne plus regarder
lichess-cancel = Annuler
lichess-play-again = Jouer à nouveau
lichess-opponent-gone = { $name } a quitté la partie.
lichess-claim-win = Réclamer la victoire
lichess-call-draw = Déclarer la nulle
lichess-repeated = Cette position est apparue trois fois.
lichess-claim-draw = Réclamer la nulle
lichess-move-unread = L’échiquier n’a pas fini de lire votre coup : Lichess ne l’a donc pas encore reçu.
lichess-send-move = Envoyer le coup
lichess-take-back = Le reprendre
lichess-board-stuck = Lichess n’attend pas l’échiquier. Vous pouvez jouer votre coup sur cette page.
lichess-move-on-page = Jouer sur la page
lichess-until-claim = Temps avant de pouvoir réclamer la victoire
lichess-first-move-time = Temps restant pour le premier coup
lichess-chat = Discussion
lichess-messages = Messages
lichess-message = Message
lichess-say-something = Écrivez un mot
lichess-send = Envoyer

## Sending a game to Lichess

lichess-export-title = Envoyer la partie à Lichess
lichess-export-needs-account = Il faut pour cela un compte Lichess.
lichess-connect-one = En connecter un
lichess-export-detail = Tout le monde pourra l’y voir, avec le nom des joueurs.
lichess-send-as = Envoyer en tant que { $name }
lichess-exported = La partie est sur Lichess
lichess-exported-link = Son lien
lichess-open-there = L’ouvrir sur Lichess

## Watching

lichess-watch-about = Le robot reproduit en direct une partie de Lichess sur votre échiquier. Aucun compte n’est nécessaire.
lichess-what-to-watch = Que regarder
lichess-channel-classical = Classique
lichess-channel-rapid = Rapide
lichess-channel-blitz = Blitz
lichess-channel-best = Les mieux classés
lichess-one-game = Une partie précise
lichess-game-link = Lien de la partie
lichess-skips-ahead = Quand les joueurs vont plus vite que le robot, il saute des coups.
lichess-watch = Regarder sur l’échiquier
lichess-watch-needs-member = Seul un membre peut suivre une partie sur un échiquier.
lichess-watch-needs-board = Il faut un échiquier pour suivre une partie, et aucun ne s’est encore connecté.
