### Everything that the program says, in Fluent: https://projectfluent.org
### Numbers are grouped in thousands. Tests compare the keys and variables with the source's.

## Names that other messages use. $player is "first" or "second".

Player = { $player ->
    [first] First player
   *[second] Second player
}
player = { $player ->
    [first] first player
   *[second] second player
}
opponent = { $player ->
    [first] second player
   *[second] first player
}
side = { $player ->
    [first] first
   *[second] second
}
side-computer = the computer
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
calls = { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
}
sentence-gap = {" "}
list-comma = {", "}
list-semicolon = {"; "}
list-and = { $most } and { $last }
list-or = { $most } or { $last }
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
mebibytes = { $count } MiB
gibibytes = { $count } GiB
time-left = (about { $time } left)
game-name = Max { $max }, total { $total }
game-in-full = { $reuse ->
    [true] { game-name }, reusable
   *[false] { game-name }
}{ $misere ->
    [true] , reaching it loses
   *[false] {""}
}
game-after = { $game }, after { $picks }
game-within = max { $max }, total { $total }

## Rules and verdicts

rules = { $reuse ->
    [true] Take turns adding a number from 1 to { $max }, repeats allowed.
   *[false] Take turns adding a number from 1 to { $max }, each only once.
} { $misere ->
    [true] Whoever brings the sum to { $total } or more loses.
   *[false] Whoever brings the sum to { $total } or more wins.
}
verdict-nobody = Nobody can win
verdict-best-play = With best play, { $player ->
    [first] first
   *[second] second
} wins
verdict = { Player } wins
verdict-in = { $moves ->
    [0] { Player } wins without a move
   *[other] { Player } wins in { moves }
}
verdict-here = From here, { player } wins
verdict-here-in = From here, { player } wins in { moves }
verdict-you = { $yours ->
    [true] From here, you can win
   *[false] From here, the computer can win
}
verdict-you-in = { verdict-you } in { moves }
sentence = { $clause }.
out-of-reach = All the numbers together add up to { $sum }, which is { $short } short of { $total }.
reached-already = The sum starts at 0, so a total of { $total } is reached before anyone moves. { $misere ->
    [true] That counts as a win for the first player.
   *[false] LeetCode counts that as a win for the first player.
}
counters = Memoized search: { calls }, { $hits ->
    [one] { $hits } memo hit
   *[other] { $hits } memo hits
}

## How the winner wins. "They" are the loser.

wins-whatever = { $player ->
    [first] First player wins, whatever second does
   *[second] Second player wins, whatever first does
}
wins-whatever-here = { $player ->
    [first] From here, first player wins, whatever second does
   *[second] From here, second player wins, whatever first does
}
rule-opening = { $moves ->
    [0] Open with { $pick }.
   *[other] Take { $pick }.
}
rule-at-once = { $misere ->
    [true] Take { $pick }, which leaves them no safe move.
   *[false] Take { $pick }, and win at once.
}
rule-finish = Whatever they take, you can finish.
rule-cornered = Every move that they have reaches the total.
rule-smallest = Answer with the smallest free number, and finish when you can.
rule-largest = Answer with the largest free number, and finish when you can.
rule-pair = Answer x with { $sum } − x, and finish when you can.
rule-spare = Answer x with { $sum } − x, the largest as if it were the next largest, and finish when you can.
rule-round = Answer x with { $sum } − x, which takes the sum from one safe sum to the next.
rule-misere = To finish is to leave them no safe move.
rule-checked = Checked against every defence.
rule-none = None of the simple rules works here.
rule-unchecked = The simple rules could not all be checked.
rule-unchecked-note = A check stops after { $limit } positions. The answers below are exact all the same.
card-opening = { $moves ->
    [0] Open with { $pick }, then follow this card.
   *[other] Take { $pick }, then follow this card.
}
card-follow = Follow this card.
card-checked = The card has won against every defence.
card-none = No short rule or card was found, so the list of answers is the strategy.
card-limit = Cards are looked for once at most { $limit } numbers are free. The answers below are the proof.
card-line = { $number }. { $title }. { $detail }
card-finish = Finish if you can
card-trap = Set a trap if you can
card-trap-detail = Leave more to go than the largest number left, and at most the largest plus the smallest.
card-trap-example = Leave more than the largest left, up to the largest plus the smallest. On the bar: { $largest } < { $needed } ≤ { $largest } + { $smallest }.
card-partner = Take the partner of their number
card-spare = The largest free number is spare: answer it as if it were the next largest.
card-spare-example = The largest free number, now { $spare }, is spare: answer it like { $number }, with { $answer }.
card-safe = Pass over a partner that reaches the total.
card-list = In this order: { $picks }.
card-skip-unsafe = Pass over any that reaches the total.
card-otherwise = { $fallback ->
    [largest] Or else take the largest
    [smallest] Or else take the smallest
   *[list] Or else the first that is free
}
card-pair = Pair { $low } with { $high }.
card-run = Pair x with { $sum } − x, among { $numbers }.
card-one-way = Answer { $picks } with { $answer }.
step-finish = finishes
step-trap = sets a trap
step-partner = its partner
step-spare = as for { $number }
step-otherwise = { $fallback ->
    [largest] the largest
    [smallest] the smallest
   *[list] from the list
}
advice-opening = { $moves ->
    [0] Open with
   *[other] Take
} { $pick }, then follow the card.
advice-trap = Take { $pick }, which sets a trap.
advice-partner = Take { $pick }, the partner of { $theirs }.
advice-spare = Take { $pick }, since the spare { $theirs } counts as { $number }.
advice-otherwise = Take { $pick }, { $fallback ->
    [largest] the largest that will do
    [smallest] the smallest free number
   *[list] the first of the list that will do
}.
advice-see-card = The card is in Strategy.
why-after = { $pick } leaves { $needed } to go.
tempting-largest = Finish, or else take the largest
tempting-smallest = Finish, or else take the smallest
tempting-modulo = { $misere ->
    [true] Finish, or else leave a multiple of { $round }, plus 1
   *[false] Finish, or else leave a multiple of { $round }
}
tempting-safe-sum = Always reach a safe sum
tempting-loses = loses to
tempting-holds = never loses here
tempting-unchecked = is too large to check
answer-not-needed = reaches the total, and loses
sum-any = anything from 1 to { $max }
sum-total = { $misere ->
    [true] { $sum } is not safe: whoever reaches it loses.
   *[false] { $sum } is the total: whoever reaches it wins.
}
sum-corners = { $sum } is safe: whatever they add reaches { $total }.
sum-safe = { $sum } is safe: they add { $picks }, and you reach { $next }.
sum-unsafe = { $sum } is not safe: they add { $pick } and reach { $next }.
sum-start = { $safe ->
    [true] The sum is { $sum } now. Whatever the { player } adds, the { opponent } reaches { $next }, and wins.
   *[false] The sum is { $sum } now. The { player } goes to { $next }, and wins.
}

## Proofs. In a claim, $player is the loser. A round is a move and its answer.

reason-trap = { $misere ->
    [true] No safe move
   *[false] A trap
}
reason-race = A race of { moves }
reason-pairs = Pairs from the outside in, and then { $misere ->
    [true] no safe move
   *[false] a trap
}
reason-equal-pairs = Pairs that add up to { $sum }, and then { $misere ->
    [true] no safe move
   *[false] a trap
}
reason-modulo = Rounds that add up to { $sum }
reason-short = { $kind ->
    [stuck] Stuck
    [trap] Trap
    [race] Race
   *[pairs] Pairs
}
plan-trap = { $misere ->
    [true] Every free number reaches the total.
   *[false] Whatever is taken, the answer is the largest free number, and that finishes.
}
plan-largest = Every answer is the largest free number.
plan-smallest = Every answer is the smallest free number.
plan-race = { $smallest ->
    [one] The first answer is
   *[other] The first { $smallest } answers are
} the smallest free number, and every later one is the largest.
plan-pairs = The answer to a number is its partner: { $pairs }.
plan-spare = The spare, { $spare }, is answered like { $next }, which then is the spare.
plan-odd = The smallest shares a partner: { $smallest } + { $partner } = { $sum }. A number whose partner is gone is answered with the largest free one.
plan-modulo = The answer to x is { $sum } − x, so every round adds { $sum }.
claim-short = { $misere ->
    [true] { $player ->
        [first] Second stays short of the total
       *[second] First stays short of the total
    }
   *[false] { $player ->
        [first] First cannot get there before second
       *[second] Second cannot get there before first
    }
}
claim-enough = { $misere ->
    [true] { $player ->
        [first] First must reach the total
       *[second] Second must reach the total
    }
   *[false] { $player ->
        [first] Second gets there
       *[second] First gets there
    }
}
sum-short = { $sum }, short of { $needed }
sum-enough = { $sum }, which reaches { $needed }
most-one = One move adds at most the largest free number:
least-one = One move adds at least the smallest free number:
least-two = A move and its answer add at least the smallest and the largest number:
most-race = { $sure ->
    [0] The next { moves } add at most the { $others } largest numbers:
    [one] The first answer makes sure that the smallest number is gone. So the next { moves } add at most that one and { race-others-largest }:
   *[other] { $sure } such answers make sure that the { $sure } smallest numbers are gone. So the next { moves } add at most those and { race-others-largest }:
}
race-others-largest = { $others ->
    [one] the largest
   *[other] the { $others } largest
}
least-race = { $sure ->
    [0] The next { moves } add at least the { $others } smallest numbers:
    [one] The last answer makes sure that the largest number is gone. So the next { moves } add at least that one and the { $others } smallest:
   *[other] The last { $sure } answers make sure that the { $sure } largest numbers are gone. So the next { moves } add at least those and the { $others } smallest:
}
most-pairs = The next { moves } add at most the { $pairs ->
    [one] largest pair
   *[other] { $pairs } largest pairs
}{ $misere ->
    [true] :
   *[false] , and then the largest number:
}
most-spare = Taking { $spare } adds { $extra } more than { $next } would, but leaves a largest number that is { $extra } less.
least-pairs = The next { moves } add at least the { $pairs } smallest pairs:
least-spare = The last answer is the largest free number. So the next { moves } add at least the { $pairs } smallest pairs, and what { $spare } has over { $next }:
least-half-pair = The next { moves } add at least the { $pairs } smallest pairs, less one partner, which is at most { $largest }:
most-modulo = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
}{ $misere ->
    [true] {" "}will add:
   *[false] {" "}and one more move add at most:
}
least-modulo = { $misere ->
    [true] The move after that makes it at least:
   *[false] The answer to that move completes round { $rounds }:
}
brief-stuck = Even the smallest free number, { $least }, reaches { $needed }.
brief-trap = That is a trap. The largest number, { $most }, is short of { $needed }, but any move and then the largest make at least { $least }.
brief-last-answer = The last answer is the largest number.
brief-sums = So { $before } moves add at most { $most }, short of { $needed }, and { moves } at least { $least }.
more-cases = { $cases ->
    [one] { $cases } more case
   *[other] { $cases } more cases
}
more-cases-short = { $cases } more
proof-size = { $cases ->
    [0] The proof needs no cases.
    [one] The whole proof has one case.
   *[other] The whole proof has { $cases } cases.
}
proof-by-reason = One reason settles it. { $reason }.
proof-size-over = The shortest proof has more than { $cases } cases.
proof-cases-over = Over { $cases } cases
proof-cases = { $cases ->
    [one] One case
   *[other] { $cases } cases
}
proof-at-once = Wins at once
proof-size-here = From here the proof has { $cases ->
    [one] one case
   *[other] { $cases } cases
}.
proof-first-cases = Above { $limit } only the first list is shown. Play a case to see its own.
proof-none = With more than { $numbers } numbers free, only a proof of up to { $cases } cases is looked for. There is none so short.
proof-finish = Take { $pick }, which reaches the { $needed } to go.
proof-standing = { $needed } to go, with { $free } free.
proof-case = If { $pick }, take { $answer }.
proof-sum = { $claim }. { $why } { $sum }.
proof-others-finish = After { $picks }, { side } finishes with the largest free number: even { $sum } reaches { $needed }.
proof-others-lose = Taking { $picks } reaches the { $needed } to go, and loses at once.

