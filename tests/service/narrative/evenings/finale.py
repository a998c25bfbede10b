"""A generated evening of finale. Its cards fall as they will, so each check has words for either result."""

from tests.service.narrative.evenings.evening import Evening

AOI, KEN, MIO = range(3)


def play(http):
    game = Evening(http, "finale", "｜星見町《ほしみちょう》、最後の終電", ["あおい", "ケン", "みお"])
    game.chat(KEN, "おそくなりました、いま帰宅")
    game.later(game.omit, game.say(MIO, "テストテスト。これ見えてる？"))
    game.do(AOI, "start")
    _people(game)
    _links(game, *_facts(game))
    _ending(game)
    game.later(
        game.describe,
        summary="廃線の夜、最後の列車が来ない。駅に残された三人は、来ない理由を過去へたどっていく。",
        foreword="金曜の夜に、三人で遊んだ記録です。\n読みやすいように、発言の順番を少しだけ入れ替えました。",
        afterword="途中で交代してくれたソラさん、ありがとう。次こそ全員、最後まで起きていましょう。",
        credits="編集：あおい",
        tags="鉄道　群像劇 ほのぼの",
        warnings=[],
    )
    return game


def _people(game):
    game.do(KEN, "suggest_problem", text="商店街の福引きで「特賞」が二本出た")
    problem = game.do(AOI, "set_problem", text="廃線の夜、最後の列車が時刻を過ぎても来ない")
    game.later(
        game.insert, AOI, problem, "三月三十一日、午後十一時四十分。ホームの時計だけが、律儀に動いている。", "narrator"
    )
    game.do(
        AOI,
        "create_character",
        name="雫《しずく》",
        identity="明日、町を出る高校生",
        attitude="「あれに乗れなかったら、わたし、たぶん一生ここにいる」",
    )
    game.do(
        KEN,
        "create_character",
        name="源蔵",
        identity="定年を迎える保線員",
        attitude="「線路のせいじゃねえ。今朝、この足で確かめた」",
    )
    game.do(
        MIO,
        "create_character",
        name="ポチ",
        identity="駅に住みついた犬。名誉駅長",
        attitude="「わふ」（帽子がずれている）",
    )
    for seat in (AOI, KEN, MIO):
        game.do(seat, "pick_handout", handout="diamond")


def _facts(game):
    signal = game.do(KEN, "declare_fact", text="峠の信号が赤のまま変わらない")
    game.say(KEN, "源蔵は黙って煙草に火をつけた。")
    for text in ("brb", "ごめん宅配"):
        game.retract(KEN, game.say(KEN, text))
    key = game.do(MIO, "declare_fact", text="信号所の鍵がなくなった")
    driver = game.do(AOI, "declare_fact", text="運転士は、この町で生まれ育った")
    return signal, key, driver


