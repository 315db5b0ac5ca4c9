import type { Messages } from "./messages";

export const site = {
  "site.loading": ["Loading the game… {percent}", "ゲームを読み込んでいます… {percent}"],
  "site.notice": ["Notice", "お知らせ"],
  "site.blocked": [
    "This browser does not let Tenka save, so your games will be lost when you close or reload this tab. Allow site data for this page, or export your games before you leave.",
    "このブラウザでは保存が許可されていないため、タブを閉じたり再読み込みしたりするとゲームは失われます。このページのサイトデータを許可するか、終える前にゲームを書き出してください。",
  ],
  "site.blocked.playing": [
    "This browser does not let Tenka save. Back up your games before you close this tab.",
    "このブラウザでは保存できません。タブを閉じる前にバックアップしてください。",
  ],
  "site.mayErase": [
    "Your games are kept in this browser, which may erase them if it runs short of space or you stay away for a while.",
    "ゲームはこのブラウザに保存されています。空き容量が減ったときや、しばらく開かなかったときに、ブラウザが消去することがあります。",
  ],
  "site.mayErase.understood": ["Got it", "了解"],
  "site.update": [
    "A new version of Tenka is ready. Your games are kept.",
    "天下の新しい版があります。ゲームはそのまま残ります。",
  ],
  "site.update.now": ["Update", "更新する"],
  "site.update.later": ["Later", "あとで"],
  "site.solo": ["Play on your own", "ひとりで遊ぶ"],
  "site.solo.about": ["The whole game, run and saved in this browser.", "このブラウザの中で動き、保存されます。"],

  "backup.save": ["Back up all games", "すべてのゲームをバックアップ"],
  "backup.leftOut": [
    "The backup lacks {count} damaged {count|game|games}.",
    "破損したゲーム{count}件はバックアップに含まれていません。",
  ],
  "backup.restored": [
    "{added} {added|game was|games were} restored. {present} {present|was|were} here already.",
    "ゲームを{added}件復元しました。{present}件はすでにありました。",
  ],
  "backup.damaged": ["{damaged} could not be read.", "{damaged}件は読み込めませんでした。"],

  "problem.engine_missing": [
    "The game could not be loaded. Check your connection and try again, or reload the page. Your games are safe.",
    "ゲームを読み込めませんでした。接続を確認してもう一度試すか、ページを再読み込みしてください。保存されたゲームは無事です。",
  ],
  "problem.no_webassembly": [
    "Tenka needs WebAssembly, which is turned off in this browser. Allow it for this page (on Apple’s devices, exclude the page from Lockdown Mode), or use another browser.",
    "天下にはWebAssemblyが必要ですが、このブラウザでは無効です。このページで許可する（Appleの端末ではロックダウンモードの対象から外す）か、別のブラウザをお使いください。",
  ],
  "problem.storage_full": [
    "This browser has no more room for Tenka, so nothing was changed. Your games are safe. Delete a game or free some space on this device, and try again.",
    "このブラウザの保存領域が足りないため、何も変更されていません。ゲームは無事です。ゲームを削除するか端末の空きを増やして、もう一度お試しください。",
  ],
  "problem.bad_file.backup_not_hosted": [
    "This is a backup of many games, and a table takes one. Restore it in your own Tenka, and export the game from there.",
    "これは複数のゲームのバックアップです。卓に使えるのは一つだけです。お手元の天下に復元し、そこからゲームを書き出してください。",
  ],
} satisfies Messages;