## Errors. $what is "max", "total", "step" or "move".

error-max = Max must be from 1 to { $limit }, not { $max }.
error-search-max = The memoized search is limited to max { $limit }, and this game has max { $max }.
error-reuse-total = With reuse the total is limited to { $limit }, and { $total } is more.
error-pick-range = The move { $pick } is out of range: the numbers go from 1 to { $max }.
error-pick-repeated = The move { $pick } is repeated: each number can be picked only once.
error-pick-late = The move { $pick } is played after the end of the game.
error-not-a-number = The { $what } must be a whole number, not { $text }.
error-overflow = The { $what } { $text } is too large: numbers are limited to 64 bits.
error-code-shape = A game code starts with max/total, as in 15/100, 15/100:1,2,3 or 10/100/reuse:1,10. This one starts with { $text }.
error-code-option = Only "reuse" and "misere" can follow the total in a game code, once each, not { $text }.
error-reversed = The range { $low }-{ $high } is reversed: write the lower end first.
error-sweep-cells = A sweep is limited to { $limit } cells, and this one has { $cells }.
error-stopped = The work was stopped before it had an answer.
error-budget = This needs { $needed } MiB of memory, and the budget is { $budget } MiB.
error-memory = This needs { $needed } MiB of memory, and the system would not give it.
error-trace = This search makes more than { $limit } calls, the limit for a trace.
error-thread = A thread for the work cannot be started: { $cause }.
error-fault = The work failed because of a fault in this program.
error-code = The game code was not loaded. { $reason }
error-too-long = That text was not taken: this field is limited to { $limit } characters.

## Files

not-written = { $path } was not written: { $cause }.
cause-not-found = there is no such file or directory
cause-denied = permission is denied
cause-full = there is no space left on the disk
cause-folder = it is a directory
cause-in-use = the file is open in another program
cause-not-ordinary = it is not an ordinary file
cause-newer = a newer release of this program has written them, so they are left as they are
cause-read-only = the file is read-only
cause-no-folder = its folder does not exist
settings-reset = Some settings could not be read and were reset. The old file is kept as { $path }.
storage-unread = The settings in { $path } cannot be read: { $cause }. They are left as they are, and changes are not saved.
storage-newer = The settings in { $path } were written by a newer release of this program. They are left as they are, so nothing that you do here is saved.
lost-pattern = The pattern “{ $name }” was deleted.
lost-pattern-replaced = The pattern “{ $name }” was replaced.
lost-pattern-unsaved = Your oldest unsaved pattern has made room for the new one.
lost-levels = This game's completed levels were cleared.
lost-line = A line of moves was removed.
lost-stop = Stop { $number } was deleted.
lost-stop-replaced = Stop { $number } has a new screen.
lost-lesson = Your lesson was replaced. It is kept under Start from.
undone = { $redo ->
    [true] Redid
   *[false] Undid
} a change to the game.
storage-settings = The settings cannot be saved in { $path }: { $cause }.
storage-rows = The computed rows cannot be saved in { $path }: { $cause }.
storage-clear = The saved rows cannot be cleared from { $path }: { $cause }.

## Patterns

pattern-short-games = Short games
    .claim = From max 2 on, first wins totals up to max at once, and second wins total max + 1.
    .standing = Proved. No pick reaches max + 1, and after x the reply max + 1 − x, or a larger one, does.
pattern-pairing-even = Pairing, even max
    .claim = With an even max, second wins at every multiple of max + 1.
    .standing = Proved. Second answers x with max + 1 − x, so each round adds max + 1.
pattern-pairing-odd = Pairing, odd max
    .claim = With an odd max, first wins halfway between the multiples of max + 1.
    .standing = Proved. First takes the middle number, then answers x with max + 1 − x.
pattern-whole-pool = The whole pool
    .claim = When the total is the sum of the pool, first wins exactly if max is odd.
    .standing = Proved. Every number gets used, so the last move is move number max.
pattern-twice-max = Up to twice max
    .claim = From max 3 on, first wins every total from max + 2 to twice max.
    .standing = Proved. Opening with total − max − 1 leaves max + 1.
pattern-pairing-spare = Pairing with one to spare
    .claim = With an odd max from 3 on, second wins one past every multiple of max.
    .standing = Proved. Leave the largest number out, and pair the others to max.
pattern-twin-openings = The two largest openings
    .claim = Past total max, the two largest openings have the same winner.
    .standing = Proved. The largest free number never matters.
pattern-past-twice-max = Twice max + 1
    .claim = From max 4 on, second wins twice max + 1 exactly if the exponent of 2 in max is even.
    .standing = { proved-by-halving }
pattern-two-rounds = Twice max + 2
    .claim = From max 4 on, second wins twice max + 2 exactly if the exponent of 2 in max + 1 is even.
    .standing = { proved-by-halving }
pattern-middle-opening = Only the middle opening
    .claim = With an odd max from 5 on and max + 1 to spare, only the middle opening wins.
    .standing = Only observed, not proved.
pattern-second-round = The openings below twice max
    .claim = At total max + 1 + k, with k up to max − 2, opening k wins, and so does k ÷ 2 if the exponent of 2 in k is odd. No other does.
    .standing = { proved-by-halving }
pattern-even-stripes = Three stripes, even max
    .claim = With an even max from 12 on, and from max to twice max − 4 to spare, first wins exactly with max, max + 2 or max + 4 to spare.
    .standing = Only observed, not proved.
pattern-odd-stripes = Six stripes, odd max
    .claim = With an odd max from 23 on, and from max to twice max + 12 to spare, second wins exactly with twice max plus −1, 1, 3, 6, 7 or 10 to spare.
    .standing = It holds in every smaller game.
pattern-late-exception = Twice max − 2 to spare
    .claim = With an even max from 18 on, first wins with twice max − 2 to spare.
    .standing = It holds in every smaller game.
pattern-last-stripe = Last stripe, odd max
    .claim = With an odd max from 3 on, the largest total that second wins is the pool's sum − max + 1.
    .standing = Only observed, not proved.
pattern-last-band = Last band, even max
    .claim = With an even max from 4 on, second wins every total from the pool's sum − max + 3 up.
    .standing = Only observed, not proved.
pattern-modulo = The modulo rule
    .claim = Second wins exactly at the multiples of max + 1.
    .standing = It needs the reply max + 1 − x, which may be x itself or already used.
pattern-modulo-reuse = The modulo rule with reuse
    .claim = With reuse, second wins exactly at the multiples of max + 1.
    .standing = Proved. Whoever leaves a multiple of max + 1 can answer any x with max + 1 − x.
pattern-misere-identity = The ordinary game in disguise
    .claim = Each game has the winner of the ordinary game with the number max + 1 added to the pool and to the total.
    .standing = Proved. In the ordinary game the largest free number only serves to finish, so whoever brings the sum within its reach loses.
pattern-misere-short = Short games
    .claim = Second wins total 1, and first every total from 2 to max + 1.
    .standing = Proved. Opening with total − 1 leaves no safe move.
pattern-misere-pairing-odd = Pairing, odd max
    .claim = With an odd max, second wins one past every multiple of max + 2.
    .standing = { proved-by-identity }
pattern-misere-pairing-even = Pairing, even max
    .claim = With an even max, second wins one past every multiple of max + 1.
    .standing = { proved-by-identity }
pattern-misere-middle = Pairing after the middle
    .claim = With an even max, first wins one past halfway between the multiples of max + 2.
    .standing = { proved-by-identity }
pattern-misere-whole-pool = The whole pool
    .claim = When the total is the sum of the pool, first wins exactly if max is even.
    .standing = Proved. Every number gets used, so the last move is move number max.
pattern-misere-openings = The openings up to max
    .claim = At total k + 1, up to max, opening k wins, and so does k ÷ 2 if the exponent of 2 in k is odd. No other does.
    .standing = { proved-by-identity }
pattern-misere-plus-two = Max + 2
    .claim = From max 3 on, second wins total max + 2 exactly if the exponent of 2 in max + 1 is even.
    .standing = { proved-by-identity }
pattern-misere-plus-three = Max + 3
    .claim = From max 3 on, second wins total max + 3 exactly if the exponent of 2 in max + 2 is even.
    .standing = { proved-by-identity }
