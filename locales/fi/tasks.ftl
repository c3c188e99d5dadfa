answer-nothing = Tässä ei tarvitse vastata mitään. Jatka painamalla Enter.
answer-move = Kirjoita siirto kahtena ruutuna, esimerkiksi e2e4.
answer-move-here = Kirjoita siirto kahtena ruutuna, esimerkiksi { $example }.
answer-squares = Kirjoita ruudun nimi, esimerkiksi e4: ensin kirjain, sitten numero. Voit kirjoittaa monta ruutua.
answer-option = Kirjoita vastauksesi numero, 1–{ $count }.
answer-writing = Kirjoita siirto niin kuin merkitsisit sen paperille.
too-deep = Tämä asema on ohjelmalle liian mutkikas. Voit ohittaa vaiheen.

hint-piece = Katso ruudun { $square } { PIECE($piece, case: "partitive") }.
hint-move = Siirrä näin: { $words } (kirjoita { $typed }).
hint-file = Etsi ruuduista, joiden kirjain on { $file }.
hint-square = Valitse { $square }.
hint-squares = Valitse { $squares }.
hint-look-at = Katso tarkasti: { $squares }.
hint-not-option = Vastaus { $number } ei ole oikea.
hint-option = Valitse vastaus { $number }.
hint-write = Kirjoita { $move_text }.
hint-claim = Vaadi tasapeliä nyt: kirjoita ”vaadi”.
hint-touch = Valitse nappula tai kirjoita sen ruutu: { $square }.

touch-first = Kosketa ruudun { $square } nappulaa.
touch-done = Kosketettu: { $pieces }.

goal-try = Kokeile tätä siirtoa: { $words }.
try-another = Kokeile nyt tehtävässä mainittua siirtoa.
try-was-legal = Tuo siirto on sallittu. Kokeile nyt tehtävässä mainittua siirtoa ja katso, miten käy.

goal-claim = Tavoite: pelaa, kunnes voit vaatia tasapeliä, ja vaadi sitä. Siirtoja jäljellä: { $moves }.
goal-claim-now = Tavoite: vaadi tasapeliä (kirjoita ”vaadi”).
claim-with-move = Katso laskuria. Oikeassa pelissä kirjoittaisit tämän siirron muistiin ja kutsuisit tuomarin ennen kuin teet sen.
claim-before-moving = Voit vaatia tasapeliä heti. Jos siirrät ensin, et voi enää vaatia sitä tällä vuorolla.
claim-granted = Vaatimuksesi hyväksytään, ja peli päättyy tasan.

goal-mate-king = Tavoite: tee matti. Saat käyttää niin monta siirtoa kuin tarvitset.
goal-pawn-win = Tavoite: korota sotilas turvallisesti. Siirtoja saat käyttää niin monta kuin tarvitset.
goal-pawn-hold = Tavoite: pysäytä sotilas ja pidä tasapeli.
pawn-ending-won = Uusi nappula on turvassa, ja sillä voit tehdä matin.
pawn-ending-only-kings = Jäljellä ovat vain kuninkaat, joten peli on tasapeli.
pawn-ending-held = Vastustaja ei pääse ohitsesi. Pidit tasapelin.
pawn-ending-too-little = Pelkkä kuningas ja { PIECE($piece) } eivät riitä mattiin, joten tulisi tasapeli.
pawn-ending-caught = Kuningas menisi ruutuun { $to } ja ehtisi pysäyttää sotilaasi. Tulisi tasapeli.
pawn-ending-faced = Kuningas menisi ruutuun { $to } vastapäätä kuningastasi, etkä pääsisi ohi. Tulisi tasapeli.
pawn-ending-stopped = Kuningas menisi ruutuun { $to }, eikä kuninkaasi saisi pidettyä sitä poissa sotilaan tieltä. Tulisi tasapeli.
pawn-ending-take-it = Lyö uusi nappula heti, tai se voittaa pelin.
pawn-ending-queens = Sotilas korottuisi ruudussa { $to }, etkä voisi lyödä uutta nappulaa.
pawn-ending-outrun = Sotilas juoksisi ruutuun { $to }, eikä kuninkaasi enää saisi sitä kiinni.
pawn-ending-squeezed = Sotilas menisi ruutuun { $to }. Kuninkaansa avulla se pääsisi sitten ohitsesi ja korottuisi.
pawn-ending-give-way = Kuningas menisi ruutuun { $to } vastapäätä kuningastasi. Joutuisit väistymään, ja sotilas korottuisi.
pawn-ending-escorted = Kuningas menisi ruutuun { $to } ja raivaisi tien sotilaalleen. Et enää voisi pysäyttää sitä.
pawn-hint-promote = Nyt sotilaan voi korottaa. Valitse nappula, jolla voi tehdä matin, ja varo pattia.
pawn-hint-run = Toinen kuningas ei saa sotilasta kiinni, jos sotilas lähtee nyt juoksemaan.
pawn-hint-push = Kuninkaasi on hyvässä paikassa. Nyt sotilas voi edetä.
pawn-hint-face = Asetu toista kuningasta vastapäätä niin, että väliin jää yksi ruutu.
pawn-hint-escort = Vartioi kuninkaallasi ruutuja, joiden kautta sotilaan pitää kulkea.
pawn-hint-take = Kuninkaasi voi lyödä jotakin.
pawn-hint-block = Suuntaa sotilaan edessä oleviin ruutuihin ja pysy siellä.
mating-keep-pieces = Pidä nappulasi kaukana vastustajan kuninkaasta tai suojaa ne.
mating-quicker = Siirtosi toimii, mutta tämä olisi ollut nopeampi: { $words }.
mating-quickest = Tarvitsit { $moves ->
        [one] 1 siirron
       *[other] { $moves } siirtoa
    }, eikä mattia voi tehdä nopeammin.
