lesson-which-piece = Kumpi nappula liikkui?
    .recap = Kun kaksi samanlaista nappulaa pääsee samaan ruutuun, lisää lähtölinja: { MOVE("Nbd2") }. Jos linja on sama, lisää rivi: { MOVE("N6c5") }. Jos kumpikaan ei riitä, lisää molemmat. Pitkässä muodossa on aina koko lähtöruutu.

which-piece_by-file = Kumpikin valkea ratsu olisi päässyt ruutuun d2, joten kirjain ja ruutu eivät riitä. Lisää linja, jolta ratsu tuli. Tämä lähti b-linjalta: { MOVE("Nbd2") }.

which-piece_other-knight = Ratsut ovat taas entisillä paikoillaan. Lue tarkasti, kumpi nyt liikkuu.
    .hint = Kirjaimen { LETTER("knight") } perässä oleva pieni kirjain on ratsun lähtölinja.

which-piece_two-rooks = Tornisi ovat samalla rivillä, ja kumpikin pääsee sen keskelle. Kirjoita siirto niin, ettei kenenkään tarvitse arvata.
    .hint = Kirjain, lähtölinja, tuloruutu.

which-piece_with-capture = Kumpikin musta torni voi lyödä valkean tornin. Lisäkirjain tulee ennen merkkiä x.
    .hint = Kirjain, lähtölinja, x, tuloruutu.

which-piece_by-rank = Molemmat ratsut olivat e-linjalla, joten linja ei erottaisi niitä. Käytä silloin riviä. Kuudennen rivin ratsu liikkui: { MOVE("N6c5") }.

which-piece_lower-knight = Nyt toinen ratsu menee samaan ruutuun.
    .hint = Ne ovat samalla linjalla, joten tarvitset numeron.

which-piece_read-rank = Kaksi tornia on d-linjalla. Siirrä sitä, jota merkintä tarkoittaa.
    .hint = Kirjaimen { LETTER("rook") } perässä oleva numero on tornin lähtörivi.

which-piece_file-first = Korotuksen jälkeen valkealla on kaksi lähettiä tummissa ruuduissa. Ne ovat eri linjoilla ja eri riveillä. Kun kumpi tahansa kävisi, käytä linjaa.
    .hint = Lisää yksi pieni kirjain mutta ei numeroa.
    .done = Voit nähdä tämän siirron myös muodossa { MOVE("Bh8c3") } tai { MOVE("B(h8)c3") }.

which-piece_both = Mustalla on kolme kuningatarta, ja kaikki pääsevät ruutuun e1. Liikkuva kuningatar on samalla linjalla yhden ja samalla rivillä toisen kanssa.
    .hint = Linja ei riitä, eikä rivikään. Kirjoita molemmat.
    .done = Tämä on hyvin harvinaista. Siihen tarvitaan kolme samanlaista nappulaa.

which-piece_long-form = Pitkässä muodossa on aina myös lähtöruutu, esimerkiksi { MOVE("Ng1f3") }. Säännöt sallivat sen. Mikä nappula liikkuu siirrossa { MOVE("Nf6d7") }?
    .hint = Ensimmäisestä ruudusta se lähtee ja toiseen se tulee.
    .done = Lyhyessä muodossa tämä siirto on { MOVE("Nfd7") }.

which-piece_pinned = Kumpikin musta ratsu on hypyn päässä ruudusta e7. Lisää linja kuitenkin vain, jos molemmat siirrot ovat laillisia. Ovatko?
    .hint = Katso, mitä ruudun b5 lähetti tekee.
    .done = Ruudun c6 ratsu on kiinnitetty kuninkaaseen, joten vain toinen ratsu pääsee ruutuun e7.