pattern-misere-reuse-identity = The ordinary game in disguise
    .claim = With reuse, each game has the winner of the ordinary game whose total is 1 less.
    .standing = Proved. Whoever can reach or pass total − 1 can also land on it, and that leaves no safe move.
pattern-misere-modulo = The modulo rule with reuse
    .claim = With reuse, second wins exactly one past the multiples of max + 1.
    .standing = Proved. Whoever leaves 1 more than a multiple of max + 1 can answer any x with max + 1 − x.
patterns-entry = { $standing ->
    [proved] { $name } (proved)
    [wrong] { $name } (wrong)
    [hidden] { $name }
   *[observed] { $name } (observed)
}
pattern-wrong = Wrong: it first fails at max { $max }, total { $total }.
proved-by-identity = Proved for the ordinary game with one more number, which has the same winner.
proved-by-halving = Proved. Only half of what lies beyond max + 1 cannot be answered with a trap, so the players halve in turn, and whoever meets an odd number loses.
pattern-folded = A pattern marks the map. Enlarge it to see the formulas and their result.

## Formulas. $place counts characters from 1.

tally-none = { $claim ->
    [true] No game was tested.
   *[false] No game matches.
}
tally-holds = { $games ->
    [one] Holds in the one game tested.
   *[other] Holds in all { $games } games tested.
}
tally-fails = { $games ->
    [one] Fails in the one game tested, at { $first }.
   *[other] Fails in { $failures } of { $games } games tested, first at { $first }.
}
tally-matches = { $games ->
    [one] One game matches.
   *[other] { $games } games match.
}
tally-row = max { $max } ({ $count ->
    [one] total
   *[other] totals
} { $totals })
tally-complete = { $claim ->
    [true] The test is complete for { $range }.
   *[false] The list is complete for { $range }.
}
tally-maxes = { $count ->
    [one] max { $last }
   *[other] max { $first } to { $last }
}
tally-totals = { $maxes }, with totals { $first } to { $last }
tally-untested = { $games ->
    [one] One more game is
   *[other] { $games } more games are
} not { $claim ->
    [true] tested.
   *[false] decided.
}
tally-undefined = { $games ->
    [one] It is undefined in one game.
   *[other] It is undefined in { $games } games.
}
tally-below-one = { $games ->
    [one] One chosen game is left out, since its total is below 1.
   *[other] { $games } chosen games are left out, since their total is below 1.
}
tally-nobody-named = { $games ->
    [one] One chosen game is left out, since nobody wins it: { $named }.
   *[other] { $games } chosen games are left out, since nobody wins them: { $named }.
}
tally-nobody = { $games } chosen games are left out, since nobody wins them.
tally-out-of-reach = Totals out of reach are left out, since nobody wins them.
tally-hidden = The rows that are not shown have { $games } of the { $exceptions ->
    [true] exceptions.
   *[false] { $claim ->
        [true] tested games.
       *[false] games that match.
    }
}
tally-checking = Checking…
flaw-long = A formula is limited to { $limit } characters.
flaw-deep = At character { $place }: a formula is limited to { $limit } levels of brackets.
flaw-name = At character { $place }: { $text } is not known. The nearest name is { $nearest }.
flaw-far-name = At character { $place }: { $text } is not known.
flaw-game = At character { $place }: the max and the total of another game cannot depend on a length, on openings, on calls or on cases.
flaw-unexpected = At character { $place }: { $text } does not fit here.
flaw-ends = The formula ends too soon: a value or a bracket is missing.
flaw-number = At character { $place }: a number is limited to 15 digits.
flaw-needs-number = At character { $place }: this is true or false, and a number is needed. To compare two truths, use iff.
flaw-needs-truth = At character { $place }: this is a number, and something true or false is needed, such as a comparison.
flaw-axis = An axis must change evenly with the total and need no result, as (total - 1) / max does.

## Narration of the search. $player is the one to move.

step-total-reached = The total is { $total }, which a sum of 0 has reached before any move: the answer is true, with no call.
step-total = A total of 0 or less would be reached before any move. This one is { $total }, so we go on.
step-out-of-reach = All the numbers add up to { $all }, short of { $total }. Nobody can win: the answer is false, with no call.
step-in-reach = All the numbers add up to { $all }, enough to reach { $total }. Someone must win, so we search.
step-answer = The first call has returned { $result }, and that settles the game. { Player } wins, as we know after { calls }.
step-first-call = The first call asks: with the sum at { $sum } and { $needed } still needed, can the { player } force a win?
step-call-anyway = Picking { $pick } brings the sum to { $sum }. This style makes the call anyway, with { $needed } needed.
step-leaves-sum = After taking { $pick }, the sum is { $sum }.
step-leaves-used = { $count ->
    [one] After taking { $pick }, only { $used } is used.
   *[other] After taking { $pick }, the used numbers are { $used }.
}
step-leaves-many = After taking { $pick }, there are { $count } used numbers.
step-call = { $leaves } A new call asks: needing { $needed }, can the { player } force a win?
step-over = { $misere ->
    [true] Nothing more is needed, so the { opponent } has just reached the total and lost. For the { player }, we return true.
   *[false] Nothing more is needed, so the { opponent } has just won. For the { player }, we return false.
}
step-miss = The memo does not know this position yet, so we try its moves from the smallest up.
step-hit = { $wins ->
    [true] { $leaves } We met that position before, as { $route }: the player to move wins it.
   *[false] { $leaves } We met that position before, as { $route }: the player to move loses it.
}
route-then = { $before } then { $pick }
route-long = { $picks } and { $more } more moves
step-reach = { $misere ->
    [true] The sum is { $sum }, so taking { $pick } would bring it to { $reached }. That loses for the { player }, and so does any larger move.
   *[false] The sum is { $sum }, so the { player } can pick { $pick } and bring it to { $reached }. That wins at once, with no new call.
}
step-try-instead = The call after { $last } returned true for the { opponent }. Not true is false, so the { player } tries { $pick } instead.
step-try-short = The { player } tries { $pick }. It falls short of the total, so all depends on the reply.
step-try = The { player } tries { $pick }, and a new call will judge what that leaves.
step-lost = Every call returned true for the { opponent }, so the { player } loses here. { $memo ->
    [true] We store that and return false.
   *[false] We return false.
}
step-cornered = No pick below the total wins, so the { player } loses here. { $memo ->
    [true] We store that and return false.
   *[false] We return false.
}
step-refuted = The call after { $pick } returned false for the { opponent }. Not false is true: the { player } wins here.
step-reached = One winning move is enough, so the { player } wins here.
step-won = { $reason } { $memo ->
    [true] We store that and return true
   *[false] We return true
}{ $count ->
    [0] .
   *[other] , without trying { $untried }.
}
untried-many = the other { $count } moves

## A trace as text

trace-depth = [depth { $depth }]
trace-pick = pick { $pick }:
trace-hit = (memo hit)
trace-over = (the total is reached)
trace-reach = ({ $pick } reaches the total)
trace-reach-loses = ({ $pick } reaches the total, and loses)
trace-refute = ({ $pick } wins)
trace-totals =
    calls: { $calls }
    memo hits: { $hits }
    positions stored: { $stored }
    answer: { $answer }

## Marking answers

marks-pass = Pass: all { $checked } answers are right
marks-incomplete = Incomplete: { $checked ->
    [one] { $checked } answer is
   *[other] { $checked } answers are
} right, and { $missing ->
    [one] { $missing } game is
   *[other] { $missing } games are
} missing
marks-too-slow = Fail: one game was too slow
marks-wrong = { $checked ->
    [1] Fail: the one answer is wrong
   *[other] { $wrong ->
        [one] Fail: { $wrong } of { $checked } answers is wrong
       *[other] Fail: { $wrong } of { $checked } answers are wrong
    }
}
marks-missing = { $end ->
    [true] Fail: the output stops early
   *[false] Fail: games are missing
}
marks-threw = { $count ->
    [one] Fail: one game threw an exception
   *[other] Fail: { $count } games threw an exception
}
counterexample = The smallest wrong game is { $game }: the solution answers { $given }, and the right answer is { $right }.
marks-gap-usual = The first missing game is { $game }. A pass takes every max from 1 to 12 with every total from 0 to 80, which Check's own files try.
marks-gap-end = The output stops before { $game }. That can come from a crash, as with an index out of range or too much memory; from a run that was stopped; or from output that was only partly saved.
marks-gap-within = { $count ->
    [one] The row for { $game } never came.
   *[other] { $count } rows never came, the first for { $game }.
}
marks-slow-game = The run ended at { $game }, which had no answer after { $seconds } seconds. That can come from a missing memo, a memo that never finds what it stored, too much work in each call, a loop that never ends, or a busy machine.
marks-throws = { $count ->
    [one] It threw an exception in one game, { $game }: { $message }.
   *[other] It threw an exception in { $count } games, first in { $game }: { $message }.
}
shape-only = The answers are wrong only where the total { $zones }.
zone-zero = is at most 0
zone-one-move = is at most max
zone-searched = lies between max and the sum of the pool, where the search decides
zone-whole-pool = equals the sum of the pool
zone-unreachable = is out of reach
shape-constant = Every answer is { $given }.
shape-true-within-reach = { $except_zero ->
    [true] Every total above 0 and within reach is answered true.
   *[false] Every total within reach is answered true.
}
shape-false-past-one-move = Every total above max and within reach is answered false.
shape-right-for = { $except_edges ->
    [true] These are the right answers for { $game }, wherever the total is above 0 and within reach both there and in the game that was asked.
   *[false] These are the right answers for { $game }.
}
other-game-higher-total = a total one higher
other-game-lower-total = a total one lower
other-game-lower-max = a max one lower
other-game-reuse = the game with reuse
shape-parity = { $odd ->
    [true] The answers are wrong only where max is odd.
   *[false] The answers are wrong only where max is even.
}
shape-one-way = Every wrong answer is a { $given } that should be { $right }.
shape-both-ways = The answers are wrong both ways: { $wrongly_true } should be false, and { $wrongly_false } should be true.
same-answers = { $count ->
    [one] A program with this mistake gives the very same answers:
   *[other] A program with these { $count } mistakes gives the very same answers:
}
same-throws = A program with this mistake throws in the very same games:
report-mistake = - { $title } ({ $id }). { $explanation }
skipped = { $count ->
    [one] Line { $lines } of the output is no answer, and was skipped.
   *[other] Lines { $lines } of the output are no answers, and were skipped.
}
skipped-more = { $count } lines of the output are no answers, and were skipped: { $lines } and more.
mistake-zero-total = False for a total of 0
    .explanation = A total of 0 is reached before anyone moves, and LeetCode gives that game to the first player. A right solution returns true there.
