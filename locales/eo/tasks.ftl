answer-nothing = Ĉi tie ne necesas respondi. Premu Enter por daŭrigi.
answer-move = Tajpu movon kiel du kvadratojn, ekzemple e2e4.
answer-move-here = Tajpu movon kiel du kvadratojn, ekzemple { $example }.
answer-squares = Tajpu la nomon de kvadrato, ekzemple e4: unue la literon, poste la ciferon. Vi povas tajpi plurajn.
answer-option = Tajpu la numeron de via respondo, de 1 ĝis { $count }.
answer-writing = Tajpu la movon tiel, kiel vi skribus ĝin sur papero.
too-deep = Ĉi tiu pozicio estas tro komplika por la programo. Vi povas transsalti la taskon.

hint-piece = Rigardu la { PIECE($piece, case: "accusative") } sur { $square }.
hint-move = Ludu jene: { $words } (tajpu { $typed }).
hint-file = Serĉu inter la kvadratoj kun la litero { $file }.
hint-square = Elektu { $square }.
hint-squares = Elektu { $squares }.
hint-look-at = Atente rigardu al { $squares }.
hint-not-option = Respondo { $number } ne estas la ĝusta.
hint-option = Elektu la respondon { $number }.
hint-write = Skribu { $move_text }.
hint-claim = Nun postulu egalvenkon: tajpu “postuli”.
hint-touch = Elektu la pecon, aŭ tajpu ĝian kvadraton: { $square }.

touch-first = Tuŝu la pecon sur { $square }.
touch-done = Tuŝita: { $pieces }.

goal-try = Provu ĉi tiun movon: { $words }.
try-another = Nun provu la movon, kiun la tasko petas.
try-was-legal = Tiu movo estas permesita. Nun provu tiun, kiun la tasko petas, kaj vidu, kio okazos.

goal-claim = Celo: ludi, ĝis eblos postuli egalvenkon, kaj tiam postuli. Restantaj movoj: { $moves }.
goal-claim-now = Celo: postuli egalvenkon (tajpu “postuli”).
claim-with-move = Rigardu la nombrojn. En vera ludo vi unue skribus ĉi tiun movon kaj vokus la arbitracianton (la juĝiston), antaŭ ol movi.
claim-before-moving = Vi povas postuli egalvenkon jam nun. Se vi unue movos, vi perdos tiun rajton por ĉi tiu vico.
claim-granted = Via postulo estas prava. La ludo finiĝas per egalvenko.

goal-mate-king = Celo: mati. Uzu tiom da movoj, kiom vi bezonas.
goal-pawn-win = Celo: sekure promocii la peonon, per kiom ajn da movoj.
goal-pawn-hold = Celo: haltigi la peonon kaj teni la egalvenkon.
pawn-ending-won = La nova peco estas sekura, kaj per ĝi vi povas mati.
pawn-ending-only-kings = Restas nur la reĝoj, do la ludo finiĝas per egalvenko.
pawn-ending-held = Via kontraŭulo ne trovas vojon preter vi. Vi tenis la egalvenkon.
pawn-ending-too-little = Reĝo kaj { PIECE($piece) } ne povas mati, do estus egalvenko.
pawn-ending-caught = La reĝo irus al { $to } kaj estus sufiĉe proksima por haltigi vian peonon. Estus egalvenko.
pawn-ending-faced = La reĝo irus al { $to }, kontraŭ la vian, kaj la via ne povus preterpasi. Estus egalvenko.
pawn-ending-stopped = La reĝo irus al { $to }, kaj via reĝo ne povus teni ĝin for de la vojo de la peono. Estus egalvenko.
pawn-ending-take-it = Kaptu la novan pecon nun, alie ĝi venkos.
pawn-ending-queens = La peono promociiĝus sur { $to }, kaj vi ne povus kapti la novan pecon.
pawn-ending-outrun = La peono kurus al { $to }, kaj via reĝo estus tro malproksima por atingi ĝin.
pawn-ending-squeezed = La peono irus al { $to }. Helpate de sia reĝo, ĝi poste preterpasus la vian kaj promociiĝus.
pawn-ending-give-way = La reĝo irus al { $to }, kontraŭ la vian. Vi devus cedi la vojon, kaj la peono promociiĝus.
pawn-ending-escorted = La reĝo irus al { $to } kaj liberigus la vojon por sia peono. Vi ne plu povus haltigi ĝin.
pawn-hint-promote = La peono nun povas promociiĝi. Elektu pecon, kiu povas mati, kaj evitu paton.
pawn-hint-run = Se la peono kuros nun, la alia reĝo ne atingos ĝin.
pawn-hint-push = Via reĝo staras bone. Nun la peono povas antaŭeniri.
pawn-hint-face = Stariĝu kontraŭ la alia reĝo, kun unu kvadrato inter ambaŭ.
pawn-hint-escort = Per via reĝo gardu la kvadratojn, kiujn la peono devas trairi.
pawn-hint-take = Via reĝo povas ion kapti.
pawn-hint-block = Celu la kvadratojn antaŭ la peono, kaj restu tie.
mating-keep-pieces = Tenu viajn pecojn for de la kontraŭa reĝo, aŭ defendu ilin.
mating-quicker = Via movo taŭgas, sed jen pli rapida: { $words }.
mating-quickest = Vi bezonis { $moves ->
        [one] 1 movon
       *[other] { $moves } movojn
    }. Pli rapide ne eblas.
