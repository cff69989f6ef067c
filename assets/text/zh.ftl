### 简体中文。Model-made, and not yet reviewed by a native reader. The keys follow en.ftl.
### max is 最大数, total 目标, the running sum 累计和, the pool's sum 数字总和, and the memo 备忘录.

## Names that other messages use

Player = { player }
player = { $player ->
    [first] 先手
   *[second] 后手
}
opponent = { $player ->
    [first] 后手
   *[second] 先手
}
side = { player }
side-computer = 电脑
moves = { $moves } 步
calls = { $calls } 次调用
sentence-gap = {""}
list-comma = 、
list-semicolon = ；
list-and = { $most } 和 { $last }
list-or = { $most } 或 { $last }
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
mebibytes = { $count } MiB
gibibytes = { $count } GiB
time-left = （还需约 { $time }）
game-name = 最大数 { $max }，目标 { $total }
game-in-full = { $reuse ->
    [true] { game-name }，可重复
   *[false] { game-name }
}{ $misere ->
    [true] ，达到者输
   *[false] {""}
}
game-after = { $game }，走过 { $picks } 之后
game-within = { game-name }

## Rules and verdicts

rules = { $reuse ->
    [true] 两人轮流从 1 到 { $max } 中选一个数累加，可以重复选。
   *[false] 两人轮流从 1 到 { $max } 中选一个数累加，每个数只能选一次。
}{ $misere ->
    [true] 先使累计和达到或超过 { $total } 的一方输。
   *[false] 先使累计和达到或超过 { $total } 的一方获胜。
}
verdict-nobody = 双方都无法获胜
verdict-best-play = 只要不走错，{ player }一定赢
verdict = { Player }必胜
verdict-in = { $moves ->
    [0] { Player }不用走就获胜
   *[other] { Player }必胜，共 { moves }
}
verdict-here = 从这里起，{ player }必胜
verdict-here-in = 从这里起，{ player }必胜，还需 { moves }
verdict-you = { $yours ->
    [true] 从这里起，你能赢
   *[false] 从这里起，电脑能赢
}
verdict-you-in = { verdict-you }，还需 { moves }
sentence = { $clause }。
out-of-reach = 所有数加起来只有 { $sum }，离 { $total } 还差 { $short }。
reached-already = 累计和从 0 开始，还没有人选数就已达到目标 { $total }。{ $misere ->
    [true] 这算作先手获胜。
   *[false] 力扣把这算作先手获胜。
}
counters = 记忆化搜索：{ calls }，{ $hits } 次命中备忘录

## How the winner wins

wins-whatever = 无论{ opponent }怎么走，{ player }都能获胜
wins-whatever-here = { $player ->
    [first] 从这里起，无论后手怎么走，先手都必胜
   *[second] 从这里起，无论先手怎么走，后手都必胜
}
rule-opening = { $moves ->
    [0] 第一步选 { $pick }。
   *[other] 选 { $pick }。
}
rule-at-once = { $misere ->
    [true] 选 { $pick }，对方就没有安全的数可选了。
   *[false] 选 { $pick }，马上获胜。
}
rule-finish = 无论对方选什么，你都能一步就赢。
rule-cornered = 对方无论选哪个数都会达到目标。
rule-smallest = 能马上赢就赢，不然每次都选剩下最小的数。
rule-largest = 能马上赢就赢，不然每次都选剩下最大的数。
rule-pair = 能马上赢就赢，不然对方选 x，你就选 { $sum } − x。
rule-spare = 能马上赢就赢，不然对方选 x，你就选 { $sum } − x。对方选最大的数时，把它当作第二大的数。
rule-round = 对方选 x，你就选 { $sum } − x，累计和就从一个安全的数走到下一个。
rule-misere = “马上赢”是指让对方没有安全的数可选。
rule-checked = 已对所有走法验证。
rule-none = 这些简单规律在这里都不成立。
rule-unchecked = 简单规律没能全部验证。
rule-unchecked-note = 每次验证最多检查 { $limit } 个局面。下面的回应仍然是精确的。
card-opening = { $moves ->
    [0] 开局选 { $pick }，然后照这张卡片走。
   *[other] 选 { $pick }，然后照这张卡片走。
}
card-follow = 照这张卡片走。
card-checked = 这张卡片对所有走法都验证过。
card-none = 没有找到简单规律或卡片，回应的列表就是策略。
card-limit = 剩下的数不超过 { $limit } 个时才会寻找卡片。下面的回应就是证明。
card-line = { $number }. { $title }。{ $detail }
card-finish = 先看能不能马上赢
card-trap = 能设陷阱就设陷阱
card-trap-detail = 让还差的数大于剩下最大的数，且不超过最大与最小之和。
card-trap-example = 让还差的数大于剩下最大的数，且不超过最大与最小之和。图中是 { $largest } < { $needed } ≤ { $largest } + { $smallest }。
card-partner = 选对方那个数的搭档
card-spare = 剩下最大的数是多出的：把它当作第二大的数来应对。
card-spare-example = 剩下最大的数是多出的，现在是 { $spare }：把它当作 { $number }，你选 { $answer }。
card-safe = 会达到目标的搭档不要选。
card-list = 顺序是：{ $picks }。
card-skip-unsafe = 跳过会达到目标的数。
card-otherwise = { $fallback ->
    [largest] 不然就选最大的数
    [smallest] 不然就选最小的数
   *[list] 不然就按顺序选第一个没用过的
}
card-pair = { $low } 与 { $high } 配对。
card-run = 在 { $numbers } 中，x 与 { $sum } − x 配对。
card-one-way = 对方选 { $picks }，你就选 { $answer }。
step-finish = 马上赢
step-trap = 设陷阱
step-partner = 它的搭档
step-spare = 当作 { $number }
step-otherwise = { $fallback ->
    [largest] 最大的数
    [smallest] 最小的数
   *[list] 按顺序
}
advice-opening = { $moves ->
    [0] 开局选
   *[other] 选
} { $pick }，然后照卡片走。
advice-trap = 选 { $pick }，设下陷阱。
advice-partner = 选 { $pick }，它是 { $theirs } 的搭档。
advice-spare = 选 { $pick }，因为多出的 { $theirs } 当作 { $number }。
advice-otherwise = 选 { $pick }，它是{ $fallback ->
    [largest] 可选的最大的数
    [smallest] 剩下最小的数
   *[list] 按顺序第一个可选的数
}。
advice-see-card = 卡片在“策略”里。
why-after = 选 { $pick } 之后还差 { $needed }。
tempting-largest = 能马上赢就赢，不然选最大的数
tempting-smallest = 能马上赢就赢，不然选最小的数
tempting-modulo = { $misere ->
    [true] 能马上赢就赢，不然留下 { $round } 的倍数加 1
   *[false] 能马上赢就赢，不然留下 { $round } 的倍数
}
tempting-safe-sum = 总走到安全的累计和
tempting-loses = 会这样输掉
tempting-holds = 在这里不会输
tempting-unchecked = 规模太大，无法验证
answer-not-needed = 达到目标，输
sum-any = 1 到 { $max } 中的任何数
sum-total = { $misere ->
    [true] { $sum } 不安全：谁达到它谁就输。
   *[false] { $sum } 是目标：谁达到它谁就赢。
}
sum-corners = { $sum } 是安全的：对方无论加几都会达到 { $total }。
sum-safe = { $sum } 是安全的：对方加 { $picks }，你都能到达 { $next }。
sum-unsafe = { $sum } 不安全：对方加 { $pick } 就到达 { $next }。
sum-start = { $safe ->
    [true] 现在累计和是 { $sum }。无论{ player }加几，{ opponent }都能到达 { $next }，从而获胜。
   *[false] 现在累计和是 { $sum }。{ player }走到 { $next }，从而获胜。
}

## Proofs

reason-trap = { $misere ->
    [true] 没有安全的数
   *[false] 陷阱
}
reason-race = { moves }的赛跑
reason-pairs = 从两头往中间配对，最后{ $misere ->
    [true] 没有安全的数
   *[false] 是陷阱
}
reason-equal-pairs = 每对凑成 { $sum }，最后{ $misere ->
    [true] 没有安全的数
   *[false] 是陷阱
}
reason-modulo = 每轮凑成 { $sum }
reason-short = { $kind ->
    [stuck] 无路可走
    [trap] 陷阱
    [race] 赛跑
   *[pairs] 配对
}
plan-trap = { $misere ->
    [true] 剩下的数选哪个都会达到目标。
   *[false] 不管先选哪个数，接着选剩下最大的数就赢了。
}
plan-largest = 每次都用剩下最大的数来回应。
plan-smallest = 每次都用剩下最小的数来回应。
plan-race = 前 { $smallest } 次用剩下最小的数回应，以后都用最大的数。
plan-pairs = 每个数都用它的搭档来回应：{ $pairs }。
plan-spare = 多出的 { $spare } 当作 { $next } 来回应，之后 { $next } 就成了多出的数。
plan-odd = 最小的数和别的数共用一个搭档：{ $smallest } + { $partner } = { $sum }。搭档已被选走的数，就用剩下最大的数来回应。
plan-modulo = 用 { $sum } − x 回应 x，每一轮正好加 { $sum }。
claim-short = { $misere ->
    [true] { opponent }不会达到目标
   *[false] { player }不可能抢先达到目标
}
claim-enough = { $misere ->
    [true] { player }一定会达到目标
   *[false] { opponent }一定能达到目标
}
sum-short = { $sum }，不到 { $needed }
sum-enough = { $sum }，够 { $needed } 了
most-one = 一步最多加上剩下最大的数：
least-one = 一步至少加上剩下最小的数：
least-two = 这一步和回应它的一步，至少加上最小的数和最大的数：
most-race = { $sure ->
    [0] 接下来 { moves }，最多加上最大的 { $others } 个数：
   *[other] 这样回应 { $sure } 次之后，最小的 { $sure } 个数一定都被选走了。所以接下来 { moves }，最多加上它们和{ race-others-largest }：
}
race-others-largest = 最大的 { $others } 个数
least-race = { $sure ->
    [0] 接下来 { moves }，至少加上最小的 { $others } 个数：
   *[other] 最后 { $sure } 次回应之后，最大的 { $sure } 个数一定都被选走了。所以接下来 { moves }，至少加上它们和最小的 { $others } 个数：
}
most-pairs = 接下来 { moves }，最多加上和最大的 { $pairs } 对{ $misere ->
    [true] ：
   *[false] ，再加最大的数：
}
most-spare = 选 { $spare } 比选 { $next } 多加 { $extra }，但剩下最大的数也就小了 { $extra }。
least-pairs = 接下来 { moves }，至少加上和最小的 { $pairs } 对：
least-spare = 最后一次用剩下最大的数回应。所以接下来 { moves }，至少加上和最小的 { $pairs } 对，再加 { $spare } 比 { $next } 多的部分：
least-half-pair = 接下来 { moves }，至少加上和最小的 { $pairs } 对，只少一个搭档，它最多是 { $largest }：
most-modulo = { $misere ->
    [true] { $rounds } 轮一共加上：
   *[false] { $rounds } 轮再多走一步，最多加上：
}
least-modulo = { $misere ->
    [true] 再走一步，至少加到：
   *[false] 回应这一步，正好走完第 { $rounds } 轮：
}
brief-stuck = 连剩下最小的 { $least } 也够 { $needed } 了。
brief-trap = 这是陷阱：最大的 { $most } 也不到 { $needed }，而任选一个数再加最大的数，至少是 { $least }。
brief-last-answer = 最后一次用最大的数回应。
brief-sums = 这样 { $before } 步最多加 { $most }，不到 { $needed }；{ moves }至少加 { $least }。
more-cases = 还有 { $cases } 种情况
more-cases-short = 还有 { $cases } 种
proof-size = { $cases ->
    [0] 这个证明不用分情况。
   *[other] 整个证明共有 { $cases } 种情况。
}
proof-by-reason = 一条理由就够了：{ $reason }。
proof-size-over = 最短的证明也超过 { $cases } 种情况。
proof-cases-over = 超过 { $cases } 种
proof-cases = { $cases } 种情况
proof-at-once = 一步获胜
proof-size-here = 从这里起，证明共有 { $cases } 种情况。
proof-first-cases = 超过 { $limit } 种时只列出第一层。走到某种情况，就能看到它下面的一层。
proof-none = 剩下的数多于 { $numbers } 个时，只寻找不超过 { $cases } 种情况的证明。这里没有这么短的。
proof-finish = 选 { $pick }，就够还差的 { $needed } 了。
proof-standing = 这时还差 { $needed }，剩下 { $free }。
proof-case = 如果对方选 { $pick }，就选 { $answer }。
proof-sum = { $claim }。{ $why }{ $sum }。
proof-others-finish = 如果对方选 { $picks }，{ side }接着选剩下最大的数就赢了：连 { $sum } 都够 { $needed }。
proof-others-lose = 选 { $picks } 就够还差的 { $needed } 了，马上就输。