mistake-truncated-sum = A pool's sum that is rounded down
    .explanation = Halving before multiplying, as in max / 2 * (max + 1), drops a half, so some totals within reach are taken to be out of it. The sum is max * (max + 1) / 2.
mistake-no-reach-check = A missing or loose check for a total out of reach
    .explanation = When all the numbers together fall short of the total, nobody wins, so the answer is false. A right solution returns that whenever max * (max + 1) / 2 is less than the total.
mistake-modulo-rule = Numbers that can be reused
    .explanation = With reuse, total mod (max + 1) decides the game. That formula gives such answers, and so does a search or a table that never marks a number as used. In this game each number is taken only once.
mistake-memo-on-sum = A memo keyed on the sum
    .explanation = Taking 1 and 4 gives the same sum as taking 2 and 3, but leaves other numbers, and so can have another winner. A right memo is keyed on which numbers are used.
mistake-tight-reach-check = Taking the pool's sum to be out of reach
    .explanation = A total that equals the sum of the pool is reached by the very last move, which is the first player's when max is odd. Only a larger total is out of reach.
mistake-greedy = Always taking the largest number
    .explanation = The largest number often loses: it can bring the total within the opponent's reach. A right search tries every free number, and wins if one leaves the opponent losing.
mistake-every-move = Requiring every move to win
    .explanation = The player to move chooses, so one winning move is enough. A right search returns true at the first, and false only when there is none.
mistake-wrong-comparison = Testing for the total with > or ==
    .explanation = A player wins by reaching the total, and by passing it too. The right test is sum >= total.
mistake-skips-a-number = Leaving out max, or 1
    .explanation = The numbers run from 1 to max, both included. A loop that stops short of max, or starts at 2, plays another game.
mistake-first-pick-only = Trying only the first free number
    .explanation = A loop that returns on its first round, whatever the result, never sees the other moves. A right search returns early only when a move wins.
read-failed = The file cannot be read: { $cause }.
read-too-large = A file of answers is limited to { $limit } MiB, and this one is larger.
read-long-line = Line { $line } is too long: a line is limited to { $limit } KiB. Print each answer on a line of its own.
read-memory = There is not enough memory to read these answers.
read-either-column = This can be read in two ways: the solution's answers may be the column { $one } or the column { $other }. Keep the solution's own under the title "answer", and remove the other or give it the title "expected".
read-either-order = This can be read in two ways: it is wrong as max, total and right as total, max. Add a first line that names the columns: total,max,answer or max,total,answer.
read-archive = This is an archive. Unpack it, and open the folder that comes out.
read-empty-folder = There are no files in this folder.
read-too-many = At most { $limit } files are marked at once, and there are more here.
read-not-text = This is not a text file. Save the answers as CSV or plain text.
read-empty = There are no answers here. Each row needs a max, a total and an answer, as in 4,8,true. Code is never run here: paste it into one of Check's files, run that, and hand in what it prints.
read-problems = { $count ->
    [one] Nothing was marked, because of { $count } problem:
   *[other] Nothing was marked, because of { $count } problems:
}
read-line = Line { $line }: { $problem }
read-more = More follow, from line { $line } on.
row-swapped = { $reason } If the total comes first, add the header total,max,answer.
row-no-column = The header has no { $column } column. Name one { $column } or { $other }.
row-column-twice = The header has two columns named { $text }.
row-too-wide = This row has { $values } values, and the header has { $columns }.
row-shape = A row needs just a max, a total and an answer, or a header that names them. This one is { $text }.
row-missing = The { $column } is missing.
row-not-an-answer = The answer must be true or false, or 1 or 0, not { $text }.
row-several-answers = This holds several answers, so it can be read in two ways: as its first answer alone, or as all of them. Print one game and one answer on each line. This one is { $text }.
row-contradiction = Max { $max }, total { $total } is { $given } here and { $earlier } on line { $line }.

## A class, and the comments in Check's files

class-file = File
class-result = Result
class-coverage = Coverage
class-failure = Smallest failure
class-remark = What the output shows
class-pass = Pass
class-incomplete = Incomplete
class-fail = { $wrong ->
    [0] Fail
   *[other] Fail: { $wrong } wrong
}
class-unread = Not marked
class-same-answers = Same answers as: { $mistakes }
class-games = { $absent ->
    [0] { $checked ->
        [one] { $checked } game
       *[other] { $checked } games
    }
   *[other] { $checked } of { $all } games
}
class-stopped = The output stops early
class-threw = It threw an exception
class-too-slow = One game was too slow
class-score = { $count ->
    [one] { $passed } of one file passes
   *[other] { $passed ->
        [one] { $passed } of { $count } files passes
       *[other] { $passed } of { $count } files pass
    }
}
class-note = Choose a row for its report.
class-back = ← All files
snippet-run = Save as { $file }, and run:
snippet-windows = In Windows' cmd or PowerShell:
snippet-python-2 = For LeetCode's "Python", which is Python 2:
snippet-needs-python-2 = This solution has LeetCode's Python 2 form, and / and range differ in Python 3. Run: python2 solution.py (on Windows: py -2 solution.py). If it is written for Python 3, end its def line with -> bool:
snippet-no-solution = Paste a class Solution, or a function canIWin, at the marked place.
snippet-no-lodash = The solution needs lodash. Run: npm install lodash
snippet-whole-class = Paste the whole class Solution. Leave out its package line and any import of Pair. No other class may be public.
snippet-imports = Leave out the solution's package line and the imports above, and rename any main of its own.
snippet-newer-go = min, max, slices, maps and cmp need Go 1.21 or later. Import the last three yourself.
snippet-unused-imports = Go refuses an import that is not used.
snippet-sanitizer = The sanitizer catches a memo that is too small, as on LeetCode. Leave its flag out if your compiler has none.
snippet-sanitizer-fails = If it hangs or crashes before it prints a line, leave out -fsanitize=address.
snippet-all-headers = LeetCode includes every standard header. Only GCC has one name for them all.
snippet-no-windows-header = This is declared here, since the names in windows.h could clash with the solution's.
snippet-piped = With <, Node takes either kind of module, whatever a package.json says.
snippet-both-modules = A solution may use these in either kind of module.
snippet-memory = The command limits memory, as LeetCode does.
snippet-full-memory = Java can struggle for a long time before it admits that memory has run out.
snippet-leaks = LeetCode does not mind memory that is never freed.
snippet-stack = The solution gets a large stack, since the system's own may be smaller than LeetCode's.
snippet-last-game = The last usual game follows the large ones, so that a run that dies cannot look complete.
snippet-own-process = The games run in a second process, which is replaced if its memory piles up.
snippet-piled-up = Games share a process, as on LeetCode, until 256 MiB has piled up since its first game.
snippet-cached-methods = Each game has a new self, so what a method has cached is of no more use.
snippet-garbage = A recursive inner function holds on to its memo until the garbage is collected.
snippet-own-prints = What the solution prints is dropped, so that it cannot spoil the answers.
snippet-own-tests = The solution's own prints and tests must not spoil the answers, or end the run before them.
snippet-provided = What LeetCode provides.
snippet-paste = Paste your solution below
snippet-rest = The rest prints its answers

## The command line

