import type { Messages } from "./messages";

/** The server's detail is the most exact, so English uses it for every cause. */
const badFile = (japanese: string) =>
  ["That file was not imported: {detail}.", `ファイルを読み込めませんでした。${japanese}`] as const;

/**
 * What each problem says: "problem.CODE", or "problem.CODE.CAUSE" where the cause has a sentence of its own.
 * The parameters are the problem's values, its {field} and {code}, and the server's English {detail}.
 */
export const problems = {
  // The page finds these itself.
  "problem.offline": [
    "Tenka is not answering. Check your connection, or start Tenka again if it runs on this machine. Then try again: every move so far is saved.",
    "天下が応答しません。接続を確認するか、この端末で動かしている場合は起動し直してから、もう一度お試しください。ここまでの手はすべて保存されています。",
  ],
  "problem.proxy": [
    "Tenka is not answering: something between it and you replied instead (HTTP {reply}). It may be restarting. Try again in a moment, and tell whoever runs it if this lasts.",
    "天下が応答しません。途中のサーバーが代わりに応答しました（HTTP {reply}）。再起動中かもしれません。少し待ってからお試しください。続く場合は管理者に知らせてください。",
  ],
  "problem.proxy.sign_in": [
    "Something between Tenka and you did not let the request through (HTTP {reply}). It may want you to sign in: reload the page.",
    "途中のサーバーに通信を止められました（HTTP {reply}）。ログインが必要かもしれません。ページを再読み込みしてください。",
  ],
  "problem.not_loaded": [
    "This part of Tenka could not be loaded, perhaps because Tenka has been updated. Reload the page: every move is saved, but an order or message that you have not sent is not.",
    "この部分を読み込めませんでした。天下が更新された可能性があります。ページを再読み込みしてください。手はすべて保存されていますが、未送信の命令やメッセージは残りません。",
  ],
  "problem.unknown": [
    "Tenka refused that: {detail}. Reload the page, since Tenka may have been updated.",
    "受け付けられませんでした（{code}）。天下が更新された可能性があるため、ページを再読み込みしてください。",
  ],

  "problem.internal": [
    "Tenka had an internal error, and nothing was changed. Try again. If it comes back, report it with Tenka’s log.",
    "天下の内部で障害が起きました。何も変更されていません。もう一度お試しください。繰り返す場合は、ログを添えて報告してください。",
  ],
  "problem.unconfirmed": [
    "Tenka had an internal error, and your change may have been stored. Reload the page and look at the game before you try it again.",
    "天下の内部で障害が起きました。変更は保存されている可能性があります。やり直す前に、ページを再読み込みしてゲームを確認してください。",
  ],
  "problem.busy": [
    "The server is too busy to work that out now. Play on, and ask again in a few seconds.",
    "サーバーが混み合っていて、今は計算できません。そのまま進めて、数秒後にもう一度お試しください。",
  ],
  "problem.cancelled": [
    "The request was cut off before it finished. Try again.",
    "処理が途中で打ち切られました。もう一度お試しください。",
  ],
  "problem.too_fast.games": [
    "Many games have been made from your address. Wait a minute, and try again.",
    "このアドレスから作られたゲームが多すぎます。1分待ってからお試しください。",
  ],
  "problem.too_large": [
    "That is too large for this server to take. Choose a smaller file.",
    "大きすぎて、このサーバーでは扱えません。もっと小さいファイルを選んでください。",
  ],
  "problem.bad_request": [
    "Tenka could not use that request ({detail}). Check what you entered, or reload the page.",
    "この内容は受け付けられません。入力を確かめるか、ページを再読み込みしてください。",
  ],
  "problem.bad_request.field": [
    "Tenka could not use the value of “{field}” ({detail}). Check what you entered, or reload the page.",
    "「{field}」の値は受け付けられません。入力を確かめるか、ページを再読み込みしてください。",
  ],
  "problem.bad_request.slow": [
    "That took too long to reach Tenka, so nothing was changed. Check your connection, and try again.",
    "送信に時間がかかりすぎたため、何も変更されていません。接続を確認して、もう一度お試しください。",
  ],
  "problem.not_found": [
    "This server has no such thing. Reload the page, since Tenka may have been updated.",
    "サーバーに該当するものがありません。天下が更新された可能性があるため、ページを再読み込みしてください。",
  ],
  "problem.wrong_method": [
    "This server does not take that request. Reload the page, since Tenka may have been updated.",
    "サーバーはこの要求を受け付けません。天下が更新された可能性があるため、ページを再読み込みしてください。",
  ],
  "problem.foreign_host": [
    "This Tenka answers only its own machine. Open it there as localhost, or run “tenka serve” to play from elsewhere.",
    "この天下は起動した端末でしか使えません。その端末でlocalhostとして開くか、ほかの端末から遊ぶには「tenka serve」で起動してください。",
  ],
  "problem.foreign_origin": [
    "Another site may not use Tenka. Open it at its own address. If you did, tell whoever runs it that its proxy must pass the Host header on.",
    "ほかのサイトから天下は使えません。天下のアドレスを直接開いてください。それでも出る場合は、プロキシがHostヘッダーを渡すよう管理者に伝えてください。",
  ],
  "problem.hosted": [
    "An online server has no undo, copies or list of games, and only its operator removes a scenario. Host a game, or open a game’s link.",
    "オンラインのサーバーでは、取り消し・複製・記録の一覧は使えず、シナリオを削除できるのは管理者だけです。ゲームを主催するか、ゲームのリンクを開いてください。",
  ],
  "problem.not_hosted": [
    "This Tenka plays at one screen. Run “tenka serve” for online games.",
    "この天下は一つの画面で遊ぶためのものです。オンラインで遊ぶには「tenka serve」で起動してください。",
  ],

  "problem.stale": [
    "The game had moved on in another tab. This is how it stands now.",
    "別のタブで進んでいました。最新の局面を表示します。",
  ],
  "problem.no_game": [
    "There is no such game. Choose one from the list of games.",
    "そのゲームはありません。記録の一覧から選んでください。",
  ],
  "problem.damaged": [
    "This saved game cannot be read. Other games are not affected. ({detail})",
    "この記録は壊れているか、新しい版の天下で保存されたため、読み込めません。ほかの記録には影響ありません。天下を更新するか、書き出したファイルを読み込むか、この記録を削除してください。",
  ],
  "problem.finished": [
    "The game is over. Start a new one, or branch from the timeline.",
    "ゲームは終わりました。新しく始めるか、年表から分岐してください。",
  ],
  "problem.nothing_to_undo": ["There is no move to undo yet.", "取り消せる手はまだありません。"],
  "problem.no_rewind": [
    "Only a solo game that is not ironman can go back.",
    "やり直せるのは、真剣勝負でない一人用のゲームだけです。",
  ],
  "problem.no_season": [
    "The game does not have that season. Open the timeline again, and choose one from it.",
    "このゲームにその季節はありません。年表を開き直して選んでください。",
  ],
  "problem.ironman": [
    "An ironman game has no saves or branches. It is kept after every move.",
    "真剣勝負では保存も分岐もできません。一手ごとに自動で記録されます。",
  ],
  "problem.no_analysis": [
    "An analysis would show what a player must not know, so this game can be analysed only when it is over.",
    "検討するとプレイヤーが知るべきでない情報が見えるため、このゲームは終了後にのみ検討できます。",
  ],
  "problem.no_prompt": [
    "The player has no decision here to look at. In a new game he may fall before his first order: try another seed, or the truce.",
    "ここには検討できる手がありません。新しいゲームでは最初の命令の前に滅ぶことがあります。シードを変えるか、休戦を有効にしてください。",
  ],
  "problem.no_review": [
    "A review shows what the players cannot see, so it waits until this game is over.",
    "振り返りには隠れた情報が含まれるため、このゲームの終了後に利用できます。",
  ],
  "problem.no_export": [
    "A file holds the dice and every secret, so this game can be exported only when it is over.",
    "ファイルには乱数と秘密がすべて含まれるため、このゲームは終了後にのみ書き出せます。",
  ],
  "problem.is_save": [
    "A named save stays as it is. Open it from the list of games to play on from it.",
    "名前付きの保存は変更されません。続きを遊ぶには一覧から開いてください。",
  ],
  "problem.no_amount": [
    "No amount is possible for that now. Choose another order.",
    "今は指定できる数量がありません。別の命令を選んでください。",
  ],
  "problem.cannot_plan": [
    "Only an order that uses the turn can be planned, and not for the fief that is being asked. Give it in its turn.",
    "予約できるのは手番を使う命令だけで、今手番の国には予約できません。手番で命じてください。",
  ],
  "problem.cannot_stand": [
    "This order cannot be repeated every season, and none can in the capital. Give it for this season alone.",
    "この命令は常令にできません（本拠では常令を使えません）。今季だけの命令として出してください。",
  ],
  "problem.not_yours": [
    "You do not rule that fief directly. Choose one of your own that is not granted.",
    "その国は直轄ではありません。委任していない自分の国を選んでください。",
  ],

  "problem.bad_seed": [
    "A seed is a whole number of up to 19 digits, and only a solo game takes one.",
    "シードは19桁までの整数で、一人用のゲームでのみ使えます。",
  ],
  "problem.bad_setup": [
    "The game cannot be set up that way: {detail}.",
    "この設定では始められません。人が一人以上いること、全員が別々の大名の国を選んでいることを確かめてください。",
  ],
  "problem.bad_rules": [
    "Those rules cannot be used: {detail}.",
    "その規則の指定は使えません。規則を一覧から選び直してください。",
  ],
  "problem.no_scenario": [
    "That scenario is not here. It may have been removed: choose another, or import its file again.",
    "そのシナリオはありません。削除された可能性があります。別のものを選ぶか、ファイルをもう一度読み込んでください。",
  ],
  "problem.no_cartridge": [
    "No cartridge’s battlefields have been imported. Import your NES cartridge’s image first, or use Tenka’s battlefields.",
    "カートリッジの戦場が保管されていません。先にNES版のイメージを読み込むか、天下の戦場を使ってください。",
  ],
  "problem.bad_name.blank": [
    "That name is blank. Give one that others can read.",
    "名前が空白です。ほかの人が読める名前を入力してください。",
  ],
  "problem.bad_name.long": [
    "A name has at most {value} characters. Shorten it.",
    "名前は{value}文字までです。短くしてください。",
  ],
  "problem.bad_name.character": [
    "That name holds a character that is invisible or cannot be shown ({value}). Type it again, without pasting it.",
    "名前に、見えない文字か表示できない文字（{value}）が含まれています。貼り付けずに入力し直してください。",
  ],
  "problem.bad_name.taken": [
    "Another seat is named “{value}”. Choose a name that looks different.",
    "「{value}」という席がすでにあります。見分けのつく名前にしてください。",
  ],
  "problem.bad_name.reserved": [
    "The chat uses the name “{value}” itself. Choose another.",
    "「{value}」はチャットの表示に使われています。別の名前にしてください。",
  ],

  "problem.host_only": [
    "Only the host can do that. Ask the host, or open the host’s link.",
    "それができるのは主催者だけです。主催者に頼むか、主催者のリンクを開いてください。",
  ],
  "problem.not_your_seat": [
    "That needs a seat which your link does not hold. Open the seat’s own link, or ask the host for it.",
    "このリンクでは、その席の操作はできません。その席のリンクを開くか、主催者にもらってください。",
  ],
  "problem.no_seat": [
    "No person has that seat. The seats may have changed: look at them again.",
    "その席には人がいません。席が変わった可能性があります。もう一度確かめてください。",
  ],
  "problem.not_started": [
    "The game has not begun. Wait for the host to start it.",
    "ゲームはまだ始まっていません。主催者が始めるのを待ってください。",
  ],
  "problem.bad_clock": [
    "This server does not allow that time for a turn: {detail}.",
    "このサーバーでは、その持ち時間は使えません。別の長さにするか、制限なしにしてください。",
  ],

  "problem.lab_busy": [
    "The Lab runs one job at a time. Wait for the other, or cancel it.",
    "研究室は一度に一件だけ実行します。終わるのを待つか、中止してください。",
  ],
  "problem.lab_limit": [
    "That is too much at once: {detail}.",
    "研究室で一度に実行できる量を超えています。ゲーム数か年数を減らすか、「tenka sim」を使ってください。",
  ],
  "problem.bad_option": [
    "The Lab cannot run that ({detail}).",
    "この条件では実行できません。「{field}」の設定を見直してください。",
  ],
  "problem.bad_option.fief": [
    "The Lab cannot run that ({detail}).",
    "この二国は戦えません。守り手には、攻め手に隣接する、別の大名の国を選んでください。",
  ],
  "problem.bad_option.attacker": [
    "The Lab cannot run that ({detail}).",
    "この攻め手では戦えません。兵が1以上あるか、数値を確かめてください。",
  ],
  "problem.bad_option.seat": [
    "The Lab cannot run that ({detail}).",
    "この席の割り当てでは実行できません。席は8つまでで、それぞれ別の大名の国を選んでください。",
  ],

  "problem.bad_file": badFile("理由（英語）：{detail}"),
  "problem.bad_file.empty": badFile("中身が空です。コピーし直してください。"),
  "problem.bad_file.blank": badFile(
    "一度もセーブされていないファイルです。ゲーム内でセーブし、その季節の終わりまで進めてから、エミュレータを終了してください。",
  ),
  "problem.bad_file.save_state": badFile(
    "これはエミュレータのステートセーブです。エミュレータで開いてゲーム内でセーブし、その季節の終わりまで進めて終了してから、.savか.srmのファイルを選んでください。",
  ),
  "problem.bad_file.archive": badFile(
    "この圧縮ファイルはそのままでは使えません。展開して、ファイルを一つだけ選んでください。",
  ),
  "problem.bad_file.compressed": badFile(
    "対応していない方式で圧縮されています。RetroArchのSaveRAM圧縮を切って、セーブし直してください。",
  ),
  "problem.bad_file.cut_short": badFile("途中で切れています。コピーし直してください。"),
  "problem.bad_file.damaged_save": badFile(
    "NES版のセーブが壊れています。以前のコピーを使うか、ゲーム内でセーブし直してください。",
  ),
  "problem.bad_file.damaged_dump": badFile(
    "メモリのダンプが壊れているか、ゲーム開始前のものです。プレイヤーの命令画面で取り直してください。",
  ),
  "problem.bad_file.damaged_image": badFile(
    "カートリッジのイメージが壊れているか、大きく改造されています。無改造のものを選んでください。",
  ),
  "problem.bad_file.damaged_game": badFile("記録が壊れています。書き出し直すか、別のコピーを使ってください。"),
  "problem.bad_file.japanese_release": badFile(
    "日本版（信長の野望・全国版）には対応していません。北米版（Nobunaga’s Ambition）を選んでください。",
  ),
  "problem.bad_file.partial_snes": badFile(
    "このSNES版のファイルから読める内容だけでは遊べません。内容は「tenka inspect」で見られます。",
  ),
  "problem.bad_file.no_snes_table": badFile(
    "北米SNES版ですが、国の表が見つかりません。代わりに128KBのメモリのダンプを選んでください。",
  ),
  "problem.bad_file.no_room_for_cartridge": badFile(
    "カートリッジのシナリオを加えると、保管できる数を超えます。「新しいゲーム」で自分のシナリオを（最大4件）削除してください。",
  ),
  "problem.bad_file.no_player": badFile(
    "生き残っているプレイヤーがいないため、再開できません。内容は「tenka inspect」で見られます。",
  ),
  "problem.bad_file.newer": badFile("新しい版の天下で作られたものです。天下を更新してください。"),
  "problem.bad_file.not_a_game": badFile(
    "ここで使える種類のファイルではありません。天下の記録（.tenka）、シナリオ（.toml）、『信長の野望』のセーブ（.sav、.srm）かイメージ（.nes、.sfc）を選んでください。シナリオなら、UTF-8で保存してください。",
  ),
  "problem.bad_file.too_large": badFile("大きすぎます。正しいファイルか確かめてください。"),
  "problem.bad_file.too_many_scenarios": [
    "{most} scenarios have been imported already. Choose one under “New game” and remove it, then import this one again.",
    "シナリオはすでに{most}件あります。「新しいゲーム」で一つ選んで削除してから、もう一度読み込んでください。",
  ],
  "problem.bad_file.too_many_hosted_scenarios": [
    "This server keeps {most} scenarios already. Ask whoever runs it to remove one, or start the game on your own machine, export it and host that file.",
    "このサーバーにはすでに{most}件のシナリオがあります。管理者に削除を頼むか、お手元でゲームを始めて書き出し、そのファイルで主催してください。",
  ],
} satisfies Messages;
