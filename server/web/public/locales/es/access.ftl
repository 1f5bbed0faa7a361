## Roles. The first two messages are parts of the sentences below.

access-as =
    { $role ->
        [stranger] desconocido
        [watcher] espectador
        [player] jugador
        [member] miembro
       *[owner] propietario
    }
access-rights =
    { $role ->
        [stranger] jugar únicamente con una invitación
        [watcher] ver partidas en directo y partidas guardadas
        [player] ver partidas, jugar en el navegador y usar las pistas, las revisiones y el laboratorio
        [member] jugar, usar el motor y el laboratorio, manejar los tableros, editar la lista de jugadores e importar, corregir y eliminar partidas
       *[owner] hacerlo todo, como vincular tableros y dar acceso a otros
    }
access-role-name =
    { $role ->
        [watcher] Espectador
        [player] Jugador
        [member] Miembro
       *[owner] Propietario
    }
access-local = Solo este ordenador puede conectarse al servidor. Por eso no hace falta iniciar sesión y eres su propietario.
access-logged-in = Has entrado como { access-as }. Puedes { access-rights }.
access-not-logged-in = No has iniciado sesión. Puedes { access-rights }.
access-role-may = Puede { access-rights }.
access-visitors-may = Sin iniciar sesión se puede { access-rights }.

## Logging in

access-title = Acceso
access-log-in = Iniciar sesión
access-log-out = Cerrar sesión
access-log-out-question = ¿Cerrar la sesión en este navegador?
access-log-out-detail = Para volver a entrar necesitarás un enlace nuevo.
access-logging-in = Inicio de sesión
access-locked =
    { $role ->
        [watcher] Este servidor es privado
        [player] Solo para jugadores
        [member] Solo para miembros
       *[owner] Solo para el propietario
    }
access-ask-for-link = Para hacer más, pide un enlace de acceso al propietario del servidor y ábrelo en este navegador.
access-owner-runs = Si eres el propietario, ejecuta { $command } en el equipo del servidor, con { $sudo } si está instalado como servicio.
access-paste-link = O pega el enlace
access-owners-page = Abrir la página del propietario (https)
access-link-refused = Este enlace no te ha dado acceso
access-already = Ya has iniciado sesión
access-already-detail = Este navegador tiene acceso de { access-as }. El enlace sirve una sola vez y sustituiría ese acceso.
access-keep-login = Conservar mi acceso
access-use-link = Usar el enlace

## The owner’s login needs https

access-ended = Tu acceso de propietario ha terminado
access-ended-detail = Puede que llegara al servidor sin cifrar, así que otros podrían haberlo leído en la red. El propietario entra por https. Tus partidas y tableros no han cambiado.
access-ended-way-back = Para volver a entrar, ejecuta { $command } en el equipo del servidor, con { $sudo } si está instalado como servicio, y abre el enlace nuevo.
access-ended-go-on = Seguir sin iniciar sesión
access-everyday = Para el día a día
access-everyday-detail = Para ver y jugar sin avisos sobre el certificado, entra como miembro en { $address }. Aquí sigues siendo el propietario. Para un móvil, crea abajo un enlace de miembro.
access-everyday-log-in = Entrar allí como miembro
access-everyday-name = El propietario, a diario
access-fingerprint = Ese navegador mostrará un aviso sobre el certificado. Continúa solo si su huella SHA-256 es:
access-owners-token = Desde otro equipo hay que enviarlo por https; si no, el servidor lo anula.

## Boards

access-boards = Tableros
access-how-to-pair = Para añadir uno, ejecuta { $command } en él y escribe el código que muestra.
access-needs-listen = Para un tablero en la red, hay que iniciar el servidor con { $flag }.
access-code = Código del tablero
access-pair = Vincular
access-paired = El tablero { $board } está vinculado.
access-waiting = Espera su código, en { $address }
access-would-replace = sustituiría al tablero con este nombre
access-refuse = Rechazar
access-refuse-named = Rechazar { $board }
access-paired-on = Vinculado el { $day }
access-revoke = Desvincular
access-revoke-named = Desvincular { $board }
access-revoke-question = ¿Desvincular { $board }?
access-revoke-detail = Se desconecta al instante y habrá que vincularlo de nuevo. Sus partidas se conservan.
access-not-paired = Sin vincular y sin conexión
access-remove = Quitar
access-remove-named = Quitar { $board }
access-remove-question = ¿Quitar { $board }?
access-remove-detail = Desaparece de las listas de tableros. Si tiene una partida en curso, termina sin resultado. Sus partidas se conservan.

## People and programs

access-people = Personas y programas
access-for-whom = Para quién
access-name-example = Tableta de la cocina
access-role = Rol
access-make-link = Crear un enlace
access-make-token = Crear un token para un programa
access-new-link = Nuevo enlace de acceso
access-link = Enlace de acceso
access-link-use = El primer navegador que lo abra en el plazo de una hora entra como { access-as }. El enlace no se volverá a mostrar.
access-qr-code = El enlace, como código QR
access-new-token = Nuevo token
access-token = Token
access-token-use = Un programa que lo envíe como «Authorization: Bearer» entra como { access-as }. El token no se volverá a mostrar.
access-logins = Accesos
access-unnamed = Acceso { $id }
access-this-browser = Este navegador
access-holder =
    { $kind ->
        [link] Enlace
        [browser] Navegador
       *[program] Programa
    }
access-last-used = último uso el { $day }
access-unused = aún sin usar
access-end = Anular
access-end-named = Anular { $name }
access-end-question = ¿Anular «{ $name }»?
access-end-detail = Este acceso deja de funcionar al instante.
access-end-own-detail = Es el acceso de este navegador, así que necesitarás un enlace nuevo.
access-end-confirm = Anular el acceso
