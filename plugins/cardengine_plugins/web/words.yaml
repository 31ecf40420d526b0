# Refusals, by code
no.malformed: {en: "the request cannot be read: {cause}", zh: "无法读取请求：{cause}"}
no.wrong_protocol: {en: "this server speaks protocol {version}; reload or upgrade", zh: "服务器使用第 {version} 版协议，请刷新或升级"}
no.hello_first: {en: "a connection starts with `hello`, once", zh: "连接必须以一条 `hello` 开始"}
no.wrong_host: {en: "this server does not answer to that name; its host can allow it with --url", zh: 服务器不接受这个域名，房主可以用 --url 允许它}
no.wrong_origin: {en: other sites cannot use this server, zh: 其他网站不能使用这个服务器}
no.too_large: {en: "the request is larger than the limit of {limit} KiB", zh: "请求超过了 {limit} KiB 的上限"}
no.too_fast: {en: "that was too fast; wait a moment", zh: 操作太快了，请稍等}
no.busy: {en: "the server is busy; try again in a moment", zh: 服务器正忙，请稍后再试}
no.too_many_tables: {en: the server has no room for another table, zh: 服务器上的牌桌已满}
no.crowded: {en: the table has too many connections, zh: 这张牌桌的连接太多了}
no.no_table: {en: "there is no such table; check the link", zh: 没有这张牌桌，请检查链接}
no.no_game: {en: the table has had no such game, zh: 这张牌桌没有这一局}
no.unrestorable: {en: "the table's rules no longer work on this server", zh: 这张牌桌的规则在服务器上已无法使用}
no.unfinished: {en: the game is not over yet, zh: 这一局还没有结束}
no.not_started: {en: the game has not started, zh: 游戏还没有开始}
no.not_seated: {en: you have no seat, zh: 你还没有入座}
no.not_host: {en: only the host can deal, zh: 只有房主可以发牌}
no.seated: {en: you already have a seat, zh: 你已经入座了}
no.playing: {en: seats can change only between games, zh: 要等这一局结束才能入座或离座}
no.table_full: {en: every seat is taken, zh: 座位已满}
no.stale: {en: the game has moved on, zh: 牌局已经往下走了}
no.not_stored: {en: "the server cannot save to its disk, so nothing was changed", zh: 服务器无法写入磁盘，这一步没有生效}
no.failed: {en: "something failed on the server; its log says what", zh: 服务器出错了，详情见服务器日志}
no.too_costly: {en: that takes longer than this server allows, zh: 耗时超过了服务器的上限}
no.slow_ruleset: {en: these rules take too long to work out for a shared server, zh: 这套规则计算量太大，不能在共用的服务器上玩}
no.long_ruleset:
  en: "a network game has at most {deals} deals, each of which must end within {steps:,} actions"
  zh: "联网对局最多 {deals} 局，每局不能超过 {steps:,} 步"

option.options: {en: Options, zh: 选项}
option.rules: {en: Special rules, zh: 特殊规则}

# serve
serve.open: {en: "Open {url}", zh: "请打开 {url}"}
serve.share: {en: "Share {url}", zh: "请分享 {url}"}
serve.private: {en: "Only this machine can reach it; --host 0.0.0.0 lets in friends on your network.", zh: 现在只有本机能访问；加上 --host 0.0.0.0，同一网络的朋友就能加入。}
serve.stored: {en: "Tables are kept in {file}. Ctrl-C stops the server.", zh: "牌桌保存在 {file}。按 Ctrl-C 停止服务器。"}

# join
no.bad_link: {en: "that is not a table's link, such as http://HOST:8000/t/CODE", zh: "这不是牌桌的链接，链接形如 http://主机:8000/t/编号"}
no.unreachable: {en: "cannot reach the table: {cause}", zh: "连不上牌桌：{cause}"}
no.long_name: {en: "a name has at most {limit} characters", zh: "名字最多 {limit} 个字符"}
no.said: "{message}"
join.players: {en: "At the table: {names}", zh: "已入座：{names}"}
join.deal: {en: "Press Enter to deal, or type quit. Bots take the free seats.", zh: 按回车发牌，空位由电脑补上；输入“退出”离开。}
join.waiting: {en: Waiting for the host to deal., zh: 等待房主发牌。}
join.watching: {en: "You are watching: {reason}.", zh: "你正在旁观：{reason}。"}
join.away: {en: "A bot is playing for you. Press Enter to take over.", zh: 托管中，按回车取消托管。}
join.seconds: {en: "{name} ({seconds} s)", zh: "{name}（{seconds} 秒）"}
join.lost: {en: "The connection is lost; trying again.", zh: 连接断开，正在重连。}
join.no_undo: {en: A move at a network table cannot be taken back., zh: 联网对局不能悔牌。}
join.left: {en: "You have left. The same command brings you back.", zh: 你已离开，再运行同一条命令即可回来。}
join.not_kept: {en: "Your seat cannot be saved ({cause}), so it is lost if you leave.", zh: "座位无法保存（{cause}），离开后不能再回来。"}
prompt.keys: {en: "help, hint (h), auto, quit", zh: "帮助(?) 提示(h) 托管(auto) 退出(quit)"}
help.keys:
  en: |-
    Enter  do the only thing possible
    hint   suggest a choice (h)
    count  show or hide the card counter
    auto   let a bot play until you press Enter
    quit   leave the table
  zh: |-
    回车   执行唯一可做的动作
    提示   给一个建议 (h)
    记牌   开关记牌器 (count)
    托管   让电脑替你打，按回车取消 (auto)
    退出   离开牌桌 (quit)

