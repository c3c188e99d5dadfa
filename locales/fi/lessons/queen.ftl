lesson-queen = Kuningatar
    .recap = Kuningatar liikkuu kuin torni tai kuin lähetti: riviä, linjaa tai diagonaalia pitkin niin pitkälle kuin tie on vapaa. Se ei käänny kesken siirron eikä osaa hypätä.

queen_eight-ways = Kuningatar eli daami on torni ja lähetti yhdessä. Se kulkee riviä, linjaa tai diagonaalia pitkin niin pitkälle kuin tie on vapaa. Mikään muu nappula ei yllä näin moneen ruutuun.

queen_first-move = Torni tarvitsisi tämän tähden hakemiseen kaksi siirtoa. Kuningattarelle riittää yksi.
    .hint = Siirrä sitä kuin lähettiä.

queen_both-ways = Kuningatar saa valita joka siirrolla, kulkeeko se kuin torni vai kuin lähetti. Käytä molempia tapoja.
    .hint = Kuningatar yltää nyt vain yhteen tähteen. Aloita siitä.
    .done = Toisin kuin lähetti, kuningatar voi vaihtaa ruutunsa väriä.

queen_no-turning = Ruutu e6 on aivan kuningattaren lähellä. Yritä päästä sinne yhdellä siirrolla.
    .done = Matkalla pitäisi kääntyä. Edes kuningatar ei käänny kesken siirron.

queen_hemmed-in = Kuningatar on omien nappuloidensa keskellä. Se ei pääse niiden ruutuihin eikä niiden yli.
    .hint = Tutki rivi, linja ja molemmat diagonaalit yksi kerrallaan.
    .done = Tungoksessa kuningattarellakin on vain vähän siirtoja.

queen_long-way = Mustan kuningatar suunnittelee pitkää matkaa diagonaalia pitkin.
    .hint = Katso jokaista ruutua kuningattaren ja ruudun h4 välissä.
    .done = Yksi sotilas riittää pysäyttämään vahvimmankin nappulan.

queen_retreat = Mustan kuningatar on mennyt syvälle valkean puolelle. Nyt se haluaa kotiin.
    .hint = Ovatko ruudut samalla rivillä, linjalla tai diagonaalilla? Onko tie vapaa?
    .done = Kuningatar kulkee taaksepäin yhtä hyvin kuin eteenpäin.

queen_gap = Kuningattaren ja tähden välissä on sotilasmuuri. Etsi siitä aukko.
    .hint = Etsi reitti, joka kulkee tähdestä muurin läpi. Vie sitten kuningatar sille reitille.

queen_team = Kuningattaren, tornin ja lähetin pitää kunkin hakea yksi tähti. Jaa työt.
    .hint = Etsi tähti, jonka luo vain kuningatar pääsee yhdellä siirrolla.
    .done = Kuningatar olisi yltänyt mihin tahansa tähteen, mutta ruutuun h5 ei päässyt mikään muu.
