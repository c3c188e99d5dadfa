lesson-underpromotion = Subpromocio
    .recap = Promocio al turo, kuriero aŭ ĉevalo estas subpromocio. Ĉevalo atakas kvadratojn, kiujn damo ne atakas, kaj turo povas eviti paton. Rigardu, antaŭ ol elekti, sed plej ofte la damo estas la plej bona.

underpromotion_show-knight = Elekti turon, kurieron aŭ ĉevalon anstataŭ damo nomiĝas subpromocio. Kial preni malpli? Ĉi tiu nova ĉevalo atakas kaj la reĝon, kaj la damon. Damo sur f8 atakus neniun el ili.

underpromotion_knight-check = Nur unu el la kvar pecoj ŝakus de c8. Eltrovu, kiu.
    .hint = La nigra reĝo ne estas sur la sama horizontalo, vertikalo aŭ diagonalo kiel c8.
    .done = La ĉevalsalto estas la sola movo, kiun damo ne povas imiti.

underpromotion_knight-mate = La blankaj pecoj dense ĉirkaŭas sian propran reĝon. Nova damo ne finus la ludon, sed alia peco jes.
    .hint = Kiu peco sur f1 atakus h2?
    .done = La ĉevalo ŝakas la reĝon kaj gardas g3, ĝian solan liberan kvadraton.

underpromotion_win-the-queen = Kun nova damo la ludo estus egala. Estas io pli bona: promociu kun ŝako, kaj poste kaptu la nigran damon.
    .hint = Trovu pecon, kiu de e8 atakas kaj g7, kaj c7.
    .done = Nigro devis respondi al la ŝako, do mankis tempo por savi la damon.

underpromotion_greedy-queen = Blanko senpense promocias al damo. Rigardu, kio restas por Nigro.
    .hint = Ĉu la reĝo estas atakata? Ĉu la reĝo aŭ la peono povas moviĝi?
    .done = La damo forprenis la lastan kvadraton, a6, sed ne ŝakis. Certa venko fariĝis egalvenko.

underpromotion_leave-a-square = La peono denove staras sur c7, do vi povas reelekti. Ĉi-foje lasu al la nigra reĝo liberan kvadraton.
    .hint = Vi bezonas pecon, kiu de c8 ne atakas a6.
    .done = Nigro ankoraŭ povas movi. Plej bona estas turo: la reĝo devos iri al a6, kaj tiam la turo matos sur a8.

underpromotion_rook-then-mate = Al la blanka reĝo restas nur unu kvadrato. Promociu sen forpreni ĝin, kaj matu per via sekva movo.
    .hint = De b1 damo aŭ kuriero atakus h7. Kiu peco ne atakus ĝin, kaj povus poste ŝaki laŭ vertikalo?
    .done = Damo farus paton. La turo lasis al Blanko unu movon, kaj poste matis.

underpromotion_in-the-opening = Subpromocio povas okazi jam en la sepa movo. Se vi kaptos sur g1 kaj prenos damon, Blanko interŝanĝos la malnovajn damojn kaj poste kaptos la novan. Anstataŭe promociu kun ŝako.
    .hint = La blanka reĝo sur e2 estas unu ĉevalsalton for de g1.
    .done = Nigro havas tri ĉevalojn! Oni rajtas elekti ankaŭ pecon, kiun oni ne perdis.

underpromotion_queen-after-all = Subpromocio estas malofta, do ne elektu malgrandan pecon nur por fanfaroni. Eltrovu, kiu peco finas ĉi tiun ludon.
    .hint = La nova peco devas ataki h7 kaj ankaŭ gardi h8.
    .done = Nur damo ŝakas diagonale kaj samtempe gardas la horizontalon. Plej ofte damo estas la ĝusta elekto.