## Errors

quantity = { $what ->
    [max] 最大数
    [total] 目标
    [step] 步骤的编号
   *[move] 所选的数
}
error-max = 最大数必须在 1 到 { $limit } 之间，不能是 { $max }。
error-search-max = 记忆化搜索只支持到最大数 { $limit }，而这一局的最大数是 { $max }。
error-reuse-total = 可重复选数时，目标不能超过 { $limit }，而 { $total } 超过了。
error-pick-range = { $pick } 超出了范围：可选的数是 1 到 { $max }。
error-pick-repeated = { $pick } 重复了：每个数只能选一次。
error-pick-late = 选 { $pick } 时对局已经结束。
error-not-a-number = { quantity }必须是整数，不能是 { $text }。
error-overflow = { quantity } { $text } 太大了：数字必须在 64 位整数的范围内。
error-code-shape = 对局代码以“最大数/目标”开头，例如 15/100、15/100:1,2,3 或 10/100/reuse:1,10。这个代码的开头是 { $text }。
error-code-option = 对局代码中，目标后面只能跟 reuse 和 misere，各一次，不能是 { $text }。
error-reversed = 范围 { $low }-{ $high } 写反了：请把较小的一端写在前面。
error-sweep-cells = 一次批量求解最多 { $limit } 局，而这次有 { $cells } 局。
error-stopped = 计算在得出结果之前被停止了。
error-budget = 这需要 { $needed } MiB 内存，而内存上限是 { $budget } MiB。
error-memory = 这需要 { $needed } MiB 内存，但系统无法提供。
error-trace = 这次搜索超过了 { $limit } 次调用，无法记录全过程。
error-thread = 无法启动计算线程：{ $cause }。
error-fault = 本程序内部出错，计算失败。
error-code = 未能载入对局代码。{ $reason }
error-too-long = 未接受这段文字：此输入框最多 { $limit } 个字符。

## Files

not-written = 未能写入 { $path }：{ $cause }。
cause-not-found = 文件或文件夹不存在
cause-denied = 没有权限
cause-full = 磁盘已满
cause-folder = 这是一个文件夹
cause-in-use = 文件已在另一个程序中打开
cause-not-ordinary = 这不是普通文件
cause-newer = 它们是更新版本的程序写的，所以保持原样
cause-read-only = 文件是只读的
cause-no-folder = 所在的文件夹不存在
settings-reset = 部分设置无法读取，已恢复默认。原文件保存为 { $path }。
storage-unread = 无法读取 { $path } 中的设置：{ $cause }。原设置保持不变，新的改动不会保存。
storage-newer = { $path } 中的设置是更新版本的程序写的。它们保持原样，所以你在这里做的一切都不会保存。
lost-pattern = 已删除规律“{ $name }”。
lost-pattern-replaced = 已替换规律“{ $name }”。
lost-pattern-unsaved = 最早的未保存规律已让位给新的规律。
lost-levels = 已清除这一局已过的关卡。
lost-line = 已移除一条走法。
lost-stop = 已删除第 { $number } 页。
lost-stop-replaced = 第 { $number } 页已换成新的画面。
lost-lesson = 你的课程已被替换。原来的课程保留在“从头开始”菜单里。
undone = { $redo ->
    [true] 已重做
   *[false] 已撤销
}对对局的一次修改。
storage-settings = 无法把设置保存到 { $path }：{ $cause }。
storage-rows = 无法把算好的行保存到 { $path }：{ $cause }。
storage-clear = 无法清除 { $path } 中保存的行：{ $cause }。

## Patterns

pattern-short-games = 短对局
    .claim = max 不小于 2 时，目标不超过 max 则先手一步获胜，目标为 max + 1 则后手胜。
    .standing = 已证明。一步到不了 max + 1；先手选 x 后，后手选 max + 1 − x 或更大的数即可。
pattern-pairing-even = 配对，max 为偶数
    .claim = max 为偶数时，目标是 max + 1 的倍数则后手胜。
    .standing = 已证明。后手以 max + 1 − x 应对 x，每一轮恰好加 max + 1。
pattern-pairing-odd = 配对，max 为奇数
    .claim = max 为奇数时，目标位于 max + 1 的相邻倍数正中间则先手胜。
    .standing = 已证明。先手先选中间的数，再以 max + 1 − x 应对 x。
pattern-whole-pool = 用完所有的数
    .claim = 目标等于数字总和时，先手胜当且仅当 max 为奇数。
    .standing = 已证明。每个数都会用到，所以最后一步是第 max 步。
pattern-twice-max = 不超过 max 的两倍
    .claim = max 不小于 3 时，目标从 max + 2 到 max 的两倍都是先手胜。
    .standing = 已证明。第一步选 total − max − 1，就剩下 max + 1。
pattern-pairing-spare = 多出一个数的配对
    .claim = max 为不小于 3 的奇数时，目标比 max 的倍数大 1 则后手胜。
    .standing = 已证明。不管最大的数，把其余的数两两配成 max。
pattern-twin-openings = 最大的两个首步
    .claim = 目标超过 max 时，第一步选 max 与选 max − 1 的胜负相同。
    .standing = 已证明。剩下最大的那个数从不影响胜负。
pattern-past-twice-max = max 的两倍加 1
    .claim = max 不小于 4 时，目标为 max 的两倍加 1，后手胜当且仅当 max 中 2 的指数为偶数。
    .standing = { proved-by-halving }
pattern-two-rounds = max 的两倍加 2
    .claim = max 不小于 4 时，目标为 max 的两倍加 2，后手胜当且仅当 max + 1 中 2 的指数为偶数。
    .standing = { proved-by-halving }
pattern-middle-opening = 只有中间的首步
    .claim = max 为不小于 5 的奇数且余量为 max + 1 时，第一步只有选中间的数才能获胜。
    .standing = 仅为观察结果，未经证明。
pattern-second-round = max 的两倍以内的首步
    .claim = 目标为 max + 1 + k（k 不超过 max − 2）时，首步选 k 必胜；若 k 中 2 的指数为奇数，选 k ÷ 2 也必胜。选别的数都会输。
    .standing = { proved-by-halving }
pattern-even-stripes = 三条条纹，max 为偶数
    .claim = max 为不小于 12 的偶数，且余量在 max 到 max 的两倍减 4 之间时，恰在余量为 max、max + 2 或 max + 4 时先手胜。
    .standing = 仅为观察结果，未经证明。
pattern-odd-stripes = 六条条纹，max 为奇数
    .claim = max 为不小于 23 的奇数，且余量在 max 到 max 的两倍加 12 之间时，恰在余量比 max 的两倍多 −1、1、3、6、7 或 10 时后手胜。
    .standing = 更小的对局中它都成立。
pattern-late-exception = 余量为 max 的两倍减 2
    .claim = max 为不小于 18 的偶数且余量为 max 的两倍减 2 时，先手胜。
    .standing = 更小的对局中它都成立。
pattern-last-stripe = 最后一条，max 为奇数
    .claim = max 为不小于 3 的奇数时，后手胜的最大目标是数字总和 − max + 1。
    .standing = 仅为观察结果，未经证明。
pattern-last-band = 最后一段，max 为偶数
    .claim = max 为不小于 4 的偶数时，目标从数字总和 − max + 3 起都是后手胜。
    .standing = 仅为观察结果，未经证明。
pattern-modulo = 取模规律
    .claim = 后手胜当且仅当目标是 max + 1 的倍数。
    .standing = 它需要接着选 max + 1 − x，而这个数可能就是 x，也可能已被选走。
pattern-modulo-reuse = 可重复时的取模规律
    .claim = 可重复选数时，后手胜当且仅当目标是 max + 1 的倍数。
    .standing = 已证明。留下 max + 1 的倍数的一方，总能以 max + 1 − x 应对 x。
pattern-misere-identity = 换了样子的普通对局
    .claim = 把 max + 1 这个数加进可选的数，也加到目标上，所得的普通对局与原来的对局胜方相同。
    .standing = 已证明。普通对局里，剩下最大的数只用来走最后一步，所以谁让它够得着目标，谁就输。
pattern-misere-short = 短对局
    .claim = 目标为 1 时后手胜，目标从 2 到 max + 1 都是先手胜。
    .standing = 已证明。第一步选 total − 1，对方就没有安全的数可选。
pattern-misere-pairing-odd = 配对，max 为奇数
    .claim = max 为奇数时，目标比 max + 2 的倍数大 1 则后手胜。
    .standing = { proved-by-identity }
pattern-misere-pairing-even = 配对，max 为偶数
    .claim = max 为偶数时，目标比 max + 1 的倍数大 1 则后手胜。
    .standing = { proved-by-identity }
pattern-misere-middle = 先选中间再配对
    .claim = max 为偶数时，目标比 max + 2 的相邻倍数的正中间大 1 则先手胜。
    .standing = { proved-by-identity }
pattern-misere-whole-pool = 用完所有的数
    .claim = 目标等于数字总和时，先手胜当且仅当 max 为偶数。
    .standing = 已证明。每个数都会用到，所以最后一步是第 max 步。
pattern-misere-openings = 目标不超过 max 时的首步
    .claim = 目标为 k + 1 且不超过 max 时，首步选 k 必胜；若 k 中 2 的指数为奇数，选 k ÷ 2 也必胜。选别的数都会输。
    .standing = { proved-by-identity }