mating-slower = Vi bezonis { $moves } movojn. Per perfekta ludo sufiĉas { $best }.
mating-box = { $change ->
        [smaller] La kaĝo malgrandiĝis. Ĝi nun havas { $squares } kvadratojn.
        [regained] La kaĝo havas { $squares } kvadratojn. Tiel malgranda ĝi jam estis antaŭe.
        [larger] La kaĝo kreskis ĝis { $squares } kvadratoj, do la reĝo havas pli da spaco.
       *[same] La kaĝo ne malgrandiĝis. Ĝi ankoraŭ havas { $squares } kvadratojn.
    }
mating-wall = { $change ->
        [smaller] Via muro antaŭeniris.
        [regained] Via muro jam antaŭe estis tiel proksime.
        [larger] Via muro retiriĝis, do la reĝo havas pli da spaco.
       *[same] Via muro ne antaŭeniris.
    } Linioj, kiuj restas al la reĝo: { $lines }.
mating-king-nearer = Via reĝo proksimiĝis.
mating-on-edge = La reĝo jam estas enfermita ĉe la rando, sed tiu movo ne proksimigis la maton.
idea-mating = Forprenu kvadratojn de la reĝo, kaj pelu ĝin al la rando. { $moves ->
        [one] Vi povas mati tuj.
       *[other] Vi povas mati en { $moves } movoj.
    }
method-knight-jump = Malgrandigu la kaĝon: metu vian damon unu ĉevalsalton for de la reĝo.
method-shrink-box = Malgrandigu la kaĝon per via damo, sed lasu al la reĝo movon.
method-leave-queen = La reĝo estas enfermita ĉe la rando. Lasu la damon sur ĝia loko, kaj alkonduku vian propran reĝon.
method-bring-king = Nun via propra reĝo devas helpi forpreni kvadratojn de la alia reĝo.
method-check = La reĝo ne povas antaŭeniri. Ŝako per turo nun repelas ĝin je unu linio.
method-move-wall = Faru muron per turo, tiel proksime al la reĝo, kiel estas sekure.
method-slide-away = La reĝo atakas vian { PIECE($piece, case: "accusative") }. Glitigu ĝin for, kaj tenu la reĝon enfermita.
method-prepare = Vi ankoraŭ ne povas repeli la reĝon. Faru atendan movon per { PIECE($piece) }, kaj tenu la reĝon enfermita.

