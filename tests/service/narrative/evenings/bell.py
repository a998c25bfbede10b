"""A generated evening of bell. Its fates fall as they will, so each wish has words in case it is granted."""

from tests.service.narrative.evenings.evening import Evening

AOI, KEN, MIO = range(3)
SECRET = "荷札は最後まで見せない"


def play(http):
    game = Evening(http, "bell", "落とし物は鐘の下で", ["あおい", "ケン", "みお"])
    game.do(AOI, "start")
    _fighters(game)
    arcade = _greeting(game)
    _development(game, arcade)
    _climax(game)
    _wishes(game)
    game.later(
        game.describe,
        summary="遺失物係と、傘職人と、迷子。なくしたものを取り戻したい三人が、年の瀬の異府市で戦う。",
        foreword="三人とも初めて遊びました。押し間違いは、なかったことにしてあります。",
        afterword="傘がいちばん働いた回でした。",
        tags="異能バトル 年の瀬",
        warnings=["gore"],
    )
    return game


def _fighters(game):
    sheets = {
        AOI: ("｜預《あずかり》", "首から無数の荷札を下げた遺失物係"),
        KEN: ("時雨《しぐれ》", "晴れの日も全身ずぶ濡れの傘職人"),
        MIO: ("マイ", "迷子札を三枚つけた女の子"),
    }
    powers = {
        AOI: {"name": "保管期限", "description": "荷札をつけた物を、この世から預かる", "stage1": SECRET},
        KEN: {
            "name": "｜遣らずの雨《ステイ・ウィズ・ミー》",
            "description": "雨に濡れたものは、その場から動けなくなる",
        },
        MIO: {"name": "迷い道", "description": "自分へ向かってくるものを、道に迷わせる"},
    }
    wishes = {
        AOI: "持ち主の来なかった物を、全部返したい",
        KEN: "妻が出ていった朝に、雨を降らせたい",
        MIO: "家に帰りたい",
    }
    for seat, (name, trait) in sheets.items():
        game.do(seat, "create_fighter", name=name, trait=trait, ability=powers[seat])
    for seat, wish in wishes.items():
        game.do(seat, "write_wish", text=wish)


def _duel(game, seat, opponent, place, *props):
    challenge = game.do(seat, "challenge", opponent=opponent)
    if isinstance(place, int):
        game.do(seat, "revisit_location", location=place)
    else:
        place = game.do(seat, "open_location", name=place)
    (bystander,) = {AOI, KEN, MIO} - {seat, opponent}
    return challenge, place, *(game.do(bystander, "add_prop", name=prop) for prop in props)


def _part(game, backstories):
    for seat in backstories:
        game.do(seat, "end_battle")
    _remember(game, backstories)


def _remember(game, backstories):
    for seat, text in backstories.items():
        game.do(seat, "give_backstory", text=text)


def _greeting(game):
    game.take_back(AOI, game.do(AOI, "challenge", opponent=MIO))
    _, arcade, bicycle, stray = _duel(game, AOI, KEN, "閉店後のアーケード", "放置自転車", "あああ")
    game.later(game.omit, stray)
    game.gone.append("あああ")
    game.say(AOI, "「その傘、お届けが出ています」")
    game.say(AOI, "「十一年前に」")
    harm = {"seat": KEN, "level": "wounded"}
    throw = game.do(AOI, "describe", text="放置自転車を担ぎ上げ、時雨の脳天へ振り下ろす。", props=[bicycle], harm=harm)
    game.do(
        KEN, "use_ability", text="屋根の下なのに、雨の匂いがした。自転車は宙で止まっている。", stage=1, overrides=throw
    )
    game.retract(MIO, game.say(MIO, "brb"))
    game.later(game.revoice, game.say(MIO, "「こらあ！　商店街で何やってる！」"), "npc", "夜回りの老人")
    game.do(AOI, "use_ability", text="頭を下げて、自転車に軽く触れる。次の瞬間、それはどこにもない。", stage=1)
    _part(
        game,
        {
            AOI: "店には、女物の傘が一本だけ売らずに置いてある。",
            KEN: "自分も昔、駅のベンチに置き忘れられた子どもだった。",
        },
    )

    _, _, swing = _duel(game, KEN, MIO, "団地の公園", "ブランコ")
    push = game.do(KEN, "describe", text="ブランコの鎖を引きちぎり、足もとを狙って投げる。", props=[swing])
    dodge = game.do(
        MIO, "use_ability", text="鎖は途中で右に曲がり、左に曲がり、すべり台の下で力尽いた。", stage=1, overrides=push
    )
    game.correct(MIO, dodge, "力尽いた", "力尽きた")
    game.say(MIO, "おじさんも、まいご?")
    _part(game, {KEN: "三枚の迷子札には、別々の住所が書いてある。", MIO: "子どもに泣かれると、飴を出す癖がある。"})
    return arcade