pattern-misere-plus-two = max 加 2
    .claim = max 不小于 3 时，目标为 max + 2，后手胜当且仅当 max + 1 中 2 的指数为偶数。
    .standing = { proved-by-identity }
pattern-misere-plus-three = max 加 3
    .claim = max 不小于 3 时，目标为 max + 3，后手胜当且仅当 max + 2 中 2 的指数为偶数。
    .standing = { proved-by-identity }
pattern-misere-reuse-identity = 换了样子的普通对局
    .claim = 可重复选数时，每一局都与目标小 1 的普通对局胜方相同。
    .standing = 已证明。能达到或超过 total − 1 的一方也能正好停在那里，对方就没有安全的数可选。
pattern-misere-modulo = 可重复时的取模规律
    .claim = 可重复选数时，后手胜当且仅当目标比 max + 1 的倍数大 1。
    .standing = 已证明。留下的差比 max + 1 的倍数大 1 的一方，总能以 max + 1 − x 应对 x。
patterns-entry = { $standing ->
    [proved] { $name }（已证明）
    [wrong] { $name }（不成立）
    [hidden] { $name }
   *[observed] { $name }（观察所得）
}
pattern-wrong = 错误：第一个反例是最大数 { $max }、目标 { $total }。
proved-by-identity = 已在多一个数的普通对局中证明，两者的胜方相同。
proved-by-halving = 已证明。看比 max + 1 多出的部分：只有选它的一半，对方才设不了陷阱。于是双方轮流取一半，谁遇到奇数谁输。
pattern-folded = 全图正按一条规律标记。放大后可以看到公式和结果。

## Formulas

tally-none = { $claim ->
    [true] 没有检验任何对局。
   *[false] 没有符合的对局。
}
tally-holds = 在检验过的 { $games } 局中全部成立。
tally-fails = 在检验过的 { $games } 局中有 { $failures } 局不成立，最先是{ $first }。
tally-matches = 有 { $games } 局符合。
tally-row = { $count ->
   *[other] 最大数 { $max }（目标 { $totals }）
}
tally-complete = { $claim ->
    [true] 完整检验的范围是{ $range }。
   *[false] 完整列出的范围是{ $range }。
}
tally-maxes = { $count ->
    [1] 最大数 { $last }
   *[other] 最大数 { $first } 到 { $last }
}
tally-totals = { $maxes }，目标 { $first } 到 { $last }
tally-untested = 还有 { $games } 局尚未{ $claim ->
    [true] 检验。
   *[false] 确定。
}
tally-undefined = 有 { $games } 局中它没有定义。
tally-below-one = 选中的对局里有 { $games } 局的目标小于 1，不计在内。
tally-nobody-named = 选中的对局里有 { $games } 局无人获胜，不计在内：{ $named }。
tally-nobody = 选中的对局里有 { $games } 局无人获胜，不计在内。
tally-out-of-reach = 够不着的目标无人获胜，不计在内。
tally-hidden = 未显示的行里有 { $games } { $exceptions ->
    [true] 个反例。
   *[false] { $claim ->
        [true] 局已检验过。
       *[false] 局符合。
    }
}
tally-checking = 正在验证…
flaw-long = 公式最多 { $limit } 个字符。
flaw-deep = 第 { $place } 个字符：括号最多嵌套 { $limit } 层。
flaw-name = 第 { $place } 个字符：不认识 { $text }。最接近的名称是 { $nearest }。
flaw-far-name = 第 { $place } 个字符：不认识 { $text }。
flaw-game = 第 { $place } 个字符：另一局的 max 和 total 不能依赖 length、openings、calls 或 cases。
flaw-unexpected = 第 { $place } 个字符：这里不能用 { $text }。
flaw-ends = 公式不完整：缺少一个值或括号。
flaw-number = 第 { $place } 个字符：数字最多 15 位。
flaw-needs-number = 第 { $place } 个字符：这里需要数字，却是真假值。比较两个真假值请用 iff。
flaw-needs-truth = 第 { $place } 个字符：这里需要真假值（例如一个比较），却是数字。
flaw-axis = 横轴必须随 total 均匀变化，且不依赖胜负结果，例如 (total - 1) / max。

## Narration of the search

step-total-reached = 目标是 { $total }，还没选数时累计和 0 就已达到：不用调用，答案是 true。
step-total = 目标不大于 0 的话，不用选数就已达到。这里目标是 { $total }，所以继续。
step-out-of-reach = 所有数加起来是 { $all }，不到 { $total }。谁也赢不了：不用调用，答案是 false。
step-in-reach = 所有数加起来是 { $all }，足以达到 { $total }。必有一方获胜，于是开始搜索。
step-answer = 第一次调用返回了 { $result }，胜负已定。经过 { calls }，可知{ Player }必胜。
step-first-call = 第一次调用要问：累计和是 { $sum }，还差 { $needed }，{ player }能否必胜？
step-call-anyway = 选 { $pick } 后累计和为 { $sum }。这种写法仍会发起调用，此时还差 { $needed }。
step-leaves-sum = 选 { $pick } 之后，累计和是 { $sum }。
step-leaves-used = 选 { $pick } 之后，已用的数是 { $used }。
step-leaves-many = 选 { $pick } 之后，已用了 { $count } 个数。
step-call = { $leaves }新的调用要问：还差 { $needed }，{ player }能否必胜？
step-over = { $misere ->
    [true] 已经不差了，说明{ opponent }刚刚达到目标而输掉。对{ player }返回 true。
   *[false] 已经不差了，说明{ opponent }刚刚获胜。对{ player }返回 false。
}
step-miss = 备忘录里还没有这个局面，于是从小到大逐个尝试。
step-hit = { $wins ->
    [true] { $leaves }这个局面先前遇到过（先选 { $route }）：轮到走的一方必胜。
   *[false] { $leaves }这个局面先前遇到过（先选 { $route }）：轮到走的一方必败。
}
route-then = { $before }，再选 { $pick }
route-long = { $picks } 及另外 { $more } 步
step-reach = { $misere ->
    [true] 累计和是 { $sum }，选 { $pick } 会使它变成 { $reached }。这样{ player }就输了，选更大的数也一样。
   *[false] 累计和是 { $sum }，{ player }选 { $pick } 就能使它变成 { $reached }，马上获胜，不必再调用。
}
step-try-instead = 选 { $last } 之后的调用对{ opponent }返回了 true。取反是 false，于是{ player }改试 { $pick }。
step-try-short = { player }尝试选 { $pick }。还没达到目标，胜负要看对方如何应对。
step-try = { player }尝试选 { $pick }，留下的局面交给新的调用来判断。
step-lost = 每次调用都对{ opponent }返回了 true，所以{ player }在这里必败。{ $memo ->
    [true] 记入备忘录，返回 false。
   *[false] 返回 false。
}
step-cornered = 不达到目标的选法都赢不了，所以{ player }在这里必败。{ $memo ->
    [true] 记入备忘录，返回 false。
   *[false] 返回 false。
}
step-refuted = 选 { $pick } 之后的调用对{ opponent }返回了 false。取反是 true：{ player }在这里必胜。
step-reached = 有一种选法能赢就够了，所以{ player }在这里必胜。
step-won = { $reason }{ $memo ->
    [true] 记入备忘录，返回 true
   *[false] 返回 true
}{ $count ->
    [0] 。
   *[other] ，不必再试 { $untried }。
}
untried-many = 其余 { $count } 个数

## A trace as text

trace-depth = [深度 { $depth }]
trace-pick = 选 { $pick }:
trace-hit = （命中备忘录）
trace-over = （已达到目标）
trace-reach = （选 { $pick } 达到目标）
trace-reach-loses = （选 { $pick } 达到目标，输）
trace-refute = （选 { $pick } 获胜）
trace-totals =
    调用次数：{ $calls }
    命中备忘录：{ $hits }
    已存局面：{ $stored }
    答案：{ $answer }

## Marking answers

marks-pass = 通过：{ $checked } 个答案全部正确
marks-incomplete = 不完整：{ $checked } 个答案正确，缺少 { $missing } 局
marks-too-slow = 未通过：有一局太慢
marks-wrong = 未通过：{ $checked } 个答案中有 { $wrong } 个错误
marks-missing = { $end ->
    [true] 未通过：输出提前中断
   *[false] 未通过：缺少部分对局
}
marks-threw = 未通过：有 { $count } 局抛出了异常
counterexample = 出错的最小对局是{ $game }：题解给出 { $given }，正确答案是 { $right }。
marks-gap-usual = 缺少的第一局是{ $game }。要通过，须回答最大数 1 到 12、目标 0 到 80 的每一局，“判题”提供的文件会全部测试。
marks-gap-end = 输出停在{ $game } 之前。可能的原因有：程序崩溃（如下标越界或内存过大）、运行被中断，或者输出只保存了一部分。
marks-gap-within = 有 { $count } 行没有出现，第一行是{ $game }。
marks-slow-game = 运行结束于{ $game }：{ $seconds } 秒后仍没有答案。可能的原因有：没有备忘录、备忘录查不到存过的结果、每次调用做的事太多、死循环，或者机器太忙。
marks-throws = 有 { $count } 局抛出了异常，最早是{ $game }：{ $message }。
shape-only = 答案只在目标{ $zones }时出错。
zone-zero = 不大于零
zone-one-move = 不超过最大数
zone-searched = 介于最大数和数字总和之间、需要搜索
zone-whole-pool = 等于数字总和
zone-unreachable = 无法达到
shape-constant = 所有答案都是 { $given }。
shape-true-within-reach = { $except_zero ->
    [true] 只要目标大于 0 且能达到，答案都是 true。
   *[false] 只要目标能达到，答案都是 true。
}
shape-false-past-one-move = 只要目标大于最大数且能达到，答案都是 false。
shape-right-for = { $except_edges ->
    [true] 这些是{ $game }时的正确答案（只看两种对局中目标都大于 0 且能达到的情形）。
   *[false] 这些是{ $game }时的正确答案。
}
other-game-higher-total = 目标加一
other-game-lower-total = 目标减一
other-game-lower-max = 最大数减一
other-game-reuse = 数字可以重复选
shape-parity = { $odd ->
    [true] 答案只在最大数为奇数时出错。
   *[false] 答案只在最大数为偶数时出错。
}
shape-one-way = 每个错误都是把 { $right } 答成了 { $given }。
shape-both-ways = 两个方向都有错：{ $wrongly_true } 个应为 false，{ $wrongly_false } 个应为 true。
same-answers = { $count ->
    [1] 有下面这个错误的程序，会给出完全相同的答案：
   *[other] 同时有下面 { $count } 个错误的程序，会给出完全相同的答案：
}
same-throws = 有下面这个错误的程序，会在完全相同的对局中抛出异常：
report-mistake = - { $title }（{ $id }）。{ $explanation }
skipped = 输出的第 { $lines } 行不是答案，已跳过。
skipped-more = 输出中有 { $count } 行不是答案，已跳过：第 { $lines } 行等。
mistake-zero-total = 目标为 0 时回答 false
    .explanation = 目标为 0 时，还没有人选数就已达到，力扣把这一局判给先手。正确的题解在这里返回 true。