pick-reach = Elektu ĉiujn kvadratojn, al kiuj povas iri la { PIECE($piece) } de { $square }.
pick-captures = Elektu ĉiujn pecojn, kiujn povas kapti la { PIECE($piece) } sur { $square }.
pick-attacks = Elektu ĉiujn kvadratojn, kiujn atakas la { PIECE($piece) } sur { $square }.
pick-attackers = Elektu ĉiujn { COLOR($side, case: "accusative-plural") } pecojn, kiuj atakas { $square }.
pick-defenders = Elektu ĉiujn { COLOR($side, case: "accusative-plural") } pecojn, kiuj defendas { $square }.
pick-file = Elektu ĉiujn kvadratojn de la vertikalo { $file }.
pick-rank = Elektu ĉiujn kvadratojn de la horizontalo { $rank }.
pick-diagonal = Elektu ĉiujn kvadratojn de la diagonalo tra { $from } kaj { $to }.
pick-line-ends = Sufiĉas ĝiaj du finoj.
pick-line-other-end = Jes. Elektu ambaŭ finojn, kaj la resto markiĝos mem.
pick-pieces = Elektu ĉiun { COLOR($piece, case: "accusative") } { PIECE($piece, case: "accusative") }.
pick-role = Elektu ĉiun { PIECE($piece, case: "accusative") }.
pick-side = Elektu ĉiujn { COLOR($side, case: "accusative-plural") } pecojn.
pick-pinned = Elektu ĉiun { COLOR($side, case: "accusative") } pecon, kiu estas najlita al sia reĝo.
pick-checkers = Elektu ĉiun pecon, kiu ŝakas.
pick-movable = Elektu ĉiun { COLOR($side, case: "accusative") } pecon, kiu havas permesitan movon.
pick-hanging = Elektu ĉiun { COLOR($side, case: "accusative") } pecon, kiu estas atakata kaj ne havas defendanton.
pick-named = Elektu { $count ->
        [one] la kvadraton
       *[other] la kvadratojn
    } { $squares }.
pick-mover = Elektu la pecon, kiu faras la movon.
pick-taken = Elektu la pecon, kiun kaptas ĉi tiu movo: { $words }.
pick-these = Elektu vian respondon sur la tabulo, aŭ tajpu la nomon de la kvadrato.
pick-tally = Trovitaj: { $found } el { $total }.
pick-more = Jes. { $left ->
        [one] Trovu ankoraŭ unu.
       *[other] Trovu ankoraŭ { $left }.
    }
pick-subject = La demando temas pri { $square } mem. Elektu la aliajn kvadratojn.
unfit-coordinates = Tio estas { $square }: ĝi troviĝas sur la vertikalo { $file } kaj sur la horizontalo { $rank }.
unfit-diagonal = La kvadrato { $square } ne estas sur la oblikva linio tra { $from } kaj { $to }.
unfit-square = La { $light ->
        [yes] hela
       *[no] malhela
    } kvadrato { $square } ne estas tia, kian la tasko priskribas.
unfit-empty = Sur { $square } staras neniu peco.
unfit-piece = Sur { $square } staras { COLOR($piece) } { PIECE($piece) }. La tasko petas ion alian.
unfit-not-pinned = La { PIECE($piece) } sur { $square } ne estas najlita al sia reĝo: se ĝi forirus, nenio nova atakus la reĝon.
unfit-cannot-move = La { PIECE($piece) } sur { $square } nun havas neniun permesitan movon.
unfit-other-mover = Ankaŭ la { PIECE($piece) } sur { $square } povus iri tien, sed tiun movon oni skribas { $move_text }.
unfit-landing = La peono iras al { $square }, sed tiu kvadrato estas malplena. Pasante oni kaptas la peonon, kiu ĵus trapasis ĝin.
unfit-taker = La { PIECE($piece) } sur { $square } mem kaptas, do ĝi restas sur la tabulo.
unfit-stays = Tiu movo ne tuŝas la { PIECE($piece, case: "accusative") } sur { $square }. Sekvu la sagon por vidi, kien iras la movata peco.
unfit-not-attacked = Nenio atakas la { PIECE($piece, case: "accusative") } sur { $square }.
unfit-guarded = La { PIECE($piece) } sur { $square } estas atakata, sed { $count ->
        [one] ĝin defendas
       *[other] ĝin kune defendas
    } { $pieces }.
unfit-shielded = La { PIECE($piece) } sur { $from } ne atingas { $target }: la { PIECE($culprit) } sur { $square } baras la vojon.
unfit-no-attack = La { PIECE($piece) } sur { $from } ne atingas { $target }.

place-at-home = Metu { COLOR($piece, case: "accusative") } { PIECE($piece, case: "accusative") } sur ĝian komencan kvadraton.
place-on = Metu { COLOR($piece, case: "accusative") } { PIECE($piece, case: "accusative") } sur { $square }.
place-achieving = Metu { COLOR($piece, case: "accusative") } { PIECE($piece, case: "accusative") } tien, kie ĝi { $effect ->
        [checkmate] matas
        [stalemate] faras paton
        [fork] faras forkon
        [pin] najlas pecon
        [skewer] faras trapikon
       *[check] ŝakas
    }.
