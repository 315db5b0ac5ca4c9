import type { Messages } from "./messages";
import { problems } from "./problems";

export const common = {
  title: ["Tenka", "天下"],
  date: ["{season} {year}", "{year}年 {season}"],
  span: ["{min}–{max}", "{min}〜{max}"],
  close: ["Close", "閉じる"],
  cancel: ["Cancel", "やめる"],
  back: ["Back", "戻る"],
  continue: ["Continue", "続ける"],
  loading: ["Loading…", "読み込み中…"],
  retry: ["Try again", "もう一度試す"],
  reload: ["Reload the page", "ページを再読み込み"],
  newTab: ["Open Tenka in a new tab", "新しいタブで開く"],
  half: ["Half", "半分"],
  most: ["Most", "最大"],
  slider: ["{label}, slider", "{label}（スライダー）"],
  wholeNumber: ["Write a whole number from {min} to {max}.", "{min}から{max}までの整数を入力してください。"],
  otherLanguage: ["日本語", "English"],
  mute: ["Mute", "消音"],

  "nav.label": ["Pages", "ページ"],
  "nav.home": ["Games", "記録"],
  "nav.lab": ["Lab", "研究室"],
  "nav.rules": ["Rule book", "規則集"],

  "map.label": ["Map of the land", "全国の地図"],
  "map.zoomIn": ["Zoom in", "拡大"],
  "map.zoomOut": ["Zoom out", "縮小"],
  "map.follow": ["Follow the action again", "手番の国を追う"],
  "map.fit": ["Show the whole land", "全体を表示"],

  ...problems,
} satisfies Messages;
