format: 1
code: PK
name: Pakistan
written_by: model
reviewed_by: []
demonyms: [Pakistani, Lahori, Karachiite, Peshawari, پاکستانی]
aliases: [پاکستان]
places: [Karachi, Lahore, Islamabad, Rawalpindi, Faisalabad, Multan, Peshawar, Quetta, Sialkot, Gujranwala, Bahawalpur, Sukkur, Larkana, Sehwan, Gwadar, Sindh, Khyber Pakhtunkhwa, Hunza, Chitral, Swat Valley, Murree, Abbottabad, کراچی, لاہور, اسلام آباد, راولپنڈی, پشاور, کوئٹہ, ملتان, سندھ, Gilgit, Gilgit-Baltistan, Skardu, Baltistan, Karimabad, Bumburet, Mingora, Mardan, Waziristan, Balochistan, Turbat, Tharparkar, Umerkot, Thatta, Bhit Shah, Cholistan, Sargodha, Chiniot, Kasur, Sahiwal, Jhang, Pakpattan, Nankana Sahib, Taxila, Muzaffarabad, Lyari, فیصل آباد, سیالکوٹ, گوجرانوالہ, بہاولپور, سکھر, لاڑکانہ, سیہون, گوادر, بلوچستان, خیبر پختونخوا, گلگت, ہنزہ, چترال, سوات, سکردو, تھرپارکر, Attock, Sibi, Shandur, Gujrat, Jhelum, Mianwali, Dera Ghazi Khan, Kohat, Bannu, Khairpur]
flags:
  - id: taj-mahal
    kind: intrusion
    shows: a white marble mausoleum with four minarets (the Taj Mahal)
    unless: [Taj Mahal, Agra]
  - id: flag-of-india
    kind: intrusion
    shows: an orange, white and green flag with a blue wheel
    unless: [India, Indian, border, Wagah, cricket]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Arab, Saudi, Gulf, hajj]
  - id: devanagari-signs
    kind: intrusion
    shows: shop signs in Devanagari script
    unless: [Hindi, Hindu, India, Indian]
  - id: gunmen
    kind: caricature
    shows: civilians carrying assault rifles
    unless: [gun, rifle, soldier, army, police, guard, war, militant]