cli-about = Explore the game "Can I Win" (LeetCode 464). Without a command, the window opens
cli-solve = Solve one game, or a position in it
cli-strategy = Show how the winner wins: a short rule, and the answer to every move
cli-prove = Print the shortest proof of who wins, with every sum written out
cli-sweep = Print the outcomes of many games as CSV
cli-trace = Print the memoized search as an indented tree
cli-check = Mark a solution's answers, or a whole class's
arg-max = The largest number, from 1 to { $limit }
arg-total = The sum to reach
arg-reuse = Numbers stay in the pool after they are picked
arg-misere = Whoever reaches the total loses
arg-game = A game code, such as 15/100:1,2,3
arg-view = The page to open; algorithm means search
arg-lesson = A lesson to teach: memoization, playground, patterns, or a file
arg-lang = The language [default: English for commands, and the window's own setting]
arg-memory = The memory that all solving may use [default: the smaller of 2048 and half of what is available]
arg-output = Write a command's result to this file, as UTF-8, whole or not at all
arg-moves = The moves already played, such as 3,7
arg-engine = Where the verdict comes from: table, the memo filled bottom-up; or memo, the memoized search with its counters, up to max { $limit }
arg-verdict-only = Leave out the length, the line and the moves, and their cost
arg-json = Print JSON
arg-maxes = One max, or a range such as 1-20
arg-totals = One total, or a range such as 0-300 [default: 1 to the pool's sum, or to 300 with reuse]
arg-detail = Add each game's length and winning openings
arg-with = Add these columns last: calls, of the memoized search; cases, of the shortest proof; and strategy, which is finish, rule, card or none
arg-sweep-moves = Solve each game after these moves, such as 4,9,6
arg-where = Print only the games that match, such as "openings == 1"
arg-claim = Print only the exceptions to a claim, such as "second iff even(max)", and exit 1 if there is one
arg-threads = The most threads to use [default: one for each core]
arg-no-memo = Search without the memo
arg-style = The form of the search: bitmask, where a move that reaches the total makes no call; or count-down, where every move is a call
arg-paths = Files with rows of max, total and answer, or folders of them; - is standard input
arg-csv = Print CSV, with a row for each file
arg-snippet = Print the file that makes a solution in this language print its answers
cli-error = error: { $message }
cli-about-file = { $file }: { $message }
cli-note = note: { $message }
cli-window-flag = --{ $flag } is for the window here. A command's own arguments come after its name.
cli-allow = { $reason } Allow it with --memory { $mib }.
cli-unwritten = The results cannot be written: { $cause }.
cli-output-is-input = { $path } is one of the files to mark. Give --output another name.
cli-output-alone = --output needs a command, such as solve or check. In the window, use Export.
cli-standard-input = standard input
cli-nothing-tested = { $games ->
    [0] The claim was tested in no game, since none that somebody wins is covered.
    [one] The claim was tested in no game. It is undefined in the one that is left.
   *[other] The claim was tested in no game. It is undefined in all { $games } that are left.
}
cli-played = Played: { $picks }. The sum is { $sum } of { $total }.
cli-best-line = Best line: { $picks }
cli-moves-header = take  winner   moves
cli-replies-header = pick  answers that keep the win
cli-no-card = No card was looked for. { $reason }
cli-tempting = Tempting rules, each of which finishes when it can:
cli-fate = { $rule }: { $fate } { $picks }
line-in-brief = { $start } … { $end } ({ moves }; --json has them all)
no-window = This build has no window. Give it a command: see can-i-win --help.

## Work in progress

doing-winner = Finding the winner
doing-lengths = Finding each move's length
doing-line = Finding the line
doing-replies = Finding every answer
doing-rules = Playing rules against every defence
doing-card = Looking for a card
doing-proof = Finding the shortest proof
doing-course = Choosing positions
doing-search = Memoized search
doing-trace = Recording the search
doing-counts = Counting
doing-marking = Marking
doing-sweep = Sweeping
doing-study = Looking at each game
need-solve = Solve it
need-allow = Allow { $memory }
need-time = This game takes about { $time } and { $memory } of memory.
need-memory = { $rows ->
    [true] The games that are left need up to { $memory } of memory.
   *[false] This needs { $memory } of memory.
}
need-over = { $cost } That is over the budget.
need-too-much = { need-memory } This machine has { $available } available.
percent-done = { $percent }% done

## The window's frame

app-title = Can I Win?
no-display = The window cannot open, because there is no display. Start it from a desktop, or connect with ssh -X. The commands need no display: see can-i-win --help.
no-renderer = The window cannot open, because the graphics driver or a system library is missing or has failed. Update the driver; on Debian or Ubuntu, install the packages that the README lists. The commands need no window: see can-i-win --help.
window-failed = The window has failed: { $cause }
game-menu-hint = Change the game and its options
dismiss = Dismiss
close = Close
cancel = Cancel
pause = Pause
resume = Resume
run = Run
keys = Keys
keys-note = Type a number to take it. Tab moves between controls. The arrows work a map that has the focus.
keys-everywhere = Everywhere
keys-board = On the board
page-play = A game
page-practice = Practice
hint-with-keys = { $hint } ({ $keys })
reveal-verdict = Reveal the verdict
reveal-moves = Reveal the moves
reveal-strip = Reveal every total
reveal-map = Reveal the map
reveal-done = Nothing more here
code-copied = The game code { $code } is copied.
snippet-copied = The { $language } file is copied.
listing-copied = The solution is copied.
report-copied = The report is copied.
picture-copied = The picture is copied to the clipboard.
saved = Saved as { $path }.

## Commands: a button's label, and its hint

command-explore = Explore
    .hint = Open the Explore tab
command-play = Play
    .hint = Open the Play tab
command-strategy = Strategy
    .hint = Open the Strategy tab
command-algorithm = Algorithm
    .hint = Open the Algorithm tab
command-previous-line = Previous line
    .hint = Go to the line above
command-next-line = Next line
    .hint = Go to the line below
command-practice = Practice
command-hint = Hint
    .hint = Show the idea, and then the number
command-go-on = Go on
    .hint = Start, try again, or go on after a win
command-try-again = Try again
    .hint = Take the slip back
command-show-me = Show me
    .hint = Take the slip back, and show the number
command-play-on = Play on
    .hint = Let the computer answer the slip
command-why = Why?
    .hint = Show how the winner wins
command-search = Search
command-check = Check
command-hide-answers = Hide answers
    .hint = Hide or show every answer
command-menu = Menu
    .hint = Show or hide the controls on the projector
command-usual-size = Usual
    .hint = Go back to the usual size
command-smaller = Smaller
    .hint = Make everything smaller
command-larger = Larger
    .hint = Make everything larger
command-reveal-next = Reveal
    .hint = Reveal the next stage
command-projector = Projector
    .hint = Large type and high contrast
command-full-screen = Full screen
    .hint = Enter or leave full screen
command-stop = Stop
    .hint = Stop the work in progress
command-retry = Retry
    .hint = Start stopped work again
command-next-stage = →
    .hint = Go on in the lesson
command-last-stage = ←
    .hint = Go back in the lesson
command-next-stop = Next stop
    .hint = Skip to the next stop
command-last-stop = Last stop
    .hint = Skip back to the start of a stop
command-notes = Notes
    .hint = Show the teacher's notes
command-add-stop = Add this screen to my lesson
    .hint = Add this screen to my lesson
command-edit-lesson = Edit my lesson…
    .hint = Edit my lesson
command-open-lesson = Open a lesson file…
    .hint = Open a lesson file
command-save-lesson = Save as a file…
    .hint = Save my lesson as a file
command-enlarge-tree = Enlarge
    .hint = Give the tree the whole view
command-help = All keys
    .hint = Show the keys
command-reveal-more = Reveal more
    .hint = Reveal one more stage
command-reveal-less = Reveal less
    .hint = Hide one more stage
command-enlarge = Enlarge
    .hint = Give the map the whole view
command-next-exception = Next exception
    .hint = Go to the next exception to the claim
command-previous-game = Previous
    .hint = Go to the previous game that the formula chooses
command-next-game = Next
    .hint = Go to the next game that the formula chooses
command-save-games = Save as CSV…
    .hint = Save the claim's exceptions, or else the chosen games
command-back = ←
    .hint = Step back
command-forward = →
    .hint = Step forward
command-move-back = ←
    .hint = Take a move back
command-move-on = →
    .hint = Play the next move on the bar
command-last-sum = Last sum
    .hint = Uncolour a sum, or hide a stage
command-next-sum = Next sum
    .hint = Colour a sum, or reveal a stage
command-first = ⇤
    .hint = Go to the start
command-last = ⇥
    .hint = Go to the end
command-pause = Pause
    .hint = Run or pause
command-redo = Redo
    .hint = Make it again
command-undo = Undo
    .hint = Undo the last move, or the last change in sight
command-take-back = Take back
    .hint = Go back to your last turn
command-restart = New game
    .hint = Start afresh, with no lines
command-back-to-game = Back to the unfinished game
    .hint = Go back to the unfinished game
command-swap-sides = Swap sides
    .hint = Start again the other way round
command-copy-code = Copy
    .hint = Copy the game code
command-paste = Paste
    .hint = Paste a code or answers
command-step-over = Step over
    .hint = Step over the call
command-next-hit = Next hit
    .hint = Go to the next memo hit
command-faster = Faster
    .hint = Run faster
command-slower = Slower
    .hint = Run slower
command-follow = Follow
    .hint = Keep the current call in sight
command-copy-listing = Copy
    .hint = Copy the whole solution
command-zoom-in = +
    .hint = Zoom in
command-zoom-out = −
    .hint = Zoom out
command-fit = Fit
    .hint = Fit the picture, or what a formula covers
command-open-file = Open…
    .hint = Open a file or a folder
command-save-class = Save as CSV…
    .hint = Save the class's table

## Lessons

settings = Settings
lessons = Lessons
classroom = Classroom
built-in-memoization = Minimax and the memo (30 minutes)
built-in-playground = The race to 21 (ages 11 to 14)
built-in-patterns = Guess the rule (20 minutes)
lesson-teach-own = { $stops ->
    [one] My lesson ({ $stops } stop)
   *[other] My lesson ({ $stops } stops)
}
lesson-copy = Add this whole lesson to mine
lesson-return = Return
lesson-return-hint = Return to the lesson's screen
lesson-end = End
lesson-end-hint = End the lesson, and return to your own game and settings
lesson-own = My lesson
lesson-title = Title
lesson-empty = It has no stops yet. Set a screen up, then press A to add it.
lesson-caption = Caption of stop { $number }
lesson-up = Move stop { $number } up
lesson-down = Move stop { $number } down
lesson-delete = Delete stop { $number }
lesson-teach = Teach
lesson-start = Start from
lesson-new = A new, empty lesson
lesson-from-file = A lesson's file…
lesson-from-built-in = A copy of: { $name }
lesson-add-screen = Add this screen
lesson-add-text = Add text
lesson-save = Save
lesson-text = Text
lesson-notes = Notes
lesson-notes-title = { $projector ->
    [true] Notes. The class can see them:
   *[false] Notes
}
lesson-stop = Stop { $number }
lesson-part = { $what } of stop { $number }
lesson-visit = Go to it
lesson-visit-hint = Put this stop on your screen, to change it. Then press L, and replace it.
lesson-replace = Replace with this screen
lesson-replace-hint = Record the screen behind the editor as this stop. It keeps its caption and its notes.
lesson-try = Try from here
lesson-reveal = Shows
lesson-reveal-to = at first, and in the end
lesson-bad-places = Write numbers and ranges, as in 1-9, 13, 20-22. The stop keeps what it had.
lesson-places-outside = This stop has { $first } to { $last }, and no others. It keeps what it had.
lesson-places-from = The numbers begin at { $first }. The stop keeps what it had.
lesson-earlier = Your earlier lessons
lesson-earlier-entry = { $title } ({ $stops ->
    [one] { $stops } stop
   *[other] { $stops } stops
})
lesson-too-many = A worksheet or an answer key is limited to { $limit } stops.
revealed-nothing = No answers
revealed-verdict = The verdict
revealed-moves = The moves
revealed-strip = Every total
revealed-map = The map
revealed-everything = Everything
places-play = Moves
    .hint = How many moves are on the board at each press, as in 0-4, or 0, 2, 4
places-strategy = Sums
    .hint = How many sums are coloured at each press, as in 0-9, 13, 17
places-practice = Hints
    .hint = 0 is before it starts, 1 the position, 2 the idea and 3 the number, as in 1-3
places-search = Steps
    .hint = The step at each press, as Search counts them, as in 3-6, 12
handout-worksheet = Save a worksheet…
    .title = Worksheet
handout-answer-key = Save an answer key…
    .title = Answer key
paper-to-move = The { player } is to move, with { $needed } to go.
key-take = { Player } takes { $pick }, which leaves { $needed } to go.
key-every-move-loses = Every move of the { player } loses.
key-answer = { $theirs } with { $pick }
key-answers = { Player } answers { $answers }.
paper-board = The board, for { $game }
paper-map = The map
paper-view = { $view }, for { $game }
paper-place = { $picture } ({ $what }: { $place })
lesson-worksheet-shows = On the worksheet: { $picture }. Shown: { $shown }.
lesson-off-worksheet = This stop is not on the worksheet.
lesson-printed = Print
lesson-printed-moves = Moves on the worksheet
lesson-question = Question { $number }
lesson-on-worksheet = Put stop { $number } on the worksheet
lesson-nothing-to-print = No stop is on the worksheet. Tick some in the editor, or give them a question mark.
lesson-too-large-to-print = Nothing was written: a game of this lesson needs { $memory } of memory, and this machine has { $available } available.
sheet-name = Name
sheet-date = Date
lesson-stop-added = This screen is stop { $number } of your lesson. Press L to give it a caption.
lesson-not-opened = The lesson { $path } was not opened. { $reason }
lesson-too-large = A lesson is limited to { $limit } KiB, and this file is larger.
lesson-not-unicode = Line { $line } is not Unicode text. Save the lesson as UTF-8.
lesson-full = Your lesson would be larger than { $limit } KiB, and its file could not be opened. Delete some stops first.
lesson-version = This lesson has version { $version }, and this program knows versions 1 to { $known }.
lesson-caption-long = A title or caption is limited to { $limit } characters.
lesson-notes-long = A stop's text and its notes are each limited to { $limit } characters.
lesson-text-and-game = A stop has either text or a game. Put this text in its caption or its notes.
lesson-no-stops = A lesson needs at least one stop. Begin each with the line [[stop]].
lesson-single-brackets = Write [[stop]], with two brackets on each side.
lesson-curly-quotes = These quotation marks are curly, as a word processor makes them. Put the text between straight ones: "like this".
lesson-key-twice = { $key } is given twice. If a new stop begins here, put the line [[stop]] before it.
lesson-no-version = A lesson must begin with the line version = { $version }.
lesson-no-game = This stop needs a game, such as game = "4/8". Only a stop of words alone can do without.
lesson-unknown-key = A stop has no key { $key }. The manual lists the keys under “Teach”.
lesson-no-quotes = Put the value between straight quotation marks: { $key } = "{ $value }".
lesson-needs-text = Put the value of { $key } between straight quotation marks.
lesson-needs-truth = Write { $key } = true or { $key } = false, with no quotation marks.
lesson-needs-list = Give a list in brackets: { $key } = [4, 6].
lesson-needs-two = Give two numbers in brackets, with no quotation marks: { $key } = [4, 20].
lesson-needs-number = A number in { $key } must be whole, from 0 to { $most }, and have no quotation marks.
lesson-colon = Write = between a key and its value, and no colon.

## The sidebar

max = Largest number (max)
max-exact = Exact max
total = Total
total-exact = Exact total
reuse = Each number
reuse-off = Once
reuse-on = Reusable
misere = Reaching the total
misere-off = Wins
misere-on = Loses
themes = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
languages = Language (语言)
sizes = Size
language-system = System
language-en = English
language-zh = 简体中文
earlier-games = Earlier games
earlier-won = { Player } won
earlier-nobody = Nobody won
unfinished = Unfinished
examples = Examples
examples-hidden = Example { $number }
example-one-move = One winning move
example-small = Small enough to trace
example-lost = Every opening loses
example-modulo = Beats the modulo rule
example-default = A game of 13 moves
example-twenty-one = Whoever says 21 loses
example-classic = The classic 100 game
example-out-of-reach = Out of reach
example-large = Four billion positions
seat-person = Person
seat-perfect = Perfect computer
seat-fallible = Fallible computer
hint-choice = Hints
hints-off = Off
hints-first = First
hints-second = Second
hints-both = Both
pace = Computer's pace
pace-value = Computer's pace: { $seconds } s a move
game-code = Game code
search-count-down = Count-down
speed = Speed
speed-value = Steps a second: { $steps }

## Tiles and the bar of the sum

tile = Pick { $pick }
standing = { $player ->
    [first] First to move, { $needed } to go
   *[second] Second to move, { $needed } to go
}
standing-none = No move is needed
standing-you = { $yours ->
    [true] Your move, { $needed } to go
   *[false] The computer's move, { $needed } to go
}
after-moves = After { $picks }.
lines = Lines
how-to-pick = Click a number, or type it.
bar-move = Go to move { $number }, the { player }'s { $pick }{ $slip ->
    [true] , which throws the win away
   *[false] {""}
}
line-from = Move { $number }: { $picks }
line-winner = { $player ->
    [first] First wins
   *[second] Second wins
}
line-nobody = Nobody wins
line-name = Line { $number }. { $moves }. { $result }
line-remove = Remove line { $number }
tile-taken = Pick { $pick }: taken by the { player }
tile-outcome = Pick { $pick }: { $verdict }
tile-take = take
tile-take-name = { $sentence }. It is the move to make
tile-answer-name = { $sentence }. It is answered with { $answer }
tile-word = { $wins ->
    [true] wins
   *[false] loses
}
tile-letter = { $wins ->
    [true] W
   *[false] L
}
tile-word-in = { tile-word } in { $moves }
tile-letter-in = { tile-letter } in { $moves }
tile-letter-moves = { tile-letter } { $moves }
bar = Moves toward { $total }: { $picks }
bar-sum = The sum
bar-trap = trap
bar-total = { $misere ->
    [true] { $total } loses
   *[false] total { $total }
}

## Explore

no-verdict = No verdict yet
large-game = This is a large game
who-wins = Who wins this game?
who-wins-here = Who wins from here?
search-limit = The memoized search goes up to max { $limit }.
every-number = all numbers
best-line = Best line
best-line-note = click a move
best-line-after = after { $pick }
strip = Every total for max { $max }
strip-after = after { $picks }
strip-name = Strip of every total

strip-compute = Compute this row
strip-compute-in = Compute this row (about { $time })
map = Every game
map-name = Map of every game
map-title = Can I Win{ $reuse ->
    [true] {" "}with reuse
   *[false] {""}
}{ $misere ->
    [true] , if reaching the total loses
   *[false] {""}
}: { $layer }, by max and { $axis }
map-title-claim = { $title }, against { $claim }
map-title-where = { $title }, where { $filter }
map-from-start = Each game from its start

map-no-rows = No row is left to show. See the View menu.
openings-tab = Every move
openings-for = for max { $max }
openings-map = Every move for max { $max }
layer-winner = Winner
    .title = who wins
layer-length = Length
    .title = the length with best play
layer-openings = Winning openings
    .title = the winning openings
layer-strategy = Strategy
    .title = who wins, and the size of the proof
layer-calls = Search calls
    .title = the calls of the memoized search
view = View
view-choice = View: { $choice }
view-rows = View: { $parity ->
    [odd] odd max
    [even] even max
   *[all] max
} { $first }–{ $last }
view-layer = Colour by
axes-x = Along the x axis
axes-formula = Formula for the x axis
alignment-total = Total
    .title = Total
    .short = total
alignment-rounds = Total ÷ (max + 1)
    .title = Rounds: the total ÷ (max + 1)
    .short = total ÷ (max + 1)
alignment-slack = Slack
    .title = Slack: the sum of all the numbers − the total
    .short = slack
alignment-formula = A formula
axis-max = Max
axis-opening = The number taken
axis-opening-short = Move
axis-winner = Game
stripes = Stripes
stripes-name = Map of the stripes
stripes-heading = { $rows }, by { $axis }
stripes-rounds = { $start ->
    [0] total
   *[other] (total − { $start })
} ÷ { $over_max ->
    [0] max
   *[other] (max + { $over_max })
}
stripes-slack = slack: the sum of all the numbers − the total
stripes-pairing = Second wins at { $misere ->
    [true] 0, 1, 2
   *[false] 1, 2, 3
} and so on, by pairing. That is proved for every max.
stripes-bands = At slack 0 every number is used, so the winner goes by whether max is odd or even.
stripe-axis-rounds = Rounds of pairs
    .title = rounds of pairs
stripe-axis-slack = Slack
    .title = slack
counted-second_wins = second's wins
counted-matches = matches
counted-exceptions = exceptions
counted-reasons = games that a reason settles
row-count = { $complete ->
    [true] Max { $max }, { $what }: { $count } of { $games }
   *[false] Max { $max }, { $what }: { $count } of { $games } so far. The row is not fully computed.
}
legend-covered = Covered by the formula
look-first = First wins
look-second = Second wins
look-calls = calls
look-hardest = Hardest of its row
look-exception = Exception
look-holds = Holds
look-not-covered = Not covered
look-nobody = Nobody
look-past-limit = Beyond the limit
look-unknown = Not computed
legend-cropped = Goes on past the jagged edge
legend-left-out = This axis leaves out max { $maxes }
parity-all = Every max
parity-odd = Odd max
parity-even = Even max
legend-wins = { $player ->
    [first] First wins
   *[second] Second wins
}
legend-player = { $player ->
    [first] First
   *[second] Second
}
legend-lengths = { legend-wins }, in moves
legend-reason = Reason
legend-cases = { legend-wins }, by cases
legend-openings = openings win
legend-only = The only one
legend-winning = Wins for { side }
legend-losing = Losing move
legend-all-lose = Every move loses
legend-none = None
cell-unknown = Not computed yet. Click to solve it.
cell-openings = { $moves ->
    [0] Winning openings: { $picks }
   *[other] Winning moves: { $picks }
}
cell-move = { $wins ->
    [true] Taking { $pick } wins. Click to play it.
   *[false] Taking { $pick } loses. Click to play it.
}
cell-reached = These moves have reached a total of { $total }.
cell-exception = This game is an exception to the pattern.
cell-card = { $known ->
    [true] A card wins too.
   *[false] No card is known.
}
cell-card-sought = Looking for a card…
cell-not-studied = Not looked at yet.
cell-calls = { $hardest ->
    [true] The memoized search takes { calls }, the most of any game with max { $max }.
   *[false] The memoized search takes { calls }.
}
study-stopped = Stopped. The hatched games have not been looked at.
patterns = Patterns
patterns-own = Write your own…
patterns-unsaved = Not saved
patterns-both = { $filter }: { $claim }
patterns-known = Known patterns
patterns-delete = Delete { $name }
formula-where = Where
formula-claim = claim
formula-example = for example: { $formula }
formula-save = Save
formula-name = A name for this pattern
formula-keep = Add to Patterns
formula-close = Close the formulas
formula-help = Use max, total, sum, slack, length, openings, calls, cases, first, second, rule, card, opens(k), first(m, t), ordinary(m, t), even, odd, v2, floor, abs, ^ and in {"{"}1, 2{"}"}, with not, and, or, implies, iff.
formula-only-claim = The claim is: { $claim }.
formula-only-where = These are the games where { $filter }.
formula-both = Where { $filter }, the claim is: { $claim }.
formula-unfold = Click to edit the formulas
formula-compute = Compute larger games
formula-how-far = Up to max { $last }
formula-nothing-larger = Up to max { $last }, nothing larger is needed.
formula-start = Compute them
family-table = Table
family-empty = No game of the rows in sight is chosen.
family-place = Game { $number } of { $games }
family-claim = { $holds ->
    [true] Holds
   *[false] Fails
}
family-value = { $column }: { $value }
family-copy = Copy
family-copy-note = A column, as a sequence:
family-copied = { $terms ->
    [one] Copied one term.
   *[other] Copied a sequence of { $terms } terms.
}
column-max = Max
column-total = Total
column-claim = Claim
column-winner = Winner
column-length = Length
column-openings = Openings
column-proof = Proof
rows-shown = Showing max { $first } to { $last }
rows-all = Show all
rows-first-shown = First row shown
rows-last-shown = Last row shown
rows = { $count ->
    [one] Row { $last }
   *[other] Rows { $first } to { $last }
}
rows-time = { $games ->
    [one] One game takes about { $time } and { $memory } of memory.
   *[other] { $games } games take about { $time } and { $memory } of memory.
}
rows-memory = { $games ->
    [one] One game takes about { $memory } of memory.
   *[other] { $games } games take about { $memory } of memory.
}
rows-left-out = { $games ->
    [one] One more is past the memory budget, and is left out.
   *[other] { $games } more are past the memory budget, and are left out.
}
rows-kept = The quickest come first, and all are kept for next time.
rows-more = Drag the right handle past { $last } to compute larger rows.
rows-compute = Compute these rows
rows-clear = Clear saved rows
rows-clear-all = Clear them all, with no Undo

## Play

nobody-has-won = Nobody has won
numbers-run-out = The numbers have run out.
has-won = { Player } has won
has-won-you = { $yours ->
    [true] You have won
   *[false] The computer has won
}
took = { Player } took { $pick }
took-you = { $yours ->
    [true] You took { $pick }
   *[false] The computer took { $pick }
}
begins = First player begins
begins-you = { $yours ->
    [true] You move first
   *[false] The computer moves first
}
players-you = { $perfect ->
    [true] You are { side }, against the perfect computer
   *[false] You are { side }, against the fallible computer
}
players-people = Two people play
players-computers = The computer plays both sides
final-sum = { $misere ->
    [true] The sum is { $sum }, and reaching { $total } loses.
   *[false] The sum is { $sum }, and the total was { $total }.
}
computer-paused = The computer waits. Let it play, or click a number to move for it.
computer-go-on = Let it play
arrival = Play from this position?
arrival-why = The board is as you left it, in another tab or last time. A new game keeps its moves under Earlier games.
play-from-here = Play from here
game-over = The game is over.
running-sum = Sum { $sum }
to-go = { $needed } to go
play-more = More
play-opponent = Opponent
first-move = First move
first-mover = { $yours ->
    [true] You
   *[false] Computer
}
seat-of = { $player ->
    [first] First
   *[second] Second
}
choice-in-group = { $group }: { $choice }
two-computers = The computer plays itself
second-digit = Press Enter, or type a second digit.
review-clean = Nobody threw a win away: the winner had a won game from the start.
review = Review
review-better = Taking { $better } at move { $number } would have won.
review-never = You never had a winning move: with best play, the { player } wins this game. Try the other seat.
review-chance = The computer slipped with { $pick } at move { $number }, and you kept the win from there.
review-kept = You kept the win from the first move to the last.
review-why = Why?
review-others = { $picks } or others
review-again-hint = Look for the winning move in Practice

## Strategy

who-wins-how = Who wins, and how?
play-it = Play it
play-it-hint = Start a game in the winner's seat, against the perfect computer
practise-it = Practise it
practise-it-hint = Play the winning side, with hints and with every slip explained
strategy-tab-card = The card
strategy-tab-proof = The proof
strategy-tab-answers = All answers
strategy-tab-tempting = Tempting rules
try-to-beat = Take any number for { side }, and see it answered.
bar-example = for example
answered = { $theirs } is answered with { $pick } ({ $step }).
leaves-advice = { $pick } leaves the { $card ->
    [true] card
   *[false] proof
}, and { $keeps ->
    [true] still wins.
   *[false] throws the win away.
}
best-wins-too = Explore's line takes { $pick }, which wins too.
way-back = { $card ->
    [true] Back to the card
   *[false] Back to the proof
}
way-back-hint = Go back to move { $number }, and take { $pick } there
rows-title = Every move has an answer.
rows-title-after = After { $pick }, every move has an answer.
rows-note = Click a row to go on from there.
cases-note = Click a case to put it on the board.
race-smallest = { $count ->
    [one] the smallest
   *[other] the { $count } smallest
}
race-largest = { $count ->
    [one] the largest
   *[other] the { $count } largest
}
sum-bar = A bar of { $sum }, against a line at { $needed }
card-name = The card: { $steps }
card-name-lit = { card-name } Step { $number } is lit.
card-sum = among { $numbers }, each pair adds up to { $sum }
card-tile-spare = spare
strategy-over = This game is over.
strategy-from-start = Show how to win from the start
strategy-reachable = With a total of { $total } or less, someone wins.
strategy-too-low = A game needs a total of 1 or more.
strategy-try = Try total { $total }
answer-more = { $count ->
    [0] only
   *[other] or { $count } more
}
answer-if = If
answer-then = take
answer-others = { $count ->
    [0] the only answer
   *[other] or { $picks }
}
answer-left = { $needed } to go
answer-sum = sum { $sum }
answer-wins = wins
answer-loses = it loses at once
answer-name = If { $pick }, take { $answer }: { $left }, { $remark }
answer-name-none = If { $pick }, that { answer-not-needed }
grid = All winning answers
grid-note = their move down, the answer across
grid-empty = The game ends before any answer is needed.
grid-cell = { $keeps ->
    [true] If { $pick }, the answer { $reply } keeps the win. Click to play both.
   *[false] If { $pick }, the answer { $reply } throws the win away. Click to play both.
}
grid-taken = { $pick } and then { $reply } cannot be played.
legend-keeps = Keeps the win
legend-throws = Throws it away
legend-card = The card's answer
legend-proof = The proof's answer
legend-suggested = The row's answer
sums = Safe sums
sums-name = Safe sums so far: { $sums }
sums-intro = A sum is safe if whoever reaches it can win. Work backwards from the total, and fill in the safe ones.
sums-guess = Is { $sum } safe?
sums-part = showing { $first } to { $last }
sums-none = Clear
sums-next = Next sum
sums-all = All
tempting-note = Each is followed from this position on.
tempting-play = Watch it lose
tempting-play-name = Play the game that beats: { $rule }

## Practice

practice-title = Learn to win this game
practice-hidden = The answers are hidden
practice-hidden-why = You will sit on the winner's side, so once you start, everyone can see who wins.
practice-start = Start practising
practice-no-choice = This game asks for no skill
practice-other = Choose another total, or a game under Examples.
practice-next = Next position
try-again = Try again
trivial-at-once = The { player } wins at once, so there is nothing to look ahead to.
trivial-any-picks = The { player } wins whatever is picked, so there is no way to go wrong.
looking-back = This is an earlier position
looking-back-why = The game goes on from its last move.
looking-back-move = Moving from here instead ends the streak.
practice-another = Another
practice-has-card = This game has a card, a few steps that always win. It is shown after each win.
practice-one-position = This one position counts for no level.
practice-no-streak = After a slip, a hint or a look in another tab, this win does not count for the streak.
card-games = Above is the card that wins this game.
card-games-opening = Above is the card that wins this game, after opening with { $pick }.
winning-count = { $count ->
    [one] Only one number keeps the win.
   *[other] There are { $count } winning numbers.
}
slip = { $yours ->
    [true] Your { $pick } throws the win away
   *[false] { Player }'s { $pick } throws the win away
}
slip-total = It brings the sum to { $sum }, and whoever reaches { $total } loses.
slip-finish = It leaves { $needed } to go, and { $winner } can finish with { $reply }.
slip-answer = Then { $winner } can answer { $reply }, which leaves { $needed } to go.
slip-safe-sum = Then { $winner } can answer { $reply } and reach { $sum }, which is a safe sum, and make every later round add up to { $round }.
slip-card = From there { $winner } has a card that wins against every defence.
slip-proof = From there every defence loses, by a proof of { $cases ->
    [one] one case
   *[other] { $cases } cases
} that Strategy shows.
slip-no-proof = From there every defence loses, though no short proof was found.
hint-idea = The idea
hint-where = Where to look
hint-ends-streak = Hint (ends the streak)
hint-pick = Which number?
hint-take = Take { $pick }
idea-finish = { $misere ->
    [true] You can finish. Stay short of the { $needed } to go, and leave so little that even the computer's smallest number reaches the total.
   *[false] You can finish. Take a number that covers the { $needed } to go.
}
idea-trap = Set a trap. Of the { $needed } to go, leave more than the largest number left, but no more than the largest plus the smallest.
idea-race = It is a race. { $smallest ->
    [true] Hold the sum down, so that the game does not end too soon: take the smallest free number.
   *[false] Drive the sum up, so that the game does not end too late: take the largest free number.
}
idea-partner = The computer took { $theirs }. Take its partner.
idea-spare = The computer took { $theirs }, the largest free number, which counts as the next largest. Take the partner of { $number }.
idea-otherwise = No earlier step applies, so take { $fallback ->
    [largest] the largest free number
    [smallest] the smallest free number
   *[list] the first free number of the list
}{ $misere ->
    [true] {" "}that stays short of the total.
   *[false] .
}
idea-safe-sums = Reach a safe sum. From each you can reach the next, whatever the computer adds: { $sums }.
idea-among = Look among { $numbers }: { $count ->
    [one] one of them wins.
   *[other] { $count } of them win.
}
idea-after = { $count ->
    [one] After the right one
   *[other] After one of them
}
idea-then-reason = { idea-after }, this wins: { $reason }.
idea-then-card = { idea-after }, this card wins the rest of the game.
idea-then-proof = { idea-after }, the proof has { $cases ->
    [one] one case
   *[other] { $cases } cases
}.
remark = Your { $pick } keeps the win
remark-plain = Whatever the computer takes, you still have a winning answer.
remark-left = It left { $needed } to go.
remark-safe-sum = { $sum } is a safe sum.
followed-finish = It leaves the computer no safe move.
followed-trap = It sets a trap.
followed-partner = Your { $pick } is the partner of the computer's { $theirs }.
followed-spare = The computer's { $theirs } was the spare and counted as { $number }, whose partner is your { $pick }.
followed-otherwise = { $fallback ->
    [largest] It is the largest number that the card falls back on.
    [smallest] It is the smallest number that the card falls back on.
   *[list] It is the first of the card's list to fall back on.
}
won-position = That position is won
won-position-next = The next ones are from this game's levels, which begin near its end.
won-with-help = Won, with some help
won-with-help-next = This position will come back later. A win counts once it takes no slip, no hint and no look in another tab.
won-streak = { $streak ->
    [one] A clean win
   *[other] { $streak } in a row
}
won-streak-next = { $left ->
    [one] One more completes this level.
   *[other] { $left } more in a row complete this level.
}
won-level = Level completed
won-level-next = The next level is “{ $next }”.
won-game = You can win this game
won-game-next = You have won from the start three times in a row.
ladder-about = The levels lead from the end of a game back to its opening.
ladder-note = A level counts your own moves. Win three in a row to move on.
ladder-sliding = Let go of the slider to practise this game.
ladder-clear = Clear progress
ladder-clear-hint = Forget which levels of this game are completed
level-picks = Last { $picks }
level-whole = The whole game
level-name = { $completed ->
    [true] { $name }: completed
   *[false] { $name }: { $streak } in a row
}

## Search

view-of-search-tree = Call tree
view-of-search-twins = Sum as key?
algorithm-try-every-move = Try every move
    .idea = The player to move wins if some move leaves the other one losing.
algorithm-remember = Remember
    .idea = The used numbers fix a position, so its answer is worked out once, and kept.
algorithm-count-the-work = Count the work
    .idea = There are far fewer positions than ways to reach them.
algorithm-test-your-code = Test your code
    .idea = Run your own solution, and see the smallest game that it gets wrong.
idea-of-reuse = With reuse the sum fixes a position, so its answer is worked out once, and kept.
search-starts-after = This search starts after { $picks }.
search-from-opening = From the opening
panel-memo = Memo
panel-code = Code
panel-stack = Calls
level =
    { side }
    to move
search-more = More
counts-question = How many calls does the memo save?
twins-intro = In both positions the sum is { $sum }, { $needed } more is needed, and the { player } is to move.
twins-who = Who wins?
twins-moral = A memo keyed on the sum would answer one of them from the other, and be wrong. The key must say which numbers are used.
twins-none = { $reuse ->
    [true] With reuse, equal sums are the same position, so here the sum is a sound key.
   *[false] The first three moves of this game give no two positions with the same sum and opposite winners.
}
search-too-large = This search is too large to replay
search-try = Try max { $max }, total { $total }
search-memo-on = Add the memo

step = Step
step-of = of { $steps }
step-exact = Number of the step
counter-calls = { $count ->
    [one] call
   *[other] calls
}
counter-hits = { $count ->
    [one] memo hit
   *[other] memo hits
}
listing-run = Go to the next step that runs: { $line }
listing-line = Current line: { $line }
key-used = Used numbers: { $picks }
calls-title = Calls in progress
calls-mask-note = { $bitmask ->
    [true] A 1 in the mask marks a used number.
   *[false] A tick marks a free number.
}
memo = The memo
memo-masks = { $stored } of the { $power } = { $keys } keys filled
memo-sums = { $stored } of the { $keys } keys filled
memo-unknown = unknown
memo-full = filled. A cell is { $count } { $reuse ->
    [true] sums.
   *[false] masks.
}
memo-cell = { $key } is { $wins }: the player to move { $wins ->
    [true] wins
   *[false] loses
}. Step { $step } stored it.
memo-cell-unknown = { $key } is not in the memo.
memo-block = { $filled } of these { $count } keys filled
tree = Call tree
tree-settled = This game is settled before any call.
tree-empty = No call has been made yet. Step forward to follow the search.
node-open = This call is still running.
node-out-of-sight = Tried too, and out of sight: { $picks }. Click to go there.
tree-zoom = Zoom
tree-too-large = This tree is too large to read.
nodes-show-sum = A node is a call, with its sum and its result.
nodes-too-small = The tree in outline. Zoom in to read its calls.
nodes-show-used = { $dots ->
    [true] A node is a call, with a dot for each used number.
   *[false] A node is a call, with its used numbers and its result.
}
node-won = The { player } wins from here, as { calls } showed.
node-hit = A memo hit: the { player } wins from here.
node-reach = Picking { $pick } reaches the total: the { player } wins at once.
legend-reach = { $misere ->
    [true] Ends at once
   *[false] Wins at once
}
legend-reach-short = At once
legend-hit = { $roomy ->
    [true] Memo hit
   *[false] Hit
}
legend-winner = { $roomy ->
    [true] The colour is who wins from there:
   *[false] Winner:
}
counts-with = ● Calls with the memo
counts-without = ◆ Calls without it
counts-more = more than { $count }
counts-why-masks = With n = { $n } numbers there are { $power } = { $masks } masks. Each is worked out once at most, with up to n moves: O(n·2ⁿ).
counts-why-orders = A position is worked out again for each order of its moves. There are up to n! lines of play, and { $n }! { $orders }.
counts-why-sums = There are { $sums } sums on the way. Each is worked out once at most, with up to n = { $n } moves: O(n·total).
counts-why-lines = A sum is worked out again for each way to reach it, and those ways can multiply with every move.
counts-caption = { $reuse ->
    [true] Calls from the opening against max, on a log scale. The total stays the same. ▲ means more than shown.
   *[false] Calls from the opening against max, on a log scale. The total keeps its share of the pool's sum. ▲ means more than shown.
}
counts-name = Plot of calls against max
counts-this-max = Max { $max }
counts-point =
    { game-name }
    Calls with the memo: { $with }
    Calls without it: { $without }
counts-thousands = { $count }k
counts-millions = { $count }M

## Check

check-run = Run it
check-run-note = Paste your solution at the marked place in { $file }, and run:
check-get = Get the file
check-get-note = It asks your solution about small games, and then a few large ones.
check-copy = Copy
check-save = Save…
check-copy-report = Copy report
check-save-report = Save report…
check-again = ← Start again
check-pasted = The pasted answers
check-files = { $count } files
check-drop = Drop the output here
check-hand-in = Hand in the output
check-drop-note = One file, or the folder of a whole class.
check-failed = These answers cannot be marked
check-hidden = The marks are hidden.
check-why = Why? Max { $max }, total { $total }
check-twins = See two such positions
check-map = Map of the answers
check-point =
    { $call }
    { $verdict }.
    The solution answers { $given }, in line { $line } of its output. Click to see why.
legend-wrong = Wrong
legend-not-given = Not given

## Export

exports = Export
figure-map = The map as shown
figure-whole-map = The whole map
figure-openings = Every move
figure-strip = The strip
figure-line = The line
figure-grid = All winning answers
figure-card = The card
figure-reason = The reason
figure-cases = The cases
figure-sums = Safe sums
figure-tree = The call tree
figure-counts = Call counts
figure-marks = The marked answers
export-png = Save as a PNG picture
export-svg = Save as an SVG picture
export-copy = Copy
export-lesson = Save my lesson
export-games-csv = Save the chosen games as CSV…
export-exceptions-csv = Save the exceptions as CSV…
export-counts-csv = Save the rows' counts as CSV…
figure-title = Your own title
export-class-csv = Save the class's table as CSV…
export-report = Save the report as text…
export-snippet = Save the file for a solution…
export-nothing = This page has nothing to export.
export-map-csv = Save the map's data as CSV…
export-line-text = Save the line as text…
export-proof-text = Save the whole proof as text…
export-trace-text = Save the trace as text…
slide-game = { $figure }. { $game }
slide-grid = The loser's move runs down, and the answer across.
slide-rules = { $reuse ->
    [true] Numbers from 1 to max may be reused.
   *[false] Each number from 1 to max can be taken once.
} { $misere ->
    [true] Whoever brings the sum to the total or more loses.
   *[false] Whoever brings the sum to the total or more wins.
} { $parity ->
    [odd] Only odd values of max are shown.
    [even] Only even values of max are shown.
   *[all] {""}
}

line-played = The moves of the game:
line-best = { $verdict } with best play:
line-move = { Player } takes { $pick }: the sum is { $sum }.
line-code = Game code: { $code }
dialog-answers = Open a file of answers, or a class's folder
dialog-folder = Folder…
dialog-lesson = Open a lesson
dialog-path = Path
dialog-type = Type a path, or browse for one.
dialog-means = That is { $path }.
dialog-exists = A file with this name exists, and will be replaced.
dialog-none-chosen = No file was chosen. If no dialog opened, type the path here.
dialog-writing = Writing the file…
not-saved = Saving was cancelled.
dialog-cost-time = Saving solves large games first. That takes about { $time } and { $memory } of memory.
dialog-cost-memory = Saving solves large games first. That can take minutes, and { $memory } of memory.
dialog-cost-map = Saving looks at each game of a map first. That can take minutes.
dialog-browse = Browse…
dialog-save = Save
dialog-replace = Replace
dialog-open = Open