mistake-truncated-sum = 数字总和被向下取整
    .explanation = 像 max / 2 * (max + 1) 这样先除后乘会丢掉小数，一些能达到的目标就被当成无法达到。总和是 max * (max + 1) / 2。
mistake-no-reach-check = 缺少对目标无法达到的判断，或判断太宽松
    .explanation = 所有数加起来也不到目标时，谁也赢不了，答案是 false。只要 max * (max + 1) / 2 小于目标，正确的题解就返回 false。
mistake-modulo-rule = 数字可以重复选
    .explanation = 可重复选数时，胜负由 total 对 (max + 1) 取模决定。直接套这个公式，或者搜索、递推时不标记已用的数，都会得到这样的答案。本题每个数只能选一次。
mistake-memo-on-sum = 以累计和为键的备忘录
    .explanation = 选 1、4 和选 2、3 的累计和相同，剩下的数却不同，胜负也可能不同。正确的备忘录以已用数字的集合为键。
mistake-tight-reach-check = 把等于数字总和的目标当成无法达到
    .explanation = 目标等于数字总和时，最后一步恰好达到；最大数为奇数时这一步属于先手。只有更大的目标才无法达到。
mistake-greedy = 总是贪心地选最大的数
    .explanation = 选最大的数常常会输：它可能让对方一步就达到目标。正确的搜索会尝试每个可选的数，只要有一个让对方必败就获胜。
mistake-every-move = 要求每种选法都获胜
    .explanation = 选哪个数由走的一方决定，有一个数能赢就够了。正确的搜索找到一个就返回 true，一个也没有才返回 false。
mistake-wrong-comparison = 用 > 或 == 判断是否达到目标
    .explanation = 达到或超过目标都算获胜。正确的判断是 sum >= total。
mistake-skips-a-number = 漏掉了最大数或 1
    .explanation = 可选的数从 1 到 max，两端都包含。没有走到 max 或从 2 开始的循环，玩的是另一个游戏。
mistake-first-pick-only = 只尝试第一个可选的数
    .explanation = 不论结果如何都在第一轮返回的循环，看不到其他选法。正确的搜索只有找到能赢的数才提前返回。
read-failed = 无法读取文件：{ $cause }。
read-too-large = 答案文件最大 { $limit } MiB，这个文件超过了。
read-long-line = 第 { $line } 行太长：每行最多 { $limit } KiB。请每行只打印一个答案。
read-memory = 内存不足，无法读取这些答案。
read-either-column = 这里有两种读法：题解的答案可能是 { $one } 列，也可能是 { $other } 列。请把题解自己的那一列命名为 answer，并删除另一列或把它命名为 expected。
read-either-order = 这里有两种读法：按最大数、目标读是错的，按目标、最大数读是对的。请在第一行写明各列：total,max,answer 或 max,total,answer。
read-archive = 这是压缩包。请先解压，再打开解压出的文件夹。
read-empty-folder = 这个文件夹里没有文件。
read-too-many = 一次最多批改 { $limit } 个文件，这里超过了。
read-not-text = 这不是文本文件。请把答案保存为 CSV 或纯文本。
read-empty = 这里没有答案。每行需要最大数、目标和答案，例如 4,8,true。本程序从不运行代码：请把代码粘贴到“判题”提供的文件中运行，再提交打印出的内容。
read-problems = 有 { $count } 处问题，因此没有批改：
read-line = 第 { $line } 行：{ $problem }
read-more = 从第 { $line } 行起还有更多问题。
row-swapped = { $reason }如果目标在前，请加上表头 total,max,answer。
row-no-column = 表头中没有 { $column } 列。请把一列命名为 { $column } 或 { $other }。
row-column-twice = 表头中有两列都叫 { $text }。
row-too-wide = 这一行有 { $values } 个值，而表头有 { $columns } 列。
row-shape = 每行只需要最大数、目标和答案，否则要用表头指明各列。这一行是 { $text }。
row-missing = 缺少{ $column ->
    [max] 最大数
    [total] 目标
   *[answer] 答案
}。
row-not-an-answer = 答案必须是 true 或 false，或者 1 或 0，不能是 { $text }。
row-several-answers = 这一行有多个答案，因此有两种读法：只读第一个，或者全部都读。请每行只打印一局和一个答案。这一行是 { $text }。
row-contradiction = { game-name } 在这里是 { $given }，在第 { $line } 行却是 { $earlier }。

## A class, and the comments in Check's files

class-file = 文件
class-result = 结果
class-coverage = 覆盖范围
class-failure = 最小失败对局
class-remark = 输出表明
class-pass = 通过
class-incomplete = 不完整
class-fail = { $wrong ->
    [0] 未通过
   *[other] 未通过：错 { $wrong } 个
}
class-unread = 未批改
class-same-answers = 答案同于：{ $mistakes }
class-games = { $absent ->
    [0] { $checked } 局
   *[other] { $all } 局中的 { $checked } 局
}
class-stopped = 输出提前中断
class-threw = 抛出了异常
class-too-slow = 有一局太慢
class-score = { $count } 个文件中有 { $passed } 个通过
class-note = 选择一行可查看它的报告。
class-back = ← 所有文件
snippet-run = 保存为 { $file }，然后运行：
snippet-windows = 在 Windows 的 cmd 或 PowerShell 中：
snippet-python-2 = 力扣的“Python”是 Python 2。为它写的题解请这样运行：
snippet-needs-python-2 = 这份题解是力扣的 Python 2 形式，而 / 和 range 在 Python 3 中含义不同。请运行：python2 solution.py（Windows 上：py -2 solution.py）。如果它是为 Python 3 写的，请让 def 行以此结尾：-> bool:
snippet-no-solution = 请在标记处粘贴 Solution 类或 canIWin 函数。
snippet-no-lodash = 题解需要 lodash。请运行：npm install lodash
snippet-whole-class = 请粘贴完整的 Solution 类，去掉 package 行和导入 Pair 的行。其他类不能是 public。
snippet-imports = 请去掉题解的 package 行和上面已有的 import，并给题解自带的 main 改名。
snippet-newer-go = min、max、slices、maps 和 cmp 需要 Go 1.21 或更新的版本。后三个请自行导入。
snippet-unused-imports = Go 不允许导入了却不使用的包。
snippet-sanitizer = 和力扣一样，地址检查会发现太小的备忘录。如果编译器不支持，请去掉 -fsanitize 选项。
snippet-sanitizer-fails = 如果程序一行都没打印就卡住或崩溃，请去掉 -fsanitize=address。
snippet-all-headers = 力扣会包含所有标准头文件。只有 GCC 能用一个名字包含它们。
snippet-no-windows-header = 在这里自行声明，因为 windows.h 中的名字可能与题解中的冲突。
snippet-piped = 用了 <，无论 package.json 怎么写，Node 都接受两种模块。
snippet-both-modules = 无论是哪种模块，题解都可以使用这些名字。
snippet-memory = 和力扣一样，这条命令会限制内存。
snippet-full-memory = 内存耗尽时，Java 可能要挣扎很久才会报错。
snippet-leaks = 力扣不追究没有释放的内存。
snippet-stack = 系统默认的栈可能比力扣的小，所以给题解一个大栈。
snippet-last-game = 最后一个常规对局排在大对局之后，这样中途崩溃的运行不会看起来是完整的。
snippet-own-process = 对局在另一个进程中运行；内存堆积时会换一个新进程。
snippet-piled-up = 和力扣一样，各对局共用一个进程，直到它的第一局之后又堆积了 256 MiB 内存。
snippet-cached-methods = 每一局都有新的 self，所以方法缓存的内容不会再被用到。
snippet-garbage = 递归的内部函数会一直占着它的备忘录，直到垃圾回收。
snippet-own-prints = 题解自己打印的内容会被丢弃，以免干扰答案。
snippet-own-tests = 题解自带的打印和测试不能干扰答案，也不能让运行提前结束。
snippet-provided = 力扣提供的内容。
snippet-paste = 把你的题解粘贴在下面
snippet-rest = 以下代码打印题解的答案

## The command line

cli-about = 探索“我能赢吗”（力扣 464）。不带命令时打开窗口
cli-solve = 求解一局，或其中的一个局面
cli-strategy = 说明胜方怎样获胜：简单的规律，以及每一步的回应
cli-prove = 打印最短的证明，写出每一个算式
cli-sweep = 以 CSV 打印多局的结果
cli-trace = 以缩进的树形打印记忆化搜索
cli-check = 批改一份题解或全班的答案
arg-max = 最大数，1 到 { $limit }
arg-total = 要达到的累计和
arg-reuse = 选过的数可以再选
arg-misere = 达到目标的一方输
arg-game = 对局代码，例如 15/100:1,2,3
arg-view = 要打开的页面；algorithm 即 search
arg-lesson = 要讲的课：memoization、playground、patterns 或一个文件
arg-lang = 语言 [默认：命令用英文，窗口按其设置]
arg-memory = 求解可用的内存 [默认：2048 与可用内存的一半中较小者]
arg-output = 把命令的结果以 UTF-8 写入此文件；要么完整写入，要么不写
arg-moves = 已经走过的步，例如 3,7
arg-engine = 胜负的来源：table 是自底向上填的状态压缩表；memo 是带计数的记忆化搜索，最大数不超过 { $limit }
arg-verdict-only = 不计算步数、最佳走法和各步的结果
arg-json = 打印 JSON
arg-maxes = 一个最大数，或 1-20 这样的范围
arg-totals = 一个目标，或 0-300 这样的范围 [默认：1 到数字总和，可重复时到 300]
arg-detail = 加上每局的步数和必胜首步
arg-with = 在最后加上这些列：calls 是记忆化搜索的调用次数；cases 是最短证明的情况数；strategy 是 finish、rule、card 或 none
arg-sweep-moves = 求解每一局走过这几步之后的局面，例如 4,9,6
arg-where = 只打印符合条件的对局，例如 "openings == 1"
arg-claim = 只打印猜想的反例，例如 "second iff even(max)"；有反例时退出码为 1
arg-threads = 最多使用的线程数 [默认：每个核心一个]
arg-no-memo = 搜索时不用备忘录
arg-style = 搜索的写法：bitmask 中达到目标的一步不再调用；count-down 中每一步都是一次调用
arg-paths = 每行含最大数、目标和答案的文件，或它们所在的文件夹；- 表示标准输入
arg-csv = 打印 CSV，每个文件一行
arg-snippet = 打印一个文件，它能让这种语言的题解输出答案
cli-error = 错误：{ $message }
cli-about-file = { $file }：{ $message }
cli-note = 注意：{ $message }
cli-window-flag = 写在这里的 --{ $flag } 是窗口的选项。命令自己的参数要写在命令名之后。
cli-allow = { $reason }可用 --memory { $mib } 放宽上限。
cli-unwritten = 无法写出结果：{ $cause }。
cli-output-is-input = { $path } 是要批改的文件之一。请给 --output 换一个文件名。
cli-output-alone = --output 需要与命令（如 solve 或 check）一起使用。在窗口中请用“导出”。
cli-standard-input = 标准输入
cli-nothing-tested = { $games ->
    [0] 猜想没有在任何对局中得到检验：有胜负的对局都不在涵盖范围内。
   *[other] 猜想没有在任何对局中得到检验：它在剩下的 { $games } 局中都没有定义。
}
cli-played = 已走：{ $picks }。累计和是 { $sum }，目标是 { $total }。
cli-best-line = 最佳走法：{ $picks }
cli-moves-header = 选数  胜方      步数
cli-replies-header = 选数  能赢的回应
cli-no-card = 没有寻找卡片。{ $reason }
cli-tempting = 看似可行的规律（能马上赢时都会先赢）：
cli-fate = { $rule }：{ $fate } { $picks }
line-in-brief = { $start } … { $end }（共 { moves }；--json 会给出全部）
no-window = 此版本不含窗口。请给出一个命令：见 can-i-win --help。

