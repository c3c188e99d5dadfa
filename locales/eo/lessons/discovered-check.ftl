lesson-discovered-check = Malkovrita ŝako
    .recap = Kiam unu peco foriras kaj malfermas ŝakon de kuriero, turo aŭ damo, tio estas malkovrita ŝako. La kontraŭulo devas respondi al ĝi, do la foririnta peco povas libere fari propran minacon.

discovered-check_show-discovered = La kuriero forlasas la vertikalon e, kaj subite ŝakas la turo, kiu staris malantaŭ ĝi. Tia ŝako nomiĝas malkovrita ŝako.

discovered-check_uncover = Unu via peco jam celas al la nigra reĝo, sed alia baras ĝian vojon.
    .hint = Sekvu la diagonalon de la kuriero, de b2 ĝis la angulo.
    .done = Moviĝis la ĉevalo, sed ŝakis la kuriero.

discovered-check_who-checks = Blanko nur puŝis peonon, kaj tamen vi estas en ŝako. Eltrovu, de kie ĝi venas.
    .hint = Kiun linion malfermis la peono, kiam ĝi forlasis d5?
    .done = La kuriero ŝakas, kvankam ĝi ne moviĝis.

discovered-check_take-the-mover = La blanka ĉevalo saltis al kvadrato, kiun atakas peono. Nigro volas kapti ĝin.
    .hint = Kion malkovris la ĉevalo?
    .done = Al la ŝako de la turo necesas respondi. Tial la foriranta peco povas iri preskaŭ ien ajn.

discovered-check_win-the-queen = Kiam via ĉevalo foriros, la damo malantaŭ ĝi ŝakos. Nigro estos okupita pri tiu ŝako, do bone elektu kvadraton por la ĉevalo.
    .hint = Sendu la ĉevalon tien, kie ĝi atakos la nigran damon. Ne gravas, se peono atakos ĝin tie.
    .done = Nigro ne povas samtempe haltigi la ŝakon kaj savi la damon de via ĉevalo.

discovered-check_by-the-king = Reĝo neniam povas mem ataki la alian reĝon. Tamen movo de reĝo povas doni ŝakon.
    .hint = Kio staras malantaŭ via reĝo?
    .done = Via reĝo paŝis flanken, kaj via turo ŝakis.

discovered-check_discovered-mate = Ĉiu movo de via turo malkovras la kurieron. Nur unu el ili matas, ĉar Blanko havas rimedon por bloki.
    .hint = La blanka turo volas atingi g2. Baru ĝian vojon.
    .done = Via turo ne lasas la blankan atingi g2. Se Blanko kaptus vian turon, la kuriero plu ŝakus.

discovered-check_discovered-attack = Eblas malkovri atakon kontraŭ iu ajn peco: tio estas malkovrita atako. Via kuriero staras inter la du damoj. Movu ĝin tiel, ke la nigra damo ne havu tempon fuĝi.
    .hint = Se la kuriero ŝakos, Nigro devos unue respondi al tio.
    .done = La kuriero ŝakas, kaj via damo nun atakas la nedefendatan damon sur d4.

discovered-check_in-passing = Via propra peono baras vian turon, kaj post paŝo antaŭen ĝi restus sur la sama vertikalo. Sed Nigro ĵus movis peonon de d7 al d5.
    .hint = Peono ŝanĝas vertikalon nur per kapto. Ĉu eblas kapti?
    .done = Via peono kaptis pasante, forlasis la vertikalon e kaj malkovris la turon.