def _links(game, signal, key, driver):
    wrong = game.do(AOI, "propose_circumstance", fact=driver, text="運転士はこどものこ")
    game.take_back(AOI, wrong)
    first = _settle(game, AOI, fact=driver, text="運転士は子どものころの秘密基地だった信号所へ、お別れを言いに寄った")
    game.later(game.head, first, "運転士の寄り道")
    guard = game.say(MIO, "おい、そこで何をしている!なんだ...駅長か")
    game.later(game.revoice, guard, "npc", "警備員")
    game.say(MIO, "運転士さんなら、夕方に見たよ。信号所の前で、ずいぶん長いこと立ってた。", "npc", "警備員")
    _check(game, "見回りの日誌には、立ち寄った時刻まで残っていた。", "日誌のその頁は、雨でにじんで読めなかった。")

    second = game.do(KEN, "propose_circumstance", fact=key, text="カラスが鍵をくわえていった")
    game.say(MIO, "そこは、うちの犬に罪を着せてほしい", "player")
    _settle(game, MIO, fact=key, text="ポチが鍵を宝物として埋めたので、誰も信号を戻せなくなった")
    late = game.say(AOI, "「ポチ。こっちを見て」")
    game.correct(AOI, game.say(AOI, "「前足、どうしてそんなに泥だけらなの」"), "泥だけら", "泥だらけ")
    game.say(AOI, "「怒らないから。《《たぶん》》怒らないから」")
    game.chat(KEN, "ごめん子どもが起きた、ソラに代わります")
    game.substitute(KEN, "ソラ")
    _check(game, "花壇の隅を掘ると、三つめの穴から鍵が出てきた。", "花壇から出てきたのは、片方だけの手袋が七つ。")
    game.later(game.move, game.say(MIO, "ポチは、そっと目をそらした。", "narrator"), late)
    game.later(game.head, second, "名誉駅長の宝物")

    third = _settle(game, KEN, fact=signal, text="規則を一度も破ったことのない運転士は、赤信号の前で待ちつづけている")
    game.later(game.head, third, "四十年、無事故")
    game.say(
        KEN,
        "「あいつはな、雫ちゃん。四十年、ただの一度も赤を越えなかった男だ」\n"
        "　源蔵は峠のほうを見た。杉林の向こうに、前照灯の色がぼんやりにじんでいる。\n"
        "「最後の晩だから見逃せ、なんて言ってみろ。朝まででも止まってるぞ」",
    )
    game.later(game.omit, game.say(KEN, "（あれ、これ私の番で合ってます？）"))
    _check(game, "無線は生きていた。雑音の奥で、聞き慣れた咳払いがする。", "無線機は、もう昼のうちに取り外されていた。")


def _ending(game):
    _settle(game, AOI, "propose_solution", text="三人で峠まで歩き、手信号の緑の灯で列車を迎える")
    game.say(KEN, "合図灯《カンテラ》なら、物置にある--四十年ぶりに振ってやるか")
    _reveal(game)
    state = game.table.state()
    opening = next(e["seq"] for e in game.table.events() if e["data"].get("phase") == "epilogue")
    game.later(game.head, opening, "終幕　四月一日")
    if state["field"]["solved"]:
        game.do(
            KEN, "narrate_epilogue", text="緑の灯を、大きく回す。短い汽笛がひとつ返ってきて、車輪がゆっくり動きだした。"
        )
        game.do(AOI, "narrate_epilogue", text="五十二分遅れの終電に乗った。窓を開けて、見えなくなるまで手を振った。")
    else:
        game.do(
            KEN,
            "narrate_epilogue",
            text="峠に着いたときには、日付が変わっていた。運転台の旧友と、冷めた茶を分け合った。",
        )
        game.do(AOI, "narrate_epilogue", text="列車は来なかった。だから線路の上を、自分の足で歩いて町を出た。")
    game.chat(MIO, "ねむい、あとはボットにまかせた")
    game.do(MIO, "hand_to_bot", target=MIO)
    game.wait_for_the_end()


def _settle(game, seat, command="propose_circumstance", **body):
    proposal = game.do(seat, command, **body)
    for other in {AOI, KEN, MIO} - {seat}:
        game.do(other, "agree", proposal=proposal)
    return proposal


def _reveal(game):
    for seat in (AOI, KEN, MIO):
        (hand,) = (each["hand"] for each in game.table.state(seat)["field"]["characters"] if each["seat"] == seat)
        result = game.table.do(seat, "commit_card", card=hand[0])
    return result["events"]


def _check(game, good, bad):
    """All three reveal, so all three narrate. Two of them have nothing to add, and are cut later."""
    (result,) = (event for event in _reveal(game) if event["type"] == "influence_decided")
    told = game.do(AOI, "narrate_influence", text=good if result["data"]["influence"] == "good" else bad)
    game.later(game.revoice, told, "narrator")
    for seat in (KEN, MIO):
        game.later(game.omit, game.do(seat, "narrate_influence", text="（上に同じです）"))