mating-slower = Tarvitsit { $moves } siirtoa. Täydellisellä pelillä matin voi tehdä { $best } siirrolla.
mating-box = { $change ->
        [smaller] Laatikko pieneni. Siinä on nyt { $squares } ruutua.
        [regained] Laatikossa on { $squares } ruutua. Näin pieni se on ollut jo aiemmin.
        [larger] Laatikko kasvoi. Siinä on nyt { $squares } ruutua, joten kuninkaalla on enemmän tilaa.
       *[same] Laatikko ei pienentynyt. Siinä on yhä { $squares } ruutua.
    }
mating-wall = { $change ->
        [smaller] Muurisi eteni.
        [regained] Muurisi on ollut näin pitkällä jo aiemmin.
        [larger] Muurisi perääntyi, joten kuninkaalla on enemmän tilaa.
       *[same] Muurisi ei edennyt.
    } Kuninkaalla on rivejä tai linjoja jäljellä: { $lines }.
mating-king-nearer = Kuninkaasi tuli lähemmäs.
mating-on-edge = Kuningas on jo suljettu reunaan, mutta tuo siirto ei tuonut mattia lähemmäs.
idea-mating = Vie kuninkaalta ruutuja ja aja se laudan reunaan. { $moves ->
        [one] Voit tehdä matin tällä siirrolla.
       *[other] Voit tehdä matin { $moves } siirrolla.
    }
method-knight-jump = Pienennä laatikkoa: vie kuningattaresi ratsun hypyn päähän kuninkaasta.
method-shrink-box = Pienennä laatikkoa kuningattarella, mutta jätä kuninkaalle siirto.
method-leave-queen = Kuningas on suljettu reunaan. Jätä kuningatar paikalleen ja tuo oma kuninkaasi lähelle.
method-bring-king = Nyt oman kuninkaasi pitää auttaa viemään ruutuja toiselta kuninkaalta.
method-check = Kuningas ei pääse eteenpäin. Tornin shakki ajaa sen nyt askeleen taaksepäin.
method-move-wall = Tee tornilla muuri niin lähelle kuningasta kuin on turvallista.
method-slide-away = Kuningas uhkaa { PIECE($piece, case: "partitive") }. Liu’uta se pois ja pidä kuningas yhä saarrettuna.
method-prepare = Et voi vielä ajaa kuningasta taaksepäin. Tee odotussiirto { PIECE($piece, case: "adessive") } ja pidä kuningas saarrettuna.

