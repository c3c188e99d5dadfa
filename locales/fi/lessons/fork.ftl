lesson-fork = Haarukka
    .recap = Haarukassa yksi nappula uhkaa kahta tai useampaa yhtä aikaa. Mikä tahansa nappula voi tehdä haarukan, ja kohteiksi käyvät mitkä tahansa kaksi nappulaa. Katso ensin, voiko vastustaja lyödä nappulasi tai voiko kohde paeta shakkaamalla.

fork_show-fork = Kun yksi nappula uhkaa kahta tai useampaa yhtä aikaa, se on haarukka. Ruudun c7 ratsu uhkaa sekä kuningasta että tornia, eikä musta voi pelastaa molempia yhdellä siirrolla.

fork_show-gain = Shakki pitää torjua ensin, joten kuningas väistää ja ratsu lyö tornin. Shakkaavasta haarukasta on erityisen vaikea selvitä.

fork_knight = Ratsu on kuuluisa haarukoistaan, koska sen uhan väliin ei pääse. Ota kuningas ja kuningatar haarukkaan ja korjaa sitten saalis.
    .hint = Etsi shakki ruudusta, josta on ratsun hyppy myös ruutuun c6.
    .done = Kuninkaan oli väistettävä, eikä kuningatarta ehditty pelastaa.

fork_pawn = Haarukassa ei tarvitse olla kuningasta: mitkä tahansa kaksi nappulaa käyvät. Sotilaskin voi uhata kahta yhtä aikaa.
    .hint = Sotilas uhkaa kahta ruutua. Etsi samalta riviltä kaksi valkeaa nappulaa, joiden välissä on yksi ruutu.
    .done = Vaikka valkea löisi sotilaan, saat sotilaan hinnalla upseerin.

fork_bishop = Lähetti uhkaa diagonaalia pitkin molempiin suuntiin. Etsi kaksi mustaa nappulaa samalta diagonaalilta.
    .hint = Seuraa diagonaalia mustan kuninkaasta laudan toiseen reunaan.
    .done = Ruudusta d5 lähetti shakkaa yhteen suuntaan ja uhkaa tornia toiseen.

fork_rook = Suojaamattomat nappulat ovat parhaita kohteita. Valkea on jättänyt kaksi sellaista kauas toisistaan.
    .hint = Ratsu ja lähetti ovat samalla rivillä.
    .done = Valkea voi pelastaa vain toisen, eikä kumpikaan pääse suojaamaan toista.

fork_queen = Musta nappasi juuri sotilaan, ja ruudun e4 ratsu on suojaamaton. Kuningattaresi uhkaa kahdeksaan suuntaan, joten se on haarukoiden mestari.
    .hint = Etsi kuningattaren shakki, joka tähtää samalla riviä 4 pitkin.
    .done = Mustan pitää torjua shakki, ja sitten kuningattaresi lyö ratsun.

fork_king = Kuningaskin voi tehdä haarukan. Kun nappuloita on enää vähän, se voi astua esiin taistelemaan.
    .hint = Etsi turvallinen ruutu, joka on molempien valkeiden upseerien vieressä.
    .done = Valkea ei voi pelastaa molempia. Kuningas on vahva nappula, kun matin vaara on ohi.

fork_show-taken = Kaikki haarukat eivät toimi. Nyt lähetti vartioi ruutua c7 ja lyö ratsun saman tien. Kysy aina, onko nappulasi turvassa uudessa ruudussaan.

fork_show-escape = Haarukka epäonnistuu myös, jos toinen kohde pakenee shakkaamalla. Sotilas uhkaa tornia ja ratsua, mutta torni shakkaa. Valkean pitää vastata, ja ratsukin pääsee karkuun.

fork_which-fork = Ratsusi voi ottaa kuninkaan ja tornin haarukkaan kahdella tavalla. Vain toinen toimii.
    .hint = Katso molemmat ratsun shakit. Voiko valkea lyödä ratsun jommankumman jälkeen?
    .done = Ruudusta e2 mikään ei voi lyödä ratsua. Ruudusta f3 sen olisi lyönyt ruudun g2 sotilas.

fork_by-castling = Erikoissiirtokin voi uhata kahta nappulaa yhtä aikaa. Kuninkaasi ja tornisi eivät ole liikkuneet. Voita musta torni.
    .hint = Mikä siirto vie tornisi d-linjalle ja kuninkaasi ruudun b2 viereen?
    .done = Linnoituksen jälkeen tornisi shakkasi ja kuninkaasi uhkasi ruutua b2. Musta ei voinut torjua molempia.
