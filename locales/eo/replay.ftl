cli-replay = Trarigardi registritajn ludojn kaj trovi eraron en partia formularo
cli-replay-file = PGN-dosiero, aŭ - por la norma enigo
value-pgn = DOSIERO.pgn

command-previous = reen
    .words = reen
command-first = komenco
    .words = komenco
command-last = fino
    .words = fino
command-variation = varianto
    .words = varianto
command-explore = provi movojn de ĉi tie
    .words = provi, provu
command-return = reveni
    .words = reveni, revenu
command-games = ludoj
    .words = ludoj, listo
command-earlier = antaŭaj ludoj
    .words = antaŭaj, antauxaj, antauaj
command-later = sekvaj ludoj
    .words = sekvaj, plu

replay-game = Ludo { $number }
replay-range = Ludoj { $first }–{ $last } el { $games }.
replay-any-game = Por iu ajn ludo, tajpu # kaj ĝian numeron.
replay-counting = Legado de la dosiero
replay-prompt-game = Ludo
replay-listed-fault = #{ $number } eraro en linio { $line }

replay-pair = { $first } { $last }
replay-castling = Aroko!
replay-en-passant = Kapto pasante!
replay-promotion = Promocio!
replay-underpromotion = Subpromocio!
replay-comment = “{ $text }”
replay-draw-offer = La ludanto proponas egalvenkon.
replay-glyph = { $glyph ->
        [1] Bona movo (!)
        [2] Eraro (?)
        [3] Brila movo (!!)
        [4] Erarego (??)
        [5] Interesa movo (!?)
        [6] Dubinda movo (?!)
        [7] La sola movo
        [10] La pozicio estas egala
        [13] La pozicio estas neklara
        [14] Blanko staras iom pli bone
        [15] Nigro staras iom pli bone
        [16] Blanko staras pli bone
        [17] Nigro staras pli bone
        [18] Blanko havas venkan pozicion
        [19] Nigro havas venkan pozicion
        [146] Nova movo en ĉi tiu malfermo
       *[other] Komenta signo ${ $glyph }
    }
replay-instead = Anstataŭe: { $moves }
replay-threat = Minaco: { $moves }
replay-threat-begins = Jen minaco: tio povus okazi, se { SIDE($side) } farus nenion.
replay-type-variation = Tajpu “varianto” por sekvi ĝin.
replay-variation = Varianto
replay-which-variation = Kiu varianto?
replay-variation-begins = Varianto komenciĝas.
replay-variation-ends = La varianto finiĝas ĉi tie.
replay-fault-ahead = Elektu “{ $command }” por vidi, kial.
replay-not-understood = Premu Enter por la sekva movo, tajpu la numeron de movo por iri tien, aŭ tajpu “helpo”.
replay-end = La notitaj movoj finiĝas ĉi tie.
replay-won = { SIDE($side) } venkis.
replay-drawn = La ludo finiĝis per egalvenko.
replay-won-off-board = Ne estas mato, do { SIDE($side) } verŝajne rezignis aŭ eluzis sian tempon.
replay-drawn-off-board = Neniu regulo devigas egalvenkon ĉi tie, do la ludantoj verŝajne interkonsentis pri ĝi.

pgn-no-games = En ĉi tiu dosiero ne estas ludoj.
pgn-not-text = Ĉi tio ne estas simpla tekstdosiero. Malpaku ĝin, aŭ konservu ĝin kiel simplan tekston.
pgn-changed = La dosiero ŝanĝiĝis. Malfermu ĝin denove.

