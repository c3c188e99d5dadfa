lesson-underpromotion = Alikorotus
    .recap = Korotus torniksi, lähetiksi tai ratsuksi on alikorotus. Ratsu uhkaa ruutuja, joihin kuningatar ei yllä, ja tornilla voi välttää patin. Katso ennen kuin valitset, mutta useimmiten kuningatar on paras.

underpromotion_show-knight = Jos valitset kuningattaren sijasta tornin, lähetin tai ratsun, teet alikorotuksen. Miksi tyytyä vähempään? Tämä uusi ratsu uhkaa sekä kuningasta että kuningatarta. Kuningatar ei uhkaisi ruudusta f8 kumpaakaan.

underpromotion_knight-check = Vain yksi neljästä nappulasta shakkaisi ruudusta c8. Selvitä, mikä.
    .hint = Mustan kuningas ei ole samalla rivillä, linjalla eikä diagonaalilla kuin c8.
    .done = Ratsun hyppy on ainoa siirto, jota kuningatar ei osaa matkia.

underpromotion_knight-mate = Valkean omat nappulat saartavat kuningasta. Uusi kuningatar ei päättäisi peliä, mutta jokin muu päättäisi.
    .hint = Mikä nappula uhkaisi ruudusta f1 ruutua h2?
    .done = Ratsu shakkaa ja vartioi kuninkaan ainoaa vapaata ruutua g3.

underpromotion_win-the-queen = Uusi kuningatar tasoittaisi pelin. Pystyt parempaan: korota niin, että shakkaat, ja lyö sitten mustan kuningatar.
    .hint = Etsi nappula, joka uhkaa ruudusta e8 sekä ruutua g7 että ruutua c7.
    .done = Mustan piti torjua shakki, joten se ei ehtinyt pelastaa kuningatarta.

underpromotion_greedy-queen = Valkea korottaa kuningattareksi sen kummemmin miettimättä. Katso, mitä mustalle jää.
    .hint = Onko kuningas uhattuna? Voiko kuningas tai sotilas liikkua?
    .done = Kuningatar vei viimeisen ruudun a6 mutta ei shakannut. Voitto vaihtui tasapeliksi.

underpromotion_leave-a-square = Sotilas on taas ruudussa c7, joten saat valita uudestaan. Jätä tällä kertaa mustan kuninkaalle ruutu, johon se pääsee.
    .hint = Tarvitset nappulan, joka ei uhkaa ruudusta c8 ruutua a6.
    .done = Musta voi yhä siirtää. Torni on paras valinta: kuninkaan on mentävä ruutuun a6, ja sitten torni tekee matin ruudusta a8.

underpromotion_rook-then-mate = Valkean kuninkaalla on enää yksi ruutu. Korota niin, ettet vie sitä, ja tee matti seuraavalla siirrollasi.
    .hint = Kuningatar tai lähetti uhkaisi ruudusta b1 ruutua h7. Mikä nappula ei uhkaisi mutta voisi sitten shakata linjaa pitkin?
    .done = Kuningatar olisi tehnyt patin. Torni jätti valkealle yhden siirron ja teki sitten matin.

underpromotion_in-the-opening = Alikorotus voi tulla jo seitsemännellä siirrolla. Jos lyöt ruutuun g1 ja otat kuningattaren, valkea ehtii vaihtaa vanhat kuningattaret ja lyödä sitten uuden. Korota siis niin, että shakkaat.
    .hint = Valkean kuningas ruudussa e2 on ratsun hypyn päässä ruudusta g1.
    .done = Mustalla on kolme ratsua! Uuden nappulan ei tarvitse olla aiemmin lyöty.

underpromotion_queen-after-all = Alikorotus on harvinainen, joten älä valitse pientä nappulaa vain näön vuoksi. Mieti, mikä nappula päättää tämän pelin.
    .hint = Uuden nappulan pitää uhata ruutua h7 ja vartioida myös ruutua h8.
    .done = Vain kuningatar sekä shakkaa viistoon että vartioi riviä. Useimmiten kuningatar on oikea valinta.
