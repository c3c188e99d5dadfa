lesson-pawn-square = Saako kuningas sotilaan kiinni?
    .recap = Piirrä sotilaasta viimeiselle riville neliö. Jos kuningas pääsee vuorollaan neliöön, se saa sotilaan kiinni. Jos sotilas ei ole vielä liikkunut, aloita neliö yhtä ruutua edempää.

pawn-square_the-square = Seuraa sotilaan diagonaalia viimeiselle riville ja piirrä sen ympärille neliö. Se on sotilaan neliö. Jos kuningas pääsee vuorollaan neliöön, se saa sotilaan kiinni. Tässä se on liian kaukana.

pawn-square_far-corner = Piirrä tämän sotilaan neliö mustan kuninkaan puolelle. Valitse neliön kaukaisin kulma, jossa sotilaan diagonaali kohtaa viimeisen rivin.
    .hint = Kulje ruudusta c5 viistoon ylös ja oikealle askel kerrallaan.
    .done = Neliö ulottuu ruudusta c5 ruutuun f8. Se pienenee sotilaan joka askeleella.

pawn-square_step-inside = On mustan vuoro. Saako kuningas tämän sotilaan kiinni?
    .hint = Sotilaan diagonaali päättyy ruutuun e8.
    .done = Kuningas astuu e-linjalle eli neliöön. Jos olisi valkean vuoro, kuningas myöhästyisi.
    .option-yes = Saa
    .option-no = Ei, se on liian kaukana
    .why-no = Se on nyt neliön ulkopuolella, mutta se saa siirtää ensin. Neliö ulottuu e-linjalle, yhden askeleen päähän.

pawn-square_catch-it = Astu neliöön ja pysy siinä, kunnes saat sotilaan kiinni.
    .done = Viistoon astuen pääsit yhtä aikaa eteen ja sivulle.

pawn-square_run = Nyt sotilas on sinun. Kuninkaasi on kaukana, joten aikaa ei ole hukattavaksi.
    .done = Mustan kuningas ei päässyt neliöön kertaakaan.

pawn-square_double-step = Valkean kuningas näyttää olevan tarpeeksi lähellä. Mutta sotilaasi ei ole vielä liikkunut.
    .done = Kahden ruudun siirto säästää vuoron. Aloita tällaisen sotilaan neliö yhtä ruutua edempää.

pawn-square_only-way = Mustan sotilas juoksee kohti riviä 1, joten piirrä neliö siihen suuntaan. Oikeita aloitussiirtoja on vain yksi.
    .done = Neliön avulla näet vastauksen heti, eikä siirtoja tarvitse laskea.