# The page: choosing and changing rules
page.tagline: {en: Card games by your own house rules, zh: 按自家的规矩打牌}
page.other_language: {en: 中文, zh: English}
page.home: {en: All games, zh: 所有游戏}
page.variant: {en: "Variant of {name}", zh: "{name}的玩法"}
page.players: {en: "{count} players", zh: "{count} 人"}
page.play_bots: {en: Play bots, zh: 和电脑玩}
page.set_up: {en: Friends & rules, zh: 约朋友 · 改规则}
page.paste: {en: Paste your own rules, zh: 粘贴自己的规则}
page.open_table: {en: Open a table, zh: 开一桌}
page.your_name: {en: Your name, zh: 你的名字}
page.turn_time: {en: Time for a turn, zh: 每步限时}
page.seconds: {en: "{count} seconds", zh: "{count} 秒"}
page.no_limit: {en: No limit, zh: 不限时}
page.bots: {en: Bots, zh: 电脑水平}
page.bot.easy: {en: Easy, zh: 简单}
page.bot.normal: {en: Normal, zh: 普通}
page.bot.hard: {en: Hard, zh: 困难}
page.options: {en: Options, zh: 选项}
page.yaml: {en: YAML, zh: YAML}
page.book: {en: Rule book, zh: 规则}
page.download_yaml: {en: Download YAML, zh: 下载 YAML}
page.line: {en: "Line {line}", zh: "第 {line} 行"}
page.details: {en: Details, zh: 详细设置}
page.unreachable: {en: The server cannot be reached, zh: 连不上服务器}

# The page: at the table
page.invite: {en: Invite your friends, zh: 邀请朋友}
page.private: {en: "This link works only on this machine. To let friends in, start the server with --host 0.0.0.0.", zh: 这个链接只能在本机打开。要让朋友加入，请用 --host 0.0.0.0 启动服务器。}
page.link: {en: "The table's link", zh: 牌桌链接}
page.qr: {en: QR code of the link, zh: 链接的二维码}
page.copy: {en: Copy, zh: 复制}
page.copied: {en: Copied, zh: 已复制}
page.free_seat: {en: Free seat, zh: 空位}
page.sit: {en: Take a seat, zh: 入座}
page.leave: {en: Leave seat, zh: 离座}
page.deal: {en: Deal, zh: 发牌}
page.bots_fill: {en: Bots take the free seats., zh: 空位由电脑补上。}
page.wait_host: {en: "Waiting for {name} to deal", zh: "等待 {name} 发牌"}
page.you: {en: you, zh: 你}
page.offline: {en: offline, zh: 离线}
page.away: {en: on auto, zh: 托管中}
page.chosen: {en: ready, zh: 已选}
page.watching: {en: You are watching, zh: 你正在旁观}
page.spectators: {en: "{count} watching", zh: "{count} 人旁观"}
page.your_turn: {en: Your turn, zh: 轮到你了}
page.waiting_for: {en: "Waiting for {names}", zh: "等待 {names}"}
page.comma: {en: ", ", zh: 、}
page.hint: {en: Hint, zh: 提示}
page.auto: {en: Auto, zh: 托管}
page.back: {en: "I'm back", zh: 取消托管}
page.standing_in: {en: A bot is playing for you, zh: 电脑正在替你打}
page.which: {en: Which do you mean?, zh: 你要怎么算？}
page.reconnecting: {en: Reconnecting…, zh: 正在重连…}
page.close: {en: Close, zh: 关闭}
page.log: {en: Moves, zh: 过程}
page.scores: {en: Scores, zh: 积分}
page.player: {en: Player, zh: 玩家}
page.score: {en: Score, zh: 本局}
page.wins: {en: Wins, zh: 胜局}
page.points: {en: Total, zh: 总分}
page.you_win: {en: You win!, zh: 你赢了！}
page.winners: {en: "Won by {names}", zh: "{names} 获胜"}
page.draw: {en: A draw, zh: 平局}
page.next_deal: {en: Next deal, zh: 下一局}
page.again: {en: Play again, zh: 再来一局}
page.review: {en: Review, zh: 复盘}
page.record: {en: Download record, zh: 下载牌谱}
page.to_table: {en: Back to the table, zh: 回到牌桌}
page.step: {en: "Step {step} of {steps}", zh: "第 {step}/{steps} 步"}
page.previous: {en: Previous step, zh: 上一步}
page.next: {en: Next step, zh: 下一步}
page.keys: {en: "← → move · Space selects · Enter plays · H hints", zh: ← → 移动 · 空格选牌 · 回车出牌 · H 提示}

# The page: cards, for screen readers
page.pile: {en: "{zone}: {count} face down", zh: "{zone}：{count} 张背面朝上"}
page.card: {en: "{rank} of {suit}", zh: "{suit}{rank}"}
page.suit.s: {en: spades, zh: 黑桃}
page.suit.h: {en: hearts, zh: 红桃}
page.suit.d: {en: diamonds, zh: 方块}
page.suit.c: {en: clubs, zh: 梅花}
page.rank.A: {en: ace, zh: A}
page.rank.T: "10"
page.rank.J: {en: jack, zh: J}
page.rank.Q: {en: queen, zh: Q}
page.rank.K: {en: king, zh: K}
page.rank.B: {en: black joker, zh: 小王}
page.rank.R: {en: red joker, zh: 大王}