## Work in progress

doing-winner = 正在判定胜负
doing-lengths = 正在计算各步的步数
doing-line = 正在寻找最佳走法
doing-replies = 正在寻找所有回应
doing-rules = 正在对所有走法验证规律
doing-card = 正在寻找卡片
doing-proof = 正在寻找最短的证明
doing-course = 正在挑选局面
doing-search = 记忆化搜索
doing-trace = 正在记录搜索过程
doing-counts = 正在计数
doing-marking = 正在批改
doing-sweep = 正在批量求解
doing-study = 正在逐局查看
need-solve = 求解
need-allow = 允许使用 { $memory }
need-time = 这一局约需 { $time }和 { $memory } 内存。
need-memory = { $rows ->
    [true] 剩下的对局最多需要 { $memory } 内存。
   *[false] 这需要 { $memory } 内存。
}
need-over = { $cost }这超过了内存上限。
need-too-much = { need-memory }本机可用 { $available }。
percent-done = 已完成 { $percent }%

## The window's frame

app-title = 我能赢吗
no-display = 没有显示环境，无法打开窗口。请从桌面启动，或用 ssh -X 连接。命令不需要显示环境：见 can-i-win --help。
no-renderer = 图形驱动或系统库缺失或出错，无法打开窗口。请更新图形驱动；在 Debian 或 Ubuntu 上，请安装 README 列出的软件包。命令不需要窗口：见 can-i-win --help。
window-failed = 窗口出错：{ $cause }
game-menu-hint = 更改对局及其选项
dismiss = 知道了
close = 关闭
cancel = 取消
pause = 暂停
resume = 继续
run = 运行
keys = 快捷键
keys-note = 输入数字即可选它。Tab 在控件之间移动。图获得焦点时，方向键用来选格子。
keys-everywhere = 通用
keys-board = 棋盘上
page-play = 对局
page-practice = 练习
hint-with-keys = { $hint }（{ $keys }）
reveal-verdict = 揭晓胜负
reveal-moves = 揭晓走法
reveal-strip = 揭晓所有目标
reveal-map = 揭晓全图
reveal-done = 这一页揭晓完了
code-copied = 已复制对局代码 { $code }。
snippet-copied = 已复制 { $language } 文件。
listing-copied = 已复制解法。
report-copied = 已复制报告。
picture-copied = 图片已复制到剪贴板。
saved = 已保存为 { $path }。

## Commands

command-explore = 探索
    .hint = 打开“探索”
command-play = 对弈
    .hint = 打开“对弈”
command-strategy = 策略
    .hint = 打开“策略”
command-algorithm = 算法
    .hint = 打开“算法”
command-previous-line = 上一条着法
    .hint = 切换到上一条着法
command-next-line = 下一条着法
    .hint = 切换到下一条着法
command-practice = 练习
command-hint = 提示
    .hint = 先提示思路，再提示选哪个数
command-go-on = 继续
    .hint = 开始、再试一次，或获胜后继续
command-try-again = 再试一次
    .hint = 收回这步失误
command-show-me = 告诉我
    .hint = 撤回失误，并给出该选的数
command-play-on = 接着下
    .hint = 让电脑应对这步失误
command-why = 为什么？
    .hint = 看胜方怎样获胜
command-search = 搜索
command-check = 判题
command-hide-answers = 隐藏答案
    .hint = 隐藏或显示所有答案
command-menu = 菜单
    .hint = 在投影时显示或收起按钮
command-usual-size = 默认
    .hint = 恢复默认大小
command-smaller = 缩小
    .hint = 缩小整个界面
command-larger = 放大
    .hint = 放大整个界面
command-reveal-next = 揭晓
    .hint = 揭晓下一层
command-projector = 投影
    .hint = 大字号、高对比度
command-full-screen = 全屏
    .hint = 进入或退出全屏
command-stop = 停止
    .hint = 停止正在进行的计算
command-retry = 重试
    .hint = 重试已停止的计算
command-next-stage = →
    .hint = 课程前进
command-last-stage = ←
    .hint = 课程后退
command-next-stop = 下一页
    .hint = 跳到下一页
command-last-stop = 上一页
    .hint = 跳回一页的开头
command-notes = 备注
    .hint = 显示给教师的备注
command-add-stop = 把此画面加入我的课程
    .hint = 把此画面加入我的课程
command-edit-lesson = 编辑我的课程…
    .hint = 编辑我的课程
command-open-lesson = 打开课程文件…
    .hint = 打开课程文件
command-save-lesson = 保存为文件…
    .hint = 把我的课程保存为文件
command-enlarge-tree = 放大
    .hint = 让调用树占满视图
command-help = 所有快捷键
    .hint = 显示快捷键
command-reveal-more = 多揭晓一层
    .hint = 多揭晓一层
command-reveal-less = 少揭晓一层
    .hint = 多隐藏一层
command-enlarge = 放大
    .hint = 让全图占满视图
command-next-exception = 下一个反例
    .hint = 转到猜想的下一个反例
command-previous-game = 上一局
    .hint = 转到公式选中的上一局
command-next-game = 下一局
    .hint = 转到公式选中的下一局
command-save-games = 保存为 CSV…
    .hint = 保存猜想的反例；没有反例就保存选中的对局
command-back = ←
    .hint = 后退一步
command-forward = →
    .hint = 前进一步
command-move-back = ←
    .hint = 退回一步
command-move-on = →
    .hint = 走横条上的下一步
command-last-sum = 上一个和
    .hint = 擦去一个和，或少揭示一层
command-next-sum = 下一个和
    .hint = 标出一个和，或多揭示一层
command-first = ⇤
    .hint = 回到开头
command-last = ⇥
    .hint = 跳到结尾
command-pause = 暂停
    .hint = 运行或暂停
command-redo = 恢复
    .hint = 重走那一步
command-undo = 撤销
    .hint = 撤销上一步，或眼前的上一次修改
command-take-back = 悔棋
    .hint = 回到你上一次走棋之前
command-restart = 新的一局
    .hint = 清空着法，重新开始
command-back-to-game = 回到没下完的一局
    .hint = 回到没下完的那一局
command-swap-sides = 交换先后
    .hint = 交换先后手，重新开始
command-copy-code = 复制
    .hint = 复制对局代码
command-paste = 粘贴
    .hint = 粘贴对局代码或答案
command-step-over = 跳过调用
    .hint = 跳过这次调用
command-next-hit = 下次命中
    .hint = 跳到下次命中备忘录
command-faster = 加快
    .hint = 加快运行
command-slower = 减慢
    .hint = 减慢运行
command-follow = 跟随
    .hint = 始终显示当前调用
command-copy-listing = 复制
    .hint = 复制完整的解法
command-zoom-in = +
    .hint = 放大
command-zoom-out = −
    .hint = 缩小
command-fit = 适配
    .hint = 显示全图，或公式涵盖的部分
command-open-file = 打开…
    .hint = 打开文件或文件夹
command-save-class = 保存为 CSV…
    .hint = 保存全班的表格

## Lessons

settings = 设置
lessons = 课程
classroom = 课堂
built-in-memoization = 极小化极大与记忆化搜索（30 分钟）
built-in-playground = 抢 21（11 至 14 岁）
built-in-patterns = 猜规律（20 分钟）
lesson-teach-own = 我的课程（{ $stops } 页）
lesson-copy = 把整节课加入我的课程
lesson-return = 返回
lesson-return-hint = 回到课程的画面
lesson-end = 结束
lesson-end-hint = 结束课程，回到你自己的对局和设置
lesson-own = 我的课程
lesson-title = 标题
lesson-empty = 还没有内容。摆好一个画面，按 A 即可加入。
lesson-caption = 第 { $number } 页的说明
lesson-up = 上移第 { $number } 页
lesson-down = 下移第 { $number } 页
lesson-delete = 删除第 { $number } 页
lesson-teach = 开讲
lesson-start = 从头开始
lesson-new = 新建空白课程
lesson-from-file = 打开课程文件…
lesson-from-built-in = 复制：{ $name }
lesson-add-screen = 加入此画面
lesson-add-text = 加入文字页
lesson-save = 保存
lesson-text = 正文
lesson-notes = 备注
lesson-notes-title = { $projector ->
    [true] 备注（全班都看得见）
   *[false] 备注
}
lesson-stop = 第 { $number } 页
lesson-part = 第 { $number } 页的{ $what }
lesson-visit = 转到这一页
lesson-visit-hint = 把这一页放到你的画面上修改，然后按 L 替换它。
lesson-replace = 用此画面替换
lesson-replace-hint = 把编辑器后面的画面记录为这一页，说明和备注保持不变。
lesson-try = 从这里试讲
lesson-reveal = 先显示
lesson-reveal-to = 再揭晓到
lesson-bad-places = 请写数字和范围，例如 1-9, 13, 20-22。这一页保持原样。
lesson-places-outside = 这一页只有 { $first } 到 { $last }。它保持原样。
lesson-places-from = 编号从 { $first } 开始。这一页保持原样。
lesson-earlier = 你之前的课程
lesson-earlier-entry = { $title }（{ $stops } 页）
lesson-too-many = 学习单和答案最多 { $limit } 页。
revealed-nothing = 不显示答案
revealed-verdict = 胜负
revealed-moves = 着法
revealed-strip = 所有目标
revealed-map = 全图
revealed-everything = 全部
places-play = 步数
    .hint = 每按一次，棋盘上已走的步数，例如 0-4 或 0, 2, 4
places-strategy = 涂色数
    .hint = 每按一次，已涂色的累计和的个数，例如 0-9, 13, 17
places-practice = 提示
    .hint = 0 是开始之前，1 是局面，2 是思路，3 是该选的数，例如 1-3
places-search = 步骤
    .hint = 每按一次显示的步骤，编号与“搜索”中相同，例如 3-6, 12
handout-worksheet = 保存学习单…
    .title = 学习单
handout-answer-key = 保存答案…
    .title = 答案