pick-reach = Valitse kaikki ruudut, joihin ruudun { $square } { PIECE($piece) } pääsee.
pick-captures = Valitse kaikki nappulat, jotka ruudun { $square } { PIECE($piece) } voi lyödä.
pick-attacks = Valitse kaikki ruudut, joita ruudun { $square } { PIECE($piece) } uhkaa.
pick-attackers = Valitse kaikki { SIDE($side, case: "genitive") } nappulat, jotka uhkaavat ruutua { $square }.
pick-defenders = Valitse kaikki { SIDE($side, case: "genitive") } nappulat, jotka suojaavat ruutua { $square }.
pick-file = Valitse kaikki { $file }-linjan ruudut.
pick-rank = Valitse kaikki rivin { $rank } ruudut.
pick-diagonal = Valitse koko diagonaali, joka kulkee ruutujen { $from } ja { $to } kautta.
pick-line-ends = Riittää, että valitset sen molemmat päät.
pick-line-other-end = Juuri niin. Kun valitset molemmat päät, loput täyttyvät.
pick-pieces = Valitse jokainen { SIDE($piece, case: "genitive") } { PIECE($piece) }.
pick-role = Valitse kaikki { PIECE($piece, case: "plural") }.
pick-side = Valitse kaikki { SIDE($side, case: "genitive") } nappulat.
pick-pinned = Valitse kaikki { SIDE($side, case: "genitive") } nappulat, jotka on kiinnitetty kuninkaaseen.
pick-checkers = Valitse kaikki nappulat, jotka shakkaavat.
pick-movable = Valitse kaikki { SIDE($side, case: "genitive") } nappulat, joilla on laillinen siirto.
pick-hanging = Valitse kaikki { SIDE($side, case: "genitive") } nappulat, jotka ovat uhattuina ja ilman suojaa.
pick-named = Valitse { $count ->
        [one] ruutu
       *[other] ruudut
    } { $squares }.
pick-mover = Valitse nappula, joka tekee siirron.
pick-taken = Valitse nappula, jonka tämä siirto lyö: { $words }.
pick-these = Valitse vastauksesi laudalta tai kirjoita ruudun nimi.
pick-tally = Löydetty: { $found }/{ $total }.
pick-more = Kyllä. { $left ->
        [one] Vielä yksi.
       *[other] Vielä { $left }.
    }
pick-subject = Ruutu { $square } on se, josta kysytään. Vastaus on muissa ruuduissa.
unfit-coordinates = Tuo on { $square }: se on { $file }-linjalla ja rivillä { $rank }.
unfit-diagonal = Ruutu { $square } ei ole viistolla reitillä, joka kulkee ruutujen { $from } ja { $to } kautta.
unfit-square = { $light ->
        [yes] Vaalea
       *[no] Tumma
    } ruutu { $square } ei ole sellainen, jota tehtävässä etsitään.
unfit-empty = Ruudussa { $square } ei ole nappulaa.
unfit-piece = Ruudussa { $square } on { SIDE($piece, case: "genitive") } { PIECE($piece) }, eikä sitä nyt etsitä.
unfit-not-pinned = Ruudun { $square } { PIECE($piece) } ei ole kiinnitetty kuninkaaseen: vaikka se lähtisi, mikään uusi nappula ei uhkaisi kuningasta.
unfit-cannot-move = Ruudun { $square } { PIECE($piece, case: "adessive") } ei ole nyt yhtään laillista siirtoa.
unfit-other-mover = Myös ruudun { $square } { PIECE($piece) } pääsisi sinne, mutta se siirto kirjoitetaan { $move_text }.
unfit-landing = Sotilas tulee ruutuun { $square }, mutta se ruutu on tyhjä. Ohestalyönnissä lyödään sotilas, joka juuri ylitti sen.
unfit-taker = Ruudun { $square } { PIECE($piece) } on se, joka lyö, joten se pysyy laudalla.
unfit-stays = Se siirto ei koske ruudun { $square } { PIECE($piece, case: "illative") }. Katso nuolesta, minne siirto menee.
unfit-not-attacked = Mikään ei uhkaa ruudun { $square } { PIECE($piece, case: "partitive") }.
unfit-guarded = Ruudun { $square } { PIECE($piece) } on uhattuna, mutta { $pieces } { $count ->
        [one] suojaa
       *[other] suojaavat
    } sitä.
unfit-shielded = { CAP(PIECE($piece)) } ei yllä ruudusta { $from } ruutuun { $target }: ruudun { $square } { PIECE($culprit) } on tiellä.
unfit-no-attack = { CAP(PIECE($piece)) } ei yllä ruudusta { $from } ruutuun { $target }.

