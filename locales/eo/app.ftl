command-next = plu
    .words = plu, daŭrigi, dauxrigi, daurigi
command-hint = konsileto
    .words = konsileto, konsilo
command-menu = menuo
    .words = menuo
command-close = fermi
    .words = fermi, fermu
command-help = helpo
    .words = helpo, helpu, ?
command-language = lingvo
    .words = lingvo
command-flip = turni la tabulon
    .words = turni, turnu
command-attacks = atakataj kvadratoj
    .words = atakoj
command-again = spekti denove
    .words = denove, spekti
command-retry = refari la taskon
    .words = refari, refaru
command-back = antaŭa paĝo
    .words = reen
command-skip = transsalti la taskon
    .words = transsalti, salti
command-claim = postuli egalvenkon
    .words = postuli, postulas
command-choose = elekti el listo
    .words = elekti, elektu
command-task = ripeti la taskon
    .words = tasko
command-board = la tabulo per vortoj
    .words = tabulo
command-settings = agordoj
    .words = agordoj
command-home = ĉefa ekrano
    .words = hejmen, hejmo
command-quit = eliri
    .words = eliri, fini
one-moment = Momenton…
not-understood = { $count ->
        [0] Premu Enter por daŭrigi, aŭ tajpu “helpo”.
       *[other] Tajpu numeron de 1 ĝis { $count }, aŭ “helpo”.
    }

home-title = Lernu la regulojn de ŝako
home-start = Eklerni
home-continue = Daŭrigi
next-drill = Ekzerco “{ $skill }”
next-mini-game = Ludu “{ $game }”
next-whole-game = Ludu veran ludon kun la trejnisto
next-club-game = Ludu laŭ klubaj reguloj
next-review = Analizu vian ludon
home-course = Ĉiuj lecionoj
home-practice = Ekzerciĝi
home-due = { $count ->
        [one] 1 regulo por ripeti
       *[other] { $count } reguloj por ripeti
    }
home-play = Ludi ŝakon
home-free-board = Libera tabulo
home-glossary = Ŝakaj vortoj
home-profiles = Kiu lernas?
chapter-board = La tabulo
chapter-pieces = La pecoj
chapter-taking = Kaptado
chapter-check = Ŝako al la reĝo
chapter-special-moves = Specialaj movoj
chapter-tactics = Taktiko
chapter-mating = Kiel mati
chapter-endings = Kiel ludo finiĝas
chapter-notation = Notacio
chapter-whole-game = Tuta ludo
chapter-club = Por klubaj ludantoj
chapter-own = Lecionoj de via instruisto

step-place = { $step } el { $steps }
to-move = { SIDE($side) } movas
prompt-move = Via movo
prompt-square = Kvadrato
prompt-option = Respondo
verdict-right = Ĝuste!
verdict-tried = Jen la regulo.
verdict-illegal = Ne permesite.
verdict-missed = Ne tute.
verdict-hint = Konsileto:
article = Ŝakreguloj, { $number }
promotion-question = Kiu peco fariĝu el la peono?
promotion-how-to-answer = Tajpu la nomon, la literon aŭ la numeron de la peco.
promotion-option = { CAP(PIECE($piece)) }
attacks-shown = Markitaj estas ĉiuj kvadratoj, kiujn { SIDE($side) } atakas.
faulty-lesson-title = En la dosiero de ĉi tiu leciono estas eraro

recap-solved = Solvitaj taskoj: { $solved } el { $tasks }.
recap-more-stars = Por gajni pli da steloj, solvu la taskojn sen konsiletoj kaj sen eraroj.
recap-articles = Ŝakreguloj (FIDE, 2023), { $count ->
        [one] artikolo
       *[other] artikoloj
    } { $articles }.
recap-next = Sekva leciono
recap-open-tasks = { $count ->
        [one] Reiri al la nesolvita tasko
       *[other] Reiri al la { $count } nesolvitaj taskoj
    }