paper-to-move = 轮到{ player }，还差 { $needed }。
key-take = { Player }选 { $pick }，这时还差 { $needed }。
key-every-move-loses = { player }怎么选都会输。
key-answer = 对方选 { $theirs } 就选 { $pick }
key-answers = { Player }这样应对：{ $answers }。
paper-board = { $game } 的棋盘
paper-map = 全图
paper-view = { $game } 的“{ $view }”
paper-place = { $picture }（{ $what }：{ $place }）
lesson-worksheet-shows = 学习单上会印出：{ $picture }。答案：{ $shown }。
lesson-off-worksheet = 这一页不在学习单上。
lesson-printed = 打印
lesson-printed-moves = 学习单上印出的步数
lesson-question = 第 { $number } 题
lesson-on-worksheet = 把第 { $number } 页放到学习单上
lesson-nothing-to-print = 学习单上没有任何一页。请在编辑器中勾选，或在标题中加上问号。
lesson-too-large-to-print = 没有写入文件：这节课有一局需要 { $memory } 内存，本机可用 { $available }。
sheet-name = 姓名
sheet-date = 日期
lesson-stop-added = 此画面已成为你课程的第 { $number } 页。按 L 可添加说明。
lesson-not-opened = 未能打开课程 { $path }。{ $reason }
lesson-too-large = 课程文件最大 { $limit } KiB，这个文件超过了。
lesson-not-unicode = 第 { $line } 行不是 Unicode 文本。请把课程保存为 UTF-8。
lesson-full = 这样你的课程会超过 { $limit } KiB，保存的文件将无法打开。请先删除几页。
lesson-version = 这个课程的版本是 { $version }，而本程序支持版本 1 到 { $known }。
lesson-caption-long = 标题或说明最多 { $limit } 个字符。
lesson-notes-long = 一页的正文和备注各最多 { $limit } 个字符。
lesson-text-and-game = 一页只能有正文（text）或对局（game）之一。请把这段文字放进 caption 或 notes。
lesson-no-stops = 课程至少要有一页。每一页以 [[stop]] 这一行开头。
lesson-single-brackets = 请写成 [[stop]]，两边各两个方括号。
lesson-curly-quotes = 这里用的是弯引号，文字处理软件常会这样改。请把文字放在英文直引号之间："像这样"。
lesson-key-twice = { $key } 出现了两次。如果这里开始新的一页，请在前面加一行 [[stop]]。
lesson-no-version = 课程的第一行必须是 version = { $version }。
lesson-no-game = 这一页需要一个对局，例如 game = "4/8"。只有纯文字的页可以没有。
lesson-unknown-key = 课程的页没有 { $key } 这个键。手册的“Teach”一页列出了所有的键。
lesson-no-quotes = 请把值放在英文直引号之间：{ $key } = "{ $value }"。
lesson-needs-text = 请把 { $key } 的值放在英文直引号之间。
lesson-needs-truth = 请写 { $key } = true 或 { $key } = false，不加引号。
lesson-needs-list = 请写成方括号里的列表：{ $key } = [4, 6]。
lesson-needs-two = 请在方括号里写两个数，不加引号：{ $key } = [4, 20]。
lesson-needs-number = { $key } 里的数必须是 0 到 { $most } 之间的整数，不加引号。
lesson-colon = 键和值之间要写 =，不能写冒号。

## The sidebar

max = 最大数（max）
max-exact = 输入最大数
total = 目标（total）
total-exact = 输入目标
reuse = 每个数
reuse-off = 只选一次
reuse-on = 可重复
misere = 达到目标的一方
misere-off = 赢
misere-on = 输
themes = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
languages = 语言（Language）
sizes = 大小
language-system = 跟随系统
language-en = English
language-zh = 简体中文
earlier-games = 先前的对局
earlier-won = { Player }胜
earlier-nobody = 无人获胜
unfinished = 未下完
examples = 示例
examples-hidden = 示例 { $number }
example-one-move = 只有一个数能赢
example-small = 小到可以逐步跟踪
example-lost = 怎么开局都输
example-modulo = 取模规律的反例
example-default = 一局 13 步
example-twenty-one = 谁报 21 谁输
example-classic = 经典的抢 100
example-out-of-reach = 目标无法达到
example-large = 四十亿个局面
seat-person = 真人
seat-perfect = 从不出错的电脑
seat-fallible = 会出错的电脑
hint-choice = 提示
hints-off = 关
hints-first = 先手
hints-second = 后手
hints-both = 双方
pace = 电脑的速度
pace-value = 电脑的速度：每步 { $seconds } 秒
game-code = 对局代码
search-count-down = 倒数写法
speed = 速度
speed-value = 每秒步数：{ $steps }

## Tiles and the bar of picks

tile = 选 { $pick }
standing = 轮到{ player }，还差 { $needed }
standing-none = 一步也不用走
standing-you = { $yours ->
    [true] 轮到你，还差 { $needed }
   *[false] 轮到电脑，还差 { $needed }
}
after-moves = 已走 { $picks }。
lines = 着法
how-to-pick = 点击一个数，或直接输入。
bar-move = 跳到第 { $number } 步：{ player }的 { $pick }{ $slip ->
    [true] ，这一步丢掉了胜局
   *[false] {""}
}
line-from = 第 { $number } 步：{ $picks }
line-winner = { $player ->
    [first] 先手胜
   *[second] 后手胜
}
line-nobody = 无人获胜
line-name = 着法 { $number }。{ $moves }。{ $result }
line-remove = 删除着法 { $number }
tile-taken = 选 { $pick }：已被{ player }选走
tile-outcome = 选 { $pick }：{ $verdict }
tile-take = 选它
tile-take-name = { $sentence }。现在就选它
tile-answer-name = { $sentence }。回应是 { $answer }
tile-word = { $wins ->
    [true] 胜
   *[false] 负
}
tile-letter = { tile-word }
tile-word-in = { $moves } 步{ tile-word }
tile-letter-in = { $moves }步{ tile-letter }
tile-letter-moves = { tile-letter }{ $moves }
bar = 朝目标 { $total } 所选的数：{ $picks }
bar-sum = 累计和
bar-trap = 陷阱
bar-total = { $misere ->
    [true] 到 { $total } 者输
   *[false] 目标 { $total }
}

## Explore

no-verdict = 尚未得出胜负
large-game = 这一局规模很大
who-wins = 这一局谁会赢？
who-wins-here = 从这里起，谁会赢？
search-limit = 记忆化搜索只支持到最大数 { $limit }。
every-number = 所有的数
best-line = 最佳走法
best-line-note = 点任意一步
best-line-after = 选 { $pick } 之后
strip = 最大数为 { $max } 时的所有目标
strip-after = 走过 { $picks } 之后
strip-name = 所有目标的色带
strip-compute = 计算这一行
strip-compute-in = 计算这一行（约 { $time }）
map = 所有对局
map-name = 所有对局的全图
map-title = 我能赢吗{ $reuse ->
    [true] ，可重复
   *[false] {""}
}{ $misere ->
    [true] ，达到目标者输
   *[false] {""}
}：按最大数和{ $axis }看{ $layer }
map-title-claim = { $title }，对照 { $claim }
map-title-where = { $title }，条件为 { $filter }
map-from-start = 每一局都从开局算起
map-no-rows = 没有可显示的行。请查看“视图”菜单。
openings-tab = 每一步
openings-for = 最大数为 { $max }
openings-map = 最大数为 { $max } 时的每一步
layer-winner = 胜方
    .title = 胜方
layer-length = 步数
    .title = 最佳走法的步数
layer-openings = 必胜首步
    .title = 必胜首步
layer-strategy = 策略
    .title = 胜方和证明的大小
layer-calls = 搜索调用次数
    .title = 记忆化搜索的调用次数
view = 视图
view-choice = 视图：{ $choice }
view-rows = 视图：{ $parity ->
    [odd] 奇数行
    [even] 偶数行
   *[all] 最大数
} { $first }–{ $last }
view-layer = 颜色表示
axes-x = 横轴
axes-formula = 横轴的公式
alignment-total = 目标
    .title = 目标（total）
    .short = 目标
alignment-rounds = 目标 ÷（最大数 + 1）
    .title = 轮数：目标 ÷（最大数 + 1）
    .short = 目标 ÷（最大数 + 1）
alignment-slack = 余量
    .title = 余量：所有数的总和 − 目标
    .short = 余量
alignment-formula = 公式
axis-max = 最大数
axis-opening = 所选的数
axis-opening-short = 选
axis-winner = 胜方
stripes = 条纹
stripes-name = 条纹图
stripes-heading = { $rows }，横轴为{ $axis }
stripes-rounds = { $start ->
    [0] 目标{" "}
   *[other] （目标 − { $start }）
}÷{ $over_max ->
    [0] {" "}最大数
   *[other] （最大数 + { $over_max }）
}
stripes-slack = 余量：所有数的总和 − 目标
stripes-pairing = 在 { $misere ->
    [true] 0、1、2
   *[false] 1、2、3
} 等整数处，后手靠配对获胜。这对每个最大数都已证明。
stripes-bands = 余量为 0 时每个数都会用到，所以胜方只看最大数是奇数还是偶数。
stripe-axis-rounds = 配对的轮数
    .title = 配对的轮数
stripe-axis-slack = 余量
    .title = 余量
counted-second_wins = 后手胜局
counted-matches = 符合的对局
counted-exceptions = 反例
counted-reasons = 一条理由就够的对局
row-count = { $complete ->
    [true] 最大数 { $max }，{ $what }：{ $count } / { $games }
   *[false] 最大数 { $max }，{ $what }：目前 { $count } / { $games }。这一行尚未算完。
}
legend-covered = 公式涵盖的对局
look-first = 先手胜
look-second = 后手胜
look-calls = 次调用
look-hardest = 该行最难的
look-exception = 反例
look-holds = 成立
look-not-covered = 未涵盖
look-nobody = 无人获胜
look-past-limit = 超出上限
look-unknown = 未计算
legend-cropped = 锯齿边之外还有
legend-left-out = 这条轴略去了最大数 { $maxes }
parity-all = 全部
parity-odd = 最大数为奇数
parity-even = 最大数为偶数
legend-wins = { player }胜
legend-player = { player }
legend-lengths = { legend-wins }，按步数
legend-reason = 理由
legend-cases = { legend-wins }，按情况数
legend-openings = 个首步必胜
legend-only = 唯一能赢的数
legend-winning = { side }选它能赢
legend-losing = 选它会输
legend-all-lose = 怎么走都输
legend-none = 无
cell-unknown = 尚未计算。点击即可求解。
cell-openings = { $moves ->
    [0] 必胜首步：{ $picks }
   *[other] 能赢的数：{ $picks }
}
cell-move = { $wins ->
    [true] 选 { $pick } 必胜。点击就走这一步。
   *[false] 选 { $pick } 必败。点击就走这一步。
}
cell-reached = 这几步已经达到了目标 { $total }。
cell-exception = 这一局是该规律的反例。
cell-card = { $known ->
    [true] 照一张卡片也能赢。
   *[false] 没有已知的卡片。
}
cell-card-sought = 正在寻找卡片…
cell-not-studied = 还没有查看。
cell-calls = { $hardest ->
    [true] 记忆化搜索需要 { calls }，是最大数为 { $max } 的对局中最多的。
   *[false] 记忆化搜索需要 { calls }。
}
study-stopped = 已停止。带斜线的对局还没有查看。
patterns = 规律
patterns-own = 自己写一个…
patterns-unsaved = 未保存
patterns-both = { $filter }：{ $claim }
patterns-known = 已知规律
patterns-delete = 删除{ $name }
formula-where = 条件
formula-claim = 猜想
formula-example = 例如：{ $formula }
formula-save = 保存
formula-name = 这个规律的名称
formula-keep = 加入“规律”
formula-close = 关闭公式
formula-help = 可用 max、total、sum、slack、length、openings、calls、cases、first、second、rule、card、opens(k)、first(m, t)、ordinary(m, t)、even、odd、v2、floor、abs、^、in {"{"}1, 2{"}"}，以及 not、and、or、implies、iff。
formula-only-claim = 猜想：{ $claim }。
formula-only-where = 这些是满足 { $filter } 的对局。
formula-both = 当 { $filter } 时，猜想：{ $claim }。
formula-unfold = 点击可编辑公式
formula-compute = 计算更大的对局
formula-how-far = 算到最大数 { $last }
formula-nothing-larger = 到最大数 { $last } 为止，不需要更大的对局。
formula-start = 开始计算
family-table = 表格
family-empty = 显示的行里没有选中的对局。
family-place = 第 { $number } 局，共 { $games } 局
family-claim = { $holds ->
    [true] 成立
   *[false] 不成立
}
family-value = { $column }：{ $value }
family-copy = 复制
family-copy-note = 把一列复制为数列：
family-copied = 已复制 { $terms } 项的数列。
column-max = 最大数
column-total = 目标
column-claim = 猜想
column-winner = 胜方
column-length = 步数
column-openings = 必胜首步
column-proof = 证明
rows-shown = 显示最大数 { $first } 到 { $last }
rows-all = 全部显示
rows-first-shown = 显示的第一行
rows-last-shown = 显示的最后一行
rows = { $count ->
    [1] 第 { $last } 行
   *[other] 第 { $first } 到 { $last } 行
}
rows-time = { $games } 个对局约需 { $time }和 { $memory } 内存。
rows-memory = { $games } 个对局约需 { $memory } 内存。
rows-left-out = 另有 { $games } 个超过内存上限，不计算。
rows-kept = 先算最快的，结果会保存供下次使用。
rows-more = 把右边的滑块拖过 { $last }，就可以计算更大的行。
rows-compute = 计算这些行
rows-clear = 清除已保存的行
rows-clear-all = 全部清除，不可撤销