place-at-home = Aseta { SIDE($piece, case: "genitive") } { PIECE($piece) } alkuruutuunsa.
place-on = Aseta { SIDE($piece, case: "genitive") } { PIECE($piece) } ruutuun { $square }.
place-achieving = Aseta { SIDE($piece, case: "genitive") } { PIECE($piece) } niin, että se { $effect ->
        [checkmate] tekee matin
        [stalemate] tekee patin
        [fork] tekee haarukan
        [pin] tekee kiinnityksen
        [skewer] tekee varrastuksen
       *[check] shakkaa
    }.
place-tally = Asetettu: { $placed }/{ $total }.
place-occupied = Ruudussa { $square } on jo { SIDE($piece, case: "genitive") } { PIECE($piece) }.
place-not-home = { CAP(SIDE($piece, case: "genitive")) } { PIECE($piece) } ei aloita ruudusta { $square }.
place-home = { ROLE($piece) ->
        [pawn] { CAP(SIDE($piece, case: "genitive")) } sotilaat täyttävät rivin { $rank }.
        [knight] { CAP(SIDE($piece, case: "genitive")) } ratsut aloittavat kulmien vierestä riviltä { $rank }.
        [bishop] { CAP(SIDE($piece, case: "genitive")) } lähetit aloittavat kuninkaan ja kuningattaren vierestä riviltä { $rank }.
        [rook] { CAP(SIDE($piece, case: "genitive")) } tornit aloittavat rivin { $rank } kulmista.
        [queen] { CAP(SIDE($piece, case: "genitive")) } kuningatar aloittaa rivin { $rank } keskeltä, omalta väriltään.
       *[king] { CAP(SIDE($piece, case: "genitive")) } kuningas aloittaa e-linjalta riviltä { $rank }.
    }
place-impossible = Jos { PIECE($piece) } olisi ruudussa { $square }, asema ei voisi syntyä missään pelissä.

goal-write = Kirjoita { SIDE($side, case: "genitive") } siirto lyhyessä muodossa. Muista kaikki tarvittavat merkit.
idea-write = Ensin nappulan iso kirjain (sotilaalla ei ole), sitten x, jos se lyö, ja lopuksi ruutu, johon se tulee.
write-right = Se kirjoitetaan { $move_text }.
write-accepted = Säännöt hyväksyvät tuon, mutta yleensä siirto kirjoitetaan toisin. Kokeile tavallista muotoa.
write-unreadable = En ymmärrä tuota siirroksi. Kirjoita nappulan kirjain ja ruutu, johon se tulee, esimerkiksi { MOVE("Qh5") }.
write-other-alphabet = Tuo nappulakirjain on toisesta kielestä. Täällä kuningas on { LETTER("king") }, kuningatar { LETTER("queen") }, torni { LETTER("rook") }, lähetti { LETTER("bishop") } ja ratsu { LETTER("knight") }.
write-castling = Linnoituksella on omat merkkinsä. Tämä oli { $wing ->
        [short] lyhyt linnoitus, ja se merkitään kahdella O-kirjaimella: O-O
       *[long] pitkä linnoitus, ja se merkitään kolmella O-kirjaimella: O-O-O
    }.
write-not-castling = O-kirjaimet tarkoittavat linnoitusta, eikä tämä siirto ollut linnoitus.
write-pawn-no-letter = Siirron teki sotilas, eikä sotilaalla ole kirjainta.
write-letter = Siirron teki { PIECE($piece) }, joten aloita sen kirjaimella { LETTER($piece) }.
write-capital = Nappulan kirjain kirjoitetaan isolla: { LETTER($piece) }. Pienet kirjaimet ovat linjojen nimiä.
write-square = { CAP(PIECE($piece)) } ei tullut ruutuun { $square }. Katso uudestaan, missä se nyt on.
write-capture = Siirto oli lyönti. Kirjoita x ennen ruutua, johon nappula tuli.
write-no-capture = Mitään ei lyöty, joten jätä x pois.
write-no-origin = Vain yksi tällainen nappula pääsi sinne, joten lyhyessä muodossa ei kerrota, mistä se lähti.
write-wrong-origin = { CAP(PIECE($piece)) } ei lähtenyt sieltä. Se lähti ruudusta { $square }.
write-pawn-file = Kun sotilas lyö, aloita pelkällä sen lähtölinjan kirjaimella.
write-which-piece = Toinenkin { PIECE($piece) } olisi päässyt ruutuun { $to }. Kerro nappulan kirjaimen jälkeen, kumpi siirtyi.
write-origin-file = Nappulat olivat eri linjoilla, joten lisää vain sen linjan kirjain, jolta tämä lähti.
write-origin-rank = Nappulat olivat samalla linjalla, joten lisää vain sen rivin numero, jolta tämä lähti.
write-origin-both = Pelkkä linja tai rivi ei erota näitä nappuloita, joten lisää koko lähtöruutu.
write-promotion = Sotilaasta tuli { PIECE($piece) }. Lisää sen kirjain ruudun perään.
write-no-promotion = Mitään ei korotettu, joten ruudun perään ei tule kirjainta.
write-not-en-passant = Tämä ei ollut ohestalyönti, joten jätä merkintä e.p. pois.
write-sign = { $sign ->
        [mate] Siirto tekee matin, joten loppuun tulee #.
        [check] Siirto shakkaa mutta ei tee mattia, joten loppuun tulee +.
       *[none] Siirto ei shakkaa, joten loppuun ei tule merkkiä + eikä #.
    }