recap-again = Refari ĉi tiun lecionon
recap-finish = Fini

menu-title = Menuo
menu-resume = Daŭrigi
menu-item = { CAP($label) }
help-title = Helpo
help-moving = Tri manieroj movi
help-mouse = Per la muso: alklaku pecon kaj poste kvadraton, aŭ trenu la pecon.
help-arrows = Per klavoj: la sagoj movas kadron sur la tabulo. Premu Enter sur la peco, poste sur la kvadrato.
help-typing = Per tajpado: skribu la du kvadratojn, ekzemple e2e4, aŭ la movon en notacio, ekzemple { MOVE("Nf3") }, kaj premu Enter.
help-try = Vi rajtas provi iun ajn movon. Se ĝi ne estas permesita, la programo montros kial.
help-plain = Respondu al demando per numero, kaj elektu kvadratojn per iliaj nomoj. Ankaŭ ĉi tiuj vortoj funkcias:
help-questions = Por demandi pri la tabulo, komencu per demandosigno: “? g1” por kvadrato, “? e” por vertikalo, “? 4” por horizontalo, “? ĉevalo” aŭ “? blanka” por trovi pecojn, “? lasta” por la lasta movo, “? movoj” por ĉiuj movoj, kaj “? horloĝo” por la horloĝoj.
help-key = Klavo
help-does = Kion ĝi faras
help-or-type = Aŭ tajpu
help-word = { $words }: { $label }

settings-title = Agordoj
settings-how = Elektu linion por ŝanĝi ĝin.
thai-font-title = Kontrolu la tajan tiparon
thai-font-advice = En ĉiu paro da literoj, la signoj devas esti super aŭ sub la maldekstra litero. Se ili estas ĉe la dekstra litero, ŝanĝu la tiparon en la agordoj de via terminalo al Arundina Sans Mono aŭ Tlwg Typo.
languages-title = Elektu vian lingvon
setting-language = Lingvo
setting-letters = Pecliteroj
setting-letters-value = { $alphabet ->
        [en] anglaj
        [fi] finnaj
        [eo] Esperantaj
        [de] germanaj
        [nl] nederlandaj
        [fr] francaj
        [es] hispanaj aŭ italaj
        [pt] portugalaj
        [ro] rumanaj
        [hu] hungaraj
        [cs] ĉeĥaj aŭ slovakaj
        [pl] polaj
        [et] estonaj
        [lv] latvaj
        [lt] litovaj
        [is] islandaj
        [tr] turkaj
        [ru] rusaj
        [figurine] bildetoj
       *[own] laŭ la lingvo
    } ({ $letters })
setting-pieces = Pecoj
setting-pieces-value = { $value ->
        [glyphs] malgrandaj simboloj
        [letters] literoj
       *[pictures] bildoj
    }
setting-theme = Koloroj
setting-theme-value = { $value ->
        [green] verdaj
        [colour-blind] por kolorblinduloj
        [high-contrast] tre kontrastaj
       *[wood] lignaj
    }
setting-motion = Animacio
setting-motion-value = { $value ->
        [off] malŝaltita
       *[on] ŝaltita
    }

words-empty-board = La tabulo estas malplena.
words-army = { SIDE($side) }: { $pieces }.
words-group = { $count ->
        [one] { PIECE($piece) }
       *[other] { PIECE($piece, case: "plural") }
    } sur { $squares }
words-joined-groups = { $first }; { $last }
ask-square = { $square }, { $light ->
        [yes] hela
       *[no] malhela
    } kvadrato: { $piece }.
ask-empty-square = { $square }, { $light ->
        [yes] hela
       *[no] malhela
    } kvadrato: malplena.
