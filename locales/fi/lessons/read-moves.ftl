lesson-read-moves = Siirtojen lukeminen
    .recap = Siirrossa on nappulan kirjain ja ruutu, johon se tulee: { MOVE("Nf3") }. Sotilaalla ei ole kirjainta: { MOVE("e4") }. Lyönnin merkki on x: { MOVE("Bxc6") }. Kun sotilas lyö, alkuun tulee sen lähtölinja: { MOVE("dxc6") }.

read-moves_letters = Siirrot kirjoitetaan lyhyellä koodilla, jonka nimi on algebrallinen merkintätapa. Jokaisella upseerilla on iso kirjain: kuningas on { LETTER("king") }, kuningatar { LETTER("queen") }, torni { LETTER("rook") }, lähetti { LETTER("bishop") } ja ratsu { LETTER("knight") }.

read-moves_letter-and-square = Siirrossa on nappulan kirjain ja sen ruudun koordinaatit, johon se tulee. Tämä ratsun siirto on { MOVE("Nc3") }. Suomessa kuningas on varannut K-kirjaimen, joten kuningatar saa D-kirjaimen sanasta daami.

read-moves_knight = Nyt on sinun vuorosi lukea. Merkintä ei kerro, mistä nappula lähtee, joten sinun pitää etsiä se.
    .hint = Kirjain { LETTER("knight") } tarkoittaa ratsua. Vain toinen ratsuistasi pääsee siihen ruutuun.

read-moves_from-black = Ruutujen nimet eivät muutu, kun pelaat mustilla. Sinun puoleltasi a-linja on oikealla.
    .hint = Kirjain { LETTER("bishop") } tarkoittaa lähettiä. Kummalla läheteistäsi on vapaa diagonaali?

read-moves_whose-letter = Neljä valkeaa nappulaa pääsee ruutuun e2, joten kirjain on tärkeä. Mikä niistä liikkuu siirrossa { MOVE("Ke2") }?
    .hint = Kuningas on { LETTER("king") } ja ratsu { LETTER("knight") }.
    .done = Kolme muuta siirtoa olisivat { MOVE("Qe2") }, { MOVE("Be2") } ja { MOVE("Ne2") }.

read-moves_pawns = Sotilaalla ei ole kirjainta. Kun näet pelkän ruudun, kuten { MOVE("d4") }, sinne siirtyy sotilas. Yhden ja kahden ruudun siirto kirjoitetaan samalla tavalla.

read-moves_no-letter = Mustan lähetti, ratsu ja sotilas pääsevät kaikki ruutuun d6. Mikä niistä liikkuu, kun paperissa lukee vain { MOVE("d6") }?
    .hint = Tässä siirrossa ei ole isoa kirjainta.

read-moves_capture = Merkki x luetaan ”lyö”. Sen jälkeen tulee ruutu, jossa lyönti tapahtuu. Lyötyä nappulaa ei mainita.
    .hint = Lue se näin: ”lähetti lyö c6”.

read-moves_pawn-capture = Kaksi sotilastasi voi lyödä lähetin. Siksi sotilaan lyönti alkaa sen lähtölinjalla, joka kirjoitetaan pienellä kirjaimella.
    .hint = Lue se näin: ”d-linjan sotilas lyö c6”.
    .done = Toinen lyönti olisi { MOVE("bxc6") }.

read-moves_small-letter = Sekä sotilas että lähetti voivat lyödä ruudun c3 ratsun. Kumpi liikkuu siirrossa { MOVE("bxc3") }?
    .hint = Iso kirjain on nappula. Pieni kirjain on linja.
    .done = Lähetin lyönti olisi { MOVE("Bxc3") }.

read-moves_read-a-fork = Lue nyt siirtämättä mitään. Mikä näistä siirroista ottaa valkean kuninkaan ja tornin haarukkaan?
    .hint = Etsi kukin ruutu laudalta ja kuvittele nappula siihen.
    .done = Pelasit juuri siirron mielessäsi. Näin pelaajat lukevat shakkikirjoja.
    .option-rook = Tornin siirto { MOVE("Rc8") }
    .option-b-three = Ratsun siirto { MOVE("Nb3") }
    .option-e-two = Ratsun siirto { MOVE("Ne2") }
    .option-f-three = Ratsun siirto { MOVE("Nf3") }
    .why-rook = Ruudusta c8 tornisi uhkaisi vain valkeaa tornia, ja sen voisi lyödä.
    .why-b-three = Ruudusta b3 ratsu uhkaa tornia mutta ei kuningasta.
    .why-f-three = Ruudusta f3 ratsu shakkaa mutta ei uhkaa tornia.