place-tally = Metitaj: { $placed } el { $total }.
place-occupied = Sur { $square } jam staras { COLOR($piece) } { PIECE($piece) }.
place-not-home = { CAP(COLOR($piece)) } { PIECE($piece) } ne komencas sur { $square }.
place-home = { ROLE($piece) ->
        [pawn] La { COLOR($piece, case: "plural") } peonoj plenigas la horizontalon { $rank }.
        [knight] La { COLOR($piece, case: "plural") } ĉevaloj komencas apud la anguloj, sur la horizontalo { $rank }.
        [bishop] La { COLOR($piece, case: "plural") } kurieroj komencas apud la reĝo kaj la damo, sur la horizontalo { $rank }.
        [rook] La { COLOR($piece, case: "plural") } turoj komencas en la anguloj de la horizontalo { $rank }.
        [queen] La { COLOR($piece) } damo komencas meze de la horizontalo { $rank }, sur kvadrato de sia propra koloro.
       *[king] La { COLOR($piece) } reĝo komencas sur la vertikalo e, sur la horizontalo { $rank }.
    }
place-impossible = Kun { PIECE($piece) } sur { $square } estiĝus pozicio, kiu ne eblas en vera ludo.

goal-write = Skribu la movon de { SIDE($side) } en la mallonga formo, kun ĉiuj necesaj signoj.
idea-write = Unue la majusklo de la peco (neniu por peono), poste x, se ĝi kaptas, kaj fine la kvadrato, kien ĝi iras.
write-right = Oni skribas ĝin tiel: { $move_text }.
write-accepted = La reguloj akceptas tion, sed kutime oni skribas alie. Provu la kutiman formon.
write-unreadable = Mi ne povas legi tion kiel movon. Skribu la literon de la peco kaj la kvadraton, kien ĝi iras, ekzemple { MOVE("Qh5") }.
write-other-alphabet = Tiu peclitero apartenas al alia lingvo. Ĉi tie la reĝo estas { LETTER("king") }, la damo { LETTER("queen") }, la turo { LETTER("rook") }, la kuriero { LETTER("bishop") } kaj la ĉevalo { LETTER("knight") }.
write-castling = Aroko havas proprajn signojn. Ĉi tiu estis { $wing ->
        [short] mallonga, do oni skribas du ringojn: O-O
       *[long] longa, do oni skribas tri ringojn: O-O-O
    }.
write-not-castling = Tiuj ringoj signifas arokon, sed ĉi tiu movo ne estis aroko.
write-pawn-no-letter = Moviĝis peono, kaj peono ne havas literon.
write-letter = Moviĝis { PIECE($piece) }, do komencu per ĝia litero, { LETTER($piece) }.
write-capital = La litero de peco estas majusklo: { LETTER($piece) }. Minuskloj nomas la vertikalojn.
write-square = La { PIECE($piece) } ne iris al { $square }. Rigardu denove, kie ĝi nun staras.
write-capture = Tiu movo kaptis pecon. Metu x antaŭ la celan kvadraton.
write-no-capture = Nenio estis kaptita, do ne skribu x.
write-no-origin = Nur unu tia peco povis iri tien, do la mallonga formo ne diras, de kie ĝi venis.
write-wrong-origin = La { PIECE($piece) } ne venis de tie. Ĝi venis de { $square }.
write-pawn-file = Kiam peono kaptas, komencu nur per la litero de la vertikalo, de kiu ĝi venis.
write-which-piece = Ankaŭ alia { PIECE($piece) } povis iri al { $to }. Post la litero de la peco montru, kiu el ili moviĝis.
write-origin-file = La pecoj staris sur malsamaj vertikaloj, do aldonu nur la literon de la vertikalo, de kiu ĉi tiu venis.
write-origin-rank = La pecoj staris sur la sama vertikalo, do aldonu nur la ciferon de la horizontalo, de kiu ĉi tiu venis.
write-origin-both = Nek la vertikalo nek la horizontalo sola distingas tiujn pecojn, do aldonu la tutan kvadraton, de kiu ĉi tiu venis.
write-promotion = La peono fariĝis { PIECE($piece) }. Aldonu la literon de tiu peco post la kvadrato.
write-no-promotion = Ne okazis promocio, do post la kvadrato ne venas litero.
write-not-en-passant = Tiu movo ne kaptis pasante, do ne skribu e.p.
write-sign = { $sign ->
        [mate] La movo matas, do ĝi finiĝas per #.
        [check] La movo ŝakas, sed ne matas, do ĝi finiĝas per +.
       *[none] La movo ne ŝakas, do ĝi havas nek + nek #.
    }

