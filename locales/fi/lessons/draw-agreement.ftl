lesson-draw-agreement = Sovittu tasapeli
    .recap = Tee siirtosi, ehdota tasapeliä ja paina sitten kelloa. Ehdotusta ei voi perua. Vastustaja hyväksyy sen tai hylkää sen sanomalla ei tai tarttumalla nappulaan. Katso lautaa ennen kuin vastaat.

draw-agreement_agree = Jos kumpikaan ei usko voittavansa, pelaajat voivat sopia tasapelin. Toinen sanoo ”ehdotan tasapeliä”, ja toinen hyväksyy. Peli päättyy heti.

draw-agreement_too-soon = Valkea tekee pelin ensimmäisen siirron ja ehdottaa sinulle tasapeliä. Voiko peli päättyä tasan heti?
    .hint = Onko kumpikin teistä jo päässyt pelaamaan?
    .done = Joissakin turnauksissa ollaan tiukempia: tasapeliä ei saa ehdottaa pelin alussa tai lainkaan.
    .option-yes = Voi, jos hyväksyn
    .option-move = Ei, minun pitää ensin siirtää
    .option-forty = Ei, ensin pelataan 40 siirtoa
    .why-yes = Kummankin pitää olla tehnyt ainakin yksi siirto, etkä ole vielä siirtänyt.
    .why-forty = Yksi siirto kummaltakin riittää, ellei turnauksella ole omaa sääntöä.

draw-agreement_how = Ehdotukselle on oikea hetki. Tee siirtosi, sano ”ehdotan tasapeliä” ja paina sitten kelloa, jolloin vastustajan aika alkaa kulua. Hän saa miettiä asiaa.

draw-agreement_when = On sinun vuorosi, ja tasapeli kelpaisi sinulle. Milloin ehdotat sitä?
    .hint = Vastustajan pitää ensin nähdä siirtosi, eikä häntä saa häiritä, kun hän miettii.
    .option-after = Siirron jälkeen, ennen kuin painan kelloa
    .option-before = Nyt, ennen siirtoani
    .option-thinking = Myöhemmin, kun musta miettii
    .why-before = Ehdotus olisi voimassa, mutta musta saa odottaa siirtoasi ennen kuin vastaa. Siirrä ensin.
    .why-thinking = Se häiritsee vastustajaa. Ehdota silloin, kun oma kellosi vielä käy.

draw-agreement_decline = Valkea siirtää tornia ja ehdottaa tasapeliä. Sinun ei tarvitse suostua: jos siirrät, vastaus on ei. Katso lautaa ennen kuin vastaat.
    .hint = Mitä valkea torni vartioi ennen siirtoaan?
    .done = Paljon parempi kuin tasapeli! Mieti aina, miksi ehdotus tuli.

draw-agreement_no-taking-back = Siirsit kuningatarta ja ehdotit tasapeliä. Mustan miettiessä huomaat, että uhkaat tehdä matin. Saatko perua ehdotuksen?
    .hint = Ehdotus on lupaus.
    .done = Ehdotukseen ei voi liittää ehtojakaan.
    .option-yes = Saan, kunnes musta vastaa
    .option-quick = Saan, jos olen nopea
    .option-no = En, musta voi yhä hyväksyä sen
    .why-yes = Ehdotus on voimassa, kunnes vastustaja hyväksyy tai hylkää sen.
    .why-quick = Sanottua ei saa sanomattomaksi. Vain musta voi hylätä ehdotuksen.

draw-agreement_level-points = Musta ehdottaa tasapeliä, koska teillä on laudalla yhtä monta pistettä. Hylkää ehdotus siirrolla, joka voittaa jotakin.
    .hint = Yhden hypyn jälkeen ratsu yltää sekä mustan kuninkaaseen että torniin.
    .done = Vaikka pisteet ovat tasan, toisella voi olla parempi asema.

draw-agreement_touched = Valkea ehdottaa tasapeliä. Tartut torniisi siirtääksesi sitä, mutta muutat mielesi ja sanot ”hyväksyn”. Tuliko tasapeli?
    .hint = Ehdotuksen voi hylätä kahdella tavalla, ja vain toiseen tarvitaan sanoja.
    .done = Voit ehdottaa tasapeliä itse siirtosi jälkeen. Silloin valkea päättää.
    .option-no = Ei, ehdotus ei ole enää voimassa
    .option-yes = Tuli, siirtoni on vielä kesken
    .why-yes = Kun kosket nappulaan siirtääksesi sitä, hylkäät ehdotuksen aivan kuin sanoisit ei.

draw-agreement_refused = Musta hylkäsi ehdotuksesi ja toivoo pääsevänsä korottamaan. Tunnet tasapelin, johon ei tarvita kenenkään suostumusta.
    .hint = Mustan kuningas on oman sotilaansa tiellä. Pidä se kulmassa.
    .done = Patti päättää pelin heti, halusi musta sitä tai ei.

draw-agreement_need-not-ask = Olet pahasti tappiolla, eikä valkea ikinä suostuisi tasapeliin. Nyt valkean kuningatar tulee lähemmäs. Mikä on tilanne?
    .hint = Katso sekä kuningastasi että sotilastasi. Onko yhtään laillista siirtoa?
    .done = Mitään ei tarvitse ehdottaa. Peli päättyi jo tasan.
