lesson-threats = Huomaa uhkaus
    .recap = Kysy vastustajan jokaisen siirron jälkeen: mitä se uhkaa? Katso siirrettyä nappulaa ja reittejä, jotka se avasi. Sitten väistä, suojaa, siirrä väliin tai lyö.

threats_last-move = Mustan lähetti siirtyi juuri, ja nyt se voisi lyödä tornisi. Se on uhkaus. Pysähdy vastustajan jokaisen siirron jälkeen ja kysy: mitä se uhkaa?

threats_what-is-attacked = Valkean ratsu hyppäsi juuri. Mitä se uhkaa lyödä?
    .hint = Käy läpi kaikki L-hypyt ratsun uudesta ruudusta.
    .done = Huomasit uhkauksen. Se on jo puolet puolustuksesta.

threats_step-away = Musta siirsi vain pientä sotilasta. Etsi sen uhkaus ja vastaa siihen.
    .hint = Sotilas uhkaa kahta ruutua etuviistossa.
    .done = Lähettisi on turvassa. Pienikin siirto voi uhata jotakin.

threats_give-a-guard = Valkean torni löysi kohteen. Jätä nappulasi tällä kertaa paikalleen ja suojaa se.
    .hint = Mikä nappulasi voisi yhden siirron jälkeen lyödä takaisin ruutuun c5?
    .done = Jos torni nyt lyö lähettisi, sinä lyöt tornin.

threats_in-between = Valkean lähetti otti vain yhden askeleen. Uhkaus voi tulla kaukaakin.
    .hint = Seuraa lähetin diagonaalia kulmaan asti. Mitä voit siirtää väliin?
    .done = Torni ei päässyt pakoon, joten siirsit nappulan väliin.

threats_take-it = Mustan ratsu uhkaa torniasi. Ennen kuin pakenet, katso, mihin ratsu hyppäsi.
    .hint = Uhkaako jokin nappulasi ratsua?
    .done = Uhkaus on poissa, ja niin on ratsukin.

threats_from-behind = Valkean ratsu ei uhkaa yhtäkään nappulaasi. Silti sen siirrosta syntyi uhkaus. Etsi se ja vastaa siihen.
    .hint = Ratsu seisoi toisen nappulan tiellä.
    .done = Ratsu avasi lähetin diagonaalin. Katso myös ruutua, josta nappula lähti.

threats_real-game = Tässä on oikea peli kaikkine nappuloineen. Kysy sama kysymys: mitä mustan viimeisin siirto uhkaa?
    .hint = Katso sotilasta ruudussa a6.
    .done = Katso ensin ja siirrä vasta sitten. Tee niin joka vuorolla.
