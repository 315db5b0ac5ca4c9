import type { Messages } from "./messages";

export const challenge = {
  "goal.fiefs": [
    "Hold {fiefs} fiefs within {seasons} {seasons|season|seasons}",
    "{seasons}季以内に{fiefs}か国を治める",
  ],
  "goal.take": ["Take {target} within {seasons} {seasons|season|seasons}", "{seasons}季以内に{target}を取る"],
  "goal.survive": ["Survive for {seasons} {seasons|season|seasons}", "{seasons}季を生き延びる"],
  "goal.seasonCount": ["{seasons} {seasons|season|seasons}", "{seasons}季"],
  "goal.fiefCount": ["{fiefs} {fiefs|fief|fiefs}", "{fiefs}か国"],
  "goal.par": ["Par: {score}", "基準：{score}"],
  "goal.par.about": [
    "The strategist’s result with the same start and dice, knowing only what you know.",
    "同じ条件と乱数で、あなたと同じ情報だけを使って軍師が出した成績です。",
  ],
  "goal.label": ["Goal", "目標"],
  "goal.daily": ["Daily challenge, {date}", "{date}の挑戦"],
  "goal.season": ["Season {season} of {seasons}", "{seasons}季中{season}季目"],
  "goal.lastSeason": ["Last season", "最後の季節"],
  "goal.show": ["Show {target} on the map", "{target}を地図で見る"],

  "aid.undo": ["undo", "取り消し"],
  "aid.reload": ["a save or branch", "再開・分岐"],
  "aid.adviser": ["the adviser", "助言"],
  "aid.steward": ["the steward", "家老"],
  "aid.analysis": ["analysis", "分析"],
  "aid.foresight": ["dice seen before", "同じ乱数を経験済み"],
  "aid.none": ["None", "なし"],
  "aid.unknown": ["Unknown", "不明"],
  "aid.atLeast": ["Unknown, but at least {kinds}", "不明（少なくとも{kinds}）"],

  "verdict.met": ["Goal met in {seasons} {seasons|season|seasons}", "{seasons}季で目標達成"],
  "verdict.survived": ["Survived with {fiefs} {fiefs|fief|fiefs}", "{fiefs}か国を保って生き延びた"],
  "verdict.united": ["United the land in {seasons} {seasons|season|seasons}", "{seasons}季で天下統一"],
  "verdict.fell": ["Fell in season {seasons}", "{seasons}季目に滅亡"],
  "verdict.out": ["Fell before the end", "志半ばで滅亡"],
  "verdict.late": ["Out of time, with {fiefs} {fiefs|fief|fiefs}", "{fiefs}か国で時間切れ"],
  "verdict.ended": [
    "Held {fiefs} of {all} fiefs after {seasons} {seasons|season|seasons}",
    "{seasons}季を経て{all}国中{fiefs}国",
  ],
  "verdict.par.better": ["{by} better than par ({par})", "基準（{par}）を{by}上回る"],
  "verdict.par.equal": ["Level with par ({par})", "基準（{par}）と同じ"],
  "verdict.par.worse": ["{by} behind par ({par})", "基準（{par}）に{by}及ばず"],
  "verdict.watch": ["Watch the strategist play it", "軍師の手本を見る"],
  "verdict.calendar": ["Calendar", "カレンダー"],
  "verdict.shared": [
    "This game came in a link. Its answers were replayed here, and give this result. The help and time are as its sender’s game recorded them.",
    "リンクで届いたゲームです。ここで手順を再生し、この結果になることを確かめました。手助けと時間は送り主のゲームの記録によります。",
  ],
  "ending.title.goalMet": ["The goal is met", "目標達成"],
  "ending.title.late": ["Time has run out", "時間切れ"],
  "ending.figure.help": ["Help", "手助け"],

  "again.title": ["Try again", "もう一度"],
  "again.shared": ["Play this start", "同じ条件で遊ぶ"],
  "again.same": ["Same dice", "同じ乱数で"],
  "again.same.about": [
    "The same orders will give the same game. Its record will say that you had seen these dice.",
    "同じ命令なら同じ展開になります。この乱数を経験済みであることが記録に残ります。",
  ],
  "again.new": ["New dice", "新しい乱数で"],
  "again.new.about": ["The same lord and settings, with other luck.", "大名と設定はそのままで、運だけが変わります。"],

  "code.paste": ["A friend’s code or link", "友だちのコードやリンク"],
  "code.open": ["Open", "開く"],
  "code.title": ["Challenge", "挑戦"],
  "code.checked": [
    "This game came in a link. Its answers were replayed here, and they check out.",
    "リンクで届いたゲームです。ここで手順を再生し、正しいことを確かめました。",
  ],
  "code.needsSolo": [
    "This server hosts only online games. To play this challenge, paste it on the start page of “tenka play”, or of a Tenka site.",
    "このサーバーではオンライン対戦のみ遊べます。この挑戦は、「tenka play」か天下のサイトのはじめの画面に貼り付けてください。",
  ],

  "share.challenge": ["Challenge a friend", "友だちに挑戦状を送る"],
  "share.open": ["Share", "共有する"],
  "share.result": ["The result", "結果"],
  "share.text": ["Text to share", "共有する文章"],
  "share.picture.save": ["Save the picture", "画像を保存する"],
  "share.picture.copy": ["Copy the picture", "画像をコピーする"],
  "share.picture.failed": [
    "This browser could not do that with the picture. Try saving it, or share the text.",
    "このブラウザでは画像を扱えませんでした。保存を試すか、文章を共有してください。",
  ],
  "share.send": ["Send…", "送る…"],
  "share.copied": ["Copied.", "コピーしました。"],
  "share.help": ["Help: {help}", "手助け：{help}"],
  "share.unaided": ["Unaided: no undo, adviser or steward", "手助けなし（取り消し・助言・家老なし）"],
  "share.play": ["Play the same start: {address}", "同じ条件で挑戦：{address}"],
  "share.start": ["The same start", "同じ条件"],
  "share.start.about": [
    "Whoever opens this gets the same lord, settings and dice, from the first spring.",
    "これを開くと、同じ大名・設定・乱数で最初の春から始まります。",
  ],
  "share.code": ["Code", "コード"],
  "share.link": ["Link", "リンク"],
  "share.link.local": [
    "A friend needs the code, to paste on the start page of any Tenka. The link opens only on this computer.",
    "友だちにはコードを送り、天下のはじめの画面に貼り付けてもらってください。リンクはこのコンピューターでしか開けません。",
  ],
  "share.link.hosted": [
    "This server has no solo game, so a friend needs the code, to paste on the start page of “tenka play” or of a Tenka site.",
    "このサーバーには一人用のゲームがありません。友だちにはコードを送り、「tenka play」か天下のサイトに貼り付けてもらってください。",
  ],
  "share.game": ["The whole game", "ゲームの全手順"],
  "share.game.about": [
    "This holds every answer that was given. The receiver’s Tenka replays and checks it, and shows it on the timeline.",
    "すべての手順が入っています。受け取った側の天下が再生して確かめ、年表に表示します。",
  ],
  "share.game.link": ["Link to the whole game", "全手順のリンク"],
  "share.game.code": ["Code of the whole game", "全手順のコード"],
  "share.game.long": [
    "It has {count} characters. If a chat cuts it short, send the file instead.",
    "{count}文字あります。チャットで途切れる場合は、ファイルを送ってください。",
  ],

  "noCode.secret": [
    "A code holds the dice, so an online game or one with several players has one only when it is over.",
    "コードには乱数が含まれるため、オンラインや複数人のゲームでは終了後にのみ作れます。",
  ],
  "noCode.own_scenario": [
    "This game has no code: its scenario or battlefields are your own, and a code holds only the built-in ones. Share its file instead.",
    "このゲームにはコードがありません。独自のシナリオや戦場はコードに入らないためです。ファイルを送ってください。",
  ],
  "noCode.imported": [
    "This game has no code: it began from a save of the original. Share its file instead.",
    "このゲームは原作のセーブから始まったため、コードがありません。ファイルを送ってください。",
  ],
  "noCode.no_person": [
    "This game has no code: only the computer played in it. Share its file instead.",
    "このゲームはコンピューターだけで進んだため、コードがありません。ファイルを送ってください。",
  ],
  "problem.no_link": [
    "This game cannot be put into a link. Share its file instead.",
    "このゲームはリンクにできません。ファイルを送ってください。",
  ],
  "problem.no_link.too_long": [
    "This game is too long for a link. Share its file instead: the receiver imports it on the start page.",
    "このゲームは長すぎてリンクに入りません。ファイルを送り、はじめの画面で読み込んでもらってください。",
  ],
  "problem.no_link.no_replay": [
    "This game’s answers do not play it again from its start, so a link cannot hold it. Share its file instead.",
    "このゲームは手順だけでは最初から再現できないため、リンクにできません。ファイルを送ってください。",
  ],
  "problem.no_model": [
    "The strategist’s game is shown for a daily challenge that is over. Play it to its end first.",
    "軍師の手本は、終了した日替わりの挑戦でのみ見られます。先に最後まで遊んでください。",
  ],
  "problem.other_rules": [
    "That game was played under another version of the rules, and does not replay here. Ask for its file.",
    "そのゲームは別の版のルールで遊ばれたため、ここでは再生できません。ファイルを送ってもらってください。",
  ],
  "problem.bad_date": [
    "That is not a date. Write it as YYYY-MM-DD, such as 2027-01-31.",
    "日付を読み取れません。2027-01-31 のように書いてください。",
  ],
  "problem.bad_code": [
    "That code cannot be read. Copy it again.",
    "コードを読み取れません。もう一度コピーしてください。",
  ],
  "problem.bad_code.empty": [
    "Paste a code, or a link that holds one.",
    "コードか、コードの入ったリンクを貼り付けてください。",
  ],
  "problem.bad_code.not_a_code": [
    "That is not a Tenka code. A code begins with S1, D1, G1 or P1.",
    "天下のコードではありません。コードは S1、D1、G1、P1 のいずれかで始まります。",
  ],
  "problem.bad_code.damaged": [
    "That code is mistyped or cut short. Copy all of it again.",
    "コードに誤りがあるか、途中で切れています。もう一度すべてコピーしてください。",
  ],
  "problem.bad_code.too_large": [
    "That is larger than any Tenka code. Paste only the code or its link, or ask for the game’s file.",
    "天下のコードとしては大きすぎます。コードかリンクだけを貼り付けるか、ファイルを送ってもらってください。",
  ],
  "problem.bad_code.newer": [
    "A newer Tenka made that code. Update Tenka, or reload the page.",
    "新しい版の天下で作られたコードです。天下を更新するか、ページを再読み込みしてください。",
  ],
  "problem.bad_code.other_kind": [
    "That code is for something else. Paste it on the start page.",
    "別の種類のコードです。はじめの画面に貼り付けてください。",
  ],
} as const satisfies Messages;