## Play

nobody-has-won = 无人获胜
numbers-run-out = 数已经选完了。
has-won = { Player }获胜
has-won-you = { $yours ->
    [true] 你赢了
   *[false] 电脑赢了
}
took = { Player }选了 { $pick }
took-you = { $yours ->
    [true] 你选了 { $pick }
   *[false] 电脑选了 { $pick }
}
begins = 先手先走
begins-you = { $yours ->
    [true] 你先走
   *[false] 电脑先走
}
players-you = { $perfect ->
    [true] 你是{ side }，对手是从不出错的电脑
   *[false] 你是{ side }，对手是会出错的电脑
}
players-people = 两人对弈
players-computers = 双方都由电脑来走
final-sum = { $misere ->
    [true] 累计和是 { $sum }，而达到 { $total } 的一方输。
   *[false] 累计和是 { $sum }，目标是 { $total }。
}
computer-paused = 电脑在等着。可以让它走，也可以点一个数替它走。
computer-go-on = 让电脑走
arrival = 从这个局面接着下吗？
arrival-why = 棋盘还是你在别的页面或上次留下的样子。开新局的话，这些着法会留在“先前的对局”里。
play-from-here = 从这里开始下
game-over = 这一局结束了。
running-sum = 累计和 { $sum }
to-go = 还差 { $needed }
play-more = 更多
play-opponent = 对手
first-move = 谁先走
first-mover = { $yours ->
    [true] 你
   *[false] 电脑
}
seat-of = { player }
choice-in-group = { $group }：{ $choice }
two-computers = 电脑自己对弈
second-digit = 按回车，或输入第二位。
review-clean = 谁也没走错：赢的一方从一开始就能赢。
review = 复盘
review-better = 第 { $number } 步选 { $better } 本来能赢。
review-never = 你一直没有机会：只要不走错，这一局{ player }一定赢。换一边试试吧。
review-chance = 电脑第 { $number } 步选 { $pick } 走错了，后来你一步也没走错。
review-kept = 你从头到尾一步也没走错。
review-why = 为什么？
review-others = { $picks } 等
review-again-hint = 到“练习”里找出能赢的数

## Strategy

who-wins-how = 谁会赢？怎么赢？
play-it = 来一局
play-it-hint = 你当能赢的一方，和从不出错的电脑从头来一局
practise-it = 练一练
practise-it-hint = 你当能赢的一方来练习，有提示，每次失误都有解释
strategy-tab-card = 卡片
strategy-tab-proof = 证明
strategy-tab-answers = 所有回应
strategy-tab-tempting = 看似可行的规律
try-to-beat = 替{ side }任选一个数，看看怎样应对。
bar-example = 比如这样走
answered = 对方选 { $theirs }，就选 { $pick }（{ $step }）。
leaves-advice = { $pick } 没有照{ $card ->
    [true] 卡片
   *[false] 证明
}走，{ $keeps ->
    [true] 但仍然能赢。
   *[false] 这样就赢不了了。
}
best-wins-too = “探索”里走的是 { $pick }，它也能赢。
way-back = { $card ->
    [true] 回到卡片
   *[false] 回到证明
}
way-back-hint = 回到第 { $number } 步，改选 { $pick }
rows-title = 每一步都有办法回应。
rows-title-after = 选 { $pick } 之后，每一步都有办法回应。
rows-note = 点击一行，从那里继续。
cases-note = 点击一种情况，就走到那里。
race-smallest = 最小的 { $count } 个
race-largest = 最大的 { $count } 个
sum-bar = 长为 { $sum } 的横条，竖线在 { $needed } 处
card-name = 卡片：{ $steps }
card-name-lit = { card-name }第 { $number } 步已点亮。
card-sum = { $numbers } 中每对之和为 { $sum }
card-tile-spare = 多出的
strategy-over = 这一局已经结束。
strategy-from-start = 从头看怎样赢
strategy-reachable = 目标不超过 { $total } 时，总有一方获胜。
strategy-too-low = 目标至少为 1 才有棋可下。
strategy-try = 试试目标 { $total }
answer-more = { $count ->
    [0] 唯一
   *[other] 另有 { $count } 个
}
answer-if = 对方
answer-then = 就选
answer-others = { $count ->
    [0] 只有这一个
   *[other] 或 { $picks }
}
answer-left = 还差 { $needed }
answer-sum = 累计和 { $sum }
answer-wins = 获胜
answer-loses = 马上就输
answer-name = 如果对方选 { $pick }，就选 { $answer }：{ $left }，{ $remark }
answer-name-none = 如果对方选 { $pick }，就{ answer-not-needed }
grid = 所有能赢的回应
grid-note = 纵向是对方选的数，横向是回应
grid-empty = 不需要回应，对局就已结束。
grid-cell = { $keeps ->
    [true] 如果对方选 { $pick }，你选 { $reply } 还是能赢。点击走这两步。
   *[false] 如果对方选 { $pick }，你选 { $reply } 就赢不了了。点击走这两步。
}
grid-taken = 不能先选 { $pick } 再选 { $reply }。
legend-keeps = 还是能赢
legend-throws = 赢不了了
legend-card = 卡片的回应
legend-proof = 证明里的回应
legend-suggested = 建议的回应
sums = 安全的累计和
sums-name = 目前找到的安全累计和：{ $sums }
sums-intro = 如果走到某个累计和就一定能赢，它就是安全的。从目标往回推，把安全的涂成实心。
sums-guess = { $sum } 安全吗？
sums-part = 显示 { $first } 到 { $last }
sums-none = 清除
sums-next = 下一个
sums-all = 全部
tempting-note = 都从当前局面起照着走。
tempting-play = 演示
tempting-play-name = 演示这条规律怎样输掉：{ $rule }

## Practice

practice-title = 学会赢下这一局
practice-hidden = 答案已隐藏
practice-hidden-why = 你会当能赢的一方，所以一开始就会知道谁赢。
practice-start = 开始练习
practice-no-choice = 这一局用不着技巧
practice-other = 换一个目标，或者从示例里选一局。
practice-next = 下一题
try-again = 再试一次
trivial-at-once = { player }马上获胜，不需要往后算。
trivial-any-picks = 无论怎么选都是{ player }获胜，不可能走错。
looking-back = 这是之前的局面
looking-back-why = 对局从最后一步继续。
looking-back-move = 改从这里走的话，连胜会中断。
practice-another = 换一题
practice-has-card = 这一局有一张卡片，照着上面的几步走就一定能赢。每赢一次都会显示它。
practice-one-position = 这个单独的局面不计入关卡。
practice-no-streak = 失误过、用过提示或到别的页面看过之后，这次获胜不计入连胜。
card-games = 上面就是赢下这一局的卡片。
card-games-opening = 上面就是赢下这一局的卡片，开局选 { $pick }。
winning-count = { $count ->
    [1] 只有一个数能赢。
   *[other] 有 { $count } 个数能赢。
}
slip = { $yours ->
    [true] 你选了 { $pick }，就赢不了了
   *[false] { Player }选了 { $pick }，就赢不了了
}
slip-total = 累计和变成 { $sum }，而达到 { $total } 的一方输。
slip-finish = 这样还差 { $needed }，{ $winner }选 { $reply } 就赢了。
slip-answer = { $winner }可以接着选 { $reply }，还差 { $needed }。
slip-safe-sum = { $winner }可以接着选 { $reply }，到达安全的 { $sum }，此后让每轮之和都是 { $round }。
slip-card = 此后无论怎么防守，{ $winner }照一张卡片就能赢。
slip-proof = 此后怎么防守都会输。证明共有 { $cases } 种情况，可以在“策略”里看。
slip-no-proof = 此后怎么防守都会输，不过没有找到简短的证明。
hint-idea = 思路
hint-where = 去哪里找
hint-ends-streak = 提示（连胜中断）
hint-pick = 选哪个数？
hint-take = 选 { $pick }
idea-finish = { $misere ->
    [true] 你可以马上赢。还差 { $needed }：不要达到它，又要让电脑连最小的数也会达到目标。
   *[false] 你可以马上赢。还差 { $needed }，选一个够得着的数。
}
idea-trap = 设一个陷阱。现在还差 { $needed }，要让还差的数大于剩下最大的数，且不超过最大与最小之和。
idea-race = 这是一场赛跑。{ $smallest ->
    [true] 把累计和压低，别让对局结束得太早：选剩下最小的数。
   *[false] 把累计和抬高，别让对局结束得太晚：选剩下最大的数。
}
idea-partner = 电脑选了 { $theirs }。选它的搭档。
idea-spare = 电脑选了剩下最大的 { $theirs }，当作第二大的数。选 { $number } 的搭档。
idea-otherwise = 前面几步都不适用，所以{ $misere ->
    [true] 在不会达到目标的数中，
   *[false] {""}
}{ $fallback ->
    [largest] 选剩下最大的数。
    [smallest] 选剩下最小的数。
   *[list] 按顺序选第一个没用过的数。
}
idea-safe-sums = 走到一个安全的累计和。无论电脑加几，你都能从一个走到下一个：{ $sums }。
idea-among = 在 { $numbers } 里找：其中有 { $count } 个能赢。
idea-after = { $count ->
    [1] 选对之后
   *[other] 选了其中某一个之后
}
idea-then-reason = { idea-after }就这样赢：{ $reason }。
idea-then-card = { idea-after }，照这张卡片就能赢到底。
idea-then-proof = { idea-after }，证明共有 { $cases } 种情况。
remark = 选 { $pick } 没错，你还是能赢
remark-plain = 无论电脑选什么，你仍有能赢的数可选。
remark-left = 选完还差 { $needed }。
remark-safe-sum = { $sum } 是安全的累计和。
followed-finish = 电脑没有安全的数可选了。
followed-trap = 它设下了陷阱。
followed-partner = 你的 { $pick } 是电脑的 { $theirs } 的搭档。
followed-spare = 电脑的 { $theirs } 是多出的数，当作 { $number }，它的搭档正是你的 { $pick }。
followed-otherwise = { $fallback ->
    [largest] 照卡片的最后一步，选最大的数。
    [smallest] 照卡片的最后一步，选最小的数。
   *[list] 照卡片的最后一步，按顺序选。
}
won-position = 这个局面赢下了
won-position-next = 接下来的局面来自这一局的各个关卡，从残局开始。
won-with-help = 赢了，不过借助了帮助
won-with-help-next = 这个局面稍后还会出现。没有失误、不用提示、不看别的页面的胜利才算数。
won-streak = { $streak ->
    [1] 赢得干净利落
   *[other] 连赢 { $streak } 次
}
won-streak-next = 再连赢 { $left } 次就过关。
won-level = 过关了
won-level-next = 下一关是“{ $next }”。
won-game = 你学会赢这一局了
won-game-next = 你从开局起连赢三次。
ladder-about = 关卡从残局一步步倒推到开局。
ladder-note = 只数你自己的步数。连赢三次就过关。
ladder-sliding = 松开滑块即可练习这一局。
ladder-clear = 清除进度
ladder-clear-hint = 清除这一局已过的关卡
level-picks = 最后 { $picks } 步
level-whole = 整局
level-name = { $completed ->
    [true] { $name }：已过关
   *[false] { $name }：连赢 { $streak } 次
}

