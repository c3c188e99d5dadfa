command-choose = pick from a list
    .words = choose