state-question = Mikä tilanne laudalla on?
state-check = Shakki
state-checkmate = Matti
state-stalemate = Patti
state-draw = Tasapeli ilman vaatimista
state-claim = Tasapeliä saa vaatia
state-no-check = Ei shakkia
state-none = Ei mikään näistä: peli jatkuu
state-more-than-check = Shakki se kyllä on, mutta siinä ei ole kaikki. Katso uudestaan.
state-name-the-draw = Tasapeli se kyllä on. Mikä vastaus on tällaisen tasapelin nimi?
state-not-automatic = Peli kuitenkin jatkuu, jos kumpikaan ei vaadi tasapeliä.
state-no-draw = Tämä ei ole tasapeli: laillisia siirtoja on, ja matti voi vielä joskus syntyä.
idea-status-check = Etsi sen pelaajan kuningas, jonka vuoro on. Uhkaako jokin vastustajan nappula sitä?
idea-status = Kysy kaksi asiaa: onko kuningas uhattuna, ja onko yhtään laillista siirtoa?
idea-status-repetition = Laske, montako kertaa juuri tämä asema on ollut laudalla. Kolmannella kerralla saa vaatia tasapeliä, ja viides päättää pelin.
idea-status-fifty-moves = Laske siirrot viimeisen lyönnin tai sotilaan siirron jälkeen. Kun kumpikin on tehnyt 50 siirtoa, saa vaatia tasapeliä, ja 75 päättää pelin.
idea-status-dead = Katso, mitä laudalla on jäljellä. Voisiko kumpikaan enää tehdä mattia, vaikka vastustaja auttaisi?

slip-question = Mikä on ensimmäinen siirto, jota ei voi pelata niin kuin se on kirjoitettu?
slip-entry = { $black ->
        [yes] Mustan { $number }. siirto: { $move_text }
       *[no] Valkean { $number }. siirto: { $move_text }
    }
slip-fine = Tuon siirron voi pelata.
slip-earlier = Pöytäkirjassa on virhe jo ennen tuota siirtoa.
idea-slip = Pelaa siirrot mielessäsi yksi kerrallaan. Pääseekö nappula todella siihen ruutuun?

