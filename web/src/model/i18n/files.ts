import type { Messages } from "./messages";

export const files = {
  "scenario.1571": ["1571: the ring around Oda", "1571年 信長包囲網"],
  "scenario.1582": ["1582: the eve of Honno-ji", "1582年 本能寺前夜"],
  "scenario.snes-17": ["SNES cartridge: 17 fiefs (unverified)", "SFC版カートリッジ：17か国（未検証）"],
  "scenario.snes-50": ["SNES cartridge: 50 fiefs (unverified)", "SFC版カートリッジ：50か国（未検証）"],
  "scenario.snes-1571": ["SNES cartridge: 1571 (unverified)", "SFC版カートリッジ：1571年（未検証）"],
  "scenario.snes-1582": ["SNES cartridge: 1582 (unverified)", "SFC版カートリッジ：1582年（未検証）"],
  "ownScenario.ours": [
    "This scenario is Tenka’s own, made from general knowledge of history. To play the SNES game’s, import your cartridge’s image.",
    "このシナリオは史実の一般的な知識をもとにした天下の独自作です。スーパーファミコン版のシナリオで遊ぶには、カートリッジのイメージを読み込んでください。",
  ],
  "ownScenario.size": ["{fiefs} fiefs and {lords} lords, from {year}.", "{year}年開始、{fiefs}か国、大名{lords}家。"],
  "ownScenario.remove": ["Remove this scenario", "このシナリオを削除する"],
  "ownScenario.confirm": ["Remove {name}?", "{name}を削除しますか？"],
  "ownScenario.confirm.about": [
    "Tenka’s copy of it is deleted. Games in progress have their own copy, and are not affected.",
    "天下が保管している写しを削除します。進行中のゲームはそのまま続けられます。",
  ],
  "ownScenario.holds": ["His {count} fiefs", "領国 {count}か国"],
  "ownScenario.fiefs": ["Fiefs", "領国数"],
  "ownScenario.fields": ["Use my cartridge’s battlefields", "自分のカートリッジの戦場を使う"],
  "ownScenario.fields.about": [
    "Fight on the original battlefields instead of Tenka’s. They are saved with the game, so it opens on any machine.",
    "天下の戦場の代わりに原作の戦場で戦います。戦場はゲームと一緒に保存され、どこでも開けます。",
  ],

  "file.about": [
    "Or drop it here: a Tenka game or backup, an NES save, your cartridge’s image, or a scenario.",
    "ドロップでも読み込めます：天下の記録やバックアップ、NES版のセーブ、カートリッジのイメージ、シナリオ。",
  ],
  "file.importing": ["Reading the file…", "ファイルを読み込んでいます…"],
  "file.importing.cancel": ["Cancel", "中止する"],
  "file.tooLarge": [
    "{file} is over 16 MB, which no game, save, cartridge image or scenario is. Choose another file.",
    "{file}は16MBを超えており、記録・セーブ・イメージ・シナリオのどれでもありません。別のファイルを選んでください。",
  ],
  "file.save": ["Your NES game is ready", "NES版のセーブを読み込みました"],
  "file.resumes": ["Play resumes in {date}, with fresh dice.", "{date}から再開します。乱数は新しくなります。"],
  "file.resumesAt": ["Play resumes at the orders of {fief}, in {date}.", "{date}、{fief}の命令から再開します。"],
  "file.live": [
    "This is a live dump. It has no checksum, so it is unchecked. If it was taken in the middle of a season, part of that season may be lost.",
    "これは実行中のメモリのダンプです。チェックサムがないため検証できません。季節の途中で取ったものは、その季節の一部が失われることがあります。",
  ],
  "file.calledOff.invasion": [
    "It was taken while {source} was invading {target}. The battle is called off, and what is left of the army is back in {source}.",
    "{source}が{target}に攻め込んでいる最中のものです。合戦は取りやめとし、残った軍勢は{source}に戻しました。",
  ],
  "file.calledOff.uprising": [
    "It was taken during a riot or revolt in {target}. The battle is called off, and the rebels have dispersed.",
    "{target}で一揆または謀反が起きている最中のものです。合戦は取りやめとし、反乱軍は解散しました。",
  ],
  "file.calledOff.honnoji": [
    "It was taken during Akechi’s attack at Honno-ji. The battle is called off, and Oda has his fiefs back.",
    "本能寺の変の最中のものです。合戦は取りやめとし、領国は織田家に戻しました。",
  ],
  "file.onCartridge": ["It is played on your cartridge’s battlefields.", "合戦にはカートリッジの戦場を使います。"],
  "file.cartridge": ["Your cartridge’s battlefields are imported", "カートリッジの戦場を保管しました"],
  "file.cartridge.about": [
    "Its scenario tables, borders and 50 battlefields are in your data folder, and new games can use those battlefields.",
    "シナリオの表、国境、50の戦場をデータフォルダに保管しました。新しいゲームでこの戦場を選べます。",
  ],
  "file.patched": [
    "It is not the known USA release. It may be a patched copy: its tables pass their checks.",
    "既知の北米版とは一致しません。改造版かもしれませんが、表は検査に合格しました。",
  ],
  "file.scenario": ["Your scenario is imported", "シナリオを保管しました"],
  "file.offered": ["{name} is now offered for new games, and in the Lab.", "{name}を新しいゲームと研究室で選べます。"],
  "file.replaced": [
    "It replaces the one of that name. Games in progress keep theirs.",
    "同じ名前のシナリオと置き換えました。進行中のゲームには影響しません。",
  ],
  "file.faults": ["{file} has {count} {count|error|errors}", "{file}に誤りが{count}件あります"],
  "file.faults.about": [
    "Nothing was imported. Correct the file, and import it again.",
    "何も保管していません。直してからもう一度読み込んでください。",
  ],
  "file.line": ["Line {line}", "{line}行目"],
  "file.snes": ["SNES fiefs (unverified)", "SNES版の国データ（未検証）"],
  "file.snes.about": [
    "Unverified: this table was found by its content, and no SNES game was at hand to check the reading. Only each fief’s twelve values and koku are from the file. Names, borders, owners, lords’ abilities and unit mixes are from the {fiefs}-fief scenario instead. It cannot be played on.",
    "未検証：この表は内容から探し当てたもので、SNES版の実物では確かめていません。ファイルから読んだのは各国の12の数値と石高だけです。国名、国境、領主、大名の能力、部隊編成は{fiefs}か国シナリオのものです。続きを遊ぶことはできません。",
  ],
  "file.snes.whole": [
    "Unverified: no SNES game was at hand to check the reading. The fiefs, lords, owners and battlefields are from your cartridge. Names and borders are Tenka’s, and a lord whom it does not know is named after his fief.",
    "未検証：SNES版の実物では確かめていません。国、大名、領主、戦場はカートリッジから読みました。名前と国境は天下のもので、該当する名前のない大名は国名で呼びます。",
  ],
  "file.snes.withoutFields": [
    "Unverified: no SNES game was at hand to check the reading. The fiefs, lords and owners are from your cartridge. Its battlefields were not found, so they are Tenka’s, as are the names and borders.",
    "未検証：SNES版の実物では確かめていません。国、大名、領主はカートリッジから読みました。戦場は見つからなかったため、名前や国境と同じく天下のものを使います。",
  ],
  "file.snes.dump": [
    "Unverified: no SNES game was at hand to check the reading. This is a game in {year}, at difficulty {difficulty}. Its fiefs, lords and owners are from the file, and the names are Tenka’s or the fiefs’. Its season and players are not known, so it cannot be played on.",
    "未検証：SNES版の実物では確かめていません。{year}年、難易度{difficulty}のゲームです。国、大名、領主はファイルから読み、名前は天下のものか国名を使っています。季節とプレイヤーが分からないため、続きを遊ぶことはできません。",
  ],
  "file.snes.kept": [
    "{count} {count|scenario is|scenarios are} now offered for new games, and in the Lab.",
    "{count}つのシナリオを新しいゲームと研究室で選べます。",
  ],
  "file.snes.replaced": [
    "They replace those of your last SNES image. Games in progress keep theirs.",
    "前に読み込んだイメージのシナリオと置き換えました。進行中のゲームには影響しません。",
  ],
  "file.snes.play": ["Play this scenario", "このシナリオで遊ぶ"],
  "file.table.of": ["{year}, {fiefs} fiefs", "{year}年・{fiefs}か国"],
  "file.table": ["Table", "表"],
  "file.table.at": ["{label}, at {offset}", "{label}（{offset}）"],
  "file.target": ["Would attack", "攻める相手"],
  "file.favoured": ["Favoured", "優勢"],
  "file.favoured.about": [
    "As the computer’s, and as a player’s at each difficulty listed",
    "コンピュータの場合と、表示の難易度のプレイヤーの場合",
  ],
  "file.computer": ["Computer", "コンピュータ"],
} as const satisfies Messages;
