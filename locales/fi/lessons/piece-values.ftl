lesson-piece-values = Nappuloiden arvot
    .recap = Sotilas on 1 pisteen arvoinen, ratsu ja lähetti 3, torni 5 ja kuningatar 9. Kuningasta ei mitata pisteillä. Pisteet auttavat valitsemaan siirron, mutta voittajaa ne eivät ratkaise.

piece-values_values = Jotkin nappulat pystyvät enempään kuin toiset. Pelaajat laskevat näin: sotilas on 1 piste, ratsu 3, lähetti 3, torni 5 ja kuningatar 9.

piece-values_three-points = Kaksi nappulalajia on yhtä arvokkaita, vaikka ne liikkuvat aivan eri tavoin. Valitse kaikki 3 pisteen nappulat, valkeat ja mustat.
    .hint = Ne ovat sotilasta arvokkaampia mutta tornia halvempia.
    .done = Lähetti on nopeampi, mutta ratsu osaa hypätä ja pääsee kummallekin värille.

piece-values_pawn-chooses = Sotilaasi voi lyödä kumman tahansa kahdesta nappulasta. Lyö arvokkaampi.
    .hint = Ratsu on 3 pisteen arvoinen. Entä torni?
    .done = Torni on 5 pisteen arvoinen, kaksi pistettä ratsua arvokkaampi.

piece-values_knight-chooses = Ratsusi uhkaa kolmea valkeaa nappulaa. Valitse suurin saalis.
    .hint = Etsi kaikki kolme ennen kuin valitset. Mikä on arvokkain?
    .done = Kuningatar on 9 pisteen arvoinen. Se on enemmän kuin torni ja lähetti yhteensä.

piece-values_two-rooks = Valkealla on kuningatar ja mustalla kaksi tornia. Kumman nappulat ovat arvokkaammat?
    .hint = Torni on 5 pistettä ja kuningatar 9.
    .done = Ero on pieni: 10 pistettä vastaan 9.
    .option-white = Valkean
    .option-black = Mustan
    .option-same = Ne ovat yhtä arvokkaat
    .why-white = Kuningatar on vahvin nappula, mutta sen 9 pistettä on vähemmän kuin 5 ja 5.
    .why-same = Melkein, mutta ei aivan. Kuningatar on 9 pistettä ja kaksi tornia 10.

piece-values_count-up = Pelaajan kaikkia nappuloita yhdessä sanotaan materiaaliksi. Jätä kuninkaat pois ja laske pisteet yhteen. Kummalla on enemmän materiaalia?
    .hint = Laske sotilaasta 1, ratsusta tai lähetistä 3 ja tornista 5.
    .done = Valkean tornista ja kolmesta sotilaasta tulee 8 pistettä. Mustan lähetistä, ratsusta ja kolmesta sotilaasta tulee 9.
    .option-black = Mustalla, 1 pisteen verran
    .option-same = Kummallakin on yhtä paljon
    .option-white = Valkealla, 2 pisteen verran
    .why-same = Sotilaita on yhtä monta, mutta lähetti ja ratsu ovat yhteensä 6 pistettä ja torni vain 5.
    .why-white = Torni on 2 pistettä lähettiä arvokkaampi, mutta mustalla on myös ratsu.

piece-values_more-than-a-pawn = Vastustaja on jättänyt monta nappulaa kuningattaresi ulottuville. Valitse ne, joita kuningatar uhkaa ja jotka ovat sotilasta arvokkaampia.
    .hint = Katso kuningattaresta joka suuntaan ensimmäiseen nappulaan asti. Jätä sotilaat pois.
    .done = Ruudun h1 torni on 5 pisteen arvoinen, mutta se on sotilaan takana piilossa.

piece-values_the-king = Kuningas puuttui arvojen luettelosta. Monenko pisteen arvoinen se on?
    .hint = Voiko kuninkaan koskaan lyödä?
    .done = Pisteet ovat vain apukeino. Matti voittaa pelin, vaikka nappuloita olisi jäljellä kuinka vähän.
    .option-one = 1, koska se astuu ruudun kuten sotilas
    .option-ten = 10, vähän enemmän kuin kuningatar
    .option-none = Sitä ei mitata pisteillä: sitä ei lyödä
    .why-one = Ilman sotilasta voit jatkaa peliä, mutta ilman kuningasta et koskaan.
    .why-ten = Silloin kaksi tornia olisi siitä reilu hinta. Kuningasta ei kuitenkaan vaihdeta mihinkään.

piece-values_which-piece-takes = Moni nappulasi voi lyödä jotakin. Katso ne kaikki ennen kuin valitset.
    .hint = Katso, mitä tornisi, lähettisi ja ratsusi voivat lyödä.
    .done = Ensimmäisenä huomattu lyönti ei aina ole paras.

piece-values_guarded-prize = Tornisi voi lyödä ratsun tai lähetin, ja ne ovat yhtä arvokkaita. Vain toisen saa ilmaiseksi.
    .hint = Kummalla niistä on suojaaja?
    .done = Lähetti oli suojaamaton. Ratsun lyöminen olisi maksanut sinulle tornin.