legal-question = Onko tämä siirto sallittu: { $words }?
legal-yes = Kyllä on
legal-no = Ei ole
legal-why = Miksi tämä ei ole sallittu: { $words }?
legal-castling = Kuningas ja torni eivät ole liikkuneet, tie on vapaa, eikä mikään uhkaa kuningasta tai sen reittiä.
legal-castling-rook-attacked = Ruutu { $square } on uhattuna, mutta kuningas ei käy siinä ruudussa.
legal-castling-earlier-check = Aiempi shakki ei haittaa, kunhan kuningas ei ole liikkunut.
legal-en-passant = Ruudun { $square } sotilas eteni juuri kaksi ruutua, joten sen saa lyödä ohesta.
legal-ends-check = Siirto torjuu shakin, joten se on sallittu.
legal-along-pin = { CAP(PIECE($piece)) } pysyy välissä, joten sen kuningas ei paljastu.
legal-loose-pin = { CAP(PIECE($piece)) } on kiinnitetty { PIECE($far, case: "illative") } eikä kuninkaaseen. Sen siirtäminen voi käydä kalliiksi, mutta on sallittua.
legal-promotion = Viimeiselle riville päässeen sotilaan saa korottaa samanväriseksi kuningattareksi, torniksi, lähetiksi tai ratsuksi.
legal-double-step = Sotilas on alkuruudussaan ja molemmat ruudut sen edessä ovat tyhjiä, joten se saa edetä kaksi ruutua.
legal-pawn-capture = Sotilas lyö yhden ruudun päähän etuviistoon, juuri näin.
legal-plain = { CAP(PIECE($piece)) } liikkuu juuri niin, eikä mikään estä sitä menemästä ruutuun { $to }.
idea-legal = Liikkuuko nappula niin? Onko tie vapaa? Rikkoisiko siirto jotakin muuta sääntöä?
idea-legal-castling = Onko kuningas tai torni liikkunut? Onko tie vapaa? Uhkaako jokin kuningasta tai sen reittiä?
idea-legal-en-passant = Katso ruudun { $square } nappulaa. Onko se sotilas, joka eteni kaksi ruutua juuri edellisellä siirrolla? Olisiko kuningas sen jälkeen turvassa?
idea-legal-promotion = Pääseekö sotilas sinne? Onko se viimeinen rivi? Tuleeko sotilaasta kuningatar, torni, lähetti tai ratsu?
idea-legal-check = Katso sen pelaajan kuningasta, jonka vuoro on. Uhkaisiko jokin vastustajan nappula sitä tämän siirron jälkeen?
untrue-king-moved = Kuningas ei ole liikkunut tässä pelissä. Syy on jokin muu.
untrue-rook-moved = Ruudun { $corner } torni ei ole liikkunut. Syy on jokin muu.
untrue-check = Kuningas ei ole nyt shakissa. Syy on jokin muu.
untrue-attacked = Mikään ei uhkaa ruutua { $square }. Syy on jokin muu.
untrue-blocked = Välissä ei ole mitään. Syy on jokin muu.
untrue-expired = Ruudun { $square } sotilas siirtyi juuri äsken, joten ei ole liian myöhäistä. Syy on jokin muu.
untrue-single-step = Ruudun { $square } sotilas eteni kyllä kaksi ruutua. Syy on jokin muu.
untrue-shape = { CAP(PIECE($piece)) } liikkuu kyllä niin. Syy on jokin muu.
untrue-own-piece = Ruudussa { $square } ei ole omaa nappulaa. Syy on jokin muu.
untrue-turn = Nyt on { SIDE($side, case: "genitive") } vuoro, ja nappula on { SIDE($side, case: "genitive") }. Syy on jokin muu.

proof-solved-at-start = Tavoite täyttyy jo ennen oppilaan siirtoa. Muuta lautaa tai tavoitetta.
proof-too-deep = Tämä tehtävä vaatii enemmän laskemista kuin ohjelma sallii. Vähennä nappuloita tai pienennä arvoa `moves`.
proof-no-moves = { CAP(SIDE($side)) } on vuorossa, eikä sillä ole laillista siirtoa. Tarkista `turn` ja lauta.
proof-no-solution = { CAP(SIDE($side)) } on vuorossa eikä pääse tavoitteeseen { $moves ->
        [one] yhdellä siirrolla
       *[other] { $moves } siirrolla
    }. Tarkista `turn`, lauta ja `moves`.
proof-no-lone-king = Mattiin asti pelattaessa vuorossa olevalla pitää olla kuninkaan lisäksi kuningatar, torni tai kaksi tornia, ja vastustajalla pelkkä kuningas.
proof-no-pawn-win = Vuorossa olevalla pitää olla kuningas ja sotilas pelkkää kuningasta vastaan, ja aseman pitää olla voitettavissa. Tarkista `turn` ja lauta.
proof-no-pawn-hold = Vuorossa olevalla pitää olla pelkkä kuningas kuningasta ja sotilasta vastaan, ja tasapelin pitää olla pidettävissä. Tarkista `turn` ja lauta.
proof-try = Oppilas ei voi kokeilla tätä siirtoa. Anna kielletty siirto nappulalle, joka on laudalla.
proof-no-squares = Mikään ruutu ei sovi kysymykseen `pick`. Muuta lautaa tai kysymystä.
proof-no-place = Nappula ei täytä tavoitetta `target` missään ruudussa. Muuta lautaa tai nappulaa.
proof-status = Asema on `{ $status }`, mutta sellaista vaihtoehtoa ei ole. Lisää oikea vaihtoehto luetteloon `options`.
proof-no-slip = Kaikki pöytäkirjan `sheet` siirrot voi pelata. Lisää siirto, jota ei voi.
proof-no-right-option = Mikään vaihtoehto ei ole oikea. Lisää yhteen `right = true`.
