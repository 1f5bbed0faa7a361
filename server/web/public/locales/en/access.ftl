## Roles. The first two messages are parts of the sentences below.

access-as =
    { $role ->
        [stranger] a stranger
        [watcher] a watcher
        [player] a player
        [member] a member
       *[owner] the owner
    }
access-rights =
    { $role ->
        [stranger] play only by invitation
        [watcher] watch games and look at past ones
        [player] watch, play in the browser, and use hints, reviews and the lab
        [member] play, use the engine and the lab, move the boards, edit the list of players, and import, correct and delete games
       *[owner] do everything, such as pair boards and let others in
    }
access-role-name =
    { $role ->
        [watcher] Watcher
        [player] Player
        [member] Member
       *[owner] Owner
    }
access-local = Only this computer can reach the server, so it asks for no login and you are its owner.
access-logged-in = You are logged in as { access-as }, and may { access-rights }.
access-not-logged-in = You are not logged in, and may { access-rights }.
access-role-may = May { access-rights }.
access-visitors-may = Without a login, people may { access-rights }.

## Logging in

access-title = Access
access-log-in = Log in
access-log-out = Log out
access-log-out-question = Log this browser out?
access-log-out-detail = To log in again, you will need a new link.
access-logging-in = Logging in
access-locked =
    { $role ->
        [watcher] This server is private
        [player] This is for players
        [member] This is for members
       *[owner] This is for the owner
    }
access-ask-for-link = To do more, ask the server’s owner for a login link, and open it in this browser.
access-owner-runs = If you are the owner, run { $command } on the server’s machine, with { $sudo } if it was installed as a service.
access-paste-link = Or paste the link
access-owners-page = Open the owner’s page (https)
access-link-refused = This link did not log you in
access-already = You are logged in already
access-already-detail = This browser is { access-as }. The link works once, and would replace that login.
access-keep-login = Keep my login
access-use-link = Use the link

## The owner’s login needs https

access-ended = Your login as the owner has ended
access-ended-detail = It may have reached the server without encryption, so others on the network could have read it. The owner logs in by https. Your games and boards are unchanged.
access-ended-way-back = To log in again, run { $command } on the server’s machine, with { $sudo } if it was installed as a service, and open the new link.
access-ended-go-on = Go on without a login
access-everyday = For every day
access-everyday-detail = To watch and play without a warning about the certificate, be a member at { $address }. You stay the owner here. For a phone, make a member’s link below.
access-everyday-log-in = Log in there as a member
access-everyday-name = The owner, every day
access-fingerprint = That browser will warn about the certificate. Go on only if its SHA-256 fingerprint is:
access-owners-token = From another machine it must be sent by https, or the server ends it.

## Boards

access-boards = Boards
access-how-to-pair = To add one, run { $command } on it, and type the code that it shows.
access-needs-listen = A board on the network needs a server that was started with { $flag }.
access-code = The board’s code
access-pair = Pair
access-paired = The board { $board } is paired.
access-waiting = Waiting for its code, at { $address }
access-would-replace = would replace the board of this name
access-refuse = Refuse
access-refuse-named = Refuse { $board }
access-paired-on = Paired on { $day }
access-revoke = Revoke
access-revoke-named = Revoke { $board }
access-revoke-question = Revoke { $board }?
access-revoke-detail = It is cut off at once, and has to be paired again. Its games are kept.
access-not-paired = Not paired, and offline
access-remove = Remove
access-remove-named = Remove { $board }
access-remove-question = Remove { $board }?
access-remove-detail = It leaves every list of boards. A game in progress on it ends without a result. Its games are kept.

## People and programs

access-people = People and programs
access-for-whom = For whom
access-name-example = Kitchen tablet
access-role = Role
access-make-link = Make a link
access-make-token = Make a token for a program
access-new-link = New login link
access-link = Login link
access-link-use = The first browser to open it within an hour becomes { access-as }. It cannot be shown again.
access-qr-code = The link, as a QR code
access-new-token = New token
access-token = Token
access-token-use = A program that sends it as “Authorization: Bearer” is { access-as }. It cannot be shown again.
access-logins = Logins
access-unnamed = Login { $id }
access-this-browser = This browser
access-holder =
    { $kind ->
        [link] Link
        [browser] Browser
       *[program] Program
    }
access-last-used = last used on { $day }
access-unused = not used yet
access-end = End
access-end-named = End { $name }
access-end-question = End { $name }?
access-end-detail = It stops working at once.
access-end-own-detail = It is this browser’s, so you will need a new link.
access-end-confirm = End it