state-question = Kio okazas en ĉi tiu pozicio?
state-check = Ŝako
state-checkmate = Ŝakmato
state-stalemate = Pato
state-draw = Egalvenko, eĉ sen postulo
state-claim = Eblas postuli egalvenkon
state-no-check = Ne ŝako
state-none = Nenio el tio: la ludo daŭras
state-more-than-check = Jes, estas ŝako. Sed tio ne estas ĉio: rigardu denove.
state-name-the-draw = Jes, estas egalvenko. Kiu respondo nomas ĉi tian egalvenkon?
state-not-automatic = Sed se neniu postulas ĝin, la ludo daŭras.
state-no-draw = Tio ne estas egalvenko: restas permesitaj movoj, kaj iam ankoraŭ povus okazi mato.
idea-status-check = Trovu la reĝon de tiu, kiu nun movas. Ĉu iu kontraŭa peco atakas ĝin?
idea-status = Demandu du aferojn: ĉu la reĝo estas atakata, kaj ĉu restas iu permesita movo?
idea-status-repetition = Kalkulu, kiom da fojoj aperis ĝuste ĉi tiu pozicio. Tri fojoj permesas postulon, kaj kvin finas la ludon.
idea-status-fifty-moves = Kalkulu la movojn post la lasta kapto aŭ peona movo. Post 50 movoj de ĉiu ludanto eblas postuli egalvenkon, kaj post 75 la ludo finiĝas.
idea-status-dead = Rigardu, kio restas sur la tabulo. Ĉu iu ankoraŭ povus mati, eĉ kun helpo de la kontraŭulo?

slip-question = Kiu estas la unua movo, kiun ne eblas ludi tiel, kiel ĝi estas skribita?
slip-entry = { $black ->
        [yes] Movo { $number } de Nigro: { $move_text }
       *[no] Movo { $number } de Blanko: { $move_text }
    }
slip-fine = Tiun movon eblas ludi.
slip-earlier = La eraro estas jam antaŭ tiu movo.
idea-slip = Ludu la movojn en via kapo, unu post la alia. Ĉu tiu peco vere povas atingi tiun kvadraton?

