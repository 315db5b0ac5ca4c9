import type { Messages } from "./messages";

export const common = {
  title: ["Tenka", "天下"],
  date: ["{season} {year}", "{year}年 {season}"],
  span: ["{least}–{most}", "{least}〜{most}"],
  close: ["Close", "閉じる"],
  cancel: ["Cancel", "やめる"],
  back: ["Back", "戻る"],
  continue: ["Continue", "続ける"],
  loading: ["Loading…", "読み込み中…"],
  retry: ["Try again", "もう一度試す"],
  half: ["Half", "半分"],
  most: ["Most", "最大"],
  slider: ["{label}, slider", "{label}（スライダー）"],
  wholeNumber: ["Write a whole number from {least} to {most}.", "{least}から{most}までの整数を入力してください。"],
  otherLanguage: ["日本語", "English"],
  mute: ["Mute", "消音"],

  "nav.label": ["Pages", "ページ"],
  "nav.home": ["Games", "記録"],
  "nav.lab": ["Lab", "研究室"],
  "nav.rules": ["Rule book", "規則集"],

  "map.label": ["Map of the land", "全国の地図"],
  "map.zoomIn": ["Zoom in", "拡大"],
  "map.zoomOut": ["Zoom out", "縮小"],
  "map.fit": ["Show the whole land", "全体を表示"],

  "problem.offline": [
    "Tenka is not answering. Start it again, then try again: every move so far is saved.",
    "天下が応答しません。起動し直してから、もう一度お試しください。ここまでの手はすべて保存されています。",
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
    "この記録は読み込めません。ほかの記録には影響ありません。（{detail}）",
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
  "problem.ironman": [
    "An ironman game has no saves or branches. It is kept after every move.",
    "真剣勝負では保存も分岐もできません。一手ごとに自動で記録されます。",
  ],
  "problem.no_export": [
    "A file holds the dice and every secret, so this game can be exported only when it is over.",
    "ファイルには乱数と秘密がすべて含まれるため、このゲームは終了後にのみ書き出せます。",
  ],
  "problem.is_save": [
    "A named save stays as it is. Open it from the list of games to play on from it.",
    "名前付きの保存は変更されません。続きを遊ぶには一覧から開いてください。",
  ],
  "problem.bad_file": ["That file was not imported: {detail}.", "ファイルを読み込めませんでした：{detail}"],
  "problem.bad_seed": [
    "A seed is a whole number of up to 19 digits, and only a solo game takes one.",
    "シードは19桁までの整数で、一人用のゲームでのみ使えます。",
  ],
  "problem.too_large": [
    "That is too large for Tenka to take. Choose a smaller file.",
    "大きすぎて扱えません。もっと小さいファイルを選んでください。",
  ],
  "problem.lab_busy": [
    "The Lab runs one job at a time. Wait for the other, or cancel it.",
    "研究室は一度に一件だけ実行します。終わるのを待つか、中止してください。",
  ],
  "problem.internal": ["Something failed: {detail}.", "失敗しました：{detail}"],
} satisfies Messages;