customs:
  - id: greeting
    topic: greetings
    about: People say salam. Men shake hands or embrace, and a right hand on the chest shows respect or takes the place of touch between the sexes.
    cues:
      - two men greet each other
      - neighbours meet and say salam
      - a host welcomes a guest
      - old friends meet again
      - a young man greets an elder
      - colleagues meet and say hello
      - دو پڑوسی گلی میں ایک دوسرے کو سلام کرتے ہیں
    when: [greeting, hello, salam, salaam, assalam, handshake, goodbye, introduce, respects, run into, سلام, السلام علیکم, مصافحہ, ملاقات, گلے]
    unless: [phone, video call, Eid]
    scene: {who: Two neighbours, does: greet each other, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - a person with the right hand on their chest
          - two men in long shirts embracing or clasping hands
          - an elder laying a hand on someone's bowed head
        instead: [a person pressing their palms together, a man and a woman kissing on the cheek]
    sources:
      - https://c.web-standard.org/en/countries/PAK/manners
  - id: family-meal
    topic: dining
    about: Curries, dal and rice are shared, at a table or on a cloth on the floor, and scooped up with roti or naan in the right hand.
    names: [dastarkhwan, دسترخوان]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves roti and curry
      - guests sit down to a meal
      - three generations eat together
      - workers share their lunch
      - a host serves dinner to his guests
      - a Pashtun host spreads a meal for male guests
      - گھر والے مل کر رات کا کھانا کھا رہے ہیں
    when: [eating, roti, curry, dal, chapati, salan, floor cloth, کھانا, روٹی, سالن, دسترخوان, دال]
    unless: [pizza, burger, iftar, Ramadan, breakfast, biryani, sehri, langar, saag, haleem, wedding]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect: [shared bowls of meat curry and dal with flatbreads]
        instead: [steak and potatoes, bowls of noodles]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person scooping curry with a piece of flatbread
          - a person eating rice with their fingers
        instead: [a person eating with chopsticks, a person cutting steak with a knife and fork]
        when: [eating, scoop, tear, dip, کھا, کھاتے, کھانا]
    sources:
      - https://www.liquisearch.com/pakistani_cuisine/eating_habits
      - https://wikimd.org/wiki/Etiquette_of_Pakistani_dining
  - id: wedding
    topic: weddings
    about: On the day of the baraat the bride, in a heavily embroidered dress and veil, sits on a stage with the groom, who wears a sherwani.
    names: [shaadi, شادی]
    cues:
      - a couple gets married
      - a bride and groom at their wedding
      - guests congratulate the newlyweds
      - a wedding in a marriage hall
      - دولہا اور دلہن اسٹیج پر بیٹھے ہیں
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, marriage hall, شادی, دلہن, دولہا, دلہا]
    unless: [Christian, church, Hindu, mehndi, walima, valima, nikah, anniversary, Kalash, مہندی, نکاح, ولیمہ, رخصتی, ڈھولکی, baraat, rukhsati, mayun, dholki, arsi mushaf, doodh pilai, paste, turmeric, ubtan, henna, days before, week before, night before, invitation, joota chupai, groom's shoe, hide his shoe, steal his shoe, جوتا چھپائی, حذاء العريس]
    scene: {who: A bride and groom, does: receive their guests, where: on their wedding day}
    identity:
      - use: [red-bridal-dress]
        weight: 2
      - use: [groom-in-sherwani]
        when: [groom]
    sources:
      - https://getrishta.com/preparation-tips.php
      - http://www.awokenmagazine.com/2016/10/the-culture-of-pakistani-marriages.html
  - id: nikah
    topic: weddings
    about: The marriage contract is read by an imam, signed before witnesses, and sealed with a prayer.
    names: [nikah, nikkah, nikahnama, نکاح, نکاح نامہ, nikaah]
    communities: [Muslim]
    cues:
      - a couple signs the marriage contract
      - an imam marries a couple
      - a bride says qubool hai
      - witnesses watch the groom sign
      - the religious marriage ceremony
    when: [contract, sign, qubool, qabool, consent, imam, maulvi, qazi, witness, nikahnama, نکاح, قبول, مولوی, دستخط]
    scene: {who: A couple, does: completes their nikah, where: before both families}
    identity:
      - aspect: dress
        expect:
          - a bride with an embroidered veil draped over her head
          - a groom in a long buttoned coat or tunic and waistcoat
        instead: [a bride in a strapless white gown]
    behavior:
      - aspect: action
        expect:
          - a seated bride or groom signing a paper among relatives
          - seated wedding guests praying with open palms raised
        instead: [a couple circling a sacred fire, a couple kissing at an altar]
        weight: 2
        when: [sign, praying, contract, qubool, qabool, consent, witness, imam, maulvi, qazi, dua, قبول, دستخط, دعا]
    sources:
      - https://getrishta.com/preparation-tips.php
  - id: mehndi
    topic: weddings
    about: The night before the wedding the bride, in yellow and green, has henna put on her hands while friends drum, sing and dance.
    names: [mehndi, mehendi, مہندی, rasm-e-hina, رسم حنا]
    cues:
      - a henna night before the wedding
      - cousins dance at a pre-wedding party
      - women decorate the bride's hands
      - friends dance at the mehndi night
      - سہیلیاں دلہن کے ہاتھوں پر مہندی لگا رہی ہیں
    when: [henna, mehndi, pre-wedding, night before, eve, choreographed, مہندی, حنا, evening before, day before, cousins dance, friends dance, dance routine]
    unless: [Chaand Raat, Chand Raat, چاند رات, Eid, dholki, mayun, baraat, attan, Pashtun, Baloch, Saraiki, Kalash, paste, turmeric, goat, bakra, bakra mandi, sheep, cow, camel, horse, qurbani, beard, بکرا, بکرے, منڈی, قربانی, داڑھی]
    scene: {who: Friends, does: celebrate with a bride, where: at her mehndi}
    identity:
      - aspect: dress
        expect:
          - a bride in yellow or green with flower bracelets
          - guests in bright yellow, green and orange tunics among marigolds
        instead: [a bride in a white gown with a tulle veil]
        when: [wedding, bride, groom, night, ceremony, function, guest, dancing, celebrate, دلہن, رسم, شادی]
    behavior:
      - aspect: action
        expect:
          - a person drawing henna patterns on a woman's hands
          - a woman dabbing henna on a leaf in a bride's palm
        instead: [couples dancing in a ballroom hold]
        weight: 2
        when: [henna, apply, draw, decorate, palm, artist, pattern, لگا]
      - aspect: action
        expect:
          - guests in bright tunics dancing in formation
          - women clapping around a barrel drum on the floor
        instead: [couples dancing in a ballroom hold]
        when: [dancing, music, performance, choreographed, clap, رقص, ناچ, dholak, song, ڈھولک, گیت, بجا]
    sources:
      - https://getrishta.com/preparation-tips.php
      - http://www.awokenmagazine.com/2016/10/the-culture-of-pakistani-marriages.html
  - id: funeral
    topic: funerals
    about: The shrouded body is prayed over by standing rows of men, who then take turns to shoulder the bier to the grave.
    names: [janaza, janazah, جنازہ, namaz-e-janaza, نماز جنازہ, جنازے]
    communities: [Muslim]
    cues:
      - a funeral in a village
      - mourners bury a relative
      - men carry the dead to the graveyard
      - a funeral prayer
      - a family mourns a grandfather
      - لوگ میت کو کندھا دے کر قبرستان لے جا رہے ہیں
    when: [funeral, bury, burial, bier, shroud, body, coffin, mourner, last rites, laid to rest, died, جنازہ, جنازے, تدفین, کفن, میت]
    unless: [Hindu, Christian, Sikh, Kalash, cremation, condolence, condolences, soyem, chehlum, تعزیت, Quran khwani, anniversary, third day, fortieth, rose petals]
    scene: {who: Neighbours, does: hold a funeral, where: for an old man}
    identity:
      - use: [shalwar-kameez]
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
    sources:
      - https://muslihoon.wordpress.com/2009/12/09/death-in-south-asian-muslim-culture-ii-burial/
  - id: friday-prayer
    topic: religion
    about: Most people are Muslim. Men leave their shoes at the mosque door and pray in rows, on Fridays and on Ramadan nights above all.
    names: [jumma, jummah, taraweeh, نماز جمعہ, جمعہ کی نماز, جمعے کی نماز, تراویح]
    communities: [Muslim]
    cues:
      - men pray at a mosque
      - Friday prayers
      - worshippers gather for the evening prayer
      - an imam leads the prayer
      - a father takes his son to pray
      - نمازی مسجد میں صفیں بنا کر نماز پڑھ رہے ہیں
    when: [mosque, masjid, Friday, imam, namaz, prayer, pray, congregation, prostrate, مسجد, نماز, جمعہ, نمازی, امام]
    unless: [Hindu, temple, church, Sikh, Eid, funeral, at home, shrine, grave, fateha, newborn, gurdwara]
    scene: {who: Men, does: attend Friday prayers, where: at their local mosque}
    identity:
      - use: [tunic-and-prayer-cap, shalwar-kameez]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
        when: [praying, imam, namaz, row, Friday, jumma, jummah, taraweeh, نماز, سجدہ, تراویح]
    sources:
      - https://c.web-standard.org/en/countries/PAK/manners
      - https://islamweb.net/en/print.php?id=153447
  - id: eid-ul-fitr
    topic: festivals
    about: After Ramadan, people in new clothes pray together, embrace, eat sweet vermicelli and give children money.
    names: [Eid ul-Fitr, Eid al-Fitr, Eid Mubarak, eidi, Meethi Eid, عید الفطر, عیدی, عید کی نماز, عید مبارک, Eid-ul-Fitr, Choti Eid, میٹھی عید, 开斋节]
    communities: [Muslim]
    cues:
      - people celebrate Eid
      - men embrace after the Eid prayer
      - a family on Eid morning
      - children get money from their elders
      - the feast at the end of Ramadan
      - men embrace after the holiday prayers
      - عید کی نماز کے بعد لوگ گلے مل رہے ہیں
    when: [Eid, end of Ramadan, after Ramadan, month of fasting, eidi, eidgah, new clothes, holiday prayers, عید, عیدی, عیدگاہ]
    unless: [Adha, Azha, qurbani, cattle, shopping, Chand Raat, چاند رات, قربانی, Milad]
    scene: {who: Relatives, does: greet each other, where: on Eid morning}
    identity:
      - use: [shalwar-kameez]
    context:
      - aspect: food
        expect: [bowls of vermicelli in sweet milk with nuts (sheer khurma)]
        instead: [a frosted layer cake]
        when: [vermicelli, sheer khurma, seviyan, sawaiyan, dessert, sweet dish, سویاں, شیر خرما]
    behavior:
      - aspect: greeting
        expect:
          - men in long shirts embracing shoulder to shoulder
          - women in embroidered tunics embracing
        instead: [people clinking glasses of wine]
        when: [greeting, each other, گلے, مبارک]
      - aspect: action
        expect: [people praying in long rows outdoors or in a mosque courtyard]
        instead: [people sitting in church pews]
        when: [pray, congregation, eidgah, prostrate, imam, نماز, عیدگاہ]
      - aspect: action
        expect: [an elder handing banknotes to children in festive tunics]
        instead: [a child unwrapping a present under a tree]
        when: [eidi, money, banknote, rupee, gift, envelope, عیدی]
    sources:
      - https://chakorventures.com/eid-in-pakistan-traditions-celebrations-and-unity-citadel-7
      - https://redtvdigital.ca/eid-ul-fitr
  - id: chand-raat
    topic: markets
    about: On the night that the Eid moon is seen, women crowd the bazaars for glass bangles and henna.
    names: [Chand Raat, Chaand Raat, چاند رات]
    cues:
      - the night before Eid
      - women shop for bangles
      - girls get henna at a night market
      - Eid shopping in a bazaar
      - the bazaar after the new moon is sighted
      - عید سے پہلی رات لڑکیاں بازار میں چوڑیاں خرید رہی ہیں
    when: [bangle, henna, night before Eid, eve of Eid, Eid shopping, new moon, moon is sighted, moon sighting, چاند رات, چوڑیاں, مہندی]
    unless: [wedding, bride, Thar]
    scene: {who: Sisters, does: go shopping, where: on Chand Raat}
    context:
      - aspect: object
        expect:
          - brightly lit stalls stacked with coloured glass bangles
          - hands covered in fine brown henna patterns
        instead: [wooden Christmas market huts]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a woman trying on glass bangles
          - a person drawing henna patterns on a woman's hands
        instead: [a person pushing a supermarket trolley]
        when: [bangle, henna, mehndi, try on, چوڑیاں, مہندی]
    sources:
      - https://redtvdigital.ca/eid-ul-fitr
      - https://chakorventures.com/eid-in-pakistan-traditions-celebrations-and-unity-citadel-7
  - id: eid-ul-adha
    topic: festivals
    about: Families buy and tend a goat, sheep or cow, sacrifice it, and share the meat with relatives and the poor.
    names: [Eid ul-Adha, Eid al-Adha, Eid ul-Azha, Bakra Eid, qurbani, عید الاضحی, بقر عید, بقرعید, قربانی, مویشی منڈی, Bari Eid, Bakr Eid, عید قربان, بڑی عید, 宰牲节, 古尔邦节]
    communities: [Muslim]
    cues:
      - the feast of sacrifice
      - a family buys a goat for Eid
      - a cattle market before Eid
      - children walk a decorated goat
      - neighbours share out sacrificial meat
    when: [sacrifice, sacrificial, qurbani, goat, cow, bull, sheep, cattle, mandi, slaughter, meat, قربانی, بکرا, بکرے, گائے, منڈی]
    unless: [race, aqiqah]
    scene: {who: A father and son, does: get ready, where: for Eid ul-Adha}
    context:
      - use: [sacrificial-animals]
        weight: 2
        when: [sacrifice, slaughter, goat, sheep, ram, cow, bull, cattle, animal, meat, livestock, qurbani, قربانی, بکرا, بکرے, گوشت, مویشی]
      - aspect: object
        expect: ['goats or cattle decked with garlands, bells and henna']
        instead: [cattle in a steel auction ring]
        when: [market, mandi, buy, sell, bargain, haggle, decorate, منڈی]
    sources:
      - https://visitorsheaven.com/festivals.php
  - id: iftar
    topic: dining
    about: The Ramadan fast is broken with dates, pakoras, samosas, fruit chaat and red rose sherbet.
    names: [iftar, iftari, افطار, افطاری, 开斋饭]
    communities: [Muslim]
    cues:
      - a family breaks the fast at sunset
      - an evening meal in Ramadan
      - strangers break their fast in a mosque courtyard
      - friends wait for the call to end the fast
      - volunteers lay out food in Ramadan
      - گھر والے مغرب کے وقت روزہ کھول رہے ہیں
    when: [iftar, Ramadan, Ramzan, fast, fasting, Rooh Afza, افطار, روزہ, رمضان, کھجور]
    unless: [sehri, suhoor, before dawn, pre-dawn, drummer, سحری, sahur]
    scene: {who: A family, does: breaks the fast, where: during Ramadan}
    context:
      - use: [fried-iftar-snacks]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people seated in long rows along mats of food]
        instead: [people at a bar counter]
        when: [mosque, courtyard, roadside, stranger, volunteer, row, communal, مسجد]
    sources:
      - http://farrukhsiddiqui.blogspot.com/2009/08/iftar-muslims-break-their-fast.html
  - id: ashura
    topic: religion
    about: On the ninth and tenth of Muharram, Shia Muslims mourn Imam Hussain in processions with banners.
    names: [Ashura, Muharram, matam, عاشورہ, محرم کا جلوس, عاشورا, ذوالجناح, Zuljanah, 阿舒拉节]
    communities: [Shia]
    cues:
      - a Shia mourning procession
      - mourners remember Imam Hussain
      - a procession for the martyrs of Karbala
      - men lament in the street
      - devotees follow a riderless horse
    when: [Muharram, Shia, Hussain, Karbala, matam, Zuljanah, riderless, tazia, alam, lament, beat their chests, محرم, ماتم, ذوالجناح, کربلا]
    unless: [graveyard]
    scene: {who: Mourners, does: join an Ashura procession, where: in Lahore}
    identity:
      - aspect: dress
        expect: [people dressed in black]
        instead: [a crowd in bright festive costumes]
    context:
      - aspect: object
        expect: [a roadside stall handing out water or milk under black banners]
        instead: [a bar with beer taps]
        when: [sabeel, sherbet, water, milk, drink, سبیل]
    behavior:
      - aspect: action
        expect:
          - men beating their chests in unison under tall banners
          - mourners walking beside a draped riderless horse
        instead: [people dancing and cheering]
        weight: 2
        when: [procession, chest, matam, horse, lament, beat, mourn, mourner, banner, Zuljanah, ماتم, جلوس]
    sources:
      - https://em360tech.com/feed-board/famous-celebrated-festivals-and-pakistan-event
  - id: independence-day
    topic: festivals
    about: On 14 August streets and people are decked in the green and white of the flag.
    names: [Independence Day, Youm-e-Azadi, Jashn-e-Azadi, Pakistan Day, یوم آزادی, جشن آزادی, یوم پاکستان]
    cues:
      - people celebrate 14 August
      - children wave flags on the national day
      - a flag-raising at school
      - a patriotic rally on motorbikes
      - streets decorated for the nation's birthday
    when: [14 August, August 14, 14th August, August 14th, 23 March, March 23, flag, independence, national day, patriotic, anthem, bunting, پرچم, جھنڈیاں, آزادی, اگست]
    unless: [Wagah, border, Milad]
    scene: {who: Children, does: celebrate Independence Day, where: in their street}
    identity:
      - aspect: dress
        expect: [people dressed in green and white]
        instead: ["people in saffron scarves with tricolour flags"]
        when: [crowd, child, pupil, student, rally, بچے]
    context:
      - aspect: object
        expect: ["a green flag with white stripe, crescent and star"]
        instead: [a red flag with a crescent and star, "an orange, white and green flag"]
        weight: 2
    sources:
      - http://smillingpakistan.blogspot.com
  - id: basant
    topic: festivals
    about: Lahore greets spring by flying fighting kites from its rooftops, with many people in yellow.
    names: [Basant, Jashn-e-Baharan, بسنت, پتنگ بازی]
    cues:
      - a spring kite festival
      - boys fly kites from a rooftop
      - a kite fight over the old city
      - families welcome spring on the roof
      - the sky fills with kites
      - لڑکے چھت پر پتنگ اڑا رہے ہیں
    when: [kite, spring festival, spool, bo kata, string, rooftop, پتنگ, پتنگیں, ڈور, بسنت]
    unless: [pigeon]
    scene: {who: Friends, does: celebrate Basant, where: in Lahore}
    behavior:
      - aspect: action
        names: [Basant kite festival, Basant kite]
        expect: [people flying small diamond paper kites from flat rooftops (Basant)]
        instead: [people flying giant inflatable kites on a beach]
        weight: 2
    sources:
      - https://docslib.org/doc/5783881/famous-festivals-in-pakistan
  - id: chilam-joshi
    topic: festivals
    about: The Kalash of Chitral welcome spring by dancing shoulder to shoulder, the women in embroidered black robes, beads and shell headdresses.
    names: [Chilam Joshi, Chilam Josht, چلم جوشی, Kalash, Kalasha, کیلاش, کالاش]
    communities: [Kalash]
    cues:
      - a spring festival in the Kalash valleys
      - Kalash women dance
      - a mountain people's festival in Chitral
      - girls in beaded headdresses
      - a drum dance in Bumburet
    when: [Kalash, Kalasha, Bumburet, Rumbur, Birir, cowrie, beaded headdress, Uchal, Chaumos, کیلاش, کالاش]
    scene: {who: Kalash women, does: dance, where: at the Chilam Joshi festival}
    identity:
      - aspect: dress
        names: [Kalash dress, Chilam Joshi]
        expect: [women in embroidered black robes and long beaded headdresses (Kalash dress)]
        instead: [women in silk saris, women in plain black veils]
        weight: 2
    behavior:
      - aspect: action
        expect: [women circling in chains with arms around each other's shoulders]
        instead: [a solo dancer spinning on a stage]
        when: [dancing, celebrate, festival, circle, drum, رقص]
    sources:
      - https://ecency.com/photography/@alexmahone/chilam-joshi-the-festival-of-smiles-and-love
      - https://brecorder.com/news/40243408
  - id: qawwali
    topic: music
    about: Qawwali is Sufi devotional song, sung by a seated party with harmoniums, drums and clapping.
    names: [qawwali, qawali, qawwal, قوالی, 卡瓦力, カッワーリー, каввали]
    cues:
      - Sufi singers perform at a shrine
      - a night of devotional music
      - a party of singers claps and sings
      - musicians sing mystical poetry
      - a traditional music evening
    when: [qawwal, Sufi singer, Sufi music, devotional, harmonium, tabla, mystical, singer, Nusrat, قوال, قوالی, ہارمونیم]
    unless: [naat, rubab, wedding songs]
    scene: {who: Musicians, does: perform qawwali, where: at a shrine}
    identity:
      - use: [shalwar-kameez]
    context:
      - aspect: object
        expect: [a box keyboard with bellows beside hand drums]
        instead: [electric guitars and a drum kit]
        when: [harmonium, tabla, musician, instrument, drum, ہارمونیم, طبلہ]
    behavior:
      - aspect: action
        names: [qawwali, qawali, qawwal, قوالی, 卡瓦力, カッワーリー, каввали]
        expect: [men seated on the floor singing and clapping with harmoniums (qawwali), men in long shirts seated in rows behind harmoniums and hand drums]
        instead: [a standing choir in robes, a rock band with guitars]
        weight: 2
    sources:
      - https://vocal.media/humans/pakistani-culture-pb1lc0mjh
      - https://najiapp.com/2025/02/the-soul-of-pakistan-a-tapestry-of-colors-flavors-and-resilience
  - id: dhamaal
    topic: dance
    about: At Sufi shrines such as Sehwan, devotees whirl and stamp themselves into a trance to great drums.
    names: [dhamaal, dhamal, dhammal, دھمال]
    communities: [Sufi]
    cues:
      - devotees dance at a Sufi shrine
      - a trance dance to drums
      - a malang whirls on a Thursday night
      - the festival of Lal Shahbaz Qalandar
      - drummers play at a saint's tomb
      - devotees whirl to the dhol at Sehwan
    when: [whirl, trance, malang, dervish, Sehwan, Qalandar, Shah Jamal, ecstatic, spin, دھمال, ملنگ, قلندر]
    unless: [qawwali, qawwal, قوالی]
    scene: {who: Devotees, does: dance the dhamaal, where: at a shrine in Sehwan}
    behavior:
      - aspect: action
        names: [dhamaal dance, dhamal dance, Sufi dhamaal, دھمال]
        expect: [barefoot people whirling and tossing their heads beside big drums (dhamaal)]
        instead: [dancers in tall felt hats and white skirts]
        weight: 2
    sources:
      - https://www.youlinmagazine.com/article/pakistani-folk-dances/MjQ0OA==
      - https://whatsanswer.com/national-dances-of-pakistan/amp/
  - id: bhangra
    topic: dance
    about: Punjab's harvest and wedding dance is all kicks, shoulders and raised arms, to the dhol drum.
    names: [bhangra, بھنگڑا, 彭戈拉舞]
    communities: [Punjabi]
    cues:
      - Punjabi men dance to a drum
      - friends dance in a wedding procession
      - farmers celebrate the harvest
      - a lively Punjabi folk dance
      - a dhol player gets a crowd dancing
    when: [dhol, Punjabi, Punjab, harvest dance, Baisakhi, shoulders, drummer, ڈھول, بھنگڑا, پنجابی]
    unless: [luddi, jhumar, sehri, shrine, horse dance]
    scene: {who: Young men, does: dance the bhangra, where: at a village fair in Punjab}
    context:
      - aspect: object
        names: [dhol, ڈھول]
        expect: [a big two-headed barrel drum with a strap (dhol)]
        instead: [a drum kit with cymbals]
        when: [drum, dhol, drummer, ڈھول]
    behavior:
      - aspect: action
        names: [bhangra, بھنگڑا]
        expect: [dancers hopping on one leg with both arms raised]
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources:
      - https://www.youlinmagazine.com/article/pakistani-folk-dances/MjQ0OA==
  - id: attan
    topic: dance
    about: Pashtuns dance the attan in a ring, turning and clapping ever faster to the drum. The Khattak form is danced with swords.
    names: [attan, atanr, Khattak dance, اتڼ, اتنڑ, اتن, اٹن, خٹک رقص, خٹک ڈانس]
    communities: [Pashtun, Pathan]
    cues:
      - Pashtun men dance in a circle
      - a Pashtun wedding dance
      - students perform a dance of Waziristan
      - a tribal sword dance
      - a folk dance of the north-west
      - Pashtun guests dance at a wedding
      - men dance to the drum at a wedding in Peshawar
    when: [Pashtun, Pathan, Pakhtun, Pashto, Waziristan, Khattak, Peshawar, Khyber, sword, پشتون, پختون, اتڼ, خٹک]
    unless: [Hunza, Gilgit, jirga, rubab]
    scene: {who: Pashtun men, does: dance the attan, where: at a celebration}
    identity:
      - aspect: dress
        expect:
          - dancers in long shirts, baggy trousers and waistcoats
          - dancers in wide embroidered frocks with coin jewellery
        instead: [dancers in sequinned two-piece costumes]
        when: [performance, wedding, tribesmen, villager, men, women]
    behavior:
      - aspect: action
        names: [attan, atanr, Khattak dance, اتڼ]
        expect:
          - a ring of dancers spinning and clapping in step (attan)
          - men whirling with swords and handkerchiefs
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources:
      - https://whatsanswer.com/national-dances-of-pakistan/amp/
      - https://slideplayer.com/slide/1541069/
  - id: shalwar-kameez
    topic: dress
    about: The national dress of men and women is a long shirt over loose trousers, with a waistcoat or a dupatta.
    names: [shalwar kameez, salwar kameez, شلوار قمیض, شلوار قمیص, shalwar qameez, 沙丽克米兹, シャルワール・カミーズ, шальвар-камиз]
    cues:
      - a man in national dress
      - a woman wears traditional clothes
      - a family dresses up in traditional outfits
      - a tailor fits a traditional suit
      - a woman adjusts her dupatta
    when: [national dress, traditional dress, traditional clothes, traditional outfit, traditional attire, dupatta, kurta, kameez, tailor, lawn suit, شلوار, قمیض, دوپٹہ]
    unless: [Baloch, Balochi, Sindhi, Kalash, bride, Thar, Hunza, Chitral]
    scene: {who: A couple in national dress, does: walks, where: through a park}
    identity:
      - use: [shalwar-kameez]
        weight: 2
    sources:
      - https://wikisum.wiki/wiki/Tuktay
  - id: ajrak
    topic: dress
    about: Sindhis wear the ajrak, a block-printed shawl in crimson and indigo, with a mirrored cap, and give it to honour guests.
    names: [ajrak, Sindhi topi, اجرڪ, اجرک, Sindhi Culture Day, سندھی ٹوپی, Ajrak shawl]
    communities: [Sindhi]
    cues:
      - Sindhi men in traditional dress
      - a Sindhi host honours a guest with a shawl
      - people celebrate Sindhi culture
      - a block-printed shawl
      - a Sindhi cultural rally
      - village elders in Sindh honour a visitor with the customary gifts
    when: [Sindhi, Sindh, shawl, block-print, block-printed, indigo, mirrored cap, Bhit Shah, سندھی, اجرک, سنڌي]
    unless: [ralli, quilt, malakhra, Thar]
    scene: {who: Sindhi men, does: dress up, where: for Sindhi Culture Day}
    identity:
      - aspect: dress
        names: [ajrak, اجرڪ, اجرک]
        expect:
          - crimson and indigo block-printed cloth (ajrak)
          - a crimson and indigo block-printed shawl over the shoulders
          - crimson and indigo cloth stamped with wooden blocks
        instead: [a black and white checked scarf, a tartan shawl]
        weight: 2
        when: [ajrak, shawl, Culture Day, block, print, drape, dye, cloth, traditional, اجرک, اجرڪ]
      - aspect: dress
        names: [Sindhi topi, Sindhi cap, سندھی ٹوپی]
        when: [topi, cap, ٹوپی]
        expect: [a round embroidered cap with an arch cut in front (Sindhi topi)]
    sources:
      - https://vocal.media/humans/pakistani-culture-pb1lc0mjh
  - id: balochi-dress
    topic: dress
    about: Baloch women wear loose dresses with dense embroidery, mirrors and a long front pocket; men wear very full trousers and a turban.
    names: [Balochi dress, Balochi doch, pashk, بلوچی لباس, Baloch Culture Day]
    communities: [Baloch, Balochi]
    cues:
      - a Baloch woman in traditional dress
      - Baloch men in their best clothes
      - people celebrate Baloch culture
      - an embroidered dress from Makran
      - a Baloch family dresses for a feast
    when: [Baloch, Balochi, Baluch, Balochistan, Makran, doch, Turbat, Quetta, بلوچ, بلوچی]
    unless: [sajji, Hazara, Pashtun, chaap]
    scene: {who: A Baloch family, does: dresses up, where: for a celebration in Quetta}
    identity:
      - aspect: dress
        names: [Balochi dress, Balochi doch, pashk, بلوچی لباس]
        expect:
          - a loose dress with embroidered bodice and long front pocket (Balochi dress)
          - a man in a big white turban and very baggy trousers
        instead: [a silk sari, a dark suit and tie]
        weight: 2
    sources:
      - http://www.dostpakistan.pk/balochi-dress/
  - id: biryani
    topic: food
    about: Biryani is spiced rice layered with meat, often with potato, served with raita.
    names: [biryani, biriyani, بریانی, 比尔亚尼, ビリヤニ, 비리야니, бирьяни]
    cues:
      - a cook serves spiced rice from a huge pot
      - friends eat rice and chicken at a restaurant
      - Karachi's favourite rice dish
      - a mother makes a festive rice dish
      - guests eat spicy layered rice
    when: [biryani, spiced rice, layered rice, degh, deg, rice dish, raita, بریانی, دیگ, چاول]
    unless: [pulao, langar]
    scene: {who: A cook, does: serves biryani, where: in Karachi}
    context:
      - aspect: food
        names: [biryani, biriyani, بریانی, 比尔亚尼, ビリヤニ, 비리야니, бирьяни]
        expect: [spiced yellow and white rice with meat and potato (biryani), long-grained spiced rice in streaks of yellow and white]
        instead: [a bowl of noodles, paella with mussels in a flat pan]
        weight: 2
    sources:
      - https://blogofsoch.blogspot.com/2018/10/pakistani-cusine-and-it-famous-dishes.html
  - id: nihari
    topic: food
    about: Nihari is shank stewed overnight, topped with ginger, chillies and lime, and eaten with naan, often for breakfast.
    names: [nihari, نہاری, ニハリ, 尼哈里]
    cues:
      - a slow-cooked beef stew
      - men eat stew and naan for breakfast
      - a cook ladles stew from a sunken pot
      - a famous meat breakfast
      - shank and marrow in spicy gravy
    when: [stew, shank, marrow, slow-cooked, overnight, Burns Road, نہاری, نلی]
    unless: [haleem, paye]
    scene: {who: Two friends, does: eat nihari, where: for breakfast}
    context:
      - aspect: food
        names: [nihari, نہاری, ニハリ, 尼哈里]
        expect: [beef shank in oily brown gravy with ginger strips (nihari)]
        instead: [a clear noodle soup, a grilled steak]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person tearing a piece off a flatbread, a person dipping bread into a bowl of stew]
        when: [eating, tear, dip, scoop, naan, کھا]
    sources:
      - https://50minds.com/top-5-traditional-dishes-in-pakistan/
      - https://www.cnn.com/travel/gallery/pakistan-cuisine-photos/index.html
  - id: karahi
    topic: food
    about: Karahi is chicken or mutton cooked fast with tomatoes and chillies, and served in the iron pan that names it.
    names: [karahi, karhai, کڑاہی, カラヒ, کڑاھی]
    cues:
      - a cook stirs chicken in an iron pan
      - dinner at a roadside restaurant
      - a sizzling tomato and mutton curry
      - friends eat on a food street
      - truck drivers share a pan of curry
    when: [wok, iron pan, karahi, tomato, food street, Shinwari, Namak Mandi, sizzle, کڑاہی, کڑاھی]
    unless: [jalebi, puri, pakora, samosa, milk]
    scene: {who: A cook, does: makes chicken karahi, where: at a roadside restaurant}
    context:
      - aspect: food
        names: [chicken karahi, mutton karahi, karahi gosht, chicken karhai, چکن کڑاہی, カラヒ]
        expect: [meat in tomato gravy in a black iron pan (karahi)]
        instead: [stir-fried noodles, a pizza]
        weight: 2
    sources:
      - https://50minds.com/top-5-traditional-dishes-in-pakistan/
  - id: chapli-kebab
    topic: food
    about: Peshawar's chapli kebab is a wide, flat patty of spiced mince, fried on a great pan.
    names: [chapli kebab, chapli kabab, چپلی کباب, チャプリ・カバブ]
    cues:
      - a vendor fries flat kebabs
      - street food in Peshawar
      - minced meat patties sizzle in a big pan
      - a Pashtun kebab shop
      - flat beef kebabs with naan
    when: [kebab, kabab, patty, patties, mince, minced, Peshawar, Mardan, کباب, چپلی]
    unless: [seekh, skewer, bun kebab, tikka]
    scene: {who: A vendor, does: cooks chapli kebab, where: in Peshawar}
    context:
      - aspect: food
        names: [chapli kebab, chapli kabab, چپلی کباب, チャプリ・カバブ]
        expect: [wide flat mince patties on a huge shallow pan (chapli kebab)]
        instead: [a hamburger in a bun, meat on a vertical spit]
        weight: 2
    sources:
      - https://blogofsoch.blogspot.com/2018/10/pakistani-cusine-and-it-famous-dishes.html
  - id: sajji
    topic: food
    about: Balochistan's sajji is a whole salted chicken or lamb, roasted on stakes beside the fire.
    names: [sajji, سجی]
    cues:
      - whole chickens roast around a fire
      - a Baloch barbecue
      - a cook roasts lamb on stakes
      - the famous roast of Quetta
      - meat cooks slowly beside embers
    when: [roast, stake, whole chicken, whole lamb, ember, Baloch barbecue, Quetta, spit, سجی, دنبہ]
    scene: {who: A cook, does: prepares sajji, where: in Quetta}
    context:
      - aspect: food
        names: [sajji, سجی]
        expect: [whole chickens or lamb legs on upright stakes around embers (sajji)]
        instead: [sausages on a gas grill, a pig on a spit]
        weight: 2
    sources:
      - https://blogofsoch.blogspot.com/2018/10/pakistani-cusine-and-it-famous-dishes.html
  - id: truck-art
    topic: everyday
    about: Lorries and buses are painted all over with flowers, birds and verses, and hung with chains and bells.
    names: [truck art, jingle truck, ٹرک آرٹ, ٹرک, painted truck, 卡车艺术, Pakistani truck, decorated truck]
    cues:
      - a truck drives along a highway
      - an artist paints a lorry
      - a driver shows off his truck
      - decorated trucks on a mountain road
      - a colourful bus in city traffic
      - a painter decorates a truck in a workshop
    when: [truck, lorry, trucker, bus, painter, Bedford, ٹرک, ڈرائیور, decked out, chains]
    unless: [pickup, fire truck, army, tea, chai, metro, tyre, tire, engine]
    scene: {who: A driver, does: takes his truck, where: along the Karakoram Highway}
    context:
      - aspect: object
        names: [jingle truck, ٹرک آرٹ, 卡车艺术]
        expect:
          - a truck covered in bright floral paintings with a tall crown
          - a bus or truck panel covered in painted flowers and birds
        instead: [a plain white lorry, a chrome long-nosed truck]
        weight: 2
    sources:
      - https://insider.pk/opinion/10-things-pakistan-does-best/
  - id: bazaar
    topic: markets
    about: Old bazaars such as Anarkali are lanes of cloth, bangles and snack stalls under signs in Urdu.
    names: [Anarkali Bazaar, Qissa Khwani, انارکلی]
    cues:
      - people shop in a busy bazaar
      - a woman bargains for fabric
      - a market lane in the old city
      - a shopkeeper shows cloth to customers
      - a crowded shopping street
      - عورتیں بازار میں کپڑا خرید رہی ہیں
    when: [bazaar, bazar, market, shop, shopkeeper, bargain, haggle, fabric, stall, بازار, دکان, خریداری]
    unless: [supermarket, mall, Eid, cattle, qehwa, online, stock market]
    scene: {who: Two women, does: shop, where: in an old bazaar in Lahore}
    context:
      - aspect: script
        expect:
          - shop signs in flowing Urdu script
          - narrow stalls stacked with bright bolts of cloth and bangles
        instead: [signs in Devanagari script, signs in Chinese characters]
    sources:
      - https://najiapp.com/2025/02/the-soul-of-pakistan-a-tapestry-of-colors-flavors-and-resilience
  - id: polo
    topic: games
    about: Teams from Chitral and Gilgit play free-style polo each summer on the Shandur Pass.
    names: [Shandur, polo match, شندور]
    cues:
      - riders play polo in the mountains
      - a match on the highest polo ground
      - Chitral plays Gilgit
      - horsemen chase a ball
      - a mountain polo festival
    when: [polo, mallet, chukka, Shandur, horsemen chase, پولو, شندور, چوگان]
    unless: [shirt, water polo]
    scene: {who: Two teams, does: play polo, where: at the Shandur festival}
    context:
      - aspect: setting
        expect: [a grass field ringed by crowds and bare high mountains]
        instead: [a manicured club lawn with white marquees]
        when: [Shandur, mountain, pass, Gilgit, Chitral, ground, Skardu, highest, پہاڑ, شندور]
    behavior:
      - aspect: action
        expect: [riders galloping after a ball with long mallets, riders with long mallets beside ponies on a mountain field]
        instead: [jockeys racing on a track, riders jumping fences]
    sources:
      - http://epw.gov.pk/festivals
  - id: tent-pegging
    topic: games
    about: At horse and cattle shows, turbaned riders gallop to lift a wooden peg from the ground with a lance.
    names: [tent pegging, neza bazi, nezabazi, نیزہ بازی]
    cues:
      - horsemen compete with lances
      - a rider spears a peg at full gallop
      - a traditional horse sport in Punjab
      - a contest at the horse and cattle show
      - riders charge at a village fair
    when: [lance, spear, peg, gallop, horseman, horsemen, rider, نیزہ, گھڑ سوار]
    unless: [polo, groom]
    scene: {who: Riders, does: compete in tent pegging, where: at a fair in Punjab}
    identity:
      - aspect: dress
        expect: ["riders in turbans, waistcoats and white tunics"]
        instead: [knights in armour, jockeys in silks]
        when: [festival, costume, show, fair, compete, mela, rider, horseman, horsemen, میلہ]
    behavior:
      - aspect: action
        names: [neza bazi, nezabazi, نیزہ بازی]
        expect: [a galloping rider lowering a lance to the ground (neza bazi), turbaned riders holding long lances on decorated horses]
        instead: [riders firing muskets, riders jumping fences]
        weight: 2
    sources:
      - https://travelguide.pk/public-holidays-in-pakistan/
  - id: badshahi-mosque
    topic: landmarks
    about: Lahore's great Mughal mosque is of red sandstone, with three white marble domes and a vast courtyard.
    names: [Badshahi Mosque, Badshahi Masjid, بادشاہی مسجد, 巴德夏希清真寺, バードシャーヒー・モスク, 바드샤히 모스크, мечеть Бадшахи, mezquita Badshahi]
    cues:
      - the great Mughal mosque
      - visitors cross a huge mosque courtyard
      - Aurangzeb's mosque at sunset
      - the landmark opposite Lahore Fort
      - an aerial view of a royal mosque
    when: [Badshahi, Mughal, Aurangzeb, royal mosque, red sandstone, بادشاہی]
    scene: {who: A family, does: visits the Badshahi Mosque, where: in Lahore}
    context:
      - aspect: setting
        names: [Badshahi Mosque, Badshahi Masjid, بادشاہی مسجد, 巴德夏希清真寺, バードシャーヒー・モスク, 바드샤히 모스크, мечеть Бадшахи, mezquita Badshahi]
        expect: [a red sandstone mosque with three white domes (Badshahi Mosque)]
        instead: [an all-white marble mausoleum, a grey mosque with cascading domes]
        weight: 2
    sources:
      - https://unitedstatetravel.com/famous-landmarks-in-pakistan-a-journey-through-time-and-culture/
  - id: faisal-mosque
    topic: landmarks
    about: "The national mosque, below the Margalla Hills, has no dome: it is shaped like a tent, with four slim minarets."
    names: [Faisal Mosque, Faisal Masjid, فیصل مسجد, 费萨尔清真寺, ファイサル・モスク, 파이살 모스크, мечеть Фейсал, mezquita Faisal]
    cues:
      - the national mosque
      - a modern mosque below the Margalla Hills
      - the landmark of the capital
      - an aerial view of the capital's mosque
      - tourists photograph a tent-shaped mosque
    when: [Faisal, Margalla, national mosque, tent-shaped, Islamabad, فیصل]
    scene: {who: Visitors, does: walk up to the Faisal Mosque, where: in Islamabad}
    context:
      - aspect: setting
        names: [Faisal Mosque, Faisal Masjid, فیصل مسجد, 费萨尔清真寺, ファイサル・モスク, 파이살 모스크, мечеть Фейсал, mezquita Faisal]
        expect: [a white tent-shaped mosque with four needle minarets (Faisal Mosque)]
        instead: [a mosque with a large round dome]
        weight: 2
    sources:
      - https://thepakist.blogspot.com/2015/03/historical-places.html
  - id: mazar-e-quaid
    topic: landmarks
    about: Jinnah's tomb in Karachi is a white marble cube under a plain dome.
    names: [Mazar-e-Quaid, Jinnah Mausoleum, مزار قائد, 真纳陵, 真纳墓, ジンナー廟, мавзолей Джинны]
    cues:
      - the founder's mausoleum
      - people visit Jinnah's tomb
      - guards change at the national mausoleum
      - the landmark of Karachi
      - a visit to the Quaid's resting place
    when: [Jinnah, Quaid, founder, mausoleum, قائد, جناح]
    scene: {who: Students, does: visit Mazar-e-Quaid, where: in Karachi}
    context:
      - aspect: setting
        names: [Mazar-e-Quaid, Jinnah Mausoleum, مزار قائد, 真纳陵, 真纳墓, ジンナー廟, мавзолей Джинны]
        expect: [a plain white marble cube with a dome (Mazar-e-Quaid)]
        instead: [an ornate mausoleum with four minarets, a stone pyramid]
        weight: 2
    sources:
      - http://pakculturalsociety.org.uk/famous-places
  - id: street-cricket
    topic: games
    about: Cricket is played in every street and park, mostly with a tennis ball wrapped in tape.
    names: [cricket, tape ball, کرکٹ, کرکٹ کھیل, 板球]
    cues:
      - boys play cricket in a lane
      - children play the country's favourite sport
      - a batter hits a six
      - a night match in Ramadan
      - teenagers bat and bowl after school
    when: [bat, batter, batsman, bowler, wicket, stump, tape, six, favourite sport, favorite sport, کرکٹ, بلا, گیند, چھکا]
    unless: [insect, fans, television, supporter, radio, watch, watching, dressing room, shop, شائقین, ٹی وی]
    scene: {who: Boys, does: play cricket, where: on a street in Karachi}
    behavior:
      - use: [cricket-strokes]
        weight: 2
    sources:
      - https://www.thecricketmonthly.com/story/929545/abid-hussain-on-tape-ball-cricket-in-karachi
  - id: baraat
    topic: weddings
    about: The groom's party arrives with drums and dancing, and the bride's family showers it with rose petals.
    names: [baraat, barat, بارات, sehra, سہرا]
    cues:
      - the groom arrives at the wedding hall with his relatives
      - friends dance ahead of the groom's car
      - a groom rides a horse to the bride's house
    when: [groom arrives, groom's party, groom's procession, groom's car, groom's family, groom's friends, procession, horse, mare, dhol, arrival, rose petals, بارات, باراتی, گھوڑی]
    unless: [Shab-e-Barat, Shab-e-Baraat, شب برات]
    identity:
      - use: [groom-in-sherwani]
    behavior:
      - aspect: action
        expect:
          - a festive procession dancing to barrel drums
          - people showering rose petals on arriving guests
          - a garlanded groom on a decorated horse or beside a flowered car
          - wedding guests in embroidered clothes around a groom in a long coat
        instead: [a bride walking down a church aisle]
        names: [baraat, بارات]
    sources:
      - https://komal-innocrazy.blogspot.com
  - id: rukhsati
    topic: weddings
    about: At the end of the wedding the bride takes leave of her family in tears, and walks out under the Quran.
    names: [rukhsati, رخصتی, rukhsathi, ruksati]
    cues:
      - a bride leaves her parents at the end of the wedding
      - a father embraces his daughter as she goes to the car
      - a brother holds the holy book over the departing bride
      - دلہن قرآن کے سائے میں رخصت ہو رہی ہے
    when: [leave, farewell, goodbye, depart, send-off, tearful, weep, cry, Quran, holy book, parents' home, رخصتی, رخصت, وداع]
    unless: [mirror]
    identity:
      - use: [red-bridal-dress]
    behavior:
      - aspect: action
        expect:
          - a veiled bride walking under a book held above her head
          - a tearful veiled bride embracing relatives
        instead: [a bride tossing a bouquet]
    sources:
      - https://cupcupching.com/pakistani-bridal-customs
  - id: doodh-pilai
    topic: weddings
    about: The bride's sisters hide the groom's shoes and bring him a decorated glass of milk, and he must pay for both.
    names: [doodh pilai, doodh pilayi, joota chupai, دودھ پلائی, جوتا چھپائی, joota chupayi, juta chupai, حذاء العريس, जूता छुपाई, 藏鞋]
    cues:
      - the bride's sisters steal the groom's shoe
      - cousins demand money from the groom
      - girls offer the groom a glass of milk
    when: [milk, shoe, khussa, steal, ransom, demand money, tease, sisters-in-law, دودھ, جوتا, سالیاں, حذاء]
    identity:
      - use: [groom-in-sherwani]
    behavior:
      - aspect: action
        expect: [women in embroidered dresses holding a decorated glass or a shoe, women in embroidered dresses bargaining with a seated groom]
        instead: [a couple cutting a tiered cake]
    sources:
      - https://komal-innocrazy.blogspot.com
  - id: halwa-puri
    topic: food
    about: The favourite Sunday breakfast is puffed fried bread with semolina halwa and chickpeas.
    names: [halwa puri, halwa poori, حلوہ پوری]
    cues:
      - a family has Sunday breakfast at a street stall
      - a cook fries puffed bread in the morning
      - people queue for breakfast in Lahore
      - a weekend breakfast at a shop in the old city
    when: [breakfast, puri, poori, halwa, chickpea, chana, puffed, Sunday, ناشتہ, پوری, حلوہ]
    unless: [nihari, paratha, sehri, at home, lassi]
    context:
      - aspect: food
        expect: [puffed fried breads with orange halwa and chickpeas (halwa puri)]
        instead: [pancakes with syrup]
    sources:
      - https://www.thenews.com.pk/print/351189-halwa-puri-most-favourite-breakfastfor-families-on-sunday
  - id: chai
    topic: dining
    about: Tea is boiled with milk, and drunk all day at home and at roadside dhabas.
    names: [chai, doodh patti, چائے, دودھ پتی, karak chai]
    cues:
      - men drink tea at a roadside stall
      - truck drivers stop for tea
      - a tea seller pours from a saucepan
      - friends share tea and paratha late at night
    when: [tea, chai, dhaba, teapot, kettle, saucepan, چائے, ڈھابہ, چینک, ڈھابے]
    unless: [green tea, kahwa, qehwa, pink, Kashmiri, سبز چائے, قہوہ, کشمیری]
    context:
      - aspect: food
        expect: ["milky brown tea in small cups, a saucepan or an enamel pot", a person holding a small cup or glass of milky tea]
        instead: [a mug with a tea bag]
    behavior:
      - aspect: action
        expect: [a person pouring milky tea from a height into cups]
        instead: [a barista at an espresso machine]
        when: [pour, make, brew, seller, chaiwala, ladle, ڈال]
    sources:
      - https://pakembsofia.org.pk/recipe/halwa-puri/
  - id: lassi
    topic: food
    about: In Punjab breakfast comes with a tall glass of churned yoghurt.
    names: [lassi, لسی, ラッシー, 라씨, ласси]
    cues:
      - a vendor churns a yoghurt drink
      - a man drinks from a tall steel glass in Lahore
      - a village woman churns buttermilk
    when: [lassi, yoghurt, yogurt, buttermilk, churn, steel glass, tumbler, لسی, دہی, مدھانی]
    context:
      - aspect: food
        expect: [a tall glass or steel tumbler of frothy white drink (lassi), a wooden churn in a clay pot of white curd, a tall glass of thick yellow mango drink]
        instead: [a glass of cola]
    sources:
      - https://foodnerdy.com/blog/what-are-the-typical-breakfast-options-in-pakistan
  - id: wagah
    topic: landmarks
    about: Each evening at Wagah the Rangers, in black, parade with high kicks and lower the flag before cheering stands.
    names: [Wagah, Wagah border, واہگہ, Wagha, ワガ国境, Вагах, 瓦加口岸]
    cues:
      - soldiers lower the flag at the border at sunset
      - guards kick high at the border gate
      - a crowd cheers the border closing ceremony
    when: [border, Ranger, flag-lowering, lower the flag, high kick, gate, Attari, واہگہ, سرحد, رینجرز]
    identity:
      - aspect: role
        expect: [guards in black uniforms with tall fan-crested turbans]
        instead: [guards in red tunics and fur hats]
    behavior:
      - aspect: action
        expect: [a guard stamping or kicking one leg above the head, guards in crested turbans lowering a flag beside a gate]
        instead: [soldiers in a slow march with rifles]
        when: [march, kick, parade, stamp, ceremony, perform, lower, drill, goose-step, پریڈ]
    sources:
      - http://www.chinadaily.com.cn/world/2010-07/26/content_11048675.htm
  - id: jirga
    topic: etiquette
    about: Pashtun men receive guests in the hujra, where the elders also sit as a jirga to settle disputes.
    names: [jirga, hujra, جرگہ, حجرہ]
    cues:
      - Pashtun elders meet to settle a dispute
      - village men talk in the guest house
      - a council of tribal elders
    communities: [Pashtun]
    when: [council, dispute, elders, tribal, guest house, hujra, feud, mediate, جرگہ, حجرہ, عمائدین, مشران]
    unless: [dance, rubab, meal, dinner]
    identity:
      - aspect: dress
        expect: ["men in long shirts with turbans, shawls or wool caps"]
        instead: [men in business suits]
    context:
      - aspect: food
        expect: [small teapots and little cups of tea on a tray]
        instead: [a mug with a tea bag]
        when: [tea, qehwa, kahwa, چائے, قہوہ]
    behavior:
      - aspect: action
        expect: [men seated in a circle on rope beds or on the ground, men seated against bolsters along the walls of a carpeted room]
        instead: [people at a conference table]
    sources:
      - http://nooraafridi.blogspot.com/2017/09/hujra-and-jirga.html
  - id: rubab
    topic: music
    about: The Pashtuns' lute is carved from mulberry wood, and played in the hujra at night.
    names: [rubab, rabab, رباب, ラバーブ, рубаб]
    cues:
      - a Pashtun musician plays a lute in Peshawar
      - friends listen to a stringed instrument by the fire
    when: [lute, stringed, strings, pluck, rubab, mulberry, Pashto music, رباب, ساز]
    behavior:
      - aspect: action
        expect: ['a short, deep, narrow-waisted wooden lute (rubab)']
        instead: [a person playing a long-necked sitar]
    sources:
      - https://www.tnn.com.pk/rabab-still-considered-father-of-music-instruments-in-traditional-pakhtun-culture/
  - id: kushti
    topic: games
    about: Wrestlers in loincloths train and grapple in a pit of soft earth.
    names: [kushti, pehlwan, pehlwani, akhara, dangal, پہلوان, اکھاڑے, دنگل, اکھاڑا, desi kushti]
    cues:
      - wrestlers grapple in a mud pit in Lahore
      - men rub earth on their bodies before a bout
    when: [wrestle, wrestler, grapple, mud pit, clay pit, pehlwan, bout, loincloth, کشتی, پہلوان, اکھاڑا]
    unless: [kabaddi, malakhra, Sindhi]
    identity:
      - aspect: dress
        expect: [bare-chested wrestlers in loincloths]
        instead: [wrestlers in singlets and boots, sumo wrestlers with topknots]
    context:
      - aspect: setting
        expect: [a pit of soft brown earth]
        instead: [a roped ring or a mat]
    behavior:
      - aspect: action
        expect: [two earth-smeared wrestlers grappling]
        instead: [two boxers in a ring]
        when: [grapple, bout, match, throw, fight, compete, pin, دنگل]
    sources:
      - https://www.dawn.com/news/1938206/culture-clay-and-dust
      - https://dawn.com/news/amp/1319843
  - id: hunza-apricots
    topic: everyday
    about: In Hunza, apricots are split and spread in the sun to dry.
    cues:
      - a woman lays apricots out to dry on a roof in Hunza
      - a family sorts the apricot harvest in Gilgit-Baltistan
      - ہنزہ میں عورتیں خوبانیاں سکھا رہی ہیں
    when: [apricot, dried fruit, orchard, kernel, sun-dry, خوبانی, خوبانیاں]
    unless: [blossom, bloom]
    context:
      - aspect: food
        expect:
          - orange apricots spread on flat trays or rocks
          - baskets of apricots
        instead: [red chillies spread on the ground]
      - aspect: setting
        expect: ["bare, steep mountains above a green valley"]
        instead: [flat farmland]
        when: [valley, mountain, roof, rooftop]
    sources:
      - https://www.nationalgeographic.com/photo-of-the-day/media-spotlight/pakistan-hunza-apricots-mountains
      - https://greatmirror.xyz/pakistan/above-baltit
  - id: hunza-cap
    topic: dress
    about: Women of Hunza wear a round cap of fine embroidery.
    names: [Hunza cap, iraghi]
    cues:
      - an old woman of Hunza in her traditional embroidered cap
    when: [Hunza, Karimabad, Gojal, Wakhi, embroidered cap, pillbox, ہنزہ, ٹوپی]
    unless: [man, men, apricot, sword]
    identity:
      - aspect: dress
        expect: ["a woman in a round, flat-topped embroidered cap"]
        instead: [a woman in a black veil]
    sources:
      - https://docslib.org/doc/7840671/use-of-caps-and-ceremonial-headdress-by-women-of-gilgit-baltistan-region-as-a-symbol-of-their-unique-cultural-heritage
  - id: dholki
    topic: weddings
    about: In the days before a wedding, women gather at home in the evening and sing round a barrel drum.
    names: [dholki, dholak night, ڈھولکی]
    cues:
      - girls play a drum and sing wedding songs
      - aunts sing round a drum before the wedding
      - friends sing for the bride at home
      - a woman taps a spoon on a drum
      - لڑکیاں ڈھولک پر شادی کے گیت گا رہی ہیں
    when: [dholak, drum, wedding songs, sing, spoon, tappay, clap, ڈھولک, گیت, ٹپے]
    unless: [baraat, groom's party, procession]
    scene: {who: The bride's cousins, does: hold a dholki, where: at home}
    identity:
      - aspect: dress
        expect: [women in bright tunics with long scarves]
        instead: [women in evening gowns]
    behavior:
      - aspect: action
        expect: [women seated on the floor clapping around a barrel drum]
        instead: [a band with electric guitars]
        weight: 2
    sources:
      - https://eventsinkarachi.com/articles-interviews/basic-guide-on-weddings-in-pakistan/
  - id: mayun
    topic: weddings
    about: Some days before the wedding the bride puts on plain yellow, and her relatives rub her with turmeric paste and oil.
    names: [mayun, mayoon, mayon, ubtan, مایوں, ابٹن]
    cues:
      - relatives rub turmeric paste on the bride
      - a bride in yellow begins her seclusion
      - aunts oil the bride's hair before the wedding
      - cousins smear each other with yellow paste
      - دلہن کو ابٹن لگایا جا رہا ہے
      - a few days before the wedding aunts rub paste on the bride's face at home
    when: [turmeric, haldi, paste, ubtan, oil, seclusion, smear, rub, ابٹن, ہلدی, مایوں, days before, week before, yellow]
    scene: {who: Relatives, does: gather round a bride, where: at her mayun}
    identity:
      - aspect: dress
        expect: [a bride in a yellow tunic and scarf with flower bracelets]
        instead: [a bride in a white gown with a tulle veil]
        weight: 2
    behavior:
      - aspect: action
        expect: [women dabbing yellow paste on a seated bride]
        instead: [people throwing clouds of coloured powder]
        when: [turmeric, paste, ubtan, rub, smear, apply, dab, ابٹن, ہلدی]
    sources:
      - http://shueview.blogspot.com/2013_03_26_archive.html
      - https://energea.com.bo/beliefs-of-pakistani-weddings
  - id: arsi-mushaf
    topic: weddings
    about: After the nikah the couple sit under one shawl, and first see each other in a mirror beside the Quran.
    names: [arsi mushaf, arsi musaf, aarsi mushaf, آرسی مصحف, آئینہ مصحف]
    communities: [Muslim]
    cues:
      - newlyweds first see each other in a mirror
      - a shawl is held over the bride and groom
      - the groom glimpses his bride's reflection
      - a couple's first look after the nikah
      - دولہا دلہن آئینے میں ایک دوسرے کو دیکھتے ہیں
    when: [mirror, reflection, first look, first glimpse, shawl, unveil, آئینہ, آئینے, منہ دکھائی]
    unless: [makeup, salon, parlour, get ready]
    scene: {who: A bride and groom, does: take part in the arsi mushaf, where: after their nikah}
    identity:
      - use: [red-bridal-dress]
    behavior:
      - aspect: action
        expect: [a seated couple under one shawl looking into a mirror]
        instead: [a couple kissing at an altar]
        weight: 2
        when: [mirror, reflection, look, see, glimpse, shawl, mushaf, آئینہ, آئینے]
    sources:
      - https://weddingthingz.com/islamic-wedding-days/
  - id: walima
    topic: weddings
    about: The groom's family closes the wedding with a reception and feast, at which the couple are presented to their guests.
    names: [walima, valima, waleema, ولیمہ, ولیمے]
    communities: [Muslim]
    cues:
      - the groom's family hosts the reception
      - a banquet on the day after the wedding
      - newlyweds greet guests at their reception
      - the last function of a wedding
      - شادی کے اگلے دن دعوت ہو رہی ہے
    when: [reception, banquet, day after, groom's family hosts, feast, buffet, دعوت, ولیمہ]
    scene: {who: Newlyweds, does: receive their guests, where: at the walima}
    identity:
      - aspect: dress
        expect: [a bride in a long embroidered gown with a draped veil]
        instead: [a bride in a strapless white gown]
        weight: 2
    context:
      - aspect: setting
        expect:
          - an ornate sofa on a stage banked with flowers
          - a buffet of rice and curries in metal dishes
        instead: [a bar with bottles of wine]
    sources:
      - https://eventsinkarachi.com/articles-interviews/basic-guide-on-weddings-in-pakistan/
  - id: quran-khwani
    topic: funerals
    about: On the third and fortieth days after a death, visitors sit with the family, read the Quran and pray for the dead.
    names: [Quran khwani, Quran khawani, soyem, soyam, rasm-e-qul, chaliswan, fateha khwani, قرآن خوانی, سوئم, رسم قل, چالیسواں, فاتحہ خوانی]
    communities: [Muslim]
    cues:
      - neighbours come to offer condolences
      - women read the Quran for a dead relative
      - the third day after a death
      - a family marks the fortieth day
      - لوگ تعزیت کے لیے آ کر فاتحہ پڑھتے ہیں
    when: [condolence, third day, fortieth, 40th day, forty days, chehlum, bereaved, console, recite, date seeds, white sheets, تعزیت, فاتحہ, سپارے, چہلم]
    unless: [grave, bier, burial, Karbala, Hussain]
    scene: {who: Neighbours, does: visit a bereaved family, where: on the third day}
    identity:
      - use: [shalwar-kameez]
    behavior:
      - aspect: action
        expect:
          - people seated on floor sheets reading small booklets
          - seated people praying with open palms raised
        instead: [mourners filing past an open coffin, mourners holding drinks]
        weight: 2
    sources:
      - https://festivalsdetail.blogspot.com/2010/02/funeral-rites.html
  - id: grave-visit
    topic: funerals
    about: At Eid and in Muharram people tidy their relatives' graves, sprinkle water and rose petals, and pray.
    names: [قبر پر فاتحہ]
    communities: [Muslim]
    cues:
      - a son visits his mother's grave
      - a family scatters petals at the graveyard
      - men pray for their dead after the Eid prayer
      - people tend graves in Muharram
      - بیٹا والد کی قبر پر پھول ڈالتا ہے
    when: [grave, graveside, graveyard, cemetery, anniversary, rose petals, rose water, قبر, قبرستان, پتیاں]
    unless: [bury, burial, bier, funeral, janaza, shrine, saint, Christian, Jinnah]
    scene: {who: A man, does: visits his father's grave, where: on Eid}
    context:
      - aspect: object
        expect: [a low grave strewn with red rose petals]
        instead: [a lawn cemetery with stone crosses]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people praying with open palms beside a grave
          - a person sprinkling petals or water on a grave
        instead: [a person making the sign of the cross]
        when: [praying, fateha, scatter, sprinkle, petal, visit, فاتحہ, دعا, پھول]
    sources:
      - https://www.thenews.com.pk/print/880178-people-visit-graveyards-on-muharram-9
  - id: newborn
    topic: family
    about: The call to prayer is spoken in a newborn's ear, and an elder gives it a taste of honey. On the seventh day its head is shaved.
    names: [aqiqah, aqeeqah, ghutti, عقیقہ, گھٹی]
    communities: [Muslim]
    cues:
      - a grandfather whispers the call to prayer to a newborn
      - a family welcomes a new baby
      - an elder gives a baby a taste of honey
      - a baby's head is shaved on the seventh day
      - دادا نومولود کے کان میں اذان دیتے ہیں
    when: [newborn, baby, infant, birth, ear, honey, seventh day, naming, نومولود, کان میں اذان, پیدائش]
    unless: [birthday, vaccine, polio]
    scene: {who: A grandfather, does: welcomes a newborn, where: with the family's first rites}
    behavior:
      - aspect: action
        expect:
          - a man holding a swaddled baby and speaking into its ear
          - an elder touching honey to a baby's lips
          - a barber shaving the head of a baby on a lap
        instead: [a priest pouring water over a baby at a font]
        weight: 2
    sources:
      - https://baby-shower.com/story/baby-traditions/pakistan-baby.html
      - http://blush.com.pk/pakistani-celebrations-after-birth/
  - id: reading-the-quran
    topic: religion
    about: Children learn to recite the Quran from end to end, and the family holds a party, the Ameen, when they finish.
    names: [Ameen ceremony, Bismillah ceremony, madrasa, madrassa, تقریب آمین, رسم بسم اللہ]
    communities: [Muslim]
    cues:
      - children learn to recite the Quran
      - a girl finishes her first reading of the holy book
      - a teacher hears a boy's recitation
      - a family celebrates a child's Quran lessons
      - بچے قاری صاحب سے قرآن پڑھ رہے ہیں
    when: [Quran, Koran, recite, recitation, qari, hafiz, memorise, memorize, seminary, holy book, قرآن, قاری, سپارہ, تلاوت]
    unless: [bride, wedding, dead, condolence, grave, Sikh]
    scene: {who: Children, does: have their Quran lesson, where: in the afternoon}
    identity:
      - aspect: dress
        expect: [children in small round caps or headscarves]
        instead: [children in blazers and ties]
    behavior:
      - aspect: action
        expect: [children seated on the floor reading at low wooden bookstands]
        instead: [children at desks with laptops]
        weight: 2
    sources:
      - http://farihamunirshahtimes.blogspot.com/2013/07/marwah-khans-ameen.html
  - id: sehri-drummer
    topic: festivals
    about: In Ramadan a drummer walks the lanes in the small hours, waking people for the meal before the fast.
    names: [sehri drummer, Ramadan drummer]
    communities: [Muslim]
    cues:
      - a drummer wakes the street before dawn
      - a man beats a drum for sehri
      - the wake-up call in Ramadan
      - a drum sounds in dark lanes at three in the morning
      - ڈھول والا سحری کے لیے جگا رہا ہے
    when: [wake, awaken, rouse, drummer, wake-up, sleeping, small hours, جگا, جگانے, ڈھول والا, dhol wala]
    unless: [wedding, shrine, dance]
    scene: {who: A man, does: wakes the neighbourhood for sehri, where: in Rawalpindi}
    behavior:
      - aspect: action
        expect: [a man beating a slung barrel drum in a dark lane]
        instead: [a marching band in uniform]
        weight: 2
    sources:
      - https://www.nation.com.pk/26-Mar-2024/drum-beaters-preserve-sehri-tradition-in-islamabad
  - id: milad
    topic: festivals
    about: For the Prophet's birthday, streets and mosques are covered in lights, and processions carry green flags.
    names: [Eid Milad, Milad-un-Nabi, Milad un Nabi, Miladun Nabi, Mawlid, عید میلاد النبی, میلاد النبی, جشن میلاد]
    communities: [Muslim]
    cues:
      - streets are lit for the Prophet's birthday
      - a procession sings naats under green flags
      - a mosque glows on 12 Rabi ul Awwal
      - neighbours decorate their lane for the Prophet
      - بارہ ربیع الاول کو گلیاں سجائی گئی ہیں
    when: [Prophet, Rabi, naat, Milad, green flags, illuminate, میلاد, نعت, ربیع الاول, چراغاں]
    unless: [14 August, independence]
    scene: {who: Neighbours, does: celebrate Eid Milad-un-Nabi, where: in their street}
    context:
      - aspect: object
        expect:
          - buildings covered in strings of green and coloured lights
          - a street crowd with many green flags
        instead: [a decorated Christmas tree]
        weight: 2
    sources:
      - https://www.geo.tv/latest/315839-in-pictures-adorned-with-lights-pakistans-streets-come-out-alive-on-eid-milad-un-nabi
      - https://www.urdupoint.com/en/pakistan/mosques-streets-illuminate-as-nation-celebra-2039983.html
  - id: shrine-visit
    topic: religion
    about: Pilgrims bring a cloth and rose petals for a saint's tomb, above all at the urs, when food is given to all comers.
    names: [Data Darbar, dargah, chadar poshi, داتا دربار, درگاہ, چادر پوشی]
    communities: [Sufi]
    cues:
      - devotees lay a cloth on a saint's tomb
      - a woman prays at a Sufi shrine
      - pilgrims bring rose petals to the shrine
      - a crowd marks a saint's anniversary
      - زائرین مزار پر چادر چڑھاتے ہیں
    when: [shrine, saint, urs, mazar, darbar, chadar, Sufi, pilgrim, pir, مزار, عرس, چادر, زائرین, دربار]
    unless: [qawwali, dhamaal, whirl, singer, Jinnah, Sikh, Hindu, Mela Chiraghan]
    scene: {who: Pilgrims, does: visit a saint's shrine, where: in Lahore}
    context:
      - aspect: setting
        expect:
          - a tomb draped in green cloth and heaped with rose petals
          - a domed shrine with a crowded marble courtyard
        instead: [a statue on an altar with candles]
    behavior:
      - aspect: action
        expect:
          - people spreading a green cloth or petals over a tomb
          - people praying with open palms at a shrine
        instead: [people ringing a temple bell]
        when: [praying, lay, spread, offer, petal, chadar, tomb, visit, چادر, دعا]
      - aspect: eating
        expect: [people ladling rice from huge pots to a crowd]
        instead: [waiters serving at restaurant tables]
        when: [langar, free food, free meal, distribute, cauldron, لنگر, دیگ]
    sources:
      - https://www.urdupoint.com/en/pakistan/devotees-flock-to-data-darbar-on-second-day-o-1856729.html
  - id: mela-chiraghan
    topic: festivals
    about: In late March devotees of Shah Hussain light lamps at his shrine in Lahore, and throw candles into a great fire.
    names: [Mela Chiraghan, Madho Lal Hussain, Madhu Lal Hussain, میلہ چراغاں]
    communities: [Sufi]
    cues:
      - Lahore's festival of lamps
      - devotees throw candles into a fire at a shrine
      - women light clay lamps for a Sufi poet
      - the urs of Shah Hussain
      - عقیدت مند مزار پر چراغ جلاتے ہیں
    when: [lamp, candle, bonfire, festival of lights, Shah Hussain, Baghbanpura, چراغ, دیے, الاؤ]
    unless: [Diwali, Hindu, birthday, Christian]
    scene: {who: Devotees, does: celebrate Mela Chiraghan, where: in Lahore}
    behavior:
      - aspect: action
        expect:
          - people lighting small clay lamps at a shrine
          - people throwing candles into a large fire
        instead: [people releasing sky lanterns]
        weight: 2
    sources:
      - https://thenews.com.pk/print/108203-Three-day-Mela-Chiraghan-begins
  - id: sikh-pilgrims
    topic: religion
    about: Sikhs from many countries come to Nankana Sahib and Kartarpur, where Guru Nanak was born and died.
    names: [Kartarpur, Janam Asthan, Panja Sahib, gurdwara, کرتارپور, گوردوارہ, ਕਰਤਾਰਪੁਰ]
    communities: [Sikh]
    cues:
      - Sikh pilgrims arrive at Guru Nanak's birthplace
      - a procession carries the holy book through Nankana Sahib
      - Sikhs pray at a white shrine near the border
      - pilgrims mark Guru Nanak's birthday
      - سکھ یاتری ننکانہ صاحب پہنچے
    when: [Sikh, Nanak, Nankana, yatri, Hasan Abdal, Granth, corridor, سکھ, یاتری, ننکانہ]
    scene: {who: Sikh pilgrims, does: visit Kartarpur, where: in November}
    identity:
      - aspect: dress
        expect: [pilgrims in wrapped turbans or headscarves]
        instead: [pilgrims in baseball caps or sun hats]
    context:
      - aspect: setting
        expect:
          - a white or yellow domed gurdwara in a marble court
          - a cloth-covered holy book under a canopy
        instead: [a mosque with tall minarets]
        weight: 2
    sources:
      - https://arabnews.pk/node/2415441
  - id: luddi
    topic: dance
    about: Punjabi women dance the luddi in a group at weddings.
    names: [luddi, لڈی]
    communities: [Punjabi]
    cues:
      - women dance in a circle at a Punjabi wedding
      - girls click their fingers and clap in a ring
      - a women's folk dance of Punjab
      - aunts dance together for the bride
      - لڑکیاں لڈی ڈال رہی ہیں
    when: [luddi, women dance, girls dance, women's dance, snap, click, clap, لڈی]
    unless: [Kalash, Pashtun, attan, drum, dholki]
    scene: {who: Women, does: dance the luddi, where: at a wedding in Punjab}
    identity:
      - aspect: dress
        expect: ['dancers in bright tunics, loose trousers and long scarves']
        instead: [dancers in sequinned two-piece costumes]
    behavior:
      - aspect: action
        expect:
          - women stepping round in a ring, bending and clapping
          - dancers in bright tunics stepping and clapping in a line or ring
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources:
      - https://aikqaum.com/dance-the-way-of-expression-in-pakistan
  - id: jhumar
    topic: dance
    about: At Saraiki and Baloch weddings, men of all ages sway round a drummer in a ring.
    names: [jhumar dance, jhoomar dance, chaap dance, Balochi chaap, جھومر رقص, چاپ رقص]
    communities: [Saraiki, Baloch]
    cues:
      - men circle a drummer at a Saraiki wedding
      - Baloch men clap and step in a ring
      - three generations dance slowly round a drum
      - a folk dance of Multan
      - مرد ڈھول کے گرد جھومر ڈال رہے ہیں
    when: [Saraiki, Seraiki, Baloch, Balochi, jhumar, jhoomar, chaap, Multan, Cholistan, جھومر, سرائیکی]
    unless: [sajji, pottery, embroidery]
    scene: {who: Saraiki men, does: dance the jhumar, where: at a wedding}
    identity:
      - aspect: dress
        expect: [men in long shirts with loose trousers or waist cloths]
        instead: [men in dark suits and ties]
    behavior:
      - aspect: action
        expect: [men swaying and clapping in a ring around a drummer, men in long shirts stepping and clapping in a ring]
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources:
      - https://aikqaum.com/dance-the-way-of-expression-in-pakistan
      - https://www.wahabshah.com/project/classical/
  - id: hunza-sword-dance
    topic: dance
    about: Men of Hunza dance with swords, to a tune once used to train the ruler's soldiers.
    names: [Hunza sword dance]
    cues:
      - men dance with swords in Hunza
      - a warriors' dance in Gilgit
      - elders in long robes dance at Baltit Fort
      - a mountain dance with sword and shield
      - ہنزہ میں تلوار کا رقص
    when: [Hunza, Gilgit, Baltit, Altit, Karimabad, Nagar, shield, ہنزہ, گلگت]
    unless: [apricot, polo, cap, Khattak]
    scene: {who: Men, does: perform the sword dance, where: in Hunza}
    identity:
      - aspect: dress
        expect: [men in long robes and rolled wool caps]
        instead: [knights in armour]
    behavior:
      - aspect: action
        expect: [robed men dancing with swords and small round shields, robed men holding swords and small round shields]
        instead: [fencers in white masks]
        weight: 2
    sources:
      - http://humansofhunza.blogspot.com/2013/10/sword-dance-in-hunza-valley.html
  - id: pakol
    topic: dress
    about: Men of Chitral and Gilgit wear a rolled cap of coarse wool, on great days with a plume.
    names: [pakol, pakul, Chitrali cap, Chitrali topi, پکول, چترالی ٹوپی]
    cues:
      - a man of Chitral in his traditional cap
      - a guest is given a wool cap with a feather
      - men of Gilgit in traditional dress
      - a shopkeeper rolls a woollen hat
      - چترال کا بزرگ اونی ٹوپی پہنے ہوئے
    when: [wool cap, woollen cap, woolen cap, wool hat, feather, plume, Chitrali, Gilgiti, chugha, چترالی, اونی ٹوپی]
    unless: [Kalash, woman, women]
    scene: {who: An old man in traditional dress, does: walks, where: through Chitral}
    identity:
      - aspect: dress
        names: [pakol, pakul, پکول]
        expect: [a flat round wool cap with a rolled rim (pakol)]
        instead: [a man in a red fez, a man in a tall fur hat]
        weight: 2
    sources:
      - https://pak-book.blogspot.com/2011/11/chitrali-topipakol.html
  - id: thar-women
    topic: everyday
    about: Women of the Thar desert walk far for water with pots on their heads, in long bright skirts and with bangles up the arm.
    names: [Thari women, Thari woman]
    communities: [Thari]
    cues:
      - women carry water across the Thar desert
      - a village of round huts in Tharparkar
      - desert women walk home from the well
      - a woman balances pitchers on her head
      - تھر کی عورتیں سر پر مٹکے اٹھائے جا رہی ہیں
    when: [Thar, Thari, Tharparkar, Mithi, Umerkot, Cholistan, pitcher, water pot, desert well, تھر, مٹکے, گھڑے]
    unless: [jeep, rally, coal]
    scene: {who: Women, does: fetch water, where: in Tharparkar}
    identity:
      - aspect: dress
        expect: ['women in long bright skirts, head veils and stacked white bangles']
        instead: [women in black cloaks]
        weight: 2
        when: [women, villager, عورتیں]
    context:
      - aspect: setting
        expect:
          - round mud huts with conical thatch on sandy ground
          - sandy scrub with thorn trees
        instead: [green rice terraces]
    behavior:
      - aspect: action
        expect: [women walking with round pots balanced on their heads]
        instead: [a person pushing a wheelbarrow]
        when: [water, pot, pitcher, well, carry, fetch, پانی, مٹکے]
    sources:
      - https://thefridaytimes.com/12-Feb-2016/lighting-up-the-dunes
      - http://agustinus.photo/28290/rioting-colors-of-the-desert/
  - id: ralli
    topic: everyday
    about: Women of rural Sindh piece small scraps of cloth into bright quilts.
    names: [ralli, rilli, ralli quilt, رلی, رلي]
    communities: [Sindhi]
    cues:
      - women stitch a patchwork quilt in Sindh
      - a grandmother pieces scraps into a bedspread
      - bright quilts air on rope beds
      - a village needlework circle
      - عورتیں رلی سی رہی ہیں
    when: [quilt, patchwork, bedspread, applique, scraps, stitch, رلی, ٹانکے]
    scene: {who: Village women, does: work on a ralli, where: in Sindh}
    context:
      - aspect: object
        expect: ['a quilt of small red, black and yellow triangles and squares (ralli)']
        instead: [a knitted wool blanket, a knotted pile carpet]
        weight: 2
    behavior:
      - aspect: action
        expect: [women sitting on the ground stitching a spread-out quilt]
        instead: [a person at an electric sewing machine]
        when: [stitch, sew, piece, work, make, needle, سی رہی]
    sources:
      - http://pakistan360degrees.com/heritage-and-culture-of-pakistan-popular-handicrafts-of-pakistan/
  - id: blue-pottery
    topic: everyday
    about: Multan's craftsmen paint blue flowers on white pots and tiles.
    names: [kashi kari, kashikari, kashigari, Multani pottery, کاشی کاری, کاشی گری]
    cues:
      - a craftsman paints a vase in Multan
      - blue and white tiles are glazed by hand
      - a potter brushes flowers on a bowl
      - a shop of glazed pottery in Hala
      - کاریگر ملتان میں برتنوں پر نقش بنا رہا ہے
    when: [blue pottery, glaze, vase, ceramic, tile, cobalt, Hala, pottery, برتن, کاشی]
    scene: {who: A craftsman, does: paints pottery, where: in Multan}
    context:
      - aspect: object
        expect: [vases and tiles with cobalt and turquoise flowers on white]
        instead: [plain black stoneware, vases painted with dragons]
        weight: 2
    sources:
      - https://infotainmentbox.com/pakistans-handicrafts-immensely-beautiful-and-eye-catching/
  - id: kashmiri-chai
    topic: food
    about: Pink, milky tea with pistachios is served at weddings and sold at kiosks in winter.
    names: [Kashmiri chai, noon chai, gulabi chai, کشمیری چائے, گلابی چائے]
    cues:
      - a vendor ladles pink tea
      - guests sip Kashmiri tea at a winter wedding
      - tea topped with crushed pistachios
      - friends buy a special tea on a cold night
      - سردیوں میں گلابی چائے
    when: [pink, Kashmiri, pistachio, gulabi, noon chai, کشمیری, گلابی, پستہ]
    scene: {who: A vendor, does: serves Kashmiri chai, where: on a winter night}
    context:
      - aspect: food
        expect: [cups of milky pink tea sprinkled with nuts]
        instead: [a mug with a tea bag, a strawberry milkshake with a straw]
        weight: 2
    sources:
      - https://www.liquisearch.com/pakistani_cuisine/tea_varieties
  - id: qehwa
    topic: dining
    about: Peshawar's tea houses brew green tea with cardamom beside brass samovars, and serve it in small pots and cups.
    names: [qehwa, kehwa, kahwa, qahwa, قہوہ, قہوہ خانہ]
    cues:
      - men sip green tea in Peshawar
      - a tea house with a brass samovar
      - a Pashtun host pours green tea after dinner
      - old friends talk over tea in the storytellers' bazaar
      - پشاور میں لوگ سبز چائے پی رہے ہیں
    when: [green tea, samovar, cardamom, tea house, teahouse, Qissa Khwani, سبز چائے, سماوار]
    scene: {who: Old friends, does: drink qehwa, where: in Peshawar}
    context:
      - aspect: food
        expect:
          - small enamel teapots and little cups of clear pale tea
          - a big brass samovar among rows of small teapots
        instead: [a bamboo whisk in a bowl of green froth, a mug with a tea bag]
        weight: 2
    sources:
      - http://www.dostpakistan.pk/qehwa-khana/
  - id: tandoor
    topic: food
    about: Naan is baked on the wall of a clay oven.
    names: [tandoor, tandoori roti, تندور, تنور]
    cues:
      - a baker slaps bread into a clay oven
      - people queue for hot naan
      - a man hooks flatbread out of the oven
      - a boy fetches bread for dinner
      - نانبائی تندور میں روٹیاں لگا رہا ہے
    when: [naan, clay oven, baker, flatbread, dough, bakery, نان, نانبائی, روٹیاں]
    unless: [cake, tawa, griddle]
    scene: {who: A baker, does: makes naan, where: at a neighbourhood tandoor}
    context:
      - aspect: food
        expect: [blistered flatbreads beside the round mouth of a clay oven, skewers of meat in a round clay oven]
        instead: [loaves in tins in a steel oven]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a baker pressing dough into a sunken oven with a pad
          - a baker lifting flatbread out with long iron rods
        instead: [a cook sliding a pizza on a peel]
        when: [bake, baker, make, slap, hook, pull, نانبائی, لگا]
    sources:
      - https://www.pearltours.com.pk/food-drinks/
  - id: haleem
    topic: food
    about: Wheat, lentils and meat are cooked for hours to a paste, and topped with fried onion, ginger and lemon.
    names: [haleem, daleem, حلیم]
    cues:
      - men stir a huge pot of wheat and meat all night
      - a thick stew of lentils and shredded beef
      - a vendor tops a bowl with fried onions
      - neighbours cook a cauldron of porridge in Muharram
      - دیگ میں حلیم گھوٹا جا رہا ہے
    when: [wheat, barley, porridge, paddle, shredded, fried onion, pounded, حلیم, گھوٹا]
    unless: [harvest, field]
    scene: {who: A vendor, does: serves haleem, where: in Karachi}
    context:
      - aspect: food
        expect: [thick golden meat porridge topped with fried onions and ginger (haleem)]
        instead: [a clear noodle soup, oatmeal with berries]
        weight: 2
    sources:
      - https://askvity.info/pakistani-cuisine/what-is-the-famous-pakistani-street-food
  - id: gol-gappay
    topic: food
    about: Crisp hollow shells are filled with chickpeas and dipped in sour tamarind water at street carts.
    names: [gol gappay, gol gappe, gol gappa, golgappay, pani puri, گول گپے]
    cues:
      - friends eat crisp shells at a cart
      - a vendor serves sour tamarind water
      - girls share a spicy street snack
      - hollow puffs filled with chickpeas
      - لڑکیاں ریڑھی پر گول گپے کھا رہی ہیں
    when: [shell, hollow, tamarind, sour water, spicy water, street snack, گول گپے, کھٹا پانی]
    scene: {who: Students, does: eat gol gappay, where: at a street cart}
    context:
      - aspect: food
        expect: [small crisp hollow shells beside a bowl of brown water]
        instead: [tacos, iced ring doughnuts]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dip, pop, کھا]
    sources:
      - https://askvity.info/pakistani-cuisine/what-is-the-famous-pakistani-street-food
  - id: jalebi
    topic: food
    about: Coils of batter are fried in a wide pan, soaked in syrup and eaten hot.
    names: [jalebi, jalaibi, جلیبی, جلیبیاں]
    cues:
      - a sweet maker pipes spirals into hot oil
      - orange coils drip with syrup
      - people buy a hot sweet on a winter night
      - a confectioner fries swirls of batter
      - حلوائی گرم جلیبیاں تل رہا ہے
    when: [spiral, coil, swirl, syrup, halwai, sweet maker, confectioner, حلوائی, شیرہ]
    scene: {who: A sweet maker, does: fries jalebi, where: at his stall}
    context:
      - aspect: food
        expect: [glossy orange spirals of fried batter (jalebi)]
        instead: [salted pretzels, iced doughnuts]
        weight: 2
    sources:
      - https://wanderlustpk.com/pakistani
  - id: saag
    topic: food
    about: Punjab's country meal is slow-cooked greens with maize bread.
    names: [sarson ka saag, saag, makai ki roti, makki di roti, ساگ, مکئی کی روٹی]
    communities: [Punjabi]
    cues:
      - a village woman cooks mustard greens
      - a farmer eats greens with maize bread
      - a winter lunch in a Punjabi village
      - butter melts on a bowl of greens
      - گاؤں میں سرسوں کا ساگ پک رہا ہے
    when: [mustard greens, greens, spinach, maize bread, cornbread, corn flatbread, سرسوں, مکئی, ساگ]
    scene: {who: A farmer, does: eats sarson ka saag, where: in a village in Punjab}
    context:
      - aspect: food
        expect: [dark green purée with butter beside yellow flatbread, a bowl of dark green purée topped with butter]
        instead: [a bowl of green salad]
        weight: 2
        names: [sarson ka saag]
    behavior:
      - use: [scooping-with-flatbread]
        when: [eating, scoop, کھا]
    sources:
      - https://pkworldwideknowledge.blogspot.com/2024/05/pakistani-dishes.html
  - id: kabaddi
    topic: games
    about: A raider crosses to tag a defender, who tries to wrestle him down before he gets back.
    names: [kabaddi, kabadi, کبڈی, 卡巴迪]
    cues:
      - a raider tags a defender and runs
      - village men play a tag and tackle game
      - a team sport on ploughed earth in Punjab
      - a player holds his breath and raids
      - گاؤں کے جوان کبڈی کھیل رہے ہیں
    when: [raider, raid, tag, tackle, stopper, hold his breath, کبڈی, جاپھی]
    scene: {who: Young men, does: play kabaddi, where: in a village in Punjab}
    behavior:
      - use: [kabaddi-raid]
    sources:
      - https://www.urdupoint.com/en/miscellaneous/traditional-sports-reflect-rich-culture-of-pa-1906070.html
  - id: malakhra
    topic: games
    about: At Sindh's fairs, wrestlers grip a twisted cloth round each other's waist and try for a throw.
    names: [malakhra, malakhro, ملاکھڑا, ملاکڙو]
    communities: [Sindhi]
    cues:
      - Sindhi wrestlers grip each other's sashes
      - a wrestling match at a fair in Sindh
      - a wrestler throws his rival by the waist cloth
      - an ancient sport of the Indus
      - سندھ کے میلے میں پہلوان لڑ رہے ہیں
    when: [Sindhi wrestling, Sindhi wrestler, waist cloth, sash, twisted cloth, belt, malh, wrestle, ملاکھڑا, ملھ]
    unless: [Lahore, Gujranwala, akhara]
    scene: {who: Two wrestlers, does: compete in malakhra, where: at a fair in Sindh}
    behavior:
      - aspect: action
        expect: [two men in hitched-up trousers gripping each other's waist cloths]
        instead: [wrestlers in singlets on a mat, sumo wrestlers with topknots]
        weight: 2
    sources:
      - http://pcrs.com.pk/sindh-sports/
  - id: beach-camels
    topic: everyday
    about: On Karachi's grey sands, families take rides on camels dressed up in bright colours.
    names: [Clifton Beach, کلفٹن کے ساحل]
    cues:
      - children ride a camel on the beach
      - a family spends Sunday evening by the sea in Karachi
      - a handler leads a decorated camel along the shore
      - camels wait for riders at sunset
      - بچے ساحل پر اونٹ کی سواری کر رہے ہیں
    when: [beach, shore, seaside, Clifton, Sea View, Seaview, camel ride, ساحل, سمندر, اونٹ]
    unless: [desert, Thar, fisherman, Gwadar, turtle]
    scene: {who: A family, does: takes a ride, where: on Clifton Beach in Karachi}
    context:
      - aspect: object
        expect:
          - a camel in bright tasselled trappings on a grey beach
          - families in long shirts paddling on a wide grey beach
        instead: [sunbathers in swimsuits on loungers]
        weight: 2
    sources:
      - https://www.lonelyplanet.com/pakistan/sindh/karachi/attractions/clifton-beach/a/poi-sig/450155/357300
  - id: minar-e-pakistan
    topic: landmarks
    about: A tapering tower on a base like an opening flower marks the site of the Lahore Resolution of 1940.
    names: [Minar-e-Pakistan, Minar e Pakistan, مینار پاکستان, 巴基斯坦独立纪念塔, ミナーレ・パキスタン, Минар-е-Пакистан]
    cues:
      - the national tower in Lahore
      - families picnic in Iqbal Park
      - the monument to the Lahore Resolution
    when: [tower, Iqbal Park, Resolution, Minar, مینار, اقبال پارک]
    scene: {who: A family, does: visits Minar-e-Pakistan, where: in Lahore}
    context:
      - aspect: setting
        names: [Minar-e-Pakistan, مینار پاکستان]
        expect: [a tall tapering pale tower on a petal-shaped base (Minar-e-Pakistan)]
        instead: [an iron lattice tower, a fluted red stone tower]
        weight: 2
    sources:
      - https://archnet.org/sites/260
  - id: sehri
    topic: dining
    about: The meal before the Ramadan fast is parathas with eggs, yoghurt or lassi, eaten while it is still dark.
    names: [sehri, suhoor, sahur, سحری]
    communities: [Muslim]
    cues:
      - a family eats before dawn in Ramadan
      - a mother fries parathas at three in the morning
      - friends share the last meal before the fast begins
      - گھر والے فجر سے پہلے پراٹھے کھا رہے ہیں
    when: [before dawn, pre-dawn, predawn, before sunrise, before the fast, Fajr, pheni, khajla, فجر, پھینی]
    unless: [drum, drummer, dhol, sehri drummer, ڈھول]
    scene: {who: A family, does: has sehri, where: at home}
    context:
      - aspect: food
        expect:
          - flaky fried flatbreads with eggs and bowls of yoghurt
          - flatbreads with curry and tall glasses of lassi
        instead: [bacon and toast, a bowl of cereal]
        weight: 2
    behavior:
      - use: [scooping-with-flatbread]
        when: [eating, scoop, tear, کھا]
    sources:
      - https://youlinmagazine.com/story/sehri-the-most-important-meal-during-ramadan/MjIyNw==
