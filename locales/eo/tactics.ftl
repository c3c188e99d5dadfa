coach-nothing-wrong = La trejnisto vidas en ĝi neniun gravan eraron.
coach-cannot-tell = La pozicio estas tro implika, por ke la trejnisto juĝu ĝin.
coach-missed-win = Vi maltrafis ŝancon ion gajni.
coach-missed-mate = Vi povis mati per { $moves ->
        [one] unu movo
       *[other] { $moves } movoj
    }.

tactic-subject = { $yours ->
        [yes] via
       *[no] la
    } { PIECE($piece) }
tactic-subject-on = { $yours ->
        [yes] via
       *[no] la
    } { PIECE($piece) } sur { $square }
tactic-object-on = { $yours ->
        [yes] vian
       *[no] la
    } { PIECE($piece, case: "accusative") } sur { $square }
tactic-target-on = { $yours ->
        [yes] vian
       *[no] la
    } { PIECE($piece, case: "accusative") } sur { $square }
tactic-two = { $yours ->
        [yes] via { PIECE($first) } kaj via { PIECE($second) }
       *[no] la { PIECE($first) } kaj la { PIECE($second) }
    }
tactic-two-alike = { $yours ->
        [yes] viaj du
       *[no] du
    } { PIECE($piece, case: "plural") }

tactic-allows = { $when ->
       *[first] Post tiu movo { $mover } povas
        [next] Tiam { $mover } povas
        [later] Iom poste { $mover } povas
    }
tactic-could = { $when ->
       *[first] { CAP($mover) } povis
        [next] Tiam { $mover } povus
        [later] Iom poste { $mover } povus
    }

tactic-goes = { $kind ->
        [knight] salti
       *[other] iri
    } al { $to }
tactic-takes = { $passing ->
        [yes] pasante kapti { $victim }
       *[no] kapti { $victim }
    }
tactic-promotes = fariĝi { PIECE($piece) } sur { $to }
tactic-castles = aroki

tactic-move = { $check ->
        [yes] { $opening } { $action } kun ŝako.
       *[no] { $opening } { $action }.
    }
tactic-reply = { $takes ->
        [yes] Supozu, ke { $mover } kaptas sur { $to }.
       *[no] Supozu, ke { $mover } iras al { $to }.
    }
tactic-unguarded = Nenio defendas ĝin.
tactic-cheaper = Ĝi estas defendata, sed { PIECE($victim) } valoras pli ol { PIECE($piece) }.
tactic-too-few-guards = Ĝi havas pli da atakantoj ol da defendantoj.
tactic-useless-guards = Ĝi estas defendata, sed rekapti ne helpas.
tactic-fork = { $opening } { $action } kaj fari forkon kontraŭ { $targets }.
tactic-skewer = { $opening } { $action } kaj trapiki { $near }. Malantaŭ ĝi staras { $far }.
tactic-pin = { $opening } { $action } kaj najli { $near }. Ĝi ne povas fuĝi, ĉar malantaŭ ĝi staras { $far }.
tactic-attacks-pinned = { $opening } { $action } kaj ataki { $near }. Ĝi estas najlita kaj ne povas fuĝi, ĉar malantaŭ ĝi staras { $far }.
tactic-pinned-guard = { CAP($guard) } ŝajnas defendi la kvadraton { $square }, sed ĝi estas najlita: malantaŭ ĝi staras { $far }.
tactic-discovered-check = { $opening } { $action }. Tio estas malkovrita ŝako: la vojo malfermiĝas por { $attacker }.
tactic-discovered-attack = Tio estas malkovrita atako: nun { $attacker } atakas { $target }.
tactic-guard-taken = Tiel malaperas la peco, kiu defendas { $guarded }.
tactic-guard-chased = { CAP($guard) } devas foriri kaj ne plu defendas { $guarded }.
tactic-guard-lured = Kaptinte ĝin, { $guard } ne plu defendas { $guarded }.
tactic-trapped = { $opening } { $action } kaj enfermi { $victim }. Ĝi havas neniun sekuran kvadraton.
tactic-pawn-runs = Ne eblas haltigi la peonon.
tactic-pawn-costs = Por forigi tiun peonon, necesas fordoni pecon.
tactic-mate-threat = { $opening } { $action } kaj minaci per ŝakmato. Por malhelpi tion, necesas fordoni pecon.
tactic-mates = { $opening } { $action } kaj mati.
tactic-forces-mate = { $opening } { $action } kaj nepre mati per { $moves } movoj.
tactic-mating-move = Fine { $mover } povus iri al { $to } kaj mati.
tactic-back-rank = { $yours ->
        [yes] Viaj propraj pecoj enfermas vian reĝon sur la baza horizontalo.
       *[no] La reĝon enfermas sur la baza horizontalo ĝiaj propraj pecoj.
    }

tactic-the-pieces = { $count ->
        [one] la { PIECE($piece, case: "accusative") }
       *[other] { $count } { PIECE($piece, case: "accusative-plural") }
    }
tactic-some-pieces = { $count ->
        [one] { PIECE($piece, case: "accusative") }
       *[other] { $count } { PIECE($piece, case: "accusative-plural") }
    }
tactic-you-lose = { $check ->
        [yes] Post la ŝako vi perdas { $pieces }.
       *[no] Vi perdas { $pieces }.
    }
tactic-you-lose-trade = Vi perdas { $pieces } kaj ricevas nur { $back }. Tio estas je { $points ->
        [one] 1 poento
       *[other] { $points } poentoj
    } malpli.
tactic-you-lose-in-all = Post la interŝanĝoj vi entute perdas { $pieces }.
tactic-you-win-in-all = Post la interŝanĝoj vi entute gajnus { $pieces }.
tactic-you-win = Vi gajnus { $pieces }.
tactic-you-win-trade = Vi gajnus { $pieces } kaj fordonus nur { $back }. Via profito estus { $points ->
        [one] 1 poento
       *[other] { $points } poentoj
    }.
tactic-you-win-points = Fine vi gajnus { $points ->
        [one] 1 poenton
       *[other] { $points } poentojn
    }.
tactic-they-promote = { SIDE($side) } ricevas novan { PIECE($piece, case: "accusative") }.
tactic-you-promote = Vi ricevus novan { PIECE($piece, case: "accusative") }.
