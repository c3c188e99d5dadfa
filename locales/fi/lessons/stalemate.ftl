lesson-stalemate = Patti
    .recap = Jos vuorossa olevalla pelaajalla ei ole laillista siirtoa eikä hän ole shakissa, on patti. Peli päättyy tasan: kukaan ei voita. Kun johdat reilusti, shakkaa tai jätä vastustajalle siirto.

stalemate_no-move = On mustan vuoro. Kuningas ei ole shakissa, mutta kaikki ruudut sen ympärillä ovat uhattuina, eikä mustalla ole muuta siirrettävää. Tämä on patti. Tulee tasapeli: kukaan ei voita.

stalemate_cornered = Valkean kuningas on yksin kulmassa. Kysy kaksi asiaa: onko se shakissa, ja onko valkealla laillista siirtoa?
    .hint = Katso ensin kuninkaan omaa ruutua ja sitten kolmea sen viereistä.
    .done = Ei shakkia eikä laillista siirtoa. Mustan ylimääräisestä tornista ei ole mitään hyötyä.

stalemate_one-difference = Kuninkaasi on reunassa eikä pääse minnekään. Kysy taas samat kaksi asiaa.
    .hint = Onko kuninkaan oma ruutu uhattuna?
    .done = Kun laillista siirtoa ei ole, shakki ratkaisee kaiken: matti on tappio, patti on tasapeli.

stalemate_pawn-can-move = Kuninkaasi ei pääse liikkumaan. Päättyykö peli siihen?
    .hint = Patti koskee kaikkia nappuloitasi, ei vain kuningasta.
    .done = Ruudun b5 sotilas voi vielä liikkua, joten peli jatkuu. Sinun on tehtävä se siirto.

stalemate_anything-left = Valkean kuningas on saarrettu, ja useimmat sotilaat ovat jumissa. Katso, voiko mikään vielä liikkua.
    .hint = Vaikka sotilaan tie on tukossa, se voi ehkä lyödä.
    .done = Tuo ainoa lyönti on laillinen siirto, joten tämä ei ole patti.

stalemate_all-stuck = Tällä kertaa valkealla on kuningas ja kolme sotilasta. Katso niitä jokaista.
    .hint = Voiko jokin sotilas edetä tai lyödä? Pääseekö kuningas minnekään? Onko se uhattuna?
    .done = Pattiin voi joutua monenkin nappulan kanssa, jos millään niistä ei ole laillista siirtoa.

stalemate_save-the-game = Sinulla on enää kuningas, ja valkean sotilas näyttää vaaralliselta. Valkean kuninkaalla on kuitenkin ahdasta. Sulje se kulmaan ja pelasta peli.
    .hint = Valkean kuningas on oman sotilaansa tiellä. Älä päästä sitä pois h-linjalta.
    .done = Kun et voi voittaa, tasapeli on hyvä tulos.

stalemate_thrown-away = Valkea johti kokonaisella kuningattarella ja siirsi sen juuri lähemmäs mustan kuningasta. Mikä on tulos?
    .hint = Onko musta shakissa? Onko mustalla laillista siirtoa?
    .done = Yksi huolimaton siirto hukkasi voiton. Kysy ennen siirtoa, mitä vastustaja voi pelata seuraavaksi.
    .option-white = Valkea voittaa: kuningas on jumissa
    .option-draw = Tulee tasapeli
    .option-skip = Musta jättää vuoron väliin
    .why-white = Voittoon tarvitaan matti. Mustan kuningas ei ole shakissa.
    .why-skip = Vuoroa ei saa jättää väliin. Kun vuorossa olevalla ei ole laillista siirtoa, peli on ohi.

stalemate_win-it = Johdat kuningattarella, mutta ole tarkkana. Moni siirto olisi virhe: musta ei olisi shakissa eikä voisi siirtää.
    .hint = Voittavan siirron pitää shakata.
    .done = Siirtosi shakkasi, joten voitit. Ilman shakkia olisi tullut vain tasapeli.

stalemate_greedy = Voisit lyödä valkean viimeisen sotilaan. Mieti ensin, mitä valkea voisi sen jälkeen siirtää. Tarjolla on paljon parempaa.
    .hint = Valkean kuningas ei pääse nytkään minnekään. Vain shakki puuttuu.
    .done = Sotilaan lyöminen olisi tehnyt patin. Matti on arvokkaampi kuin mikään lyönti.
