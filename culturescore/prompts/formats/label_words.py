"""The words of labels, such as a JSON key or a section's heading. A plural in -s is known by its singular."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from culturescore.prompts.formats.fields import Meaning

# The first meaning that a label has a word of is the label's: "camera motion" is filming, "dance style" an action.
MEANINGS: "dict[Meaning, str]" = {
    "negative": """
        blocklist deny dealbreaker reject 禁用 黑名单 不包含 vetado indésirable ausschlussliste 피해야 negative neg
        negativeprompt avoid avoided exclude excluded exclusion excluding forbidden forbid prohibited banned unwanted
        undesired disallowed omit remove without no not never don dont donts blacklist 负面 负向 反向 否定 不要 避免
        排除 禁止 負面 negativo negativa evitar evita evite excluir sin sem não négatif négative éviter exclure sans
        negativ negativer vermeiden ohne nicht ausschließen негатив негативный отрицательный исключить избегать без
        ネガティブ 除外 避ける 네거티브 부정 제외 금지 नेगेटिव नकारात्मक बचें سلبي السلبي تجنب بدون استبعاد leave ban
        nope anti skip restriction taboo pitfall mistake unwelcome prohibit prohibition disallow nono 严禁 禁忌 切勿
        不得 不能 不可 不含 不需要 不想要 不希望 屏蔽 忌 避雷 反面 去掉 去除 剔除 拒绝 勿 嚴禁 負向 negativos
        prohibido prohibir omitir quitar exclusione proibido remover nao interdit proscrire bannir pas négatifs
        verboten verbot ausschluss kein keine weglassen vermeide unerwünscht не нельзя запрет запрещено убрать
        исключения негативные ng 避けたい 避けること 入れない 映さない 出さない ネガ 제외할 피할 빼야 금지어 없이 नहीं
        मत हटाएँ हटाएं वर्जित निगेटिव ممنوع لا محظور المحظورات تجنّب سلبية السلبية استبعد
    """,
    "speech": """
        dialogue dialog speech spoken line quote voice voiceover vo narration narrator monologue lyric script ruf
        spruch dicho frase réplique реплики текст 台本 掛け声 멘트 डायलॉग تعليق 台词 对白 对话 旁白 配音 歌词 diálogo
        voz narración narração fala voix sprecher диалог реплика голос озвучка セリフ 台詞 ナレーション 대사 내레이션
        संवाद حوار الحوار
    """,
    "sound": """
        audio sound sfx foley music bgm soundtrack soundscape score ambient noise song 音效 音乐 声音 配乐 音频 环境音
        sonido música som áudio trilha son musique bruitage ton musik geräusche звук se ruido sons sonore bruit klang
        geräusch шум шумы sonora sonoros nat ambi bed cue heard hear 声 现场声 人声 伴奏 аудиоряд фонограмма साउंड
        म्यूज़िक tonspur atmo 音 背景音 同期声 声效 音響 環境音 배경음 음향 사운드 आवाज़ आवाज़ें أصوات الأصوات صوتية
        звуки музыка аудио 音楽 効果音 音声 음악 소리 효과음 오디오 ध्वनि संगीत ऑडियो صوت الصوت موسيقى الموسيقى
    """,
    "looks": """
        skin complexion hair hairstyle eye face facial ethnicity race build physique body height age makeup 外貌 长相
        肤色 发型 身材 年龄 piel cabello pele cabelo peau cheveux haut haare внешность 外見 髪型 외모
    """,
    "filming": """
        camera cam cinematography lens len framing composition angle focus dof aperture focal zoom lighting light
        grade grading palette mood tone atmosphere ambiance ambience vibe aesthetic quality resolution film grain
        transition editing vfx fx render rendering overlay subtitle caption screen pacing move rig mount coverage
        blocking technique feel slate cutaway lente focale optique optik objektiv fahrt winkel cadre enquadramento
        clima tono тон ракурс оптика объектив съёмка эффекты 焦段 焦距 光 视角 拍摄 拍法 调色 情绪 基调 剪辑 转场 特效
        文案 レンズ 画角 撮影 ルック テロップ 編集 色調 トーン 촬영 렌즈 무빙 앵글 색감 톤 자막 लेंस मूड लाइटिंग
        प्रकाश माहौल التصوير العدسة الألوان الأجواء المزاج 镜头 运镜 机位 景别 构图 光线 光影 灯光 色调 氛围 画质 摄影
        字幕 cámara iluminación luz encuadre câmera iluminação caméra lumière éclairage cadrage kamera licht
        beleuchtung stimmung камера свет освещение настроение カメラ 照明 雰囲気 構図 카메라 조명 분위기 구도 कैमरा
        रोशनी كاميرا الكاميرا إضاءة الإضاءة
    """,
    "clothes": """
        wardrobe clothing clothes outfit costume attire wearing wear garment apparel dress tracht kostüm traje
        vestimenta indumentaria costumes костюм 造型 衣服 装束 복장 옷 पहनावा कपड़े वेशभूषा اللباس الزي 服装 服饰 穿着
        衣着 vestuario ropa roupa figurino tenue vêtements kleidung одежда 衣装 의상 पोशाक ملابس الملابس
    """,
    "action": """
        step action activity motion movement doing happen gesture behavior behaviour pose performance does task plot
        dance acoes acciones tut действия сюжет 情节 剧情 動き 芝居 एक्शन गतिविधि الفعل الأحداث 动作 行为 运动 acción
        movimiento ação movimento mouvement handlung aktion bewegung действие 動作 アクション 동작 행동 क्रिया حركة
        الحركة الحدث
    """,
    "people": """
        subject character who people person cast actor protagonist talent performer figuren wer rolle quem quién qui
        personagens pessoas persona персонажи герои кто 身份 表演者 役 역할 कौन लोग किरदार الشخصيات الأشخاص 主体 人物
        角色 主角 sujeto personaje sujeito personagem sujet personnage figur personen персонаж герой 被写体 登場人物
        인물 주인공 पात्र شخصية الشخصية
    """,
    "scene": """
        scene setting location place where environment venue country city region background foreground midground prop
        object element event occasion context architecture weather season era period food culture product town village
        room site area landmark festival dish animal date anlass land platz stadt requisiten ereignis fondo fundo
        evento comida plato ciudad cidade bairro país momento ocasión ocasião fecha hora heure fête accessoire fond
        pays ville событие праздник детали реквизит время погода фон город страна 节日 国家 天气 活动 事件 场合 季节
        城市 舞台 小物 小道具 行事 時期 状況 소품 계절 상황 행사 जगह समय अवसर त्योहार शहर सीन الوقت الزمن المناسبة
        场景 地点 环境 背景 道具 escena lugar escenario entorno ubicación cena cenário local scène lieu décor szene
        ort umgebung сцена место локация シーン 場所 場面 장면 장소 배경 दृश्य स्थान مشهد المشهد مكان المكان
    """,
    "style": """
        style look genre color colour texture effect technical reference inspiration emotion expression theme 参考
        类型 référence स्टाइल 风格 estilo stil стиль スタイル 스타일 शैली أسلوب الأسلوب
    """,
    # Of the generator, or of the file.
    "setting": """
        id seed cfg sampler scheduler guidance model hash version format fps rate ratio aspect size width duration
        length speed denoising strength lora checkpoint vae skip url file path metadata parameter language platform
        output audience brand cta goal intent purpose physics campaign client tagline slogan position placement
        project advertiser sponsor deliverable objective usage hashtag endframe packshot claim super kunde marke
        kampagne länge cliente marca campaña campanha formato titulo annonceur marque campagne livrable клиент
        заказчик бренд проект задача формат хронометраж 项目 用途 品牌 客户 账号 卖点 平台 画幅 帧 参数 片名 作品 标题
        案件 尺 秒数 フレーム数 길이 비율 용도 अवधि المدة الحملة 时长 比例 分辨率 duración duração durée dauer
        длительность
    """,
}

NEUTRAL = """
    清单 할 iten élément brief 主题 주제 tema 题材 prompt positive description desc summary concept idea story detail
    visual video image text main primary secondary key keyword tag type name title shot sequence timeline beat clip
    frame start end ending opening final first last time timestamp timing day when what thing to of the and a s t do
    include show want list additional extra other wanted out i we any be should must please see seen appear allowed
    these following stuff item for in this logline premise synopsis hook intro outro middle closing beginning moment
    arc note instruction constraint requirement rule appearance feature overall general design on over off scale
    schedule 提示词 提示 正面 正向 描述 画面 内容 时间 出现 词 分镜 プロンプト 時間 프롬프트 시간 شرح शॉट नाम मुख्य
    开场 开头 结尾 高潮 开始 结束 其他 细节 주요 основное деталь detalle detalhe principal 것 사항 요소 항목 こと もの
    要素 事項 元素 事项 项 出現 显示 加 क्या चाहिए दिखाएं दिखाएँ दिखाना показывать zeigen montrer quiero quero أريد
    تظهر إظهار مؤثرات efectos efeitos effets descripción descrição beschreibung описание промпт промт प्रॉम्प्ट الوصف
    برومبت de del la le en à zu mostrar incluir
"""
