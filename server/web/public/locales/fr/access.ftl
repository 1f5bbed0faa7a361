## Roles. The first two messages are parts of the sentences below.

access-as =
    { $role ->
        [stranger] inconnu
        [watcher] spectateur
        [player] joueur
        [member] membre
       *[owner] propriétaire
    }
access-rights =
    { $role ->
        [stranger] jouer seulement sur invitation
        [watcher] regarder les parties et consulter la bibliothèque
        [player] regarder, jouer dans le navigateur et utiliser les indices, les bilans et le labo
        [member] jouer, utiliser le moteur et le labo, commander les échiquiers, modifier la liste des joueurs, et importer, corriger et supprimer des parties
       *[owner] tout faire, par exemple associer des échiquiers et donner des accès
    }
access-role-name =
    { $role ->
        [watcher] Spectateur
        [player] Joueur
        [member] Membre
       *[owner] Propriétaire
    }
access-local = Seul cet ordinateur peut joindre le serveur. Il ne demande donc pas d’accès, et vous en êtes le propriétaire.
access-logged-in = Vous avez un accès de { access-as }. Vous pouvez { access-rights }.
access-not-logged-in = Vous n’avez pas d’accès. Vous pouvez { access-rights }.
access-role-may = Peut { access-rights }.
access-visitors-may = Sans accès, on peut { access-rights }.

## Logging in

access-title = Accès
access-log-in = Se connecter
access-log-out = Se déconnecter
access-log-out-question = Déconnecter ce navigateur ?
access-log-out-detail = Pour vous reconnecter, il vous faudra un nouveau lien.
access-logging-in = Connexion
access-locked =
    { $role ->
        [watcher] Ce serveur est privé
        [player] Réservé aux joueurs
        [member] Réservé aux membres
       *[owner] Réservé au propriétaire
    }
access-ask-for-link = Pour en faire plus, demandez un lien d’accès au propriétaire du serveur et ouvrez-le dans ce navigateur.
access-owner-runs = Si vous êtes le propriétaire, lancez { $command } sur la machine du serveur, avec { $sudo } s’il est installé comme service.
access-paste-link = Ou collez le lien
access-owners-page = Ouvrir la page du propriétaire (https)
access-link-refused = Ce lien ne vous a pas connecté
access-already = Vous avez déjà un accès
access-already-detail = Ce navigateur a un accès de { access-as }. Le lien ne sert qu’une fois et remplacerait cet accès.
access-keep-login = Garder mon accès
access-use-link = Utiliser le lien

## The owner’s login needs https

access-ended = Votre accès de propriétaire a pris fin
access-ended-detail = Il est peut-être arrivé au serveur sans chiffrement : d’autres ont pu le lire sur le réseau. Le propriétaire se connecte en https. Vos parties et vos échiquiers n’ont pas changé.
access-ended-way-back = Pour vous reconnecter, lancez { $command } sur la machine du serveur, avec { $sudo } s’il est installé comme service, puis ouvrez le nouveau lien.
access-ended-go-on = Continuer sans accès
access-everyday = Au quotidien
access-everyday-detail = Pour regarder et jouer sans avertissement sur le certificat, prenez un accès de membre sur { $address }. Vous restez propriétaire ici. Pour un téléphone, créez un lien de membre ci-dessous.
access-everyday-log-in = M’y connecter comme membre
access-everyday-name = Le propriétaire, au quotidien
access-fingerprint = Ce navigateur affichera un avertissement sur le certificat. Ne continuez que si son empreinte SHA-256 est :
access-owners-token = Depuis une autre machine, il doit être envoyé en https, sinon le serveur y met fin.

## Boards

access-boards = Échiquiers
access-how-to-pair = Pour en ajouter un, lancez { $command } dessus et tapez le code qu’il affiche.
access-needs-listen = Pour un échiquier sur le réseau, le serveur doit être lancé avec { $flag }.
access-code = Code de l’échiquier
access-pair = Associer
access-paired = L’échiquier { $board } est associé.
access-waiting = Attend son code, à l’adresse { $address }
access-would-replace = remplacerait l’échiquier de ce nom
access-refuse = Refuser
access-refuse-named = Refuser { $board }
access-paired-on = Associé le { $day }
access-revoke = Dissocier
access-revoke-named = Dissocier { $board }
access-revoke-question = Dissocier { $board } ?
access-revoke-detail = Il est déconnecté tout de suite et devra être associé à nouveau. Ses parties sont conservées.
access-not-paired = Non associé et hors ligne
access-remove = Retirer
access-remove-named = Retirer { $board }
access-remove-question = Retirer { $board } ?
access-remove-detail = Il disparaît des listes d’échiquiers. Une partie en cours dessus se termine sans résultat. Ses parties sont conservées.

## People and programs

access-people = Personnes et programmes
access-for-whom = Pour qui
access-name-example = Tablette de la cuisine
access-role = Rôle
access-make-link = Créer un lien
access-make-token = Créer un jeton pour un programme
access-new-link = Nouveau lien d’accès
access-link = Lien d’accès
access-link-use = Le premier navigateur qui l’ouvre d’ici une heure reçoit un accès de { access-as }. Le lien ne sera plus affiché.
access-qr-code = Le lien, en code QR
access-new-token = Nouveau jeton
access-token = Jeton
access-token-use = Un programme qui l’envoie dans « Authorization: Bearer » a un accès de { access-as }. Le jeton ne sera plus affiché.
access-logins = Accès donnés
access-unnamed = Accès { $id }
access-this-browser = Ce navigateur
access-holder =
    { $kind ->
        [link] Lien
        [browser] Navigateur
       *[program] Programme
    }
access-last-used = dernière utilisation le { $day }
access-unused = pas encore utilisé
access-end = Supprimer
access-end-named = Supprimer { $name }
access-end-question = Supprimer « { $name } » ?
access-end-detail = Cet accès cesse de fonctionner tout de suite.
access-end-own-detail = C’est l’accès de ce navigateur : il vous faudra un nouveau lien.
access-end-confirm = Supprimer l’accès