ask-no-reach = La peco havas neniun permesatan movon.
ask-file = Vertikalo { $file }
ask-rank = Horizontalo { $rank }
ask-line = { $line }: { $pieces }.
ask-line-empty = { $line }: malplena.
ask-piece-on = { $piece } sur { $square }
ask-no-such-piece = Ne estas tia peco sur la tabulo.
ask-no-clock = Ĉi tie ne estas horloĝo.
ask-move-number = Movo { $number }:
ask-piece-words = { PIECE($piece) }, { PIECE($piece, case: "plural") }
ask-side-words = { SIDE($side) }, { COLOR($side) }
ask-last-words = lasta, lasta movo
ask-moves-words = movoj, formularo
ask-clock-words = horloĝo, horloĝoj, tempo
words-stars = Steloj: { $squares }.
words-one-star = Stelo: { $square }.
words-marked = Markitaj: { $squares }.
words-one-marked = Markita: { $square }.
words-reach = La peco povas iri al: { $squares }.
words-found = Jam pretaj: { $squares }.
words-attacked = Atakataj kvadratoj: { $squares }.
words-arrows = Sagoj: { $arrows }.
words-one-arrow = Sago: { $arrow }.
words-threats = Atakoj: { $arrows }.
words-one-threat = Atako: { $arrow }.

plain-heading = { $title }, { $place }
plain-detail = { $label }: { $detail }
plain-meter = { $done } el { $total }
plain-stars = { $stars } el 3 steloj
plain-same-position = Sama pozicio.
plain-start = La komenca pozicio.
plain-changed-position = La pozicio iom ŝanĝiĝis.
plain-changed-start = La komenca pozicio, kun ŝanĝoj.
plain-now-empty = Nun estas nenio sur { $squares }.
plain-now-there = Nun estas { $pieces }.
plain-how-to-pick = Por elekti kvadraton aŭ la pecon sur ĝi, tajpu la nomon de la kvadrato, ekzemple e4. Vi povas tajpi plurajn en unu linio.
plain-how-to-get-help = Se vi ne scias, kion fari, tajpu “{ $hint }”. Por ĉiuj komandoj tajpu “{ $help }”.
plain-continue = Premu Enter por daŭrigi.
plain-review = Premu Enter por analizi la ludon.
plain-might-follow = La ludo povus daŭri jene:
plain-just-played = Ĵus okazis:
plain-supposed = Jen kio okazus:
plain-taken-back = La movo estas malfarita.
plain-put-back = Denove surloke: { $pieces }.

store-unwritable = Ne eblas konservi la progreson en { $path }: { $cause }. Vi povas plu lerni, sed ĝi perdiĝos, kiam vi eliros.
store-not-allowed = ne estas permesite skribi en la dosierujon
store-disk-full = la disko estas plena
store-not-a-folder = tio ne estas dosierujo
store-busy = alia programo ŝlosis la dosieron
store-no-folder = Ne troviĝis dosierujo por konservi la progreson. Indiku iun per --data-dir. Vi povas plu lerni ankaŭ sen ĝi.
store-damaged = La progresdosiero estis difektita. Ĝi restas kiel { $path }, kaj ĉio legebla el ĝi estas nun en nova dosiero.
store-newer = La dosieron { $path } konservis pli nova chess-tutor, do ĝi restas netuŝita. Ĝisdatigu la programon por uzi ĝin; ĝis tiam nenio konserviĝos.
store-failed = Ne eblis legi aŭ konservi vian progreson ({ $cause }), do parto de ĝi eble mankas ĉi tie.
store-not-done = Tio ne sukcesis, ĉar la konservita progreso ne estas uzebla.
store-profile-deleted = Via profilo estis forigita, dum vi uzis ĝin, kaj via antaŭa progreso perdiĝis. Tio, kion vi faras nun, konserviĝas en nova profilo: { $name }.
name-empty = Nomo ne povas esti malplena.
name-too-long = Nomo povas havi maksimume { $limit } literojn.
name-control-character = Nomo ne povas enhavi stirsignojn.
name-taken = Iu jam havas tiun nomon.
