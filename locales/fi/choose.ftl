command-choose = valitse listasta
    .words = valitse