pgn-at-line = Linio { $line }: { $what }
pgn-ambiguous = { $text } povas signifi pli ol unu movon.
pgn-unknown-word = “{ $text }” ne estas movo. Korektu ĝin, aŭ, se ĝi estas komento, metu ĝin inter {"{"} kaj {"}"}.
pgn-other-alphabet = { $text } havas pecliteron de alia lingvo. La literoj de ĉi tiu ludo: { $letters }.
pgn-two-alphabets = La pecliteroj estas legeblaj en du manieroj. Elektu --letters { $first } aŭ --letters { $second }.
pgn-descriptive = “{ $text }” estas en la malnova priskriba notacio, kiun la programo ne legas. Skribu la movojn per nomoj de kvadratoj, ekzemple e4.
pgn-meant-capture = Se la peono kaptis, skribu { $moves }.
pgn-null-move = “{ $text }” estas nula movo: la ludanto preterlasas sian vicon. La reguloj ne permesas tion.
pgn-variant = Ĉi tiu ludo estas de la ŝakspeco “{ $name }”. La programo konas nur la ordinaran ŝakon.
pgn-bad-fen = La komenca pozicio en la etikedo FEN ne estas uzebla.
pgn-missing-fen = La etikedo SetUp promesas komencan pozicion, sed la etikedo FEN mankas.
pgn-second-fen = La ludo havas du malsamajn etikedojn FEN.
pgn-bad-tag = “{ $text }” ne estas kompleta etikedo. Oni skribas etikedon en unu linio, ekzemple [White "Anna"].
pgn-unclosed-comment = Komento komenciĝas per {"{"}, sed neniam fermiĝas.
pgn-stray-brace = Signo {"}"} fermas neniun komenton. Komento finiĝas ĉe sia unua {"}"}, do ĝi ne povas enhavi alian.
pgn-unclosed-variation = Varianto komenciĝas per (, sed neniam fermiĝas.
pgn-stray-parenthesis = Signo ) fermas neniun varianton.
pgn-early-variation = Varianto devas veni post la movo, kiun ĝi anstataŭas.
pgn-long-line = La linio estas tro longa. La limo estas { $kilobytes } kB.
pgn-long-comment = La komento estas tro longa. La limo estas { $kilobytes } kB.
pgn-large-game = La ludo havas tro da teksto. La limo estas { $kilobytes } kB.
pgn-deep-nesting = Tro multaj variantoj estas unu en la alia. La limo estas { $limit }.
pgn-many-moves = La ludo estas tro longa. La limo estas { $limit } movoj.

pgn-letters = Ĉi tiu ludo ne uzas la anglajn pecliterojn. Ĝi estis legita per ĉi tiuj: { $letters }.
pgn-in-variation = Varianto interrompiĝas. { $what }
pgn-move-number = La numero de la movo estas { $written }, sed devus esti { $due }. Eble movo mankas aŭ estas skribita dufoje.
pgn-takes-nothing = { $text } estas skribita kiel kapto, sed ĝi kaptas nenion.
pgn-not-mate = { $text } estas skribita kiel mato, sed ĝi ne estas mato.
pgn-no-result = La ludo ne havas rezulton ĉe la fino, do eble parto de ĝi mankas.
pgn-two-results = La etikedo Result diras { $tag }, sed la movoj finiĝas per { $last }.
pgn-result-against-board = La skribita rezulto estas { $written }, sed la tabulo montras { $due }.
pgn-brace-in-comment = En ĉi tiu komento estas {"{"}. Se mankas {"}"}, movoj eble kaŝiĝas en ĝi.
pgn-lone-brace = Signo {"}"} fermas neniun komenton.
pgn-passed-over = { $what } Ĝi estis ellasita.
pgn-usual-start = { $what } La ludo estis legita de la kutima komenca pozicio.
pgn-impossible-castling = La FEN permesas aroki per reĝo aŭ turo, kiu ne staras sur sia komenca kvadrato. Tiu rajto estis forigita.
pgn-impossible-en-passant = La FEN permesas kapti pasante, kie neniu peono ĵus moviĝis du kvadratojn. Tiu rajto estis forigita.
pgn-pawn-letter = { $text } estis legita kiel movo de peono. Se P estas la nederlanda ĉevalo, elektu --letters nl.
pgn-lookalikes = { $text } havas cirilajn literojn. Ili estis legitaj kiel la samaspektaj latinaj literoj.
pgn-encoding = La teksto estis legita per la malnova kodoprezento { $name }. Se iuj literoj aspektas malĝustaj, konservu la dosieron kiel UTF-8.
pgn-garbled = La kodoprezento de la teksto ne estas konata, do kelkaj literoj eble estas malĝustaj. Konservu la dosieron kiel UTF-8.
pgn-more-notices = Ne montritaj rimarkoj: { $count }.