legal-question = Ĉu ĉi tiu movo estas permesita: { $words }?
legal-yes = Jes, permesita
legal-no = Ne, malpermesita
legal-why = Kial ĉi tio ne estas permesita: { $words }?
legal-castling = La reĝo kaj la turo ankoraŭ ne moviĝis, la vojo estas libera, kaj la tri kvadratoj de la reĝo estas sekuraj.
legal-castling-rook-attacked = La kvadrato { $square } estas atakata, sed la reĝo tute ne tuŝas ĝin.
legal-castling-earlier-check = Pli frua ŝako ne gravas, se la reĝo ne moviĝis.
legal-en-passant = La peono sur { $square } ĵus faris duoblan paŝon, do oni rajtas kapti ĝin pasante.
legal-ends-check = La movo ĉesigas la ŝakon, do ĝi estas permesita.
legal-along-pin = La { PIECE($piece) } restas sur la linio, do ĝi plu ŝirmas sian reĝon.
legal-loose-pin = La { PIECE($piece) } estas najlita al la { PIECE($far) }, ne al la reĝo. Vi rajtas movi ĝin, sed tio povas multe kosti.
legal-promotion = Sur la lasta horizontalo peono rajtas fariĝi damo, turo, kuriero aŭ ĉevalo de sia koloro.
legal-double-step = La peono staras sur sia komenca kvadrato, kaj ambaŭ kvadratoj antaŭ ĝi estas malplenaj. Do ĝi rajtas fari duoblan paŝon.
legal-pawn-capture = Peono kaptas unu paŝon diagonale antaŭen, ĝuste tiel.
legal-plain = { CAP(PIECE($piece)) } moviĝas tiel, kaj nenio malpermesas al ĝi iri al { $to }.
idea-legal = Ĉu tiu peco moviĝas tiel? Ĉu la vojo estas libera? Ĉu la movo rompus iun regulon?
idea-legal-castling = Ĉu la reĝo aŭ la turo jam moviĝis? Ĉu la vojo estas libera? Ĉu la tri kvadratoj de la reĝo estas sekuraj?
idea-legal-en-passant = Rigardu la pecon sur { $square }. Ĉu ĝi estas peono, kiu faris duoblan paŝon en la ĵusa movo? Ĉu la reĝo poste estus sekura?
idea-legal-promotion = Ĉu la peono povas iri tien? Ĉu tio estas la lasta horizontalo? Ĉu ĝi fariĝas damo, turo, kuriero aŭ ĉevalo?
idea-legal-check = Rigardu la reĝon de tiu, kiu nun movas. Ĉu iu kontraŭa peco atakus ĝin post ĉi tiu movo?
untrue-king-moved = La reĝo ne moviĝis en ĉi tiu ludo. La kaŭzo estas alia.
untrue-rook-moved = La turo sur { $corner } ne moviĝis. La kaŭzo estas alia.
untrue-check = La reĝo nun ne estas en ŝako. La kaŭzo estas alia.
untrue-attacked = Nenio atakas { $square }. La kaŭzo estas alia.
untrue-blocked = Nenio baras la vojon. La kaŭzo estas alia.
untrue-expired = La peono sur { $square } ĵus moviĝis, do ne estas tro malfrue. La kaŭzo estas alia.
untrue-single-step = La peono sur { $square } ja faris duoblan paŝon. La kaŭzo estas alia.
untrue-shape = { CAP(PIECE($piece)) } ja moviĝas tiel. La kaŭzo estas alia.
untrue-own-piece = Sur { $square } ne staras samkolora peco. La kaŭzo estas alia.
untrue-turn = Estas la vico de { SIDE($side) }, kaj la peco estas { COLOR($side) }. La kaŭzo estas alia.

proof-solved-at-start = La celo estas atingita jam antaŭ la movo de la lernanto. Ŝanĝu la tabulon aŭ la celon.
proof-too-deep = Ĉi tiu tasko bezonas pli da serĉado, ol la programo permesas. Uzu malpli da pecoj aŭ malpli da `moves`.
proof-no-moves = { SIDE($side) } devas movi, sed havas neniun permesitan movon. Kontrolu `turn` kaj la tabulon.
proof-no-solution = { SIDE($side) } devas movi, sed ne povas atingi ĉi tiun celon en { $moves ->
        [one] unu movo
       *[other] { $moves } movoj
    }. Kontrolu `turn`, la tabulon kaj `moves`.
proof-no-lone-king = Por ludi ĝis mato, la movanto bezonas reĝon kun damo, turo aŭ du turoj, kontraŭ sola reĝo.
proof-no-pawn-win = La movanto bezonas reĝon kaj peonon kontraŭ sola reĝo, en pozicio, kie eblas venki. Kontrolu `turn` kaj la tabulon.
proof-no-pawn-hold = La movanto bezonas solan reĝon kontraŭ reĝo kaj peono, en pozicio, kie eblas teni egalvenkon. Kontrolu `turn` kaj la tabulon.
proof-try = La lernanto ne povas provi ĉi tiun movon. Donu malpermesitan movon de peco, kiu estas sur la tabulo.
proof-no-squares = Neniu kvadrato konvenas al ĉi tiu `pick`. Ŝanĝu la tabulon aŭ la demandon.
proof-no-place = Sur neniu kvadrato peco plenumas ĉi tiun `target`. Ŝanĝu la tabulon aŭ la pecon.
proof-status = La pozicio estas `{ $status }`, sed neniu respondo diras tion. Aldonu la ĝustan al `options`.
proof-no-slip = Ĉiu movo en ĉi tiu `sheet` estas ludebla. Enmetu unu neludeblan.
proof-no-right-option = Neniu respondo estas ĝusta. Aldonu `right = true` al unu el ili.