## Search

view-of-search-tree = 调用树
view-of-search-twins = 累计和作键？
algorithm-try-every-move = 试遍每一步
    .idea = 只要有一步能让对方必输，轮到的一方就必胜。
algorithm-remember = 记住答案
    .idea = 用过的数决定了局面，所以每个局面只算一次，把答案记下来。
algorithm-count-the-work = 数一数工作量
    .idea = 局面的个数，比走到它们的走法少得多。
algorithm-test-your-code = 测试你的代码
    .idea = 运行你自己的解法，看看它答错的最小的一局。
idea-of-reuse = 可重复时，累计和决定了局面，所以每个局面只算一次，把答案记下来。
search-starts-after = 这次搜索从走过 { $picks } 之后开始。
search-from-opening = 从开局搜索
panel-memo = 备忘录
panel-code = 代码
panel-stack = 调用
level =
    轮到
    { side }
search-more = 更多
counts-question = 备忘录能省下多少次调用？
twins-intro = 两个局面的累计和都是 { $sum }，都还差 { $needed }，都轮到{ player }。
twins-who = 谁会赢？
twins-moral = 以累计和为键的备忘录会用一个局面的结果回答另一个，从而出错。键必须记录哪些数已用。
twins-none = { $reuse ->
    [true] 可重复选数时，累计和相同就是同一局面，所以这里可以用累计和作键。
   *[false] 这一局的前三步中，没有累计和相同而胜负相反的两个局面。
}
search-too-large = 这次搜索太大，无法回放
search-try = 试试{ game-name }
search-memo-on = 加上备忘录
step = 步骤
step-of = / { $steps }
step-exact = 步骤的编号
counter-calls = 次调用
counter-hits = 次命中
listing-run = 转到下一次执行这一行：{ $line }
listing-line = 当前行：{ $line }
key-used = 已用的数：{ $picks }
calls-title = 进行中的调用
calls-mask-note = { $bitmask ->
    [true] 掩码里的 1 表示这个数用过了。
   *[false] 打勾的是剩下的数。
}
memo = 备忘录
memo-masks = { $power } = { $keys } 个键，已填 { $stored } 个
memo-sums = { $keys } 个键，已填 { $stored } 个
memo-unknown = 未知
memo-full = 已填满。每格是 { $count } 个{ $reuse ->
    [true] 累计和。
   *[false] 掩码。
}
memo-cell = { $key } 是 { $wins }：轮到的一方{ $wins ->
    [true] 必胜
   *[false] 必输
}。它是第 { $step } 步存下的。
memo-cell-unknown = 备忘录里还没有 { $key }。
memo-block = 这 { $count } 个键已填 { $filled } 个
tree = 调用树
tree-settled = 这一局不用调用就已定胜负。
tree-empty = 还没有任何调用。逐步前进，看搜索怎样进行。
node-open = 这次调用仍在运行。
node-out-of-sight = 也试过，但不在视野内：{ $picks }。点击可前往。
tree-zoom = 缩放
tree-too-large = 这棵树太大，看不过来。
nodes-show-sum = 每个结点是一次调用，写着累计和与返回值。
nodes-too-small = 这是整棵树的轮廓。放大就能看清每次调用。
nodes-show-used = { $dots ->
    [true] 每个结点是一次调用，一个点表示一个用过的数。
   *[false] 每个结点是一次调用，写着用过的数和返回值。
}
node-won = 经过 { calls }可知，从这里起{ player }必胜。
node-hit = 命中备忘录：从这里起{ player }必胜。
node-reach = 选 { $pick } 即达到目标：{ player }马上获胜。
legend-reach = { $misere ->
    [true] 马上结束
   *[false] 马上获胜
}
legend-reach-short = 到目标
legend-hit = { $roomy ->
    [true] 命中备忘录
   *[false] 命中
}
legend-winner = { $roomy ->
    [true] 颜色表示从该处起的胜方：
   *[false] 胜方：
}
counts-with = ● 有备忘录的调用次数
counts-without = ◆ 没有备忘录的调用次数
counts-more = 超过 { $count }
counts-why-masks = n = { $n } 个数共有 { $power } = { $masks } 个掩码。每个最多算一次，每次最多试 n 步：O(n·2ⁿ)。
counts-why-orders = 同一个局面，换一种顺序走到就要重算一遍。走法最多有 n! 种，而 { $n }! { $orders }。
counts-why-sums = 途中共有 { $sums } 个累计和。每个最多算一次，每次最多试 n = { $n } 步：O(n·total)。
counts-why-lines = 同一个累计和，换一种走法到达就要重算一遍，而每多一步，走法都可能成倍增加。
counts-caption = { $reuse ->
    [true] 从开局算起的调用次数随最大数的变化，对数坐标。目标保持不变。▲ 表示比所示的更多。
   *[false] 从开局算起的调用次数随最大数的变化，对数坐标。目标占数字总和的比例不变。▲ 表示比所示的更多。
}
counts-name = 调用次数随最大数变化的图
counts-this-max = 最大数 { $max }
counts-point =
    { game-name }
    有备忘录的调用次数：{ $with }
    没有备忘录的调用次数：{ $without }
counts-thousands = { $count }k
counts-millions = { $count }M

## Check

check-run = 运行
check-run-note = 把题解粘贴到 { $file } 的标记处，然后运行：
check-get = 获取文件
check-get-note = 它先用小的对局测试你的题解，再测试几局大的。
check-copy = 复制
check-save = 保存…
check-copy-report = 复制报告
check-save-report = 保存报告…
check-again = ← 重新开始
check-pasted = 粘贴的答案
check-files = { $count } 个文件
check-drop = 把输出拖到这里
check-hand-in = 提交输出
check-drop-note = 一个文件，或者全班的文件夹。
check-failed = 无法批改这些答案
check-hidden = 批改结果已隐藏。
check-why = 为什么？{ game-name }
check-twins = 看两个这样的局面
check-map = 答案的全图
check-point =
    { $call }
    { $verdict }。
    题解在输出的第 { $line } 行回答 { $given }。点击查看原因。
legend-wrong = 答错
legend-not-given = 未作答

## Export

exports = 导出
figure-map = 当前所见的全图
figure-whole-map = 完整的全图
figure-openings = 每一步
figure-strip = 色带
figure-line = 走法
figure-grid = 所有能赢的回应
figure-card = 策略卡片
figure-reason = 获胜的理由
figure-cases = 各种情况
figure-sums = 安全的累计和
figure-tree = 调用树
figure-counts = 调用次数
figure-marks = 批改后的答案
export-png = 保存为 PNG 图片
export-svg = 保存为 SVG 图片
export-copy = 复制
export-lesson = 保存我的课程
export-games-csv = 把选中的对局保存为 CSV…
export-exceptions-csv = 把反例保存为 CSV…
export-counts-csv = 把各行的计数保存为 CSV…
figure-title = 自定标题
export-class-csv = 把全班的表格保存为 CSV…
export-report = 把报告保存为文本…
export-snippet = 保存用来放题解的文件…
export-nothing = 此页没有可导出的内容。
export-map-csv = 把全图的数据保存为 CSV…
export-line-text = 把走法保存为文本…
export-proof-text = 把整个证明存为文本…
export-trace-text = 把搜索过程保存为文本…
slide-game = { $figure }：{ $game }
slide-grid = 纵向是负方选的数，横向是回应。
slide-rules = { $reuse ->
    [true] 从 1 到最大数的数可以重复选。
   *[false] 从 1 到最大数，每个数只能选一次。
}{ $misere ->
    [true] 先使累计和达到或超过目标的一方输。
   *[false] 先使累计和达到或超过目标的一方获胜。
}{ $parity ->
    [odd] 只显示最大数为奇数的对局。
    [even] 只显示最大数为偶数的对局。
   *[all] {""}
}
line-played = 这一局的着法：
line-best = 最佳走法下{ $verdict }：
line-move = { Player }选 { $pick }：累计和是 { $sum }。
line-code = 对局代码：{ $code }
dialog-answers = 打开答案文件或全班的文件夹
dialog-folder = 文件夹…
dialog-lesson = 打开课程
dialog-path = 路径
dialog-type = 输入路径，或浏览选择。
dialog-means = 也就是 { $path }。
dialog-exists = 已有同名文件，它将被替换。
dialog-none-chosen = 没有选择文件。如果对话框没有打开，请在这里输入路径。
dialog-writing = 正在写入文件…
not-saved = 已取消保存。
dialog-cost-time = 保存前要先求解较大的对局，约需 { $time }和 { $memory } 内存。
dialog-cost-memory = 保存前要先求解较大的对局，可能需要几分钟和 { $memory } 内存。
dialog-cost-map = 保存前要先逐局分析全图，可能需要几分钟。
dialog-browse = 浏览…
dialog-save = 保存
dialog-replace = 替换
dialog-open = 打开