def _development(game, arcade):
    game.chat(KEN, "充電きれそう、ソラに代わります")
    game.substitute(KEN, "ソラ")
    _duel(game, MIO, AOI, "駅の遺失物窓口", "傘の山")
    game.do(
        MIO, "use_ability", text="でたらめな方角を指さす。駆け寄ろうとした預は、自分の職場で出口を見失う。", stage=2
    )
    harm = {"seat": MIO, "level": "wounded"}
    game.do(AOI, "use_ability", text="荷札を一枚、床に貼る。床が消え、マイは地下倉庫へ落ちていく。", stage=2, harm=harm)
    game.do(MIO, "accept_harm")
    game.say(AOI, "子ども相手に何をやっているんだ、この人は", "player")
    _part(
        game,
        {
            MIO: "迷子の放送だけは、声が震えてうまく読めない。",
            AOI: "この窓口に、三十年前にも来たことがある。同じ姿で。",
        },
    )
    game.do(MIO, "revive", text="毛布の棚で目を覚ます。膝に、絆創膏が貼ってあった。")

    challenge, _ = _duel(game, AOI, KEN, arcade)
    game.later(game.insert, KEN, challenge, "昨夜の水たまりが、まだ乾かずに残っている。", "narrator")
    game.do(
        KEN,
        "use_ability",
        text="傘を開く。雨は傘の《《内側》》から降りだし、濡れた預の靴が地面に縫いとめられる。",
        stage=2,
    )
    game.say(MIO, "またあんたらか。・・・風邪ひくなよ。", "npc", "夜回りの老人")
    game.later(game.omit, game.say(KEN, "（これどうやって終わるの？）"))
    _part(
        game,
        {AOI: "天気予報を、毎朝ノートに書き写している。", KEN: "預かった物の持ち主を、休みの日に一軒ずつ探している。"},
    )


def _climax(game):
    _duel(game, KEN, MIO, "終バスの停留所", "時刻表")
    game.do(MIO, "use_ability", text="「あのね。わたしのところには、だれも来られないの。おむかえも」", stage=3)
    harm = {"seat": MIO, "level": "dead"}
    rain = game.do(
        KEN,
        "use_ability",
        text="「雨はどこへも向かっちゃいない。ただ降るだけだ。だから迷わない」\n"
        "　しずくが小さな肩を濡らす。三十年歩きつづけた足が、ようやく止まった。",
        stage=3,
        harm=harm,
    )
    game.do(MIO, "accept_harm")
    _remember(game, {KEN: "本当の住所は、四枚めの札に書いてあった。", MIO: "倒れた子に、売らずにいた傘をさしかけた。"})
    game.later(game.move, game.say(MIO, "「……あ。うちの、におい」"), rain)
    game.chat(MIO, "死んだので寝ます")
    game.do(MIO, "hand_to_bot", target=MIO)

    challenge = game.do(AOI, "challenge", opponent=KEN)
    game.later(game.head, challenge, "大晦日　町はずれの空き地")
    game.do(AOI, "open_location", name="空き地", day=31)
    game.wait_for(AOI)
    harm = {"seat": KEN, "level": "dead"}
    game.do(
        AOI,
        "use_ability",
        text="最後の荷札を、雨雲に結ぶ。「お預かりします」　雨がやみ、雨でできていた男がほどけていく。",
        stage=3,
        harm=harm,
    )
    game.do(KEN, "accept_harm")
    _remember(game, {AOI: "乾いた顔は、思いのほか若かった。", KEN: "荷札の裏には、いつも「必ず返す」と書いている。"})


def _wishes(game):
    granted = {each["seat"] for each in game.table.state()["royale"]["fighters"] if each["granted"]}
    for seat, text in (
        (KEN, "あの朝、玄関で雨が降りだす。「やむまで、お茶でも」と、今度は言えた。"),
        (AOI, "元日の朝、町じゅうの玄関先に、片方だけの手袋や古い傘が並んでいた。"),
    ):
        game.wait_for(seat)
        game.do(seat, "tell_wish", **({"text": text} if seat in granted else {}))
    for seat in (AOI, KEN):
        game.do(seat, "ring_bell")
    game.wait_for_the_end()
