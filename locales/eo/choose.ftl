command-choose = elekti el listo
    .words = elekti, elektu
