import{Bt as e,Lt as t,Zt as n,an as r,in as i,on as a,rn as o,zt as s}from"./index-CR3xauyn.js";var c=[{id:`01-state`,title:`1. The state, the arithmetic and the shared rules`,sections:[{id:`01-state`,title:`1. The state, the arithmetic and the shared rules`,depth:1,html:`<p>Everything the rules need is in one state, plus the scenario&#39;s fixed tables (neighbours and map positions). Fiefs and lords count from 0; the screen shows fief numbers from 1.</p>
`},{id:`state.game`,title:`state.game`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Field</th>
<th>Meaning</th>
<th>Range</th>
</tr>
</thead>
<tbody><tr>
<td><code>scenario</code></td>
<td>The number of fiefs</td>
<td>17 or 50</td>
</tr>
<tr>
<td><code>difficulty</code></td>
<td>Written <code>d</code> or <code>s</code> in formulas</td>
<td>1 (easiest) to 5</td>
</tr>
<tr>
<td><code>watch</code></td>
<td>Every war is fought on the hex field, even between computer lords</td>
<td>true, false</td>
</tr>
<tr>
<td><code>year</code>, <code>season</code></td>
<td>The calendar. Season 0 is spring, 1 summer, 2 fall, 3 winter</td>
<td>from winter 1559</td>
</tr>
<tr>
<td><code>market</code></td>
<td>Five prices for the whole land. <code>rice</code>, <code>arms</code>, <code>men</code> and <code>ninja</code> are in tenths of a gold each; <code>loan</code> is the fee in tenths of the sum borrowed</td>
<td><code>loan</code> from 0, the others from 1</td>
</tr>
<tr>
<td><code>seats</code></td>
<td>The players&#39; lords, in the order they were chosen. A lord stays listed after he dies or his player quits, so this does not tell who is still playing</td>
<td>up to 8 lords</td>
</tr>
<tr>
<td><code>seats_empty</code></td>
<td>8 minus the players still in the game. It starts at 0 in a game without players</td>
<td>0 to 8</td>
</tr>
<tr>
<td><code>over</code></td>
<td>The game has ended</td>
<td>true, false</td>
</tr>
<tr>
<td><code>order</code></td>
<td>The fiefs in the order of this season&#39;s turns</td>
<td>each fief once</td>
</tr>
<tr>
<td><code>pool</code></td>
<td>The numbers of fallen lords, kept for new lords. The last one added is the first one taken</td>
<td>lords below 50</td>
</tr>
<tr>
<td><code>honnoji</code></td>
<td><code><a href="#/rules/season.honnoji">season.honnoji</a></code> has not happened (0), is being fought (1) or is past (2)</td>
<td>0 to 2</td>
</tr>
<tr>
<td><code>fiefs</code></td>
<td>One entry for each fief</td>
<td></td>
</tr>
<tr>
<td><code>lords</code></td>
<td>One entry for each lord, living or not</td>
<td>17, or 53 in the 50-fief game</td>
</tr>
<tr>
<td><code>pacts</code></td>
<td><code>[a, b, strength]</code> between two <strong>fiefs</strong></td>
<td>strength 1 to 70</td>
</tr>
<tr>
<td><code>marriages</code></td>
<td><code>[a, b, strength]</code> between two <strong>lords</strong></td>
<td>strength 1 to 90</td>
</tr>
</tbody></table></div>
<p>In both lists of <em>ties</em> <code>a &lt; b</code>, the entries are sorted, and a pair that is not listed has strength 0. A tie works in both directions.</p>
`},{id:`state.fief`,title:`state.fief`,depth:2,html:`<p>A fief has twelve <strong>values</strong>, always taken in the order of this table. Once settled, each lies between 0 and the fief&#39;s <code>koku</code>.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Value</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td><code>gold</code></td>
<td>The treasury</td>
</tr>
<tr>
<td><code>debt</code></td>
<td>Gold owed to the merchant</td>
</tr>
<tr>
<td><code>town</code></td>
<td>Commerce, which yields gold</td>
</tr>
<tr>
<td><code>rice</code></td>
<td>The granary</td>
</tr>
<tr>
<td><code>output</code></td>
<td>Farmland and the peasants on it, which yield rice</td>
</tr>
<tr>
<td><code>dams</code></td>
<td>Flood control, as a percentage (at most 100)</td>
</tr>
<tr>
<td><code>loyalty</code>, <code>wealth</code></td>
<td>Of the peasants</td>
</tr>
<tr>
<td><code>men</code></td>
<td>The garrison</td>
</tr>
<tr>
<td><code>morale</code>, <code>skill</code>, <code>arms</code></td>
<td>Of the men</td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Other field</th>
<th>Meaning</th>
<th>Range</th>
</tr>
</thead>
<tbody><tr>
<td><code>koku</code></td>
<td>The cap on the twelve values, fixed at set-up</td>
<td>under 2000 in the original scenarios</td>
</tr>
<tr>
<td><code>tax</code></td>
<td>The tax rate, in percent</td>
<td>1 to 100</td>
</tr>
<tr>
<td><code>owner</code></td>
<td>The fief&#39;s lord. A vacant fief keeps its last lord&#39;s number, and some rules still read it</td>
<td>a lord</td>
</tr>
<tr>
<td><code>policy</code></td>
<td>Who runs the fief (below)</td>
<td></td>
</tr>
<tr>
<td><code>capital</code></td>
<td>The lord is in this fief. Each living lord has exactly one</td>
<td>true, false</td>
</tr>
<tr>
<td><code>mix</code></td>
<td>The percentage of the men in each of the five battle units. Entry 0 is the command unit, 1 cavalry, 2 rifles</td>
<td>five numbers that sum to 100</td>
</tr>
<tr>
<td><code>marks</code></td>
<td><code>output</code>, <code>dams</code>, <code>loyalty</code> and <code>wealth</code> as noted for the harvest (<code><a href="#/rules/season.marks">season.marks</a></code>)</td>
<td>four numbers</td>
</tr>
<tr>
<td><code>field</code></td>
<td>The battlefield (<code><a href="#/rules/battle.field">battle.field</a></code>). No rule changes it</td>
<td></td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th><code>policy</code></th>
<th>The fief belongs to</th>
<th>Its turn is played by</th>
</tr>
</thead>
<tbody><tr>
<td><code>computer</code></td>
<td>a computer lord</td>
<td>the computer</td>
</tr>
<tr>
<td><code>direct</code></td>
<td>a player</td>
<td>the player</td>
</tr>
<tr>
<td><code>industrial</code>, <code>military</code>, <code>balanced</code>, <code>farming</code></td>
<td>a player, who has <em>granted</em> it</td>
<td>the computer, under that policy</td>
</tr>
<tr>
<td><code>vacant</code></td>
<td>nobody</td>
<td>nobody</td>
</tr>
</tbody></table></div>
<p>A <strong>player&#39;s fief</strong> is one that is direct or granted. A player&#39;s capital is always direct. Only the policy tells a player&#39;s lord from a computer lord.</p>
`},{id:`state.lord`,title:`state.lord`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Field</th>
<th>Meaning</th>
<th>Range</th>
</tr>
</thead>
<tbody><tr>
<td><code>age</code></td>
<td>In years</td>
<td>0 to 210 once settled</td>
</tr>
<tr>
<td><code>health</code>, <code>drive</code>, <code>luck</code>, <code>charm</code>, <code>iq</code></td>
<td>The five <strong>abilities</strong>, always taken in this order</td>
<td>0 to 210 once settled</td>
</tr>
<tr>
<td><code>sick</code></td>
<td>He is ill this season</td>
<td>true, false</td>
</tr>
<tr>
<td><code>rest</code></td>
<td>Seasons of rest still to come. He is <em>resting</em> while this is above 0</td>
<td>0 to 10</td>
</tr>
<tr>
<td><code>grudge</code></td>
<td><strong>Belongs to the fief of the same number, not to this lord.</strong> <code>lords[i].grudge</code> is the lord against whom fief <code>i</code> revolted (<code><a href="#/rules/attack.grudge">attack.grudge</a></code>)</td>
<td>a lord, or null</td>
</tr>
</tbody></table></div>
<p>Age and abilities <strong>wrap</strong>: unless a rule says that a change stops at 0, they are kept modulo 256, so 0 - 1 is 255. No other number wraps.</p>
<p>A lord is alive while he has a capital. A dead lord&#39;s entry stays, and a new lord may take it over (<code><a href="#/rules/lord.new">lord.new</a></code>). Lords 50 to 52 appear only through <code><a href="#/rules/season.honnoji">season.honnoji</a></code>.</p>
`},{id:`01-state.words`,title:`Words`,depth:2,html:`<ul>
<li><em>The lord</em> of a fief is <code>lords[owner]</code>, looked up afresh each time: a war can change the owner in the middle of a turn.</li>
<li>A fief&#39;s <em>neighbours</em> come from the scenario, in ascending order. Its <em>friends</em> are the neighbours that are not vacant and have the same owner. Its <em>enemies</em> are those that are not vacant and have another owner.</li>
<li><em>Honganji</em> is lord 3 in the 17-fief game and lord 20 in the 50-fief game. His special rules go with the number, so a new lord who takes it inherits them.</li>
<li><strong>Quirk</strong> marks an oddity of the original that we keep. <strong>Departure</strong> marks a place where we differ from it on purpose.</li>
</ul>
`},{id:`01-state.arithmetic`,title:`Arithmetic`,depth:2,html:`<p>All numbers are integers. <code>a / b</code> rounds toward zero, and <code>a mod b</code> is what remains, with the sign of <code>a</code>. Products and quotients are worked from left to right.
Nothing is clamped unless a rule says so: between settlings a value may lie below 0 or above <code>koku</code>.</p>
<p><strong>Departure:</strong> the original&#39;s numbers overflow above 32767. Ours do not, and no recorded case depends on it.</p>
<p><code>roll(n)</code> is uniform in 0 to n-1. For <code>n &lt;= 1</code> it is 0 and <strong>nothing is drawn</strong>. Rolls are drawn in the order written. Conditions joined by &quot;and&quot; or &quot;or&quot; are tried from the left and stop as soon as the result is known, so later rolls among them are not drawn.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Function</th>
<th>Definition</th>
<th>Example</th>
</tr>
</thead>
<tbody><tr>
<td><code>pct(a, p)</code></td>
<td><code>(a/10) * (p/10) + (a/10) * (p mod 10) / 10 + (a mod 10) * p / 100</code></td>
<td><code>pct(51, 55) = 27</code></td>
</tr>
<tr>
<td><code>share(a, b)</code></td>
<td><code>100 * a / (a + b)</code>, and 0 if both are 0</td>
<td><code>share(101, 99) = 50</code></td>
</tr>
<tr>
<td><code>isqrt(a)</code></td>
<td>The largest integer whose square is at most <code>a</code></td>
<td><code>isqrt(8) = 2</code></td>
</tr>
<tr>
<td><code>cost(rate, n)</code></td>
<td><code>(rate * n + 9) / 10</code>: the price of <code>n</code> things, rounded up</td>
<td><code>cost(11, 1) = 2</code></td>
</tr>
<tr>
<td><code>afford(gold, rate, limit)</code></td>
<td><code>min(10 * gold / rate, limit)</code>: how many things the gold buys</td>
<td><code>afford(50, 25, 19) = 19</code></td>
</tr>
<tr>
<td><code>blend(old, new, newWeight, oldWeight, cap)</code></td>
<td><code>min(cap, pct(old, share(oldWeight, newWeight)) + pct(odd, share(newWeight, oldWeight)))</code>, where <code>odd</code> is <code>new</code> if that is odd and <code>new + 1</code> if not</td>
<td><code>blend(300, 54, 100, 300, 1600) = 238</code></td>
</tr>
<tr>
<td><code>gift(amount, value, partner, d)</code></td>
<td>0 if <code>amount &lt; 1</code>. Otherwise <code>max(1, amount * (6 - d) / (isqrt((value + partner) / 2) + isqrt(amount)))</code></td>
<td><code>gift(2000, 0, 0, 1) = 227</code></td>
</tr>
</tbody></table></div>
<p><strong>Quirk:</strong> <code>pct</code> stands for <code>a * p / 100</code>, but rounds its parts separately and often comes out 1 lower. Never replace it with the plain formula.</p>
<p><strong>Quirk:</strong> <code>blend</code> stands for a weighted mean. Its two shares usually sum to 99, so it wears values down, and with both weights 0 it gives 0.</p>
`},{id:`01-state.shared-rules`,title:`Shared rules`,depth:2,html:`<p><strong data-rule="shared.settle">shared.settle.</strong> To <em>settle</em> a fief:</p>
<ol>
<li>Hold each of its twelve values within 0 to <code>koku</code>, and <code>dams</code> to at most 100.</li>
<li>For its lord&#39;s age and each of his abilities: above 235 becomes 0, and from 211 to 235 becomes 210. This is done even if the fief is vacant.</li>
<li>If <code>men</code> is 0, so are <code>morale</code>, <code>skill</code> and <code>arms</code>.</li>
<li>If <code>output</code> is 0, so are <code>loyalty</code> and <code>wealth</code>.</li>
</ol>
<p><strong data-rule="shared.clamp">shared.clamp.</strong> To <em>clamp</em> one value, hold it within 0 to <code>koku</code>.</p>
<p><strong data-rule="shared.enlist">shared.enlist.</strong> To add <code>n</code> recruits to a fief:</p>
<ol>
<li><code>morale = blend(morale, roll(20) + 40, n, men, koku)</code></li>
<li><code>skill = blend(skill, roll(20) + 60, n, men, koku)</code></li>
<li><code>arms = blend(arms, roll(10) + 50, n, arms, koku)</code></li>
<li><code>men += n</code></li>
</ol>
<p><strong>Quirk:</strong> the old arms are weighted by <code>arms</code> itself. <code>men</code> was surely meant.</p>
<p><strong data-rule="shared.train">shared.train.</strong> <code>skill += 4 * (roll(20) + 10)</code>. Then, if the lord&#39;s <code>iq + luck &gt; roll(10) + 90</code>, <code>skill += 10</code>.</p>
<p><strong data-rule="shared.grow">shared.grow.</strong> To put <code>amount</code> into farmland (the rule that calls this one says who pays). If <code>amount &lt; 1</code>, nothing happens. Otherwise:</p>
<ol>
<li><code>gain = max(1, 2 * (amount * (6 - d) / isqrt(output + amount)))</code>, then <code>gain = min(gain, koku - output)</code>.</li>
<li><code>strain</code> is 50 if <code>gain / 2 &gt; output</code>, and otherwise <code>share(gain, output) / 2</code>.</li>
<li><code>loyalty -= pct(loyalty, strain)</code>, <code>dams -= pct(dams, strain)</code> and <code>output += gain</code>.</li>
</ol>
<p><strong data-rule="shared.peasants">shared.peasants.</strong> To give <code>amount</code> to the peasants at difficulty <code>d</code> (again the calling rule pays). This serves the computer and the appeasing of a riot; the player&#39;s Give order has its own formula.</p>
<ol>
<li><code>loyalty += min(gift(amount, loyalty, output, d), koku - loyalty)</code></li>
<li><code>wealth += min(gift(amount, wealth, town, d), koku - wealth)</code></li>
</ol>
<p><strong data-rule="shared.rifles">shared.rifles.</strong> A fief can arm only so many rifles. If <code>mix[2]</code> is above <code>arms / 50 + 20</code>, move the excess to <code>mix[0]</code>.</p>
<p><strong data-rule="shared.honganji-tax">shared.honganji-tax.</strong> In every fief whose <code>owner</code> is Honganji, vacant or not, a <code>tax</code> above 30 becomes 30.</p>
<p><strong data-rule="shared.break-ties">shared.break-ties.</strong> For two fiefs: remove the pact between them, and the marriage between their owners.</p>
<p><strong data-rule="shared.lose-seat">shared.lose-seat.</strong> Add 1 to <code>seats_empty</code>. If it is now 8 or more, <code>over</code> becomes true. The rule in progress still runs to its end.</p>
`},{id:`01-state.the-recorded-cases`,title:`The recorded cases`,depth:2,html:`<p>Cases were recorded from the original, with our Departures applied, on made-up battlefields. Each file is gzipped and holds one JSON object a line. Some states come from real play and some were staged to reach rare rules, so a state may be one that play would hardly produce.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Field</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td><code>id</code></td>
<td>What the case exercises</td>
</tr>
<tr>
<td><code>step</code></td>
<td>What to run: <code>setup</code>, <code>season</code> (one turnover), <code>turn</code> (with <code>fief</code>: that fief&#39;s turn, including any battle it starts), <code>battle</code> (with <code>war</code>), <code>melee</code> (<a href="#/rules/06-battle">06-battle.md</a>) or <code>campaign</code> (<a href="#/rules/03-seasons">03-seasons.md</a>). Cases in <code>refusals</code> have no <code>step</code> (<a href="#/rules/04-orders">04-orders.md</a>). Each chapter describes its own extra fields</td>
</tr>
<tr>
<td><code>state</code></td>
<td>The state before the step</td>
</tr>
<tr>
<td><code>answers</code></td>
<td>What the players decided, in the order asked. Each names its <code>prompt</code></td>
</tr>
<tr>
<td><code>rolls</code></td>
<td><code>[n, value, rule]</code> for each <code>roll(n)</code> with <code>n &gt;= 2</code>, in the order drawn. <code>rule</code> is the id of the rule that draws it</td>
</tr>
<tr>
<td><code>changes</code></td>
<td>Every difference between the state before and after</td>
</tr>
</tbody></table></div>
<p>A key of <code>changes</code> is either a field of the game, whose value is then given whole (<code>&quot;market&quot;</code>, <code>&quot;pacts&quot;</code>, <code>&quot;pool&quot;</code>), or a dotted path to one field of a fief or a lord (<code>&quot;fiefs.3.gold&quot;</code>, <code>&quot;fiefs.3.mix&quot;</code>, <code>&quot;lords.16.charm&quot;</code>).</p>
<p>To check a case, run the step on <code>state</code>, feeding it the recorded rolls and answers. It passes if each roll asks for the recorded <code>n</code>, each prompt is of the recorded kind, both lists are used up, and the result equals <code>state</code> with <code>changes</code> applied. Rolls that only pick a name, a face or a picture are not recorded; draw those from a separate source.</p>
<p>The <code>arithmetic</code> file is different. Each line is <code>{&quot;fn&quot;:&quot;pct&quot;,&quot;args&quot;:[11,19],&quot;result&quot;:1}</code>, for one of the seven functions above with its arguments in the order shown.</p>
`}]},{id:`02-setup`,title:`2. Setting up a game`,sections:[{id:`02-setup`,title:`2. Setting up a game`,depth:1,html:`<p><code>n</code> is the number of fiefs, 17 or 50, and <code>d</code> is <code>difficulty</code>. Fiefs and lords count from 0; the screen shows fief numbers from 1.</p>
`},{id:`setup.base`,title:`setup.base`,depth:2,html:`<p>Every game starts from its scenario&#39;s fixed tables, which give each fief&#39;s twelve values and base <code>koku</code>, and each lord&#39;s age and five abilities.
Fief <code>i</code> is the capital of lord <code>i</code>, with policy <code>computer</code>, <code>tax</code> 20, <code>mix</code> 20/20/20/20/20, no debt and all <code>marks</code> 0. Nobody is sick or resting, and there are no
grudges, pacts or marriages. The <code>pool</code> is empty and <code>honnoji</code> is 0. The 50-fief game has three more lords, 50 to 52, who hold nothing until <code><a href="#/rules/season.honnoji">season.honnoji</a></code>.</p>
<p>The calendar stands at <strong>winter 1559</strong> (<code>season</code> 3), so that the first turnover brings in spring 1560.</p>
`},{id:`setup.choices`,title:`setup.choices`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Asked, in this order</th>
<th>Legal</th>
</tr>
</thead>
<tbody><tr>
<td>Scenario</td>
<td>17 or 50 fiefs</td>
</tr>
<tr>
<td>Whether to watch battles between computer lords (<code>watch</code>)</td>
<td>yes or no. It also changes how they are fought (<a href="#/rules/05-computer">05-computer.md</a>).</td>
</tr>
<tr>
<td>Number of players</td>
<td>1 to 8. <strong>Departure:</strong> 0 is allowed too, for a game the computer plays alone.</td>
</tr>
<tr>
<td>For each player: a fief, then <code><a href="#/rules/setup.abilities">setup.abilities</a></code></td>
<td>any fief. One already chosen is refused: that lord is taken.</td>
</tr>
<tr>
<td>Difficulty</td>
<td>1 (easiest) to 5</td>
</tr>
<tr>
<td>Whether all is well</td>
<td>no starts the questions again</td>
</tr>
</tbody></table></div>
`},{id:`setup.abilities`,title:`setup.abilities`,depth:2,html:`<p>A player is shown his fief, his lord&#39;s name and age, and five new abilities with their total: <code>health</code>, <code>drive</code>, <code>luck</code>, <code>charm</code> and <code>iq</code>, in that order, each
<code>roll(50) + 60</code>, so 60 to 109. He keeps all five or rolls all five again, as often as he likes. The lord keeps his age.</p>
<p>These rolls belong to the set-up screen. The steps below take the five values as given.</p>
`},{id:`02-setup.the-steps`,title:`The steps`,depth:2,html:`<p><strong data-rule="setup.seats">1. setup.seats.</strong> Set <code>difficulty</code> and <code>watch</code>. <code>order</code> becomes 0, 1, ..., n-1. Each player&#39;s fief gets policy <code>direct</code> and his lord gets the abilities he kept.
<code>seats</code> lists the players&#39; lords in the order they chose. <code>seats_empty</code> is 8 minus the number of players; with no players it is 0, so that such a game is never lost (<code><a href="#/rules/game.end">game.end</a></code>).</p>
<p><strong data-rule="setup.market">2. setup.market.</strong> <code>loan</code>, <code>rice</code>, <code>arms</code>, <code>men</code> and <code>ninja</code>, in that order, each become <code>roll(10) + 8</code>. Then <code>rice</code> becomes <code>roll(6) + 20</code>.
<strong>Quirk:</strong> the first spring replaces all five prices before anyone sees them, so only the last roll matters, as the starting point for rice.</p>
<p><strong>3. The fiefs.</strong> Take each fief in number order through a to d. A player&#39;s fief gets only d.</p>
<p>a. <strong data-rule="setup.boost">setup.boost.</strong> Add <code>5*d</code> to each of the lord&#39;s five abilities, <code>10*d</code> to <code>gold</code>, and <code>5*d</code> to each of <code>town</code>, <code>rice</code>, <code>output</code>, <code>dams</code>, <code>loyalty</code>, <code>wealth</code>, <code>men</code>,
<code>morale</code>, <code>skill</code> and <code>arms</code>.</p>
<p>b. <strong data-rule="setup.favour">setup.favour.</strong> If the fief is listed below, <code>roll(2)</code>. On 1 it is <em>favoured</em>, and its values are multiplied:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Scenario</th>
<th>Listed fiefs</th>
<th><code>gold</code>, <code>loyalty</code>, <code>morale</code></th>
<th><code>men</code></th>
<th><code>rice</code></th>
</tr>
</thead>
<tbody><tr>
<td>17</td>
<td>1, 2, 4, 7, 10, 15, 16</td>
<td>x2</td>
<td>x2</td>
<td>x3</td>
</tr>
<tr>
<td>50</td>
<td>5, 9, 13, 14, 19, 21, 23, 24, 26, 38, 42, 49</td>
<td>x2</td>
<td>x3</td>
<td>x4</td>
</tr>
</tbody></table></div>
<p>c. <strong data-rule="setup.mix">setup.mix.</strong> Four moves between entries of <code>mix</code> (counted from 0), in this order. Each moves <code>pct(mix[from], p)</code>, using the entry as it then stands.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>from</th>
<th>to</th>
<th>p</th>
</tr>
</thead>
<tbody><tr>
<td>3</td>
<td>0</td>
<td>30</td>
</tr>
<tr>
<td>4</td>
<td>0</td>
<td><code>roll(20) + 20</code></td>
</tr>
<tr>
<td>4</td>
<td>1</td>
<td>30</td>
</tr>
<tr>
<td>3</td>
<td>1</td>
<td><code>roll(20) + 20</code></td>
</tr>
</tbody></table></div>
<p>d. <strong data-rule="setup.koku">setup.koku.</strong> <code>koku = pct(koku + 1000, roll(20) + 80)</code>.</p>
<p><strong data-rule="setup.marriages">4. setup.marriages.</strong> Every two lords of favoured fiefs are married, at strength 90.</p>
<p>Nothing is settled during set-up, so <code>dams</code> may stand above 100 until the first turnover. The players are told nothing of steps 2 to 4. Play begins with <code><a href="#/rules/game.loop">game.loop</a></code> (<a href="#/rules/03-seasons">03-seasons.md</a>).</p>
`},{id:`02-setup.recorded-cases`,title:`Recorded cases`,depth:2,html:`<p>A case with step <code>setup</code> has the base state as its <code>state</code> (ignore its <code>order</code>, <code>market</code>, <code>difficulty</code> and <code>watch</code>, which set-up overwrites) and three more fields:</p>
<div class="scroller" tabindex="0"><pre><code class="language-json">{&quot;players&quot;:[{&quot;fief&quot;:16,&quot;health&quot;:90,&quot;drive&quot;:109,&quot;luck&quot;:60,&quot;charm&quot;:75,&quot;iq&quot;:101}],&quot;difficulty&quot;:2,&quot;watch&quot;:false}
</code></pre></div>
<p>It has no answers, and its rolls are those of steps 2 and 3.</p>
`}]},{id:`03-seasons`,title:`3. The seasons`,sections:[{id:`03-seasons`,title:`3. The seasons`,depth:1,html:``},{id:`game.loop`,title:`game.loop`,depth:2,html:`<div class="scroller" tabindex="0"><pre><code class="language-text">set up (<a href="#/rules/02-setup">02-setup.md</a>)
repeat:
    the turnover:
         1  <a href="#/rules/season.calendar">season.calendar</a>    next season; in spring, next year and <a href="#/rules/season.market">season.market</a>
         2  <a href="#/rules/season.luck">season.luck</a>        every lord&#39;s luck drifts; <a href="#/rules/season.heavy-tax">season.heavy-tax</a>
         3  <a href="#/rules/season.auction">season.auction</a>     vacant fiefs find a lord
         4  <a href="#/rules/season.ties">season.ties</a>        pacts and marriages fade
         5  spring: <a href="#/rules/season.spring">season.spring</a>    summer: <a href="#/rules/season.marks">season.marks</a>    fall: <a href="#/rules/season.harvest">season.harvest</a>
         6  <a href="#/rules/season.death">season.death</a>       lords die of age or sickness
         7  <a href="#/rules/season.settle">season.settle</a>      values return to their limits; sickness clears
            if the game is over, stop
         8  <a href="#/rules/season.event">season.event</a>       at most one of: typhoon, plague, riots, revolts, intrigue
         9  <a href="#/rules/season.illness">season.illness</a>     (not in the season of Honno-ji)
        10  <a href="#/rules/season.uprising">season.uprising</a> or <a href="#/rules/season.honnoji">season.honnoji</a>, if step 8 called for that battle
            if the game is over, stop
        11  <a href="#/rules/season.shuffle">season.shuffle</a>     a new turn order
    each fief in \`order\` takes one turn (<a href="#/rules/05-computer">05-computer.md</a>), with any battle it starts
        if the game is over after a turn, stop
</code></pre></div>
`},{id:`game.end`,title:`game.end`,depth:2,html:`<p>The game is over when <code>over</code> is true.</p>
<ul>
<li><strong>Lost.</strong> <code>seats_empty</code> rises by one whenever a player&#39;s lord dies or a player quits (<code><a href="#/rules/shared.lose-seat">shared.lose-seat</a></code>). At 8 the game is over. There are no heirs. While another player lives, play goes on.</li>
<li><strong>Won.</strong> Exactly one capital is left and no fief is vacant. Only <code><a href="#/rules/turn.end-check">turn.end-check</a></code>, at the start of a fief&#39;s turn, notices this. The players are told the year in which the land was united.
<strong>Quirk:</strong> after a final conquest on a season&#39;s last turn a whole turnover still runs, and the winner may die or suffer a revolt in it.</li>
</ul>
<p>So a finished game was lost if <code>seats_empty</code> is 8, and otherwise won by the lord of the one capital. There is no time limit,
and a game without players seldom ends: in trials of the 17-fief game at difficulty 2, about one in eight was won within 200 years with <code>watch</code> off, and two in seven with it on.</p>
<p><strong>Departure:</strong> the game stops at once. The original makes a few more rolls, to no effect, before it notices a loss.</p>
`},{id:`03-seasons.words-used-here`,title:`Words used here`,depth:2,html:`<ul>
<li><code>n</code> is the number of fiefs and <code>d</code> is <code>difficulty</code>. &quot;Each fief&quot; means in number order, finishing one before starting the next. Division rounds toward zero.</li>
<li>A fief&#39;s <em>lord</em> is <code>lords[owner]</code>. He is <em>resting</em> if his <code>rest</code> is above 0.</li>
<li>A <em>player&#39;s fief</em> has any policy but <code>computer</code> or <code>vacant</code>. A <em>player&#39;s capital</em> is a capital with policy <code>direct</code>.</li>
<li>Rolls are drawn in the order written. A list of conditions is tried from the left and stops as soon as its result is known, so later rolls in it are not drawn.</li>
<li>Nothing is clamped unless a rule says so. Values may lie below 0 or above <code>koku</code> until the fief is next settled (<code><a href="#/rules/shared.settle">shared.settle</a></code>).</li>
<li>A lord&#39;s age and abilities <em>wrap</em>: they are kept modulo 256, so one below 0 is 255. Settling later turns anything above 235 into 0.</li>
</ul>
`},{id:`03-seasons.the-turnover-step-by-step`,title:`The turnover, step by step`,depth:2,html:``},{id:`season.calendar`,title:`1. season.calendar`,depth:3,html:`<p><code>season</code> moves on: 0 spring, 1 summer, 2 fall, 3 winter. On reaching spring, add 1 to <code>year</code> and roll the market. The players are shown the year and season.</p>
<p><strong data-rule="season.market">season.market.</strong> With <code>y = year - 1560</code> and <code>base = (y/2 + 2) * 10</code>:</p>
<ol>
<li><code>loan = roll(10) + 1</code>.</li>
<li><code>roll(5)</code>. If it is not 0, <code>rice = rice + roll(11) - 5</code>, held within 10 to 30. If it is 0, <code>roll(2)</code>: on 1 <code>rice = roll(6) + 5</code>, on 0 <code>rice = roll(10) + 30</code>.</li>
<li><code>arms = (base + roll(51)) / 2</code>.</li>
<li><code>men = pct(base + roll(51), 70)</code>.</li>
<li><code>ninja = (roll(101) + 10*y + 4) / 4</code>.</li>
</ol>
`},{id:`season.luck`,title:`2. season.luck`,depth:3,html:`<p>Each lord 0 to n-1, living or not, gets <code>luck = luck + roll(11) - 5</code>, wrapping. <strong>Quirk:</strong> lords 50 to 52 are left out.</p>
<p><strong data-rule="season.heavy-tax">season.heavy-tax.</strong> Each fief with <code>tax &gt;= 90 - d</code> gets <code>loyalty = pct(loyalty, 90)</code>.</p>
`},{id:`season.auction`,title:`3. season.auction`,depth:3,html:`<p>For each vacant fief:</p>
<ol>
<li>The <em>bidders</em> are the lords of its neighbours that are not vacant, each lord once, in the order they first appear among the neighbours. A fief given away earlier in this step counts, with its new lord.</li>
<li>With fewer than two bidders, the fief gets a new lord (<code><a href="#/rules/lord.new">lord.new</a></code>) and there is no auction.</li>
<li>Otherwise start with <code>last = 0</code> and <code>best = 0</code>. Each bidder in turn bids from the <code>gold</code> of his <strong>capital</strong>, wherever that is:<ul>
<li>If the capital&#39;s policy is <code>computer</code>: when <code>gold &gt; last</code>, <code>last = roll(gold)</code>. Otherwise he passes.</li>
<li>A player who is resting or has no gold there passes unasked. Any other is asked, and his bid becomes <code>last</code>. Declining is a pass.</li>
<li>A pass leaves <code>last</code> as it was. After each bidder, if <code>last &gt; best</code>, then <code>best = last</code> and he is the leader. A tie stays with the earlier bidder.</li>
</ul>
</li>
<li>If <code>best</code> is 0, the fief gets a new lord (<code><a href="#/rules/lord.new">lord.new</a></code>).</li>
<li>Otherwise the leader owns the fief. It is not a capital; its policy is <code>computer</code> if his capital&#39;s is, and otherwise <code>direct</code>. Its values, garrison included, stay. His capital&#39;s <code>gold</code> falls by <code>last</code>.</li>
</ol>
<p><strong>Quirk:</strong> the winner pays the last bid made, which may be far below his own. His own bid was surely meant.
<strong>Departure:</strong> in the original a player who agrees to bid and then cancels the amount sets <code>last</code> to 0. Here that is simply declining.</p>
<p>Prompt <code>{&quot;prompt&quot;:&quot;bid&quot;,&quot;gold&quot;:12}</code>: 1 up to the capital&#39;s gold, or 0 to decline. The player is told which fief is on offer, and nothing of other bids.
Everyone is told who gets the fief, but not the price.</p>
<p>After this step no fief is vacant.</p>
`},{id:`season.ties`,title:`4. season.ties`,depth:3,html:`<p>Every pact loses 2, or 4 in spring. In spring every marriage also loses 2. One that falls to 0 or less is removed. Nothing fades in spring 1560.
<strong>Quirk:</strong> a marriage with one of lords 50 to 52 never fades.</p>
`},{id:`03-seasons.5-the-season-s-own-work`,title:`5. The season's own work`,depth:3,html:`<p>Winter has none.</p>
`},{id:`season.spring`,title:`season.spring`,depth:4,html:`<p>In <strong>1560</strong> only this happens: if Owari (fief 16 of the 17, fief 24 of the 50) is a player&#39;s, its <code>gold</code> becomes 100. In later years:</p>
<ol>
<li>Every lord, living or not and including 50 to 52, gains 1 <code>age</code> and loses 1 <code>health</code>, both wrapping.</li>
<li>Each fief, with <code>c</code> its lord&#39;s <code>charm / 10</code>:<ul>
<li>Policy <code>computer</code>: <code>roll(2)</code>. On 1, <code>wealth += roll(10) + c</code>, then <code>loyalty += roll(40) + c</code>.</li>
<li>A player&#39;s fief: draw <code>roll(d)</code> once, and take that same number from <code>loyalty</code>, <code>wealth</code> and <code>morale</code>.</li>
</ul>
</li>
</ol>
<p><strong>Quirk:</strong> a lord who enters spring with no health wraps to 255 and so escapes this season&#39;s death from sickness. Step 7 returns him to 0, and he dies in summer.</p>
`},{id:`season.marks`,title:`season.marks`,depth:4,html:`<p>In summer each fief&#39;s <code>marks</code> become its <code>output</code>, <code>dams</code>, <code>loyalty</code> and <code>wealth</code>, in that order. The harvest is paid on the lower of the summer and fall values,
so improvements made during summer pay only next year.</p>
`},{id:`season.harvest`,title:`season.harvest`,depth:4,html:`<p>In fall, for each fief, with <code>charm</code> its lord&#39;s:</p>
<ol>
<li>Each mark becomes the lower of itself and the fief&#39;s present value. Call the four marks O, D, L and W.</li>
<li>Policy <code>computer</code> only: <code>gold += roll(10) + charm/10</code>. Then <code>roll(2)</code>: on 1, <code>output += roll(10) + charm/10</code>.</li>
<li>Taxes, unless the fief&#39;s <code>loyalty</code> is 0. With <code>base = pct(W, tax) + pct(pct(L, 40), tax)</code> and <code>spread = pct(charm/2, tax) + 1</code>:<ul>
<li><code>gold += min(koku, base + pct(town, tax) + roll(spread))</code></li>
<li><code>rice += min(koku, base + pct(pct(O, D), tax) + roll(spread))</code></li>
</ul>
</li>
<li>If there is any <code>debt</code>, take <code>min(gold, debt)</code> from both <code>gold</code> and <code>debt</code>. What remains bears no interest.</li>
<li>The men are owed <code>due = men / 2</code>, in gold and again in rice. If <code>min(gold, rice) &lt; due</code>, the unpaid leave: <code>due = min(gold, rice)</code> and <code>men = 2 * due</code>. Take <code>due</code> from both <code>gold</code> and <code>rice</code>.</li>
<li>Settle the fief.</li>
</ol>
<p>The original reports nothing of step 5&#39;s spring, summer or fall work; the players see only the new values.</p>
`},{id:`season.death`,title:`6. season.death`,depth:3,html:`<p>For each fief that is a capital, its lord:</p>
<ul>
<li>dies <strong>of sickness</strong> if his <code>health</code> is 0;</li>
<li>otherwise, if <code>age &gt;= 70</code>, draws <code>roll(300)</code>. If that is below <code>age - 10 - health/4</code>, he dies <strong>of sickness</strong> if he is <code>sick</code>, and otherwise <strong>of old age</strong> if it is spring. In the other seasons the roll is drawn but spares a lord who is not sick.</li>
</ul>
<p>On a death: <code><a href="#/rules/lord.retire">lord.retire</a></code> the lord; <code><a href="#/rules/shared.lose-seat">shared.lose-seat</a></code> if the capital was a player&#39;s; <code><a href="#/rules/lord.clear-ties">lord.clear-ties</a></code> for the capital; and <code><a href="#/rules/lord.vacate">lord.vacate</a></code> all his fiefs. They stay vacant through this season&#39;s turns, until the next auction.
Everyone is told who died, of what, and each fief that has lost its lord. The step runs to its end even if the last player has died.</p>
`},{id:`season.settle`,title:`7. season.settle`,depth:3,html:`<p>Settle each fief. Lords 0 to n-1 stop being <code>sick</code>. <strong>Quirk:</strong> lords 50 to 52 are left out, so only another plague can end their sickness.</p>
`},{id:`season.event`,title:`8. season.event`,depth:3,html:`<ol>
<li>Choose the kind. In summer <code>roll(2)</code>: 1 is a <strong>typhoon</strong>. Otherwise, and in the other seasons, <code>roll(4)</code>: 0 is <strong>plague</strong>, and anything else <strong>unrest</strong>.</li>
<li>Each fief that is not vacant is <em>struck</em> if <code>roll(40) &lt; 3</code>, or for unrest if <code>roll(100) &lt; 3</code>.</li>
<li>If none is struck, nothing happens. Otherwise apply the kind&#39;s rule.</li>
</ol>
<p>A typhoon or plague is announced to everyone, and each player is told which of his fiefs were struck.</p>
<p><strong data-rule="season.typhoon">season.typhoon.</strong> Each struck fief: <code>wealth -= roll(4) + 1</code>, and <code>output = pct(output, pct(dams, 90))</code>.</p>
<p><strong data-rule="season.plague">season.plague.</strong> Each struck fief: <code>men = pct(men, roll(50) + 50)</code>, then <code>output = pct(output, roll(50) + 50)</code>. If it is a capital, its lord then loses <code>roll(9) + 1</code> <code>health</code>, not going below 0,
and <code>sick</code> becomes whether his health is now 50 or less.</p>
<p><strong data-rule="season.unrest">season.unrest.</strong> Which fiefs were struck does not matter (<strong>Quirk:</strong> they only decide whether unrest is looked for at all).</p>
<ol>
<li><code>roll(2)</code>: on 0 look for riots first, on 1 for revolts first.</li>
<li>To look, apply that kind&#39;s check to every fief that is not vacant, <strong>in the sequence of <code>order</code></strong> (last season&#39;s), and list those that meet it.</li>
<li>If the list is not empty, tell everyone that riots (or revolts) have broken out and play it through <code><a href="#/rules/season.riot">season.riot</a></code> (or <code><a href="#/rules/season.revolt">season.revolt</a></code>). That is the whole event.</li>
<li>If it is empty, look for the other kind in the same way. If that list is empty too, play <code><a href="#/rules/season.intrigue">season.intrigue</a></code>.</li>
</ol>
<p>Both checks use <code>sour(v)</code>, which is true if <code>roll(2025) &gt; min(v, 50)^2</code>. A value of 45 or more is never sour, but the roll is still drawn.
Honganji is lord 3 in the 17-fief game and lord 20 in the 50.</p>
<p><strong data-rule="season.riot-check">season.riot-check.</strong> A fief riots if both hold:</p>
<ol>
<li><code>sour(loyalty)</code>, or <code>sour(100 - tax)</code>, or <code>sour(lord&#39;s charm)</code>, or <code>roll(1000) == 0</code>;</li>
<li><code>output &gt; 0</code>, and <code>men &gt; 2</code>, and its owner is not Honganji, and <code>roll(4) == 0</code>.</li>
</ol>
<p><strong data-rule="season.revolt-check">season.revolt-check.</strong> A fief revolts if both hold:</p>
<ol>
<li><code>sour(morale)</code>, or <code>sour(lord&#39;s charm)</code>, or <code>roll(1000) == 0</code> (<code>roll(20) == 0</code> if its owner is Honganji);</li>
<li><code>men &gt; 2</code>.</li>
</ol>
<p>Two more terms serve both kinds:</p>
<ul>
<li>The rebels <em>prevail</em> if they outnumber the loyal men. If the numbers are equal, <code>roll(2)</code>, under the rule in play: they prevail on 0. Everyone is told the fief, both numbers and the winner.</li>
<li>To <em>overthrow</em> the lord in his capital: <code><a href="#/rules/lord.clear-ties">lord.clear-ties</a></code> for the fief, <code><a href="#/rules/lord.retire">lord.retire</a></code> him, <code><a href="#/rules/lord.vacate">lord.vacate</a></code> all his fiefs, then <code><a href="#/rules/lord.new">lord.new</a></code> in this one. Everyone is told that he was killed.</li>
</ul>
<p>A list is not checked again as it is played. <strong>Quirk:</strong> a listed fief that an overthrow has just left vacant still has its riot or revolt, under its old <code>owner</code>.</p>
`},{id:`season.riot`,title:`season.riot`,depth:4,html:`<p>Take the listed fiefs in turn.</p>
<p><strong>At a player&#39;s capital:</strong></p>
<ol>
<li>If it has any <code>gold</code> and the lord is not resting, he is told that the people are rising and asked whether to pay them: <code>{&quot;prompt&quot;:&quot;appease&quot;,&quot;accept&quot;:true}</code>. He cannot name an amount.</li>
<li>If he pays, all the gold goes to the peasants (<code><a href="#/rules/shared.peasants">shared.peasants</a></code>) and <code>gold</code> becomes 0. If <code>loyalty</code> is now above 25 and rose by more than 5, he is told that they have calmed down: go on to the next fief. Otherwise he is told that it failed.</li>
<li>If he was not asked, refused or failed, a riot battle is called for here (step 10). <strong>Quirk:</strong> the rest of the list is dropped.</li>
</ol>
<p><strong>Anywhere else:</strong></p>
<ol>
<li>The rebels number <code>isqrt(output) + isqrt(wealth) + roll(20) + 10</code>, against the fief&#39;s <code>men</code>.</li>
<li>If they prevail: in a capital, overthrow the lord; elsewhere <code><a href="#/rules/lord.vacate">lord.vacate</a></code> this fief.</li>
<li>If not: <code>men -= pct(men, roll(50) + 10)</code>, then <code>output -= pct(output, roll(50) + 10)</code>.</li>
<li>Either way, <code>loyalty += roll(30) + 50</code>.</li>
</ol>
<p>For display only, rioters are zealots in fiefs 7 and 23 and monks in fiefs 13 and 30 (in either scenario), pirates in 36 to 43, and Christians in 44 to 49.</p>
`},{id:`season.revolt`,title:`season.revolt`,depth:4,html:`<p>Take the listed fiefs in turn.</p>
<p><strong>If it is fief 30 and <code><a href="#/rules/season.honnoji">season.honnoji</a></code> is due,</strong> that battle is called for, in place of any called for earlier, and the rest of the list is dropped.</p>
<p><strong>Otherwise, at a player&#39;s capital,</strong> a revolt battle is called for (step 10), unless one already has been. Go on to the next fief.
<strong>Quirk:</strong> only the first player&#39;s revolt is fought; the others come to nothing.</p>
<p><strong>Anywhere else:</strong></p>
<ol>
<li>The loyal men number <code>pct(men, min(morale, 100)*3/10 + min(lord&#39;s charm, 200)*3/20 + roll(31) + 10)</code>, each division rounded by itself. The rest of <code>men</code> are the rebels.</li>
<li>If they prevail: in a capital, overthrow the lord. Elsewhere the fief&#39;s grudge becomes its present <code>owner</code> (it is kept in <code>lords[fief].grudge</code>, by <strong>fief</strong> number), and the fief gets a new lord (<code><a href="#/rules/lord.new">lord.new</a></code>).</li>
<li>If not: draw <code>bonus = roll(30) + 30</code>; then <code>morale += pct(morale, roll(10) + 30) + bonus</code>; then <code>men -= pct(men, roll(20) + 10)</code>.</li>
</ol>
`},{id:`season.intrigue`,title:`season.intrigue`,depth:4,html:`<p><code>roll(2)</code>: on 0 nothing happens. Otherwise <code>roll(4)</code>: 0 is a marriage offer, 1 a pact offer, and 2 or 3 a raid.</p>
<p>Marriage offers and raids aim at the <em>mark</em>: the player&#39;s capital that comes <strong>last</strong> in <code>order</code>.
<strong>Departure:</strong> if there is none, the event ends at the point where it needs the mark. The original ends the game there, which would stop every game without players.</p>
<p>In both offers the sender pays the player. The player is told the sending fief and the price, and answers <code>{&quot;prompt&quot;:&quot;marriage-offer&quot;,&quot;accept&quot;:true}</code> or <code>{&quot;prompt&quot;:&quot;pact-offer&quot;,&quot;accept&quot;:true}</code>.
If he accepts, his capital&#39;s <code>gold</code> rises by the price, the sender&#39;s falls by it, and the tie is set. Refusing costs nothing. An offer that is not made is not mentioned.
<strong>Quirk:</strong> the price is reckoned from the <em>player&#39;s</em> gold, as when he is the one asking, and the sender pays even what it does not have. Step 11 lifts it back to 0.</p>
<p><strong data-rule="season.marriage-offer">season.marriage-offer.</strong></p>
<ol>
<li>Up to <code>n</code> times, draw a sender, <code>roll(n)</code>. Stop at the first with policy <code>computer</code>, provided the mark&#39;s lord is not resting. If he is resting, all <code>n</code> draws are made in vain. (With no mark, the event ends at the first such sender.) If no sender is found, that is all.</li>
<li>With <code>gold</code> the mark&#39;s, the offer is made if <code>roll(d) == 0</code>, and (the mark&#39;s lord is not <code>sick</code>, or <code>roll(3) == 0</code>), and <code>gold &gt; 200</code>.</li>
<li>The price is <code>pct(gold, roll(30) + 50) + 200</code>. The tie is a marriage of strength 90 between the two lords.</li>
</ol>
<p><strong data-rule="season.pact-offer">season.pact-offer.</strong></p>
<ol>
<li>The sender is the lowest-numbered capital with policy <code>computer</code> that has among its neighbours a player&#39;s capital whose lord is not resting. The first such neighbour receives the offer. If there is no such pair, that is all.</li>
<li>With <code>gold</code> the receiver&#39;s, the offer is made if (the receiver&#39;s lord is not <code>sick</code>, or <code>roll(3) == 0</code>), and <code>roll(d) == 0</code>. Note that the two tests come in the other order for a marriage.</li>
<li>The price is <code>pct(gold, 50) + pct(gold, roll(50)) + 20</code>. The tie is a pact of strength 70 between the two fiefs.</li>
</ol>
<p><strong data-rule="season.raid">season.raid.</strong></p>
<ol>
<li><code>roll(2)</code>: on 0 nothing happens.</li>
<li>For each fief, vacant or not, <code>roll(20)</code>. The first that rolls below 3 and has policy <code>computer</code> is the sender, and no more are rolled for. If there is none, nothing happens.</li>
<li>The mark&#39;s lord is told that someone has sent ninja against that fief. He is told neither who nor the damage.</li>
<li>Try the mark&#39;s <code>dams</code>, <code>town</code>, <code>loyalty</code>, <code>morale</code>, <code>wealth</code> and <code>output</code> in turn. For each, <code>roll(2)</code>: if it is 0 and the value is above 0, the value becomes <code>pct(value, roll(30) + 40)</code> and the raid is over.
If that value was <code>output</code>, the sender&#39;s <code>wealth</code> then rises by <code>roll(100) + 100</code>.</li>
<li>If none was hit, <code>roll(2)</code>: on 0 the raid fails. On 1, if <code>dams &gt; 0</code>, <code>dams = pct(dams, roll(30) + 60)</code>; otherwise the lord loses <code>roll(5)</code> <code>charm</code>, then <code>roll(5)</code> <code>health</code>, neither going below 0.</li>
</ol>
`},{id:`season.illness`,title:`9. season.illness`,depth:3,html:`<p>For each <code>i</code> from 0 to n-1: if <strong>lord</strong> <code>i</code>, living or not, has <code>health</code> below 100, and the <code>owner</code> of <strong>fief</strong> <code>i</code> (vacant or not) is not resting, then <code>roll(400)</code>. If it is below <code>100 - health</code>, lord <code>i</code> becomes <code>sick</code>.
A lord whom the plague has just made sick stays so, and still rolls. A player whose lord is now sick is told.</p>
<p><strong>Quirk:</strong> rest protects the lord who first held the fief, which is the resting lord himself only while he holds his starting fief. His own rest was meant.</p>
`},{id:`season.uprising`,title:`10. season.uprising`,depth:3,html:`<p>The army is raised from the player&#39;s capital that step 8 named. The player is told of the rising.</p>
<ol>
<li>The army&#39;s men:<ul>
<li><strong>Riot.</strong> If the lord&#39;s <code>charm &lt; roll(d) + 70</code>, then <code>pct(men, roll(50))</code> soldiers join the peasants: take them from <code>men</code> and add them to <code>output</code>. The army has as many men as the fief&#39;s <code>output</code>, which is not reduced.</li>
<li><strong>Revolt, with <code>men &gt; 20</code>.</strong> The army is <code>pct(men, roll(70) + 20)</code>, taken from <code>men</code>.</li>
<li><strong>Revolt, with 20 men or fewer.</strong> One <code>roll(10) + 25</code> is both the army&#39;s men and its rice. The fief loses nothing. Skip 2.</li>
</ul>
</li>
<li>The army&#39;s rice is <code>pct(rice, roll(31) + 50)</code>, taken from the fief. It has no gold.</li>
<li>Draw <code>roll(20)</code> eight times. <strong>Quirk:</strong> these give the rebels 40 to 59% of the fief&#39;s <code>gold</code>, <code>debt</code>, <code>town</code>, <code>rice</code>, <code>output</code>, <code>dams</code>, <code>loyalty</code> and <code>wealth</code> as a home of their own, which no rule reads.</li>
<li>The rebels&#39; <code>morale</code> is the fief&#39;s <code>koku - morale</code>. Their <code>skill</code> is <code>roll(10*d + 10)</code>, then their <code>arms</code> another <code>roll(10*d + 10)</code>.
<strong>Quirk:</strong> as <code>koku</code> is well over 1000, rebels nearly always have the better morale. <code>100 - morale</code> was probably meant.</li>
<li>Fight the battle (<a href="#/rules/06-battle">06-battle.md</a>) as a <code>riot</code> or <code>revolt</code> with no source and no leading lord. It ends in <code><a href="#/rules/conquest.apply">conquest.apply</a></code>.</li>
</ol>
`},{id:`season.honnoji`,title:`10. season.honnoji`,depth:3,html:`<p>Once in a 50-fief game, Akechi Mitsuhide (lord 50) may turn on a player&#39;s Oda Nobunaga (lord 24) in Kyoto (fief 30). Oda&#39;s <em>realm</em> is his fiefs other than 30 that are not vacant, and the <em>ring</em> is those of them that neighbour fief 30.</p>
<p>It is <strong>due</strong>, when <code><a href="#/rules/season.revolt">season.revolt</a></code> reaches fief 30 in its list, if all of these hold:</p>
<ul>
<li>the scenario is 50 and <code>honnoji</code> is 0;</li>
<li>fief 30 is a player&#39;s capital, its owner is lord 24, and his <code>age</code> is at least 40;</li>
<li>the ring&#39;s <code>men</code>, added up, are more than fief 30&#39;s;</li>
<li>the realm has at least 3 fiefs.</li>
</ul>
<p>Step 9 is then skipped, and:</p>
<ol>
<li><p><code>honnoji</code> becomes 1. The player is told that a subordinate has raised an army against him.</p>
</li>
<li><p>Every fief but 30 whose <code>owner</code> is 24, vacant or not, gets owner 50. The ring&#39;s last (highest-numbered) fief is the <em>source</em>, and its policy becomes <code>computer</code>.</p>
</li>
<li><p>Fight a <code>honnoji</code> battle (<a href="#/rules/06-battle">06-battle.md</a>) from the source against fief 30, not led. The army&#39;s men, gold and rice each equal the ring&#39;s total men, and nothing is taken from any fief.
No lord dies in it and there is no conquest: neither side&#39;s men, gold or rice is written back.</p>
</li>
<li><p><code>honnoji</code> becomes 2, and the source&#39;s policy becomes <code>direct</code>, whatever it was before.</p>
</li>
<li><p><strong>If the attack failed,</strong> every fief whose owner is 50 has owner 24 again. The player is told that Akechi has failed.</p>
</li>
<li><p><strong>If it succeeded,</strong> the realm is divided. Let <code>t = (number of fiefs in the realm + 1) / 3</code>.</p>
<ul>
<li>Hashiba Hideyoshi (lord 51) gets fief 30, still a capital with policy <code>direct</code>, and <code>t - 1</code> more: first from the ring, then from the rest of the realm, each in number order. They keep their policies.</li>
<li>Shibata Katsuie (lord 52) gets the <code>t</code> lowest-numbered fiefs that are left.</li>
<li>Akechi keeps the others.</li>
<li>Shibata&#39;s and Akechi&#39;s fiefs get policy <code>computer</code>, and the lowest-numbered of each becomes its lord&#39;s capital.</li>
<li>In <code>seats</code>, 51 replaces 24. The player is told that Nobunaga is dead and that he plays on as Hideyoshi.</li>
</ul>
<p>Lord 24 is not retired: he does not enter the <code>pool</code>, no seat is lost, and pacts, marriages and grudges stay as they are.</p>
</li>
</ol>
`},{id:`season.shuffle`,title:`11. season.shuffle`,depth:3,html:`<p>For each <code>i</code> from 0 to n-1: settle fief <code>i</code>, then draw <code>roll(n)</code> twice and swap the entries of <code>order</code> at those two positions. <code>order</code> is carried over from season to season, never reset.</p>
`},{id:`03-seasons.recorded-cases`,title:`Recorded cases`,depth:2,html:`<p>A case with step <code>season</code> is one whole turnover, steps 1 to 11, battles included. Every roll is labelled with the id of the rule it is written under.</p>
<p>A case with step <code>campaign</code> starts just after set-up and runs <code><a href="#/rules/game.loop">game.loop</a></code> with no reload. Its <code>checkpoints</code> has one entry for each season, taken after that season&#39;s last turn or as soon as the game is over:
<code>{&quot;rolls&quot;:412,&quot;answers&quot;:9,&quot;changes&quot;:{...}}</code>. The two counts run from the start of the case, and <code>changes</code> is against the previous checkpoint. Play exactly as many seasons as there are checkpoints, since some games are cut short.
The case&#39;s own <code>changes</code> is against its starting <code>state</code>.</p>
`}]},{id:`04-orders`,title:`4. The player's orders`,sections:[{id:`04-orders`,title:`4. The player's orders`,depth:1,html:`<p>A player gives one order a season in each of his direct fiefs. There are 21 commands. Trade, Hire, View and Other each hold several orders.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Command</th>
<th><code>order</code></th>
<th>Costs</th>
<th>Needs</th>
<th>Uses the turn?</th>
</tr>
</thead>
<tbody><tr>
<td>Move</td>
<td><code>move</code></td>
<td></td>
<td>men; a neighbouring fief of his own</td>
<td>yes</td>
</tr>
<tr>
<td>War</td>
<td><code>war</code></td>
<td>1 gold a man and some rice, which go with the army</td>
<td>gold, rice, men; an enemy neighbour; in the capital, a lord who is not sick</td>
<td>yes, even if a tie stops it</td>
</tr>
<tr>
<td>Tax</td>
<td><code>tax</code></td>
<td>a rise costs loyalty, wealth and 1 charm</td>
<td>a new rate</td>
<td>yes</td>
</tr>
<tr>
<td>Send</td>
<td><code>send</code></td>
<td></td>
<td>gold or rice; another fief of his own</td>
<td>yes</td>
</tr>
<tr>
<td>Dam</td>
<td><code>dam</code></td>
<td>gold</td>
<td>output; dams under 100</td>
<td>yes</td>
</tr>
<tr>
<td>Pact</td>
<td><code>pact</code></td>
<td>the price asked; 1 or 2 drive</td>
<td>a foreign fief</td>
<td>yes, even if refused</td>
</tr>
<tr>
<td>Grow</td>
<td><code>grow</code></td>
<td>gold; some loyalty and dams</td>
<td>room for output</td>
<td>yes</td>
</tr>
<tr>
<td>Marry</td>
<td><code>marry</code></td>
<td>the price asked; 1 drive, and more if refused</td>
<td>the capital; a foreign capital</td>
<td>yes, even if refused</td>
</tr>
<tr>
<td>Trade</td>
<td><code>loan</code></td>
<td>a fee, added to the debt</td>
<td>the merchant; town above debt</td>
<td><strong>no</strong></td>
</tr>
<tr>
<td></td>
<td><code>repay</code></td>
<td>gold</td>
<td>the merchant; debt</td>
<td>yes</td>
</tr>
<tr>
<td></td>
<td><code>sell</code></td>
<td>rice</td>
<td>the merchant; room for gold</td>
<td>yes</td>
</tr>
<tr>
<td></td>
<td><code>buy</code></td>
<td>gold</td>
<td>the merchant; room for rice</td>
<td>yes</td>
</tr>
<tr>
<td></td>
<td><code>arms</code></td>
<td>gold</td>
<td>the merchant; men; room for arms</td>
<td>yes</td>
</tr>
<tr>
<td>Hire</td>
<td><code>hire</code></td>
<td>gold</td>
<td>room for men</td>
<td>yes</td>
</tr>
<tr>
<td></td>
<td><code>ninja</code></td>
<td>gold; 1 charm if they fail</td>
<td>a foreign fief</td>
<td>yes</td>
</tr>
<tr>
<td>Train</td>
<td><code>train</code></td>
<td></td>
<td>men; room for skill</td>
<td>yes</td>
</tr>
<tr>
<td>View</td>
<td><code>view</code></td>
<td>10 gold for another lord&#39;s fief</td>
<td></td>
<td><strong>no</strong></td>
</tr>
<tr>
<td></td>
<td><code>vassals</code></td>
<td></td>
<td>another fief of his own</td>
<td><strong>no</strong></td>
</tr>
<tr>
<td>Build</td>
<td><code>build</code></td>
<td>gold; some wealth</td>
<td>room for town</td>
<td>yes</td>
</tr>
<tr>
<td>Give</td>
<td><code>give</code></td>
<td>gold or rice</td>
<td>peasants or men to give to</td>
<td>yes</td>
</tr>
<tr>
<td>Bribe</td>
<td><code>bribe</code></td>
<td>gold, plus 10; 1 charm if it fails</td>
<td>a foreign fief</td>
<td>yes</td>
</tr>
<tr>
<td>Assign</td>
<td><code>assign</code></td>
<td>30 gold</td>
<td>men</td>
<td>yes</td>
</tr>
<tr>
<td>Rest</td>
<td><code>rest</code></td>
<td>the coming turns of all his fiefs</td>
<td>the capital</td>
<td>yes</td>
</tr>
<tr>
<td>Map</td>
<td>none</td>
<td></td>
<td></td>
<td><strong>no</strong></td>
</tr>
<tr>
<td>Grant</td>
<td><code>grant</code></td>
<td></td>
<td>the capital; another fief of his own</td>
<td><strong>no</strong></td>
</tr>
<tr>
<td>Other</td>
<td><code>watch</code></td>
<td></td>
<td></td>
<td><strong>no</strong></td>
</tr>
<tr>
<td></td>
<td><code>quit</code></td>
<td>the game</td>
<td></td>
<td>yes</td>
</tr>
<tr>
<td>Pass</td>
<td><code>pass</code></td>
<td></td>
<td></td>
<td>yes</td>
</tr>
</tbody></table></div>
`},{id:`04-orders.words`,title:`Words`,depth:2,html:`<p><code>d</code> is <code>difficulty</code>. Bare names such as <code>gold</code> and <code>charm</code> belong to the fief whose turn it is and to its lord. <code>a.gold</code> is the field of the answer. <code>T</code> is the fief <code>a.to</code>, and <code>T.charm</code> is its lord&#39;s.</p>
<ul>
<li>The <em>room</em> for a value is <code>koku</code> minus that value.</li>
<li>His <em>other fiefs</em> are all those, at any distance, that are not vacant, have the same owner and are not this one. <em>Foreign</em> fiefs are all those that are not vacant and have another owner. Granted fiefs and other players&#39; fiefs count like any others.</li>
<li>To <em>lose</em> an ability is to take 1 from it, stopping at 0.</li>
</ul>
`},{id:`order.turn`,title:`order.turn`,depth:2,html:`<p>This is played when <a href="#/rules/turn.dispatch">turn.dispatch</a> reaches a direct fief.</p>
<ol>
<li>Settle the fief, and show it to its player (<a href="#/rules/order.screen">order.screen</a>).</li>
<li>Prompt <code>order</code>. A refused order changes nothing and draws no roll; prompt again. Otherwise carry the order out. If it does not use the turn, prompt again. Free orders can be repeated without limit.</li>
<li>Unless the order was <code>war</code>, settle the fief.</li>
</ol>
<p>The rules below rely on step 3 to hold the fief&#39;s values within <code>koku</code>, its <code>dams</code> within 100 and its lord&#39;s abilities within 210. Other fiefs are settled only where a rule says so.</p>
<p><strong data-rule="order.refusals">order.refusals.</strong> Each order lists its <em>checks</em> in the order they are made, each with the reason given if it fails. Two kinds recur:</p>
<ul>
<li><em>Target in a set</em>: <code>no_targets</code> if the set is empty, and otherwise <code>bad_target</code> if <code>a.to</code> is not in it.</li>
<li><em>A field up to n</em>: <code>bad_amount</code> unless it is from 1 to n.</li>
</ul>
<p>A malformed answer (an unknown <code>order</code>, <code>whom</code>, <code>mission</code> or <code>policy</code>, a Give with both gold and rice, or a <code>bid</code> or <code>price</code> outside its range) is not one of these refusals: it is rejected, changes nothing, and the prompt is repeated. A Give of nothing is <code>bad_amount</code> once its earlier checks pass.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Reason</th>
<th>The player is told that</th>
</tr>
</thead>
<tbody><tr>
<td><code>no_gold</code>, <code>no_rice</code>, <code>no_men</code>, <code>no_peasants</code></td>
<td>the fief has none, or too little (peasants are <code>output</code>)</td>
</tr>
<tr>
<td><code>at_limit</code></td>
<td>the value cannot go higher</td>
</tr>
<tr>
<td><code>no_targets</code>, <code>bad_target</code></td>
<td>no fief, or not this fief, can be chosen</td>
</tr>
<tr>
<td><code>bad_amount</code>, <code>bad_mix</code></td>
<td>the numbers are outside what is allowed</td>
</tr>
<tr>
<td><code>unchanged</code></td>
<td>that is how things stand already</td>
</tr>
<tr>
<td><code>not_capital</code></td>
<td>the lord is not in this fief</td>
</tr>
<tr>
<td><code>sick</code></td>
<td>the lord is too ill</td>
</tr>
<tr>
<td><code>no_merchant</code>, <code>no_credit</code>, <code>no_debt</code></td>
<td>no merchant is here; he will lend no more; nothing is owed</td>
</tr>
<tr>
<td><code>lord_absent</code></td>
<td>the lord to be killed is not in that fief</td>
</tr>
</tbody></table></div>
<p><strong data-rule="order.illness">order.illness.</strong> A sick lord cannot travel with a Move, nor order War from his capital. His other fiefs attack with a quarter of the men. Dam and Build yield half in all his fiefs. Computer lords are less willing to deal with him. Nothing else here changes.</p>
`},{id:`04-orders.men-and-war`,title:`Men and war`,depth:2,html:``},{id:`order.move`,title:`order.move`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;move&quot;,&quot;to&quot;:3,&quot;men&quot;:20,&quot;lead&quot;:false}</code>. With <code>lead</code> the lord goes too.</p>
<p>Checks: <code>men &gt; 0</code> (<code>no_men</code>); target among the friends; <code>T</code> has room for men (<code>at_limit</code>); <code>a.men</code> up to <code>min(men, T&#39;s room for men)</code>; with <code>lead</code>, this is the capital (<code>not_capital</code>) and the lord is not sick (<code>sick</code>).</p>
<ol>
<li>With <code>lead</code>, <code>T</code> becomes the capital in place of this fief, and its policy becomes <code>direct</code>.</li>
<li>For each of <code>morale</code>, <code>skill</code> and <code>arms</code>, <code>T</code>&#39;s becomes <code>blend(T&#39;s, this fief&#39;s, a.men, T.men, T.koku)</code>.</li>
<li>The men leave this fief and join <code>T</code>. Then <a href="#/rules/shared.rifles">shared.rifles</a> for <code>T</code>.</li>
</ol>
<p>They arrive at once, and can act again this season if <code>T</code>&#39;s turn is still to come.</p>
`},{id:`order.war`,title:`order.war`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;war&quot;,&quot;to&quot;:5,&quot;men&quot;:60,&quot;rice&quot;:40,&quot;lead&quot;:false}</code></p>
<p>Checks: this is not the capital of a sick lord (<code>sick</code>); <code>gold &gt; 0</code> (<code>no_gold</code>); <code>rice &gt; 0</code> (<code>no_rice</code>); <code>men &gt; 0</code> (<code>no_men</code>); target among the enemies; <code>a.men</code> up to <code>most</code>; <code>a.rice</code> up to <code>min(rice, a.men)</code>; with <code>lead</code>, this is the capital (<code>not_capital</code>).
<code>most</code> is <code>min(men, gold)</code>. If the lord is sick it is <code>max(1, min(men, gold) / 4)</code>.</p>
<ol>
<li>For <strong>every</strong> enemy <code>x</code> in number order, not only the target: <code>x</code> is an ally if <code>roll(100)</code> is under the strength of the marriage between the two lords, or <code>roll(100)</code> is under the strength of the pact between this fief and <code>x</code>. The rolls are drawn even where there is no tie, and the second is left out only when the first succeeds.</li>
<li>If the target is an ally, the player is told so and the turn is lost. Nothing else changes. Result <code>allies</code>.</li>
<li>Otherwise the result is <code>marched</code>. Take <code>a.men</code> men, <code>a.men</code> gold and <code>a.rice</code> rice from the fief. Do not settle it: the army fights with the fief&#39;s morale, skill and arms even if no man stays behind.</li>
<li><a href="#/rules/shared.break-ties">shared.break-ties</a> between this fief and <code>T</code>. Breaking a tie has no other cost.</li>
<li>Fight the hex battle (<a href="#/rules/06-battle">06-battle.md</a>): an <code>invasion</code> from this fief on <code>T</code> with that army, <code>led</code> if <code>a.lead</code>. A player&#39;s attack is never decided off screen. An attack on another player is the same, with each commanding his own side as <a href="#/rules/battle.war">battle.war</a> says.</li>
</ol>
<p><strong>Departure:</strong> the original draws step 1 as soon as War is chosen from the menu, and again if the player backs out and returns. We draw it once, for a complete and legal order. The odds are the same.</p>
`},{id:`order.hire`,title:`order.hire`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;hire&quot;,&quot;men&quot;:25}</code>. No merchant is needed.</p>
<p>Checks: <code>10 * gold &gt;= market.men</code> (<code>no_gold</code>); room for men (<code>at_limit</code>); <code>a.men</code> up to <code>afford(gold, market.men, room for men)</code>.</p>
<p>Pay <code>cost(market.men, a.men)</code>. Add the men by <a href="#/rules/shared.enlist">shared.enlist</a>, then apply <a href="#/rules/shared.rifles">shared.rifles</a>. <code>market.men += 1</code>. The player is told how many men he now has.</p>
`},{id:`order.train`,title:`order.train`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;train&quot;}</code>. Checks: room for skill (<code>at_limit</code>); <code>men &gt; 0</code> (<code>no_men</code>).</p>
<p>Apply <a href="#/rules/shared.train">shared.train</a>. The player is told the new skill, held within <code>koku</code>.</p>
`},{id:`order.assign`,title:`order.assign`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;assign&quot;,&quot;mix&quot;:[40,30,20,5,5]}</code>. The player is shown the present mix.</p>
<p>Checks: <code>men &gt; 0</code> (<code>no_men</code>); <code>gold &gt;= 30</code> (<code>no_gold</code>); the mix is legal (<code>bad_mix</code>); it differs from the present one (<code>unchanged</code>).
A legal mix has five entries of 0 or more that sum to 100. Entry 0 is at least 1. Entry 2, the rifles, is at most <code>max(the present mix[2], arms / 50 + 20)</code>.</p>
<p>Pay 30 gold and set <code>mix</code>.</p>
`},{id:`04-orders.the-land`,title:`The land`,depth:2,html:``},{id:`order.tax`,title:`order.tax`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;tax&quot;,&quot;rate&quot;:45}</code>. The player is shown the present rate.</p>
<p>Checks: <code>a.rate</code> up to 100, or up to 30 if the owner is Honganji; it differs from <code>tax</code> (<code>unchanged</code>).</p>
<p>Let <code>step</code> be the distance between the two rates. For a rise, <code>loyalty -= pct(loyalty, step)</code>, <code>wealth -= pct(wealth, step)</code>, and the lord loses charm. For a cut, each gains by the same formula and <code>charm += 1</code>. Then <code>tax = a.rate</code>. The player is told that the peasants are angry, or glad.</p>
`},{id:`order.dam`,title:`order.dam`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;dam&quot;,&quot;gold&quot;:30}</code></p>
<p>Checks: <code>output &gt; 0</code> (<code>no_peasants</code>); <code>dams &lt; 100</code> (<code>at_limit</code>); <code>gold &gt; 0</code> (<code>no_gold</code>); <code>a.gold</code> up to <code>min(gold, isqrt(output) * (100 - dams) / 2)</code>. That is 0 when <code>dams</code> is 99 and <code>output</code> is under 4, and then no amount is legal.</p>
<p>Pay the gold. Let <code>gain = 2 * a.gold / isqrt(output)</code>, halved if the lord is sick. <code>dams += max(1, gain)</code>. The player is told the new value.</p>
`},{id:`order.grow`,title:`order.grow`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;grow&quot;,&quot;gold&quot;:30}</code>. Checks: room for output (<code>at_limit</code>); <code>gold &gt; 0</code> (<code>no_gold</code>); <code>a.gold</code> up to <code>gold</code>.</p>
<p>Pay the gold and apply <a href="#/rules/shared.grow">shared.grow</a> to it. The player is told the new output, but not what it cost in loyalty and dams.</p>
`},{id:`order.build`,title:`order.build`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;build&quot;,&quot;gold&quot;:30}</code>. Checks: room for town (<code>at_limit</code>); <code>gold &gt; 0</code> (<code>no_gold</code>); <code>a.gold</code> up to <code>gold</code>.</p>
<ol>
<li>Pay the gold. Let <code>gain = max(1, a.gold * (6 - d) / isqrt(town + a.gold))</code>, then <code>gain = min(gain, room for town)</code>.</li>
<li><code>strain</code> is 50 if <code>gain &gt; town</code>, and otherwise <code>share(gain, town) / 2</code>. <code>wealth -= pct(wealth, strain)</code>.</li>
<li><code>town += 2 * gain</code>, or only <code>gain</code> if the lord is sick.</li>
</ol>
<p>The player is told the new town, held within <code>koku</code>, but not what it cost in wealth.</p>
`},{id:`order.give`,title:`order.give`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;give&quot;,&quot;whom&quot;:&quot;peasants&quot;,&quot;gold&quot;:30}</code> or <code>{&quot;order&quot;:&quot;give&quot;,&quot;whom&quot;:&quot;men&quot;,&quot;rice&quot;:30}</code>. Either may be given gold or rice, one of the two, and they count alike. Call the amount <code>n</code>.</p>
<p>Checks for <code>peasants</code>: <code>output &gt; 0</code> (<code>no_peasants</code>); <code>(loyalty + wealth) / 2 &lt; koku</code> (<code>at_limit</code>). For <code>men</code>: <code>men &gt; 0</code> (<code>no_men</code>); room for morale (<code>at_limit</code>). Then for both: the fief has some of what is given (<code>no_gold</code> or <code>no_rice</code>); <code>n</code> up to all of it.</p>
<p>Pay <code>n</code>, and <code>charm += 1</code> however small <code>n</code> is. With <code>gain(x, y) = max(1, n * (6 - d) / isqrt((x + y) / 2 + n))</code>:</p>
<ul>
<li>Peasants: <code>loyalty += 2 * gain(loyalty, output)</code> and <code>wealth += 2 * gain(wealth, town)</code>.</li>
<li>Men: <code>morale += gain(morale, men)</code>.</li>
</ul>
<p>The player is thanked.</p>
`},{id:`order.send`,title:`order.send`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;send&quot;,&quot;to&quot;:9,&quot;rice&quot;:40,&quot;gold&quot;:0}</code></p>
<p>Checks: target among his other fiefs; <code>a.rice</code> from 0 to <code>max(0, min(rice, T&#39;s room for rice))</code>, <code>a.gold</code> likewise, and not both 0 (all <code>bad_amount</code>).</p>
<p>The goods move at once, over any distance, and nothing is lost.</p>
`},{id:`04-orders.trade`,title:`Trade`,depth:2,html:`<p><strong data-rule="order.merchant">order.merchant.</strong> The first check of all five orders is that the merchant is here (<code>no_merchant</code>). He is if <a href="#/rules/turn.merchant">turn.merchant</a> said so, and always in fiefs 13 and 14 of the 17-fief game and 30 and 32 of the 50-fief game. The player learns it by choosing Trade, which costs nothing. Each deal is made at the price before it moves, and the moved price holds for the whole land.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Rule and answer</th>
<th>Further checks</th>
<th>Effect</th>
</tr>
</thead>
<tbody><tr>
<td><strong data-rule="order.loan">order.loan</strong> <code>{&quot;order&quot;:&quot;loan&quot;,&quot;gold&quot;:30}</code></td>
<td>Room for gold (<code>at_limit</code>). With <code>most = afford(town - debt, market.loan + 10, room for gold)</code>: <code>most &gt; 0</code> (<code>no_credit</code>); <code>a.gold</code> up to <code>most</code></td>
<td><code>gold += a.gold</code> and <code>debt += cost(market.loan + 10, a.gold)</code>. Then, <strong>twice</strong>: <code>market.loan += 1</code>, and if it is now above 15 it becomes <code>roll(15)</code></td>
</tr>
<tr>
<td><strong data-rule="order.repay">order.repay</strong> <code>{&quot;order&quot;:&quot;repay&quot;,&quot;gold&quot;:30}</code></td>
<td><code>debt &gt; 0</code> (<code>no_debt</code>); <code>gold &gt; 0</code> (<code>no_gold</code>); <code>a.gold</code> up to <code>min(debt, gold)</code></td>
<td><code>gold</code> and <code>debt</code> fall by <code>a.gold</code></td>
</tr>
<tr>
<td><strong data-rule="order.sell">order.sell</strong> <code>{&quot;order&quot;:&quot;sell&quot;,&quot;rice&quot;:30}</code></td>
<td><code>rice &gt; 0</code> (<code>no_rice</code>). With <code>most = afford(room for gold, market.rice, rice)</code>: <code>most &gt; 0</code> (<code>at_limit</code>); <code>a.rice</code> up to <code>most</code></td>
<td><code>rice -= a.rice</code> and <code>gold += cost(market.rice, a.rice)</code>. <code>market.rice = max(1, market.rice - 2)</code></td>
</tr>
<tr>
<td><strong data-rule="order.buy">order.buy</strong> <code>{&quot;order&quot;:&quot;buy&quot;,&quot;rice&quot;:30}</code></td>
<td><code>10 * gold &gt;= market.rice</code> (<code>no_gold</code>); room for rice (<code>at_limit</code>); <code>a.rice</code> up to <code>afford(gold, market.rice, room for rice)</code></td>
<td>Pay <code>cost(market.rice, a.rice)</code>. <code>rice += a.rice</code>. <code>market.rice += 1</code></td>
</tr>
<tr>
<td><strong data-rule="order.arms">order.arms</strong> <code>{&quot;order&quot;:&quot;arms&quot;,&quot;arms&quot;:30}</code></td>
<td><code>men &gt; 0</code> (<code>no_men</code>); <code>10 * gold &gt;= market.arms</code> (<code>no_gold</code>); room for arms (<code>at_limit</code>); <code>a.arms</code> up to <code>afford(gold, market.arms, room for arms)</code></td>
<td>Pay <code>cost(market.arms, a.arms)</code>. <code>arms += a.arms / max(1, 5 * (arms + men) / koku)</code>, which may be 0. <code>market.arms += 1</code></td>
</tr>
</tbody></table></div>
<p>Debt bears no interest beyond the fee. It is collected at <a href="#/rules/season.harvest">season.harvest</a>, before the men are paid.</p>
<p><strong>Quirk:</strong> a loan and a sale move their price twice. Once, as for the other deals, was probably meant.</p>
`},{id:`04-orders.diplomacy`,title:`Diplomacy`,depth:2,html:`<p>Both orders go the same way.</p>
<ol>
<li>The lord loses drive.</li>
<li>The other side names a price, by the order&#39;s own rule or by <a href="#/rules/order.rival">order.rival</a>. A price of 0 means no: result <code>refused</code>.</li>
<li>Otherwise the player is told the price, and prompted: <code>{&quot;prompt&quot;:&quot;pay&quot;,&quot;accept&quot;:true}</code>. Saying no gives the result <code>declined</code>. Saying yes when the price is above <code>gold</code> is allowed, and gives <code>no_gold</code>: nothing is paid.</li>
<li>Otherwise the result is <code>agreed</code>. The price goes from this fief&#39;s gold to <code>T</code>&#39;s, which is not settled. The tie is set, replacing any old one.</li>
</ol>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th></th>
<th><strong data-rule="order.pact">order.pact</strong></th>
<th><strong data-rule="order.marry">order.marry</strong></th>
</tr>
</thead>
<tbody><tr>
<td>Answer</td>
<td><code>{&quot;order&quot;:&quot;pact&quot;,&quot;to&quot;:5}</code></td>
<td><code>{&quot;order&quot;:&quot;marry&quot;,&quot;to&quot;:5}</code></td>
</tr>
<tr>
<td>Checks</td>
<td>target among the foreign fiefs</td>
<td>this is the capital (<code>not_capital</code>); target among the foreign fiefs that are capitals</td>
</tr>
<tr>
<td>The tie</td>
<td>a pact of 70 between this fief and <code>T</code></td>
<td>a marriage of 90 between the two lords</td>
</tr>
<tr>
<td>If <code>refused</code>, he also loses</td>
<td>drive</td>
<td>drive, charm and luck</td>
</tr>
<tr>
<td>If <code>declined</code>, he also loses</td>
<td>drive</td>
<td>nothing</td>
</tr>
</tbody></table></div>
<p>The player is told the result. A tie only gives a chance of stopping an attack, in either direction (<a href="#/rules/order.war">order.war</a>, <a href="#/rules/05-computer">05-computer.md</a>), and it fades (<a href="#/rules/03-seasons">03-seasons.md</a>). A pact between fiefs that are not neighbours does nothing.</p>
<p>A computer lord&#39;s price depends only on the asking fief, not on who he is or on any tie already made:</p>
<p><strong data-rule="order.pact-price">order.pact-price.</strong> He refuses if (the asking lord is sick and <code>roll(3) &gt; 0</code>), or <code>roll(d) &gt; 0</code>. Otherwise the price is <code>pct(gold, 50) + pct(gold, roll(50)) + 20</code>.</p>
<p><strong data-rule="order.marriage-price">order.marriage-price.</strong> He refuses if <code>roll(d) &gt; 0</code>, or (the asking lord is sick and <code>roll(3) &gt; 0</code>), or <code>gold &lt;= 200</code>. Otherwise the price is <code>pct(gold, roll(30) + 50) + 200</code>.</p>
<p><strong data-rule="order.rival">order.rival.</strong> If <code>T</code> is another player&#39;s fief, direct or granted, nothing is rolled. That player, even if he is resting, is told who asks for what, and prompted: <code>{&quot;prompt&quot;:&quot;price&quot;,&quot;gold&quot;:120}</code>, from 1 to 9999, or 0 to refuse.</p>
`},{id:`04-orders.secret-work`,title:`Secret work`,depth:2,html:`<p>Distance never matters here. Ties neither hinder these orders nor suffer from them, and no grudge follows.</p>
`},{id:`order.bribe`,title:`order.bribe`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;bribe&quot;,&quot;to&quot;:5,&quot;gold&quot;:50}</code>. It lures peasants away. Checks: <code>gold &gt; 10</code> (<code>no_gold</code>); target among the foreign fiefs; <code>a.gold</code> up to <code>gold - 10</code>.</p>
<ol>
<li>Pay <code>a.gold + 10</code>.</li>
<li>It works if <code>loyalty + charm &gt; T.loyalty + T.charm + d * roll(10)</code> and <code>roll(2) == 1</code>.</li>
<li>If so (result <code>done</code>), let <code>n = isqrt(a.gold)</code>. <code>T.loyalty -= pct(min(n, T.loyalty) + 1, roll(25) + 30) + 1</code>. Then <code>T.output -= n</code> and <code>output += n</code>. The player is told <code>n</code>.</li>
<li>If not (result <code>failed</code>), the lord loses charm, and <code>T.gold += a.gold / 2</code>. The player is told that nobody came over.</li>
<li>Settle <code>T</code>.</li>
</ol>
<p><strong>Quirk:</strong> the fief gains all of <code>n</code> even if <code>T</code> had less output to lose.</p>
`},{id:`order.ninja`,title:`order.ninja`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;ninja&quot;,&quot;ninja&quot;:10,&quot;to&quot;:5,&quot;mission&quot;:&quot;arson&quot;}</code></p>
<p>Checks: <code>10 * gold &gt;= market.ninja</code> (<code>no_gold</code>); <code>a.ninja</code> up to <code>afford(gold, market.ninja, koku)</code>; target among the foreign fiefs; for <code>assassinate</code>, <code>T</code> is a capital (<code>lord_absent</code>).</p>
<ol>
<li>Pay <code>cost(market.ninja, a.ninja)</code>, and <code>market.ninja += 1</code>.</li>
<li>If <code>T.luck &gt;= luck + 30</code>, the mission fails.</li>
<li>Otherwise play <a href="#/rules/order.sabotage">order.sabotage</a> or <a href="#/rules/order.assassinate">order.assassinate</a>.</li>
</ol>
<p>Whenever a mission <em>fails</em>, the lord loses charm and the player is told that the ninja failed, but not why. Result <code>failed</code>.</p>
`},{id:`order.sabotage`,title:`order.sabotage`,depth:3,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th><code>mission</code></th>
<th>Strikes these values of <code>T</code>, in this order</th>
</tr>
</thead>
<tbody><tr>
<td><code>uprising</code></td>
<td><code>loyalty</code>, <code>wealth</code></td>
</tr>
<tr>
<td><code>revolt</code></td>
<td><code>morale</code></td>
</tr>
<tr>
<td><code>dams</code></td>
<td><code>dams</code>, <code>rice</code></td>
</tr>
<tr>
<td><code>arson</code></td>
<td><code>town</code></td>
</tr>
</tbody></table></div>
<p>If all the values it strikes are 0, the mission fails. Otherwise (result <code>done</code>) each of them, <code>v</code>, falls by <code>min(v, 5 * (roll(pct(v, isqrt(a.ninja))) + 1))</code>. The player is told each value that fell, and by how much. <code>T</code> is not settled. No uprising or revolt starts here: low values only make them likelier (<a href="#/rules/03-seasons">03-seasons.md</a>).</p>
`},{id:`order.assassinate`,title:`order.assassinate`,depth:3,html:`<ol>
<li>If <code>T</code> is a player&#39;s fief, or <code>T.charm + T.iq &gt; charm + iq</code>, the mission fails: go to step 6.</li>
<li>Let <code>ours = charm - roll(10 * d)</code>, and then <code>theirs = T.charm - roll(10 * d)</code>. If <code>theirs &gt; ours</code> the ninja are <em>turned</em>: the lord loses charm at once, and he is the <strong>victim</strong>, guarded by this fief&#39;s men. Otherwise the victim is <code>T</code>&#39;s lord, guarded by <code>T</code>&#39;s men.</li>
<li>The victim may get away, but only if the men guarding him are at most <code>roll(10) + 1</code>. In that case:<ol>
<li><code>guards = pct(those men, min(100, roll(victim&#39;s charm) + 50))</code>.</li>
<li><code>alert = roll(victim&#39;s luck / 10)</code>.</li>
<li>He gets away if (<code>guards</code> is 0 or <code>a.ninja / guards &lt;= alert</code>) and <code>roll(victim&#39;s luck / 100) &gt; 0</code>. So he needs a luck of 200 or more.</li>
</ol>
</li>
<li>If the victim gets away, he loses health. If the ninja were turned, the player is told that he beat off a counter-attack (result <code>repelled</code>). If they were not, the lord who sent them loses charm, and is told only that they failed (result <code>escaped</code>). In either case go to step 6.</li>
<li>Otherwise the blow lands.<ul>
<li>Turned (result <code>wounded</code>): <code>health -= roll(health / 2) + 1</code>, stopping at 0. The player is told of the counter-attack. At 0 the lord still lives until <a href="#/rules/season.death">season.death</a>.</li>
<li>Not turned (result <code>killed</code>): draw <code>roll(T.health)</code> and ignore it. <code>T.health</code> becomes 0, and all that lord&#39;s fiefs are vacated (<a href="#/rules/lord.vacate">lord.vacate</a>). The player is told of the success.</li>
</ul>
</li>
<li>Settle <code>T</code>.</li>
</ol>
<p><strong>Quirk:</strong> one blow always kills. The ignored roll was meant to be the wound, and the lord to die only when his health ran out.</p>
<p><strong>Quirk:</strong> only a tiny garrison can save its lord, so the number of ninja hardly ever matters. A large one was surely meant.</p>
<p><strong>Quirk:</strong> the murdered lord is not retired to the <code>pool</code>, and his ties are not cleared, as they are when a lord falls in other ways.</p>
`},{id:`04-orders.what-a-player-sees`,title:`What a player sees`,depth:2,html:`<p><strong data-rule="order.screen">order.screen.</strong> The view of a fief gives the date; the fief&#39;s number and name; whether it is a capital, and otherwise its policy (a computer&#39;s fief reads as direct); its lord&#39;s name, face, age and five abilities, and whether he is sick; its twelve values; and the five prices. For a vacant fief it gives only the number and name and that it is vacant. A player sees his own fief in this way during its turn, brought up to date after each order.</p>
<p>The original shows these nowhere: any <code>koku</code> (though the ranges on offer betray it), ties and their strength, grudges, <code>marks</code>, the coming turn order, and a foreign fief&#39;s <code>tax</code> and <code>mix</code>. A foreign fief&#39;s values and its lord&#39;s abilities are seen only through a spy, or in part in battle.</p>
<p><strong data-rule="order.map">order.map.</strong> Map shows every fief with the name of its lord, or that it has none, and marks the fief whose turn it is. It is not an answer, and changes nothing.</p>
`},{id:`order.view`,title:`order.view`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;view&quot;,&quot;to&quot;:5}</code>. Checks: <code>a.to</code> is any fief but this one, vacant or not (<code>bad_target</code>); if its <code>owner</code> is another lord, <code>gold &gt;= 10</code> (<code>no_gold</code>).</p>
<ol>
<li>If <code>T</code> has the same <code>owner</code> as this fief, go to step 4.</li>
<li>Pay 10 gold. Let <code>theirs = roll(T.luck) + T.iq</code>, and then <code>ours = roll(luck) + iq</code>. For a vacant fief these are its last lord&#39;s.</li>
<li>The spy gets through if (<code>ours &gt; theirs</code> and <code>roll(d) == 0</code>), or <code>roll(3) &gt; 0</code>, or <code>T</code> is vacant. If not, the player is told that he was caught, and nothing more happens. Result <code>caught</code>.</li>
<li>Settle <code>T</code>, and show it (<a href="#/rules/order.screen">order.screen</a>). Result <code>seen</code>.</li>
</ol>
`},{id:`order.vassals`,title:`order.vassals`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;vassals&quot;}</code>. Check: he has another fief (<code>no_targets</code>).</p>
<p>Settle each of his other fiefs. He is shown a table of all his fiefs: each one&#39;s values but <code>debt</code>, its <code>tax</code>, and its policy or that it is the capital.</p>
`},{id:`04-orders.ruling`,title:`Ruling`,depth:2,html:``},{id:`order.grant`,title:`order.grant`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;grant&quot;,&quot;to&quot;:9,&quot;policy&quot;:&quot;farming&quot;}</code>. The policy is <code>industrial</code>, <code>military</code>, <code>balanced</code>, <code>farming</code> or, to take the fief back, <code>direct</code>.</p>
<p>Checks: this is the capital (<code>not_capital</code>); target among his other fiefs; the policy differs from <code>T</code>&#39;s (<code>unchanged</code>).</p>
<p><code>T</code> takes the policy at once, so it applies this season if <code>T</code>&#39;s turn is still to come.</p>
`},{id:`order.rest`,title:`order.rest`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;rest&quot;,&quot;seasons&quot;:3}</code>. Checks: this is the capital (<code>not_capital</code>); <code>a.seasons</code> up to 10.</p>
<p><code>rest = a.seasons</code>. No health is gained yet, and the rest cannot be cut short. From this moment <a href="#/rules/turn.rest">turn.rest</a> takes the place of the turn in all his fiefs, granted ones too. Each later turn of the capital counts one season off and gives 4 health. Fiefs that come after the capital in the last season&#39;s order act again in that season.</p>
<p>While he rests the computer commands his men in battle (<a href="#/rules/battle.war">battle.war</a>), and he makes no bids and hears no offers from computer lords (<a href="#/rules/03-seasons">03-seasons.md</a>).</p>
`},{id:`order.other`,title:`order.other`,depth:3,html:`<p><strong data-rule="order.watch">order.watch.</strong> <code>{&quot;order&quot;:&quot;watch&quot;,&quot;on&quot;:true}</code> sets <code>watch</code>, for all players.</p>
<p><strong data-rule="order.quit">order.quit.</strong> <code>{&quot;order&quot;:&quot;quit&quot;}</code>, after the player has confirmed it. Apply <a href="#/rules/shared.lose-seat">shared.lose-seat</a>. If the game is not over, every fief whose <code>owner</code> is his lord gets policy <code>computer</code>, and the lord plays on as a computer lord.
<strong>Quirk:</strong> that includes a vacant fief that was last his, which thus returns to him.</p>
<p>The command also holds the settings for sound, animation and the time a message stays up (1 to 10), and Save, which in the original takes effect when the season ends. These are free, are not answers, and change no rule.</p>
`},{id:`order.pass`,title:`order.pass`,depth:3,html:`<p><code>{&quot;order&quot;:&quot;pass&quot;}</code>. Nothing happens.</p>
`},{id:`04-orders.the-cases`,title:`The cases`,depth:2,html:`<p><code>orders</code> holds <code>turn</code> cases on direct fiefs, with the battle if there is one. Every order above is recorded with <code>&quot;prompt&quot;:&quot;order&quot;</code>. Recorded answers carry three more fields, which are not input but are there to be checked:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Field</th>
<th>On</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td><code>limits</code></td>
<td>orders with a target or an amount, but not <code>view</code></td>
<td>What the original offered: <code>to</code> lists the legal targets, and each amount has <code>[least, most]</code>, as in <code>{&quot;to&quot;:[3,8],&quot;men&quot;:[1,62],&quot;rice&quot;:[1,40]}</code>. A war stopped by a tie has only <code>to</code></td>
</tr>
<tr>
<td><code>result</code></td>
<td><code>war</code>, <code>pact</code>, <code>marry</code>, <code>bribe</code>, <code>ninja</code>, <code>view</code></td>
<td>The result named in the rule</td>
</tr>
<tr>
<td><code>price</code></td>
<td><code>pay</code></td>
<td>The price the player was told</td>
</tr>
</tbody></table></div>
<p><code>refusals</code> holds orders that the original does not take: <code>{&quot;id&quot;, &quot;state&quot;, &quot;fief&quot;, &quot;merchant&quot;, &quot;order&quot;, &quot;reason&quot;}</code>. <code>merchant</code> is what <a href="#/rules/turn.merchant">turn.merchant</a> gave, and the fief is already settled. Checking <code>order</code> must give <code>reason</code> and change nothing. The original refuses some of these by asking again, or by not asking, and says that the storehouse is full when rice is too dear; the names of the reasons are ours.</p>
`}]},{id:`05-computer`,title:`5. A fief's turn, and the computer`,sections:[{id:`05-computer`,title:`5. A fief's turn, and the computer`,depth:1,html:`<p><code>d</code> is <code>difficulty</code> and <code>y</code> is <code>year - 1559</code>, so 1 in the first year. Names such as <code>gold</code> and <code>men</code> mean the values of the fief whose turn it is.</p>
`},{id:`05-computer.the-turn`,title:`The turn`,depth:2,html:`<p>Every fief in <code>order</code>, vacant or not, goes through these steps.</p>
<ol>
<li><p><strong data-rule="turn.merchant">turn.merchant.</strong> The merchant is present for this turn if <code>roll(100) &lt; 55 - 5*d</code>. Then, if the fief&#39;s lord is <code>sick</code>, <code>roll(4)</code> whatever the first result: on 0 the merchant is present too. Only a player&#39;s trade orders need him (<a href="#/rules/04-orders">04-orders.md</a>), but the rolls are drawn on every turn.
<strong>Departure:</strong> the original tests the lord of whichever fief it handled last.</p>
</li>
<li><p><strong data-rule="turn.end-check">turn.end-check.</strong> If <code>seats_empty</code> is 8, or if exactly one fief is a capital or vacant (so one lord holds the whole land), <code>over</code> becomes true and the turn ends (<code><a href="#/rules/game.end">game.end</a></code>).</p>
</li>
<li><p><strong data-rule="turn.rest">turn.rest.</strong> If the lord is resting, the turn ends here, even in a granted fief. If this is a player&#39;s capital, first settle the fief, take 1 from his <code>rest</code> and add 4 to his <code>health</code>; the player is shown the fief.</p>
</li>
<li><p><strong data-rule="turn.dispatch">turn.dispatch.</strong> Otherwise act by policy:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Policy</th>
<th>Plays</th>
</tr>
</thead>
<tbody><tr>
<td><code>direct</code></td>
<td>the player&#39;s orders (<a href="#/rules/04-orders">04-orders.md</a>)</td>
</tr>
<tr>
<td><code>computer</code></td>
<td><code><a href="#/rules/computer.balanced">computer.balanced</a></code>, then <code><a href="#/rules/computer.study">computer.study</a></code>, then <code><a href="#/rules/computer.smith">computer.smith</a></code></td>
</tr>
<tr>
<td><code>balanced</code></td>
<td><code><a href="#/rules/computer.balanced">computer.balanced</a></code></td>
</tr>
<tr>
<td><code>military</code></td>
<td><code><a href="#/rules/computer.army">computer.army</a></code></td>
</tr>
<tr>
<td><code>industrial</code></td>
<td><code><a href="#/rules/computer.town">computer.town</a></code></td>
</tr>
<tr>
<td><code>farming</code></td>
<td><code><a href="#/rules/computer.farm">computer.farm</a></code>, with a bar of 656</td>
</tr>
<tr>
<td><code>vacant</code></td>
<td>nothing</td>
</tr>
</tbody></table></div>
</li>
<li><p><strong data-rule="turn.battle">turn.battle.</strong> If step 4 left a hex battle waiting (<code><a href="#/rules/attack.launch">attack.launch</a></code>), fight it now (<a href="#/rules/06-battle">06-battle.md</a>).</p>
</li>
</ol>
<p>The players see whose turn it is, its place in the order, and the market prices as they move. Of a turn that the computer plays, granted fiefs included, they are told only its wars.</p>
<p>The fief is settled only where a rule says so. A turn may therefore end with values above <code>koku</code>.</p>
`},{id:`05-computer.running-a-fief`,title:`Running a fief`,depth:2,html:`<p>The computer keeps one gold and one rice in hand for each man. The rest is <em>spare</em>, worked out afresh wherever it is named:</p>
<p><code>spareGold = max(0, gold - men)</code> and <code>spareRice = max(0, rice - men)</code>.</p>
`},{id:`computer.balanced`,title:`computer.balanced`,depth:3,html:`<ol>
<li><strong data-rule="computer.relief">computer.relief.</strong> If <code>rice</code> is 0, it becomes <code>roll(10)</code>. Then, whatever the rice was, in a capital with policy <code>computer</code> and no men, <code>men = 2</code> and <code>rice += 1</code>.</li>
<li><code>roll(10)</code>. Unless it is 0, play <code><a href="#/rules/computer.army">computer.army</a></code>. If that launched an attack, skip step 3.</li>
<li><code>roll(10)</code>. If it is 0, play <code><a href="#/rules/computer.farm">computer.farm</a></code> with a bar of 656. Otherwise play <code><a href="#/rules/computer.town">computer.town</a></code>, then <code><a href="#/rules/computer.farm">computer.farm</a></code> with the fief&#39;s <code>output</code> as the bar.</li>
</ol>
`},{id:`computer.army`,title:`computer.army`,depth:3,html:`<ol>
<li><p>Consider an attack (below). If one is launched, stop.</p>
</li>
<li><p><strong data-rule="computer.hire">computer.hire.</strong> Only if <code>men &lt; min(40*y, koku)</code>. Let <code>budget = spareGold / 2</code> and <code>n = afford(budget, market.men, min(100*y, koku) - men)</code>. If <code>n &gt; 0</code> and <code>roll(10) &lt; d + 3</code>, pay <code>budget</code> and enlist <code>n</code> men (<code><a href="#/rules/shared.enlist">shared.enlist</a></code>).
<strong>Quirk:</strong> the whole budget is paid even when the limit holds <code>n</code> down. The price of men does not rise.</p>
</li>
<li><p><strong data-rule="computer.feed">computer.feed.</strong> <code>n = min(koku - morale, spareRice / men)</code>. Then <code>morale += n</code> and <code>rice -= n * men</code>.</p>
</li>
<li><p><strong data-rule="computer.arm">computer.arm.</strong> Let <code>price = men * market.arms / 10</code> and <code>n = spareGold / price</code>. If <code>n &gt; 0</code> and <code>cost(market.arms, men) &lt;= koku</code>:</p>
<ul>
<li>If <code>cost(market.arms, n) &lt;= gold</code>, then <code>gold -= n * market.arms / 10</code>. Otherwise <code>gold += 1</code>.</li>
<li><code>arms += 2 * n</code>, clamped, and <code>market.arms += 1</code>.</li>
</ul>
<p><strong>Quirk:</strong> <code>n</code> is reckoned at the price of arming every man but paid for as if for one, and a bill that the fief cannot meet earns it a coin.</p>
</li>
<li><p><strong data-rule="computer.pay">computer.pay.</strong> <code>n = min(koku - morale, spareGold / men)</code>. Then <code>morale += n + roll(10)</code> and <code>gold -= n * men</code>.</p>
</li>
<li><p><strong data-rule="computer.drill">computer.drill.</strong> <code>roll(2)</code>: on 1, <code><a href="#/rules/shared.train">shared.train</a></code>.</p>
</li>
<li><p><strong data-rule="computer.windfall">computer.windfall.</strong> <code>roll(100)</code>. On 0:</p>
<ol>
<li>The lord&#39;s <code>drive += roll(d + 1)</code>.</li>
<li>If <code>men &gt; 8</code>, <code>mix</code> becomes 50/5/5/5/5. Five times, <code>mix[roll(5)] += 5</code>. Then <code>mix[1 + roll(2)] += 5</code>. <code><a href="#/rules/shared.rifles">shared.rifles</a></code> is not applied.</li>
<li>Each of <code>gold</code>, <code>rice</code> and <code>men</code> grows by <code>pct(value + 1, 10)</code>.</li>
</ol>
</li>
</ol>
<p><strong>Departure:</strong> in steps 3 to 5 a division by 0 gives 0. The original divides regardless.</p>
<p><strong>Quirk:</strong> in <a href="#/rules/computer.feed">computer.feed</a>, <a href="#/rules/computer.pay">computer.pay</a> and the buying of <a href="#/rules/computer.trade">computer.trade</a>, <code>n</code> is negative when the value is above <code>koku</code>. Apply it all the same.</p>
`},{id:`computer.town`,title:`computer.town`,depth:3,html:`<ol>
<li><p><code><a href="#/rules/computer.tax">computer.tax</a></code>.</p>
</li>
<li><p><strong data-rule="computer.trade">computer.trade.</strong> <code>roll(4)</code>. Unless it is 0, and whether or not the merchant is present:</p>
<ul>
<li>If <code>roll(20) + 10 &lt; market.rice</code>, sell <code>n = spareRice / 2</code>: <code>gold += cost(market.rice, n)</code> and <code>rice -= n</code>. Then <code>market.rice -= 1</code>.</li>
<li>Otherwise roll again. If <code>roll(20) + 10 &gt; market.rice</code>, buy <code>n = afford(spareGold, market.rice, koku - rice)</code>: <code>gold -= cost(market.rice, n)</code> and <code>rice += n</code>. Then <code>market.rice += 1</code>.</li>
</ul>
<p><strong>Quirk:</strong> the price moves even when <code>n</code> is 0.</p>
</li>
<li><p><strong data-rule="computer.build">computer.build.</strong> If <code>town &lt; koku</code> and <code>roll(3) == 0</code>: let <code>n = min(min(100*y + 100, koku) - town, spareGold)</code>. If <code>n &gt; 0</code>, <code>town += n</code> and <code>gold -= n</code>.</p>
</li>
<li><p><code><a href="#/rules/computer.give">computer.give</a></code>.</p>
</li>
</ol>
`},{id:`computer.farm`,title:`computer.farm`,depth:3,html:`<p>This rule is played with a <em>bar</em>, given by the rule that calls it.</p>
<ol>
<li>Let <code>budget = spareGold</code>. Then <code><a href="#/rules/computer.tax">computer.tax</a></code>.</li>
<li>If <code>loyalty</code> is not above the bar, play <code><a href="#/rules/computer.give">computer.give</a></code> and go to step 5.</li>
<li><strong data-rule="computer.dams">computer.dams.</strong> Skip this if <code>output</code> is 0. With <code>price = isqrt(output)</code>:<ul>
<li><code>paid = min(budget, price * (100 - dams))</code> and <code>n = paid / price</code>. Then <code>gold -= paid</code> and <code>budget -= n</code>.</li>
<li><code>dams += n</code>, or <code>dams += max(1, n / 2)</code> if the lord is <code>sick</code>.</li>
</ul>
</li>
<li><strong data-rule="computer.grow">computer.grow.</strong> <code>n = min(min(50*y + 250, koku) - output, budget)</code>. Then <code>output += n</code>, and then <code><a href="#/rules/shared.grow">shared.grow</a></code> with amount <code>n</code>.</li>
<li>Settle the fief.</li>
</ol>
<p><strong>Quirk:</strong> the bar was meant to be <code>output</code> every time. As it is, a fief granted for farming only makes gifts until its loyalty passes 656.</p>
<p><strong>Quirk:</strong> the budget falls by the dams gained rather than the gold paid. The growth is never paid for and counts twice. And <code>n</code> is negative when <code>output</code> is above the year&#39;s limit, which cuts <code>output</code> back to that limit.</p>
`},{id:`05-computer.the-small-steps`,title:`The small steps`,depth:3,html:`<p><strong data-rule="computer.tax">computer.tax.</strong> <code>tax = roll(30) + 35</code>, or <code>roll(15) + 16</code> if the owner is Honganji. Loyalty, wealth and charm do not react as they do to a player&#39;s order. A granted fief loses the rate its player set.</p>
<p><strong data-rule="computer.give">computer.give.</strong> <code>roll(2)</code>: on 0 the lord&#39;s <code>charm += 1</code>, gift or no gift. Then all of <code>spareGold</code>, if there is any, is paid to the peasants: <code><a href="#/rules/shared.peasants">shared.peasants</a></code>, always with 1 as the difficulty.</p>
<p><strong data-rule="computer.study">computer.study.</strong> Only if the fief&#39;s policy is still <code>computer</code> (a lost war may have just handed it to a player). <code>roll(10)</code>: on 0, add 2 to the lord&#39;s ability number <code>roll(5)</code> (0 is <code>health</code>), then hold his <code>health</code> to at most 200.</p>
<p><strong data-rule="computer.smith">computer.smith.</strong> <code>roll(4)</code>: on 0, <code>arms += 1</code>.</p>
`},{id:`05-computer.considering-an-attack`,title:`Considering an attack`,depth:2,html:`<p>A fief&#39;s <em>fed men</em> are its <code>men</code>, or 0 if it has no <code>rice</code>. For two fiefs, <code>odds(a, b) = share(fed men of a, fed men of b)</code>. <em>Here</em> is the fief whose turn it is, and <em>the lord</em> is its lord. To <em>give up</em> is to go on with step 2 of <code><a href="#/rules/computer.army">computer.army</a></code>.</p>
<ol>
<li><p><strong data-rule="attack.able">attack.able.</strong> Give up if the lord is <code>sick</code>, or here has no men, no rice or no enemies.</p>
</li>
<li><p><strong data-rule="attack.target">attack.target.</strong> <code>target</code> starts as the first enemy. For each enemy <code>x</code> in turn: if <code>odds(target, x) &gt; 50</code>, <code>target = x</code>. This finds the weakest, a near tie going to the earlier.</p>
</li>
<li><p><strong data-rule="attack.prey">attack.prey.</strong> <code>prey</code> starts as the first enemy. For each enemy <code>x</code> in turn, the first included, and only while <code>prey</code> is a player&#39;s fief:</p>
<ol>
<li><code>prey</code> is <em>tied</em> if <code>roll(100)</code> is below its pact with here, or else a second <code>roll(100)</code> is below its lord&#39;s marriage with the lord. These are rolled even when there is no such tie.</li>
<li>If it is tied and the lord&#39;s <code>drive &lt; 50</code>, pass over <code>x</code>. Otherwise, if <code>odds(prey, x) &gt; 50</code>, <code>prey = x</code>.</li>
</ol>
<p><strong>Quirk:</strong> the weakest player&#39;s fief without a tie was meant, but the tests look at <code>prey</code> rather than <code>x</code>. So no player is singled out unless the first enemy is a player&#39;s.</p>
</li>
<li><p><strong data-rule="attack.grudge">attack.grudge.</strong> If the first enemy&#39;s owner is this fief&#39;s grudge (<code>lords[here].grudge</code>) and <code>odds(first enemy, here) &gt;= 50</code>, <code>target</code> becomes the first enemy.
<strong>Quirk:</strong> any weaker fief of the old master was probably meant. Only the first enemy is looked at, and it must be at least as strong.</p>
</li>
<li><p><strong data-rule="attack.nerve">attack.nerve.</strong> <code>margin = odds(here, target) - 10 - roll(3*d)</code>. The lord is <em>keen</em> if <code>margin &gt; 60</code>, or <code>margin &lt; 0</code>, or <code>roll(100) == 0</code>.
<strong>Quirk:</strong> a negative margin was surely not meant to count. It makes a hopelessly weak fief keen, though step 10 usually stops it.</p>
</li>
<li><p><strong data-rule="attack.pounce">attack.pounce.</strong> If <code>prey</code> is a player&#39;s fief and <code>odds(here, prey) &gt; 47</code>, the lord is keen and <code>target = prey</code>.</p>
</li>
<li><p><strong data-rule="attack.kyoto">attack.kyoto.</strong> If <code>target</code> is fief 30, give up if the lord&#39;s <code>drive &lt; roll(80) + 90</code>. Only the 50-fief game has this fief, the imperial capital.</p>
</li>
<li><p><strong data-rule="attack.coin">attack.coin.</strong> If <code>target</code> has policy <code>computer</code>, <code>roll(2)</code>: on 0 give up. Then give up if the lord is not keen. Steps 7 and 8 thus roll whether he is keen or not.</p>
</li>
<li><p><strong data-rule="attack.lead">attack.lead.</strong> If here is a capital and <code>lords[here].rest</code> is 0, <code>roll(2)</code>: on 1 the lord will lead. Otherwise he will not.
<strong>Quirk:</strong> this looks at the lord who has the fief&#39;s number. Its owner was meant.</p>
</li>
<li><p><strong data-rule="attack.means">attack.means.</strong> <code>most = min(2 * rice, men, gold)</code>. Give up if <code>most &lt; 5</code>, or if <code>most</code> is less than the smaller of the target&#39;s <code>rice</code> and <code>men</code>.</p>
</li>
<li><p><strong data-rule="attack.ties">attack.ties.</strong> Give up if <code>roll(100)</code> is below the marriage between the two lords, or else a second <code>roll(100)</code> is below the pact between the two fiefs. Again these are rolled even when there is no tie.</p>
</li>
<li><p><strong data-rule="attack.muster">attack.muster.</strong> The army has <code>n = pct(most, roll(30) + 60)</code> men if the lord leads, and otherwise <code>n = pct(most, roll(20) + 50)</code>. It carries <code>n</code> gold. It carries <code>n</code> rice if <code>share(rice, n) &gt; 55</code>, and otherwise <code>min(rice - 1, pct(n, roll(10) + 50))</code>. Take all three from the fief.</p>
</li>
<li><p><strong data-rule="attack.launch">attack.launch.</strong> Everyone is told which lord has invaded which, and the two fiefs. The war is an <code>invasion</code>.</p>
<ul>
<li>If <code>watch</code> is on or the target&#39;s policy is <code>direct</code>, it is a hex battle, which waits for <code><a href="#/rules/turn.battle">turn.battle</a></code>. So a computer fief&#39;s <code><a href="#/rules/computer.study">computer.study</a></code> and <code><a href="#/rules/computer.smith">computer.smith</a></code> come <strong>before</strong> it.</li>
<li>Otherwise it is decided at once, by <code><a href="#/rules/offscreen.battle">offscreen.battle</a></code> (<a href="#/rules/07-conquest">07-conquest.md</a>). That includes an attack on a granted fief.</li>
</ul>
</li>
<li><p><code><a href="#/rules/shared.break-ties">shared.break-ties</a></code> for here and the target.
<strong>Quirk:</strong> this follows an off-screen battle, so if that left both fiefs with one owner, the marriage between the two former enemies is not removed by this step.</p>
</li>
</ol>
<p>A granted fief with policy <code>military</code> or <code>balanced</code> goes to war by these same steps, without asking its player.</p>
`},{id:`05-computer.the-cases`,title:`The cases`,depth:2,html:`<p>The <code>computer</code> file holds <code>turn</code> cases for fiefs that are not direct, and for resting lords. A case runs all five steps of the turn for its <code>fief</code>. It has answers only if a player commands a side in a hex battle.</p>
`}]},{id:`06-battle`,title:`6. The hex battle`,sections:[{id:`06-battle`,title:`6. The hex battle`,depth:1,html:`<p>A battle is fought on the target fief&#39;s <code>field</code> by two sides of up to five units, for at most 30 days. This chapter holds the rules both sides obey and the player&#39;s choices; <a href="#/rules/06b-battle-computer">06b</a> holds the computer&#39;s choices. Fighting itself has no luck in it: the only rolls are <a href="#/rules/battle.bribe">battle.bribe</a> and the <code>tactics.*</code> rolls of 06b. Division rounds toward zero. <code>s</code> is the difficulty.</p>
`},{id:`battle.war`,title:`battle.war: what a battle starts from`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th><code>war</code> field</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td><code>kind</code></td>
<td><code>invasion</code>, <code>riot</code>, <code>revolt</code> or <code>honnoji</code>. Riot and revolt are <em>rebel</em> battles</td>
</tr>
<tr>
<td><code>source</code>, <code>target</code></td>
<td>The attacking fief (null for rebels) and the attacked one</td>
</tr>
<tr>
<td><code>men</code>, <code>gold</code>, <code>rice</code></td>
<td>The attacker&#39;s army. It has already left the source</td>
</tr>
<tr>
<td><code>led</code></td>
<td>The attacking lord is with his army</td>
</tr>
<tr>
<td><code>rebels</code></td>
<td>The rebels&#39; <code>morale</code>, <code>skill</code> and <code>arms</code>, or null</td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>A side&#39;s...</th>
<th>Attacker</th>
<th>Rebel attacker</th>
<th>Defender</th>
</tr>
</thead>
<tbody><tr>
<td>men, gold, rice</td>
<td>from <code>war</code></td>
<td>from <code>war</code></td>
<td>copies of the target&#39;s (below 0 counts as 0)</td>
</tr>
<tr>
<td>morale, skill, arms, mix</td>
<td>the source&#39;s</td>
<td><code>rebels</code>; mix 20/20/20/20/20</td>
<td>the target&#39;s</td>
</tr>
<tr>
<td>abilities</td>
<td>the source&#39;s owner&#39;s</td>
<td>all 60 in the 50-fief game, all 0 in the 17-fief game</td>
<td>the target&#39;s owner&#39;s</td>
</tr>
<tr>
<td>is <strong>led</strong></td>
<td>if <code>war.led</code></td>
<td>never</td>
<td>if the target is a capital</td>
</tr>
<tr>
<td>is <strong>human</strong></td>
<td>if the source&#39;s policy is not <code>computer</code></td>
<td>never</td>
<td>if the target&#39;s policy is not <code>computer</code></td>
</tr>
</tbody></table></div>
<p>The lord&#39;s abilities count whether or not he is there. Men, gold and rice are the side&#39;s own counters: the fiefs&#39; figures stay as they are until <a href="#/rules/battle.aftermath">battle.aftermath</a>. Morale, skill and arms are always read from the fief, so a loss of morale is immediate and lasting.</p>
<p>A side is <strong>commanded by its player</strong> if its fief&#39;s policy is <code>direct</code> and its lord&#39;s <code>rest</code> is 0. Otherwise the computer deploys and commands it. A granted fief or a resting lord is therefore human (and handicapped) but commanded by the computer.</p>
<p><strong>Quirk:</strong> the rebel leader has no abilities in the 17-fief game. 60 was probably meant in both.</p>
`},{id:`battle.field`,title:`battle.field: the ground`,depth:2,html:`<p><code>field</code> is five rows of eleven characters, north row first, joined by <code>/</code>. A cell is <code>[x, y]</code>, with x from 0 (west) to 10 and y from 0 (north) to 4. Odd columns sit half a cell lower than even ones.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Character</th>
<th>Ground</th>
<th>Open to units</th>
<th>Cover</th>
</tr>
</thead>
<tbody><tr>
<td><code>.</code></td>
<td>plain</td>
<td>yes</td>
<td>0</td>
</tr>
<tr>
<td><code>T</code></td>
<td>town</td>
<td>yes</td>
<td>10</td>
</tr>
<tr>
<td><code>f</code></td>
<td>forest</td>
<td>yes</td>
<td>20</td>
</tr>
<tr>
<td><code>C</code></td>
<td>castle (exactly one)</td>
<td>yes</td>
<td>90</td>
</tr>
<tr>
<td><code>^</code> <code>~</code> <code>#</code></td>
<td>mountain, water, outside the province</td>
<td>no</td>
<td></td>
</tr>
</tbody></table></div>
<p>A cell is <strong>free</strong> if it is on the field, open and holds no unit. A cell&#39;s six neighbours, in <strong>direction order</strong>, are:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th></th>
<th>SW</th>
<th>S</th>
<th>SE</th>
<th>NW</th>
<th>N</th>
<th>NE</th>
</tr>
</thead>
<tbody><tr>
<td>x even</td>
<td>x-1, y</td>
<td>x, y+1</td>
<td>x+1, y</td>
<td>x-1, y-1</td>
<td>x, y-1</td>
<td>x+1, y-1</td>
</tr>
<tr>
<td>x odd</td>
<td>x-1, y+1</td>
<td>x, y+1</td>
<td>x+1, y+1</td>
<td>x-1, y</td>
<td>x, y-1</td>
<td>x+1, y</td>
</tr>
</tbody></table></div>
<p>Units on neighbouring cells are <em>adjacent</em>. Nothing reaches further, rifles included.</p>
`},{id:`battle.sequence`,title:`battle.sequence`,depth:2,html:`<ol>
<li>If the defender has no men it loses (<code>undefended</code>). Otherwise, if it has no rice, it loses (<code>unprovisioned</code>). Go to <a href="#/rules/battle.aftermath">battle.aftermath</a>.</li>
<li>Split both armies (<a href="#/rules/battle.split">battle.split</a>).</li>
<li>The defender deploys, then the attacker (<a href="#/rules/battle.deploy">battle.deploy</a>).</li>
<li>For each day from 1 to 30:<ol>
<li>If the attacker has no rice it loses (<code>starved</code>). Otherwise, if the defender has none, it does.</li>
<li><strong data-rule="battle.castle">battle.castle:</strong> if an attacking unit stands on the castle, halve the target&#39;s morale. The players are told. Holding the castle does not win the battle.</li>
<li>The defender takes its turn, then the attacker (<a href="#/rules/battle.turn">battle.turn</a>).</li>
<li><strong data-rule="battle.rice">battle.rice:</strong> each side adds its men to its <code>crumbs</code> (0 when the battle starts), eats <code>crumbs / 30</code> rice, stopping at 0, and keeps <code>crumbs mod 30</code>.</li>
</ol>
</li>
<li>If day 30 passes, the attacker loses (<code>time</code>).</li>
</ol>
`},{id:`battle.split`,title:`battle.split`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Unit</th>
<th>0 (command unit)</th>
<th>1</th>
<th>2</th>
<th>3</th>
<th>4</th>
</tr>
</thead>
<tbody><tr>
<td>Type</td>
<td>infantry</td>
<td>cavalry</td>
<td>rifles</td>
<td>infantry</td>
<td>infantry</td>
</tr>
<tr>
<td>Rank</td>
<td>0</td>
<td>1</td>
<td>2</td>
<td>0</td>
<td>0</td>
</tr>
</tbody></table></div>
<p>Players see the units numbered 1 to 5.</p>
<ol>
<li>Each unit <code>u</code> gets <code>pct(men, mix[u])</code>, but unit 0 gets at least 1.</li>
<li>Deal the men left over one at a time to units 0, 1, 2, 3, 4, 0, 1 and so on. A man dealt to a unit whose mix is 0 joins no unit.</li>
</ol>
<p>A unit with no men does not exist: it has no cell and no turn. The same holds from the moment a unit loses its last man. The other units keep their numbers.</p>
<p><strong>Quirk:</strong> the men who join no unit stay in the side&#39;s <code>men</code>, where they eat, count and survive without fighting. They were probably meant for the next unit. Keep the side&#39;s <code>men</code> apart from the sum of its units. (Rebels with no men still get a unit of one, and losing it takes their <code>men</code> to -1.)</p>
`},{id:`battle.deploy`,title:`battle.deploy`,depth:2,html:`<p>The defender may use any free cell. The attacker may use a free cell that is in its <strong>strip</strong> and is not a town, the castle or a neighbour of the castle. These are the side&#39;s <em>legal</em> cells.</p>
<p>Rebels have the whole field as their strip. Otherwise take the two fiefs&#39; <code>position</code> (<a href="#/rules/scenario.provinces">scenario.provinces</a>), with <code>dx = source x - target x</code> and <code>dy = source y - target y</code>:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>When</th>
<th>Attacker comes from the</th>
<th>Strip</th>
</tr>
</thead>
<tbody><tr>
<td>abs(dx) &lt; abs(dy), dy &lt; 0</td>
<td>north</td>
<td>y 0 to 2</td>
</tr>
<tr>
<td>abs(dx) &lt; abs(dy), dy &gt; 0</td>
<td>south</td>
<td>y 2 to 4</td>
</tr>
<tr>
<td>otherwise, dx &gt; 0</td>
<td>east</td>
<td>x 7 to 10</td>
</tr>
<tr>
<td>otherwise</td>
<td>west</td>
<td>x 0 to 3</td>
</tr>
</tbody></table></div>
<p>A player places each existing unit in number order, seeing all units placed so far. A cell that is not legal is refused, and a placed unit stays placed. One answer for each unit: <code>{&quot;prompt&quot;:&quot;deploy&quot;,&quot;to&quot;:[x,y]}</code>.</p>
<p><strong>Departure:</strong> the original never finishes deploying if the legal cells run out. <a href="#/rules/field.valid">field.valid</a> rules that out: every strip that a neighbour uses must hold ten cells that are legal for the attacker on the empty field.</p>
`},{id:`battle.turn`,title:`battle.turn`,depth:2,html:`<p>At the start of a side&#39;s turn, set <code>hits</code> (five counters, one for each unit number) to 0 and clear <code>bribed</code>. Then each of its units that still exists acts once, in number order: it moves one cell, attacks, passes or flees.</p>
<p>After each unit&#39;s action, if the attacker&#39;s unit 0 is gone the attacker loses; otherwise, if the defender&#39;s unit 0 is gone, the defender loses. The ending is <code>annihilated</code> if the loser has no unit left, else <code>commander</code>.</p>
<p>A player&#39;s unit is asked for one of these, each with <code>&quot;prompt&quot;:&quot;unit&quot;</code>. A refused order changes nothing, and the unit is asked again.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Answer</th>
<th>Refused when (in this order)</th>
<th>Ends the unit&#39;s action</th>
</tr>
</thead>
<tbody><tr>
<td><code>&quot;action&quot;:&quot;move&quot;,&quot;to&quot;:[x,y]</code></td>
<td>the cell is not a free neighbour</td>
<td>yes</td>
</tr>
<tr>
<td><code>&quot;action&quot;:&quot;attack&quot;,&quot;target&quot;:unit</code></td>
<td>that enemy unit is not adjacent</td>
<td>yes</td>
</tr>
<tr>
<td><code>&quot;action&quot;:&quot;bribe&quot;,&quot;target&quot;:unit,&quot;gold&quot;:n</code></td>
<td>the war is not an invasion; this is not unit 0; that enemy unit does not exist; n is not from 1 to the side&#39;s <code>gold - men</code></td>
<td>no, it is asked again</td>
</tr>
<tr>
<td><code>&quot;action&quot;:&quot;flee&quot;,&quot;to&quot;:fief</code></td>
<td>this is not unit 0; the side has no refuge; the fief is not one of them</td>
<td>ends the battle</td>
</tr>
<tr>
<td><code>&quot;action&quot;:&quot;pass&quot;</code></td>
<td>never</td>
<td>yes</td>
</tr>
</tbody></table></div>
<p>Nothing is hidden. Players see the day, each unit&#39;s cell and men, which sides are led, and each side&#39;s gold, rice and men. At any prompt they may look, free, at both lords&#39; age and abilities and both sides&#39; morale, skill and arms (not shown for rebels). Every action of the computer is shown as it happens.</p>
`},{id:`battle.edge`,title:`battle.edge`,depth:2,html:`<p>Compare the two sides on eight figures. The attacker&#39;s <strong>edge</strong> is the sum of the weights on which it is strictly higher. The defender&#39;s edge is the rest of the 100.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>health</th>
<th>drive</th>
<th>luck</th>
<th>charm</th>
<th>iq</th>
<th>morale</th>
<th>skill</th>
<th>arms</th>
</tr>
</thead>
<tbody><tr>
<td>5</td>
<td>10</td>
<td>10</td>
<td>5</td>
<td>20</td>
<td>10</td>
<td>25</td>
<td>15</td>
</tr>
</tbody></table></div>
<p>For a number of men <code>m</code> of a side, <code>weight(m) = m + pct(pct(m, 40), that side&#39;s edge)</code>. Work the edge out afresh each time, since morale changes during a battle.</p>
`},{id:`battle.strength`,title:`battle.strength`,depth:2,html:`<p>The strength of a unit of <code>m</code> men against the enemy unit numbered <code>e</code> is the sum of:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Term</th>
<th>When</th>
</tr>
</thead>
<tbody><tr>
<td><code>m + weight(m)</code></td>
<td>always</td>
</tr>
<tr>
<td><code>m</code></td>
<td>its side is led (this helps all five units)</td>
</tr>
<tr>
<td><code>3 * pct(m, cover)</code></td>
<td>cover of its own cell, whether it strikes or is struck</td>
</tr>
<tr>
<td><code>m</code></td>
<td>its rank is higher than unit <code>e</code>&#39;s</td>
</tr>
<tr>
<td><code>3 * pct(m, lead / 100)</code></td>
<td>once each for morale, skill and arms, where its side leads the enemy by <code>lead</code> &gt; 0</td>
</tr>
<tr>
<td><code>pct(m, 20 * hits[e])</code></td>
<td>always</td>
</tr>
</tbody></table></div>
<p>If its side is human, the strength is then <code>pct(sum, 115 - 15 * s)</code>.</p>
<p>The <strong>odds</strong> of unit <code>u</code> against enemy unit <code>e</code> are <code>share(strength of u against e, strength of e against u)</code>, from 0 to 100.</p>
<p><strong>Quirk:</strong> there is one set of <code>hits</code>, counting the attacks of the side whose turn it is, by target. The struck unit reads it too, at the number of the unit striking it. So when unit 2 attacks, its victim gains 20% for each attack made this turn on the victim&#39;s own side&#39;s unit 2. The bonus was probably meant for the striker alone.</p>
<p><strong>Departure:</strong> strengths never wrap round, however large.</p>
`},{id:`battle.melee`,title:`battle.melee`,depth:2,html:`<p>Unit <code>u</code> attacks enemy unit <code>e</code>:</p>
<ol>
<li>Add 1 to <code>hits[e]</code>.</li>
<li>Let <code>p</code> be the odds of <code>u</code> against <code>e</code>.</li>
<li>Unit <code>e</code> suffers <code>q = p</code> and unit <code>u</code> suffers <code>q = 100 - p</code>. A unit of <code>m</code> men loses <code>pct(m, q)</code> men, plus 1 if <code>q &gt;= 50</code>, and at most <code>m</code>. Its side&#39;s <code>men</code> falls by the same number.</li>
<li><strong data-rule="battle.town">battle.town:</strong> if either unit survives and stands on a town, let <code>d</code> be half the two losses together and <code>t</code> the target fief&#39;s <code>town</code>. If <code>t &lt;= d</code>, town becomes 0. Otherwise it becomes <code>max(0, t - 10 * pct(t, share(d, t - d)))</code>.</li>
</ol>
<p>The players see both units&#39; new sizes and are told whether the striker had the better of it (<code>p &gt; 50</code>), the worse, or neither (<code>p = 50</code>), of a unit wiped out, and of fighting in the town.</p>
`},{id:`battle.bribe`,title:`battle.bribe`,depth:2,html:`<p>A side offers <code>gold</code> to enemy unit <code>e</code>, which may be anywhere on the field.</p>
<ol>
<li>The side loses the gold. Nobody receives it.</li>
<li><code>mine = roll(6 - s) + own morale + own lord&#39;s charm</code>, and <code>theirs = enemy morale + enemy lord&#39;s charm + 2 * s</code>.</li>
<li>If <code>bribed</code> is set, or <code>mine &lt;= theirs</code>, the bribe fails.</li>
<li>Otherwise, if <code>gold</code> is less than the unit&#39;s men, the enemy fief&#39;s morale falls by <code>6 - s</code> if the briber is human and by <code>s</code> if not, stopping at 0. Set <code>bribed</code>.</li>
<li>Otherwise <code>pct(the unit&#39;s men, share(mine - theirs, mine))</code> men leave that unit and its side&#39;s <code>men</code>, and join the briber&#39;s unit 0 and its side&#39;s <code>men</code>. If that is nobody, the bribe fails; otherwise set <code>bribed</code>.</li>
</ol>
<p>A human briber is told that it failed, that it shook the enemy&#39;s morale, or how many men came over. A human victim is told only of desertions. The original does not stop a player from paying for a second bribe in a turn, which cannot succeed.</p>
`},{id:`battle.flee`,title:`battle.flee`,depth:2,html:`<p>A side&#39;s <strong>refuges</strong> are the neighbours of the <em>target</em> that are not vacant and belong to that side&#39;s lord, in ascending order. For the attacker these include the source. Rebels have none.</p>
<p>A side that flees loses (<code>flight</code>). If it is led, its lord escapes to the chosen refuge first: the side&#39;s own fief stops being a capital, then the refuge becomes one; the refuge&#39;s policy becomes <code>direct</code> unless it is <code>computer</code>; and the side is no longer led. Only the lord escapes. The men, gold and rice stay behind, and for a side that is not led the choice of refuge changes nothing.</p>
`},{id:`battle.aftermath`,title:`battle.aftermath`,depth:2,html:`<p>Everyone is told who won and by which ending. For <code>honnoji</code> stop here: <a href="#/rules/season.honnoji">season.honnoji</a> needs only the winner, no men, gold or rice are written back, and damage to town and morale stays.</p>
<ol>
<li>If the losing side is still led, its lord dies, whatever the ending: starving or running out of time kills him too. Apply <a href="#/rules/lord.clear-ties">lord.clear-ties</a> to the loser&#39;s fief, and <a href="#/rules/shared.lose-seat">shared.lose-seat</a> if the side is human. The death is announced.</li>
<li>Apply <a href="#/rules/conquest.apply">conquest.apply</a>, with the winner, what each side has left of men, gold and rice, and whether the attacker is still led. This happens even if step 1 ended the game. Except in rebel battles, the players are shown which fiefs change hands.</li>
</ol>
`},{id:`06-battle.the-cases`,title:`The cases`,depth:2,html:`<p>A <code>battle</code> case runs <a href="#/rules/battle.sequence">battle.sequence</a> and <a href="#/rules/battle.aftermath">battle.aftermath</a> on <code>state</code> and <code>war</code>. It has two more fields:</p>
<ul>
<li><code>outcome</code>: <code>winner</code> (<code>attacker</code> or <code>defender</code>) and <code>ending</code>.</li>
<li><code>trace</code>: one entry after deployment (<code>day</code> 0), then one for each day on which the sides took turns, made after <a href="#/rules/battle.rice">battle.rice</a> or at the moment the battle ended. An entry holds each side&#39;s <code>gold</code>, <code>rice</code>, <code>men</code> and five <code>units</code>, each <code>[x, y, men]</code> or null. It is empty if nobody deployed.</li>
</ul>
<p>A <code>melee</code> case is one <a href="#/rules/battle.melee">battle.melee</a> with no state. It gives <code>difficulty</code>, the target&#39;s <code>town</code>, <code>hits</code> before the attack, which side is the <code>striker</code>, and for <code>attacker</code> and <code>defender</code> the eight figures, <code>led</code>, <code>human</code>, and the <code>unit</code> number, <code>men</code> and <code>terrain</code> of the unit involved. <code>terrain</code> is one character of <a href="#/rules/battle.field">battle.field</a>. Its <code>result</code> holds the attacker&#39;s <code>edge</code>; <code>attacker_strength</code>, <code>defender_strength</code> and the striker&#39;s <code>odds</code> as step 2 finds them; and <code>attacker_men</code>, <code>defender_men</code> and <code>town</code> afterwards.</p>
`}]},{id:`06b-battle-computer`,title:`6b. The computer in the hex battle`,sections:[{id:`06b-battle-computer`,title:`6b. The computer in the hex battle`,depth:1,html:`<p>These rules apply to every side that is not commanded by its player (<a href="#/rules/battle.war">battle.war</a>). They use the terms of <a href="#/rules/06-battle">chapter 6</a>, and:</p>
<ul>
<li><strong>Enemies around a cell:</strong> the enemy units on its neighbours, listed in direction order (SW, S, SE, NW, N, NE). &quot;First&quot; always means first in the list in use.</li>
<li><strong>Odds:</strong> the acting unit&#39;s odds against an enemy unit, with <code>hits</code> as they stand, so without the 1 that the attack itself would add.</li>
<li><strong>Outmatched:</strong> the defender is outmatched while the attacker&#39;s <code>weight(men)</code> is greater than its own (<a href="#/rules/battle.edge">battle.edge</a>), taking each side&#39;s current <code>men</code>. Being led, cover and the handicap play no part.</li>
<li><strong>Fed:</strong> a side is fed while <code>rice &gt;= (men + 14) / 15</code>, about two days&#39; food.</li>
</ul>
`},{id:`06b-battle-computer.deployment`,title:`Deployment`,depth:2,html:`<p>Units are placed in number order. <code>next</code> is the number of the unit to be placed, starting at 0. To <strong>try</strong> a cell: if it is legal for this side (<a href="#/rules/battle.deploy">battle.deploy</a>), put unit <code>next</code> there and add 1 to <code>next</code>; otherwise do nothing.</p>
<p><strong>Ring up to n:</strong> for each of the six directions in order, while <code>next &lt; n</code>: if unit <code>next</code> does not exist, add 1 to <code>next</code>; otherwise try the neighbour of unit 0 in that direction. <strong>Quirk:</strong> skipping a missing unit uses up a direction, which was probably not meant.</p>
`},{id:`tactics.deploy-defender`,title:`tactics.deploy-defender`,depth:3,html:`<ol>
<li>Try the castle, which always takes unit 0.</li>
<li>If outmatched:<ol>
<li>Ring up to 5.</li>
<li>For <code>i</code> = 1, 2, 3 while <code>i &lt; next</code> and <code>next &lt; 5</code>: if unit <code>next</code> does not exist, add 1 to <code>next</code>; otherwise, if unit <code>i</code> exists, try its neighbours in direction order until one is taken.</li>
</ol>
</li>
<li><a href="#/rules/tactics.scatter">tactics.scatter</a>.</li>
</ol>
`},{id:`tactics.deploy-attacker`,title:`tactics.deploy-attacker`,depth:3,html:`<ol>
<li><p><code>a = roll(2)</code>, then <code>b = roll(2)</code>. Both are always rolled.</p>
</li>
<li><p>Scan the columns in the order below, and within each column the rows in the order below. Unit 0 takes the first legal cell that has no enemy around it.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>From</th>
<th>Columns</th>
<th>Rows</th>
</tr>
</thead>
<tbody><tr>
<td>west</td>
<td>0 to 3</td>
<td>0 to 4 if <code>b</code> is 1, else 4 to 0</td>
</tr>
<tr>
<td>north</td>
<td>0 to 10 if <code>a</code> is 1, else 10 to 0</td>
<td>0 to 2</td>
</tr>
<tr>
<td>south</td>
<td>0 to 10 if <code>a</code> is 1, else 10 to 0</td>
<td>2 only</td>
</tr>
<tr>
<td>east</td>
<td>none</td>
<td>none</td>
</tr>
<tr>
<td>rebels</td>
<td>0 to 10 if <code>a</code> is 1, else 10 to 0</td>
<td>0 to 4 if <code>b</code> is 1, else 4 to 0</td>
</tr>
</tbody></table></div>
</li>
<li><p>If unit 0 was placed, ring up to 3.</p>
</li>
<li><p><a href="#/rules/tactics.scatter">tactics.scatter</a>.</p>
</li>
</ol>
<p><strong>Quirk:</strong> the scans from the east and the south were probably meant to mirror those from the west and the north. As it is, an army from the east lands wholly at random, and one from the south starts on the middle row.</p>
`},{id:`tactics.scatter`,title:`tactics.scatter`,depth:3,html:`<p>While <code>next &lt; 5</code>: if unit <code>next</code> does not exist, add 1 to <code>next</code>; otherwise <code>y = roll(5)</code>, then <code>x = roll(11)</code>, and try <code>[x, y]</code>.</p>
`},{id:`06b-battle-computer.a-unit-s-action`,title:`A unit's action`,depth:2,html:``},{id:`tactics.unit`,title:`tactics.unit`,depth:3,html:`<ol>
<li>Unit 0 only: <a href="#/rules/tactics.flee">tactics.flee</a>.</li>
<li>Every unit: <a href="#/rules/tactics.bribe">tactics.bribe</a>.</li>
<li>Unit 0 follows <a href="#/rules/tactics.commander">tactics.commander</a>. Any other unit:<ol>
<li>follows <a href="#/rules/tactics.rescue">tactics.rescue</a> if that finds a target;</li>
<li>otherwise follows <a href="#/rules/tactics.guard">tactics.guard</a> if it is a defender, the defender is outmatched, and it is not the raider;</li>
<li>otherwise follows <a href="#/rules/tactics.advance">tactics.advance</a>.</li>
</ol>
</li>
</ol>
<p>Here a unit is the <strong>raider</strong> if its side now has <code>n</code> units, <code>n</code> is 4 or 5, and exactly <code>n - 1</code> units have acted before it this turn (counting any that died doing so). Usually that is the last unit.</p>
`},{id:`tactics.flee`,title:`tactics.flee`,depth:3,html:`<p>If the side is led, the battle is not a rebel battle, and the side has a refuge, it flees to its first refuge when any of these holds:</p>
<ul>
<li>twice unit 0&#39;s men is less than the total men of the enemies around it;</li>
<li>the side is not fed;</li>
<li>it is the attacker and this is day 30.</li>
</ul>
<p>A side that is not led never flees.</p>
`},{id:`tactics.bribe`,title:`tactics.bribe`,depth:3,html:`<p><code>roll(s + 1)</code>. Every unit rolls, although only unit 0 can bribe. The side bribes if all of these hold:</p>
<ul>
<li>the roll is not 0, and this is unit 0;</li>
<li>the enemy is human;</li>
<li>its <code>gold</code> is greater than its <code>men</code>;</li>
<li>its <code>men</code> are at most half the enemy&#39;s <code>men</code>;</li>
<li>the enemy&#39;s morale is at most <code>100 * s</code>.</li>
</ul>
<p>It offers <code>gold - men</code> to the enemy&#39;s largest unit, the lowest number on a tie (<a href="#/rules/battle.bribe">battle.bribe</a>). The unit then goes on to act.</p>
`},{id:`tactics.commander`,title:`tactics.commander`,depth:3,html:`<p>Take the enemies around unit 0, and do the first that applies:</p>
<ol>
<li>If the unit has only 1 man, or its odds against any of them are under 20: <a href="#/rules/tactics.sidestep">tactics.sidestep</a>.</li>
<li>If its best odds among them are 70 or more: attack that enemy (the first, on a tie).</li>
<li>If it is the attacker and this is day 6 or later: <a href="#/rules/tactics.advance">tactics.advance</a>.</li>
<li>Pass.</li>
</ol>
`},{id:`tactics.rescue`,title:`tactics.rescue`,depth:3,html:`<p>List the enemies around the side&#39;s <em>unit 0</em>, and keep those that are also adjacent to the acting unit. If none is left, there is no target. Otherwise attack:</p>
<ol>
<li>the one with the most <code>hits</code> (the first, on a tie), if any has been hit this turn;</li>
<li>otherwise the first against which the odds are 50 or more;</li>
<li>otherwise the first.</li>
</ol>
`},{id:`tactics.guard`,title:`tactics.guard`,depth:3,html:`<ol>
<li>For each enemy around unit 0 in turn, try a step toward it (<a href="#/rules/tactics.path">tactics.path</a>). Stop as soon as the unit moves.</li>
<li>Try a step toward unit 0. Stop if the unit moves.</li>
<li><a href="#/rules/tactics.hold">tactics.hold</a>.</li>
</ol>
`},{id:`tactics.advance`,title:`tactics.advance`,depth:3,html:`<ol>
<li>Try a step toward the enemy&#39;s unit 0. Stop if the unit moves.</li>
<li>Go through the adjacent enemies in order of <em>unit number</em>, and attack the first for which any of these holds: it is the enemy&#39;s unit 0; the odds are 50 or more; the acting unit is not unit 0 and its side is not fed.</li>
<li>If there was no attack, <a href="#/rules/tactics.hold">tactics.hold</a>.</li>
</ol>
`},{id:`tactics.hold`,title:`tactics.hold`,depth:3,html:`<p>Take the enemies around the acting unit, and do the first that applies:</p>
<ol>
<li>If there are none: pass if the unit is adjacent to its own unit 0, otherwise <a href="#/rules/tactics.sidestep">tactics.sidestep</a>. Unit 0 is not adjacent to itself, so it sidesteps.</li>
<li>If any has been hit this turn: attack the one with the most <code>hits</code> (the first, on a tie).</li>
<li>If the best odds among them reach the <em>floor</em>: attack that enemy (the first, on a tie).</li>
<li>Pass.</li>
</ol>
<p>The floor is 1 for an attacker. It is also 1 for a defender whose side now has <code>n</code> units, where <code>n</code> is 4 or 5 and the acting unit&#39;s <em>number</em> is <code>n - 1</code>. For other defenders it is 50.</p>
<p><strong>Quirk:</strong> this test goes by the unit&#39;s number and the raider test by its place in the turn, so they can pick different units. The same unit was probably meant.</p>
`},{id:`tactics.sidestep`,title:`tactics.sidestep`,depth:3,html:`<p>Move to the first neighbour, in direction order, that is free and has no enemy around it. If there is none, pass.</p>
`},{id:`tactics.path`,title:`tactics.path`,depth:3,html:`<p>A step toward a goal is found by a breadth-first search <em>from the goal</em> to the acting unit. On the first search the cells of the side&#39;s own units are walls. Enemy units are never walls.</p>
<ol>
<li>Put the goal&#39;s cell in a first-in, first-out queue and mark it seen.</li>
<li>Take the cell <code>c</code> from the front of the queue, and look at its neighbours on the field in direction order:<ul>
<li>if the neighbour is the acting unit&#39;s cell, the search ends, and <code>c</code> is the step;</li>
<li>otherwise, if it is open, not a wall and not yet seen, mark it seen and add it to the back.</li>
</ul>
</li>
<li>Repeat step 2. If the queue runs empty, search once more from the start with no walls. On a valid field that always finds a step.</li>
</ol>
<p>The unit moves to the step if that cell is free. If any unit stands there, it does not move, and no other route is tried. So a unit adjacent to its goal never steps, and a unit whose route begins with an enemy&#39;s cell falls through to its next rule.</p>
<p>Example, on an empty plain: a unit at <code>[2,2]</code> with its goal at <code>[4,2]</code>. The goal&#39;s neighbours enter the queue as <code>[3,2]</code>, <code>[4,3]</code>, <code>[5,2]</code>, <code>[3,1]</code>, <code>[4,1]</code>, <code>[5,1]</code>. Both <code>[3,2]</code> and <code>[3,1]</code> touch the unit; <code>[3,2]</code> comes out first and is the step.</p>
`}]},{id:`07-conquest`,title:`7. Conquest, and the fall and rise of lords`,sections:[{id:`07-conquest`,title:`7. Conquest, and the fall and rise of lords`,depth:1,html:`<p>A war has a <em>source</em> fief (none for rebels), a <em>target</em> fief, and the attacker&#39;s army of men, gold and rice, which has already left the source (<code><a href="#/rules/battle.war">battle.war</a></code>). The attacker is <em>led</em> if its lord is with the army. The defender is led if the target is a capital.</p>
`},{id:`offscreen.battle`,title:`offscreen.battle`,depth:2,html:`<p>This decides a computer or granted fief&#39;s attack on a fief that is not direct, when <code>watch</code> is off (<code><a href="#/rules/attack.launch">attack.launch</a></code>). The defender&#39;s men, gold and rice are the target&#39;s. The attacker&#39;s <code>morale</code>, <code>skill</code> and <code>arms</code> are the source&#39;s. No rice is eaten, and difficulty and terrain play no part.</p>
<ol>
<li><p><strong data-rule="offscreen.power">offscreen.power.</strong> Each side&#39;s power is <code>2 * men + 2 * (arms/2 + skill/2) + morale</code>, plus its men once more if it is led.</p>
</li>
<li><p>The side whose lord has the higher <code>drive</code>, present or not, adds <code>pct(its morale, 10)</code>. On equal drive the attacker does.</p>
</li>
<li><p>The greater power wins, and the defender wins a tie. Half of the loser&#39;s men, rounded down, join the winner, and the loser is left with none. The winner loses nobody. Both sides keep their gold and rice.</p>
</li>
<li><p><strong data-rule="offscreen.escape">offscreen.escape.</strong> If the loser is led, its lord dies unless he escapes:</p>
<ul>
<li>The attacker&#39;s lord escapes if <code>roll(luck / 10) &gt; 0</code>. He is back in the source, and the army is no longer led.</li>
<li>The defender&#39;s lord escapes if the target has a friend and <code>roll(luck / 10) &gt; 0</code>. The first friend becomes his capital in place of the target.</li>
</ul>
<p>With <code>luck</code> under 20 nothing is drawn and he always dies.</p>
</li>
<li><p>If he dies, <code><a href="#/rules/lord.clear-ties">lord.clear-ties</a></code> for the loser&#39;s fief (the source or the target). He is never a player&#39;s lord, since a player&#39;s capital is always direct.</p>
</li>
<li><p><code><a href="#/rules/conquest.apply">conquest.apply</a></code>.</p>
</li>
</ol>
<p>Everyone is told which lord lost and, if he was there, whether he escaped or was killed. No numbers are shown.</p>
`},{id:`conquest.apply`,title:`conquest.apply`,depth:2,html:`<p>This ends every war but Honno-ji. It is given the winner, what each side has left of men, gold and rice, and whether the attacker is still led. A lord who has fled no longer leads: a defender who fled has already moved his capital.
Until step 4 the target still holds its men, gold and rice from before the battle.</p>
<ol>
<li>Settle the target.</li>
<li>If the attacker won, the target takes the source&#39;s <code>mix</code>, or 20/20/20/20/20 from rebels.</li>
<li><strong data-rule="conquest.merge">conquest.merge.</strong> Unless the attackers are rebels, and whoever won:<ol>
<li>For each of <code>morale</code>, <code>skill</code> and <code>arms</code>, the target&#39;s becomes <code>blend(the target&#39;s, the source&#39;s, attacker&#39;s men left, defender&#39;s men left, the target&#39;s koku)</code>.</li>
<li><code><a href="#/rules/shared.rifles">shared.rifles</a></code> for the target.</li>
<li>The winner&#39;s lord gains 1 each of <code>drive</code>, <code>charm</code> and <code>iq</code>, and the loser&#39;s lord loses 1 of each, wrapping.</li>
</ol>
</li>
<li><strong data-rule="conquest.spoils">conquest.spoils.</strong> The target&#39;s <code>men</code>, <code>gold</code> and <code>rice</code> each become what the two sides have left together, whoever won. Nothing returns to the source. The one exception is a riot that was beaten: then they become what the defender has left.</li>
<li><strong data-rule="conquest.riot">conquest.riot.</strong> After a riot, won or lost, the target&#39;s <code>output -= pct(output, roll(10) + 10)</code>.</li>
<li>Land changes hands, by <code><a href="#/rules/conquest.invasion">conquest.invasion</a></code> or <code><a href="#/rules/conquest.rebels">conquest.rebels</a></code>.</li>
<li><code><a href="#/rules/shared.honganji-tax">shared.honganji-tax</a></code>. Then settle the target, and then the source if there is one.</li>
</ol>
<p><strong>Quirk:</strong> a lord at 0 in one of the three abilities wraps to 255 when he loses. Settling one of his fiefs returns him to 0, but a beaten defender no longer has the target, so he keeps the 255 for a while.</p>
`},{id:`conquest.invasion`,title:`conquest.invasion`,depth:3,html:`<p>A fief <em>passes</em> to the winner like this: its <code>owner</code> becomes the winner&#39;s lord, it is not a capital, and its policy becomes <code>computer</code> if the winner&#39;s fief (the source or the target) has that policy, and otherwise <code>direct</code>.</p>
<ol>
<li>If the loser is still led, its lord has died. <code><a href="#/rules/lord.retire">lord.retire</a></code> him. Every fief of his that is not vacant passes to the winner. This holds for a beaten attacker as much as for a defender.</li>
<li>Otherwise, if the attacker won, the target alone passes to it. If the defender won, nothing passes.</li>
<li>If the attacker won and is led, its lord stays where he is: the target becomes his capital, and the source stops being one.</li>
</ol>
`},{id:`conquest.rebels`,title:`conquest.rebels`,depth:3,html:`<p>If the defender won, nothing changes hands. If the rebels won:</p>
<ol>
<li>If the target is still a capital, its lord has died. <code><a href="#/rules/lord.retire">lord.retire</a></code> him. Every other fief that he owns gets policy <code>vacant</code>. <strong>Quirk:</strong> unlike in <code><a href="#/rules/lord.vacate">lord.vacate</a></code>, these keep their <code>tax</code> and <code>mix</code>.</li>
<li><code><a href="#/rules/lord.new">lord.new</a></code> in the target.</li>
</ol>
`},{id:`07-conquest.the-fall-of-a-lord`,title:`The fall of a lord`,depth:2,html:`<p>Lords fall in several ways, and each rule says which of these three parts it applies, and in what order.</p>
<p><strong data-rule="lord.retire">lord.retire.</strong> Add the lord&#39;s number to the end of <code>pool</code>. Every grudge that names him becomes null.</p>
<p><strong>Quirk:</strong> for lords 50 to 52 the last entry of <code>pool</code> is removed instead of one being added. They were only meant to stay out of it. <strong>Departure:</strong> with an empty pool nothing is removed.</p>
<p><strong data-rule="lord.clear-ties">lord.clear-ties</strong> is given a <strong>fief</strong>, the one where the lord fell. Remove every pact of that fief. Remove every marriage of the lord who has that <em>fief&#39;s</em> number, unless it is with one of lords 50 to 52.</p>
<p><strong>Quirk:</strong> the dead lord&#39;s own marriages were meant. They are removed only if he falls in the fief he started in. Otherwise they live on, and another lord loses his. The pacts of his other fiefs stay too.</p>
<p><strong data-rule="lord.vacate">lord.vacate.</strong> To vacate a fief that is not vacant already: its policy becomes <code>vacant</code>, it is not a capital, its <code>tax</code> becomes 20 and its <code>mix</code> 20/20/20/20/20. Its <code>owner</code>, values and pacts stay. Everyone is told that it has lost its lord.
To vacate all of a lord&#39;s fiefs, do this to each one that he owns, in number order. Every grudge that names him also becomes null.</p>
<p>A vacant fief takes no action and cannot be attacked. It waits for <code><a href="#/rules/season.auction">season.auction</a></code>.</p>
`},{id:`lord.new`,title:`lord.new`,depth:2,html:`<p>A new computer lord rises in a fief.</p>
<ol>
<li>Take the last number from <code>pool</code>. <strong>Departure:</strong> if the pool is empty, use the lowest-numbered lord who owns no other fief, vacant ones not counting. The original reads a meaningless number.</li>
<li>He is the fief&#39;s <code>owner</code>. Its policy becomes <code>computer</code>, it is his capital, and its <code>tax</code> becomes 20.</li>
<li>His <code>age</code> is <code>roll(20) + 20</code>.</li>
<li>Each of the five abilities in turn, starting from what the last lord of that number had, becomes <code>pct(ability, roll(20) + 50)</code>, plus 30 if that is under 30.</li>
<li>Each of the fief&#39;s values in turn, from <code>gold</code> to <code>skill</code> (eleven, <code>debt</code> and <code>dams</code> included), becomes <code>pct(value, roll(20) + 50)</code>, plus 10 if that is under 10. Then <code>arms</code> becomes <code>pct(arms, roll(31) + 50)</code>, plus 50 if that is under 50.</li>
<li><code>loyalty += 50</code> and <code>morale += 50</code>. The fief is not settled.</li>
</ol>
<p>He gets a made-up name that no other lord has, and a new face. Everyone is told his name and his fief.</p>
<p><strong>Quirk:</strong> a fief without debt starts its new lord with a debt of 10.</p>
<p><strong>Quirk:</strong> he keeps the <code>sick</code>, the <code>rest</code> and the marriages of the last lord of that number. Only a direct capital counts rest down, so the successor of a player who died resting never acts at all (<code><a href="#/rules/turn.rest">turn.rest</a></code>).</p>
`}]},{id:`08-scenarios`,title:`8. The two scenarios`,sections:[{id:`08-scenarios`,title:`8. The two scenarios`,depth:1,html:`<p>The figures here are the <em>base state</em> of <a href="#/rules/setup.base">setup.base</a>: what a game holds before any set-up roll. They are the NES game&#39;s. Full names, kanji and all geography are ours, from general
knowledge of the period, and no rule reads them. Fiefs and lords count from 0. A <strong>province</strong> is one of the 50 fiefs of the large map; each fief of the small map is named after one.</p>
`},{id:`scenario.constants`,title:`scenario.constants`,depth:2,html:`<p>The same in both scenarios:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Field</th>
<th>Base value</th>
</tr>
</thead>
<tbody><tr>
<td>Calendar</td>
<td><code>year</code> 1559, <code>season</code> 3</td>
</tr>
<tr>
<td>Fief <code>i</code></td>
<td><code>owner</code> i, <code>capital</code> true, <code>policy</code> computer, <code>tax</code> 20, <code>mix</code> 20/20/20/20/20, all <code>marks</code> 0, <code>debt</code> 0</td>
</tr>
<tr>
<td>Every lord</td>
<td>not <code>sick</code>, <code>rest</code> 0, no <code>grudge</code></td>
</tr>
<tr>
<td>The rest</td>
<td>no <code>pacts</code> or <code>marriages</code>, empty <code>pool</code>, <code>honnoji</code> 0</td>
</tr>
</tbody></table></div>
<p>Particular to each:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Constant</th>
<th>17 fiefs</th>
<th>50 fiefs</th>
<th>Used by</th>
</tr>
</thead>
<tbody><tr>
<td>Lords</td>
<td>17</td>
<td>53</td>
<td></td>
</tr>
<tr>
<td>Fiefs that may be favoured</td>
<td>1 2 4 7 10 15 16</td>
<td>5 9 13 14 19 21 23 24 26 38 42 49</td>
<td><a href="#/rules/setup.favour">setup.favour</a>, which gives the multipliers</td>
</tr>
<tr>
<td>Merchant towns, where Trade is always open: Yamashiro and Settsu</td>
<td>fiefs 13, 14</td>
<td>fiefs 30, 32</td>
<td><a href="#/rules/04-orders">04-orders.md</a></td>
</tr>
<tr>
<td>Honganji. The rules follow this <strong>lord&#39;s</strong> number, wherever he rules and whoever later takes the number</td>
<td>lord 3</td>
<td>lord 20</td>
<td>riots, revolts, <a href="#/rules/shared.honganji-tax">shared.honganji-tax</a></td>
</tr>
<tr>
<td>Owari, whose <code>gold</code> becomes 100 in spring 1560 if a player holds it</td>
<td>fief 16</td>
<td>fief 24</td>
<td><a href="#/rules/03-seasons">03-seasons.md</a></td>
</tr>
<tr>
<td>Kyoto (Yamashiro)</td>
<td>fief 13, no rule</td>
<td>fief 30</td>
<td><a href="#/rules/season.honnoji">season.honnoji</a>, <a href="#/rules/attack.kyoto">attack.kyoto</a></td>
</tr>
<tr>
<td>Oda; Akechi, Hashiba, Shibata</td>
<td>no rule</td>
<td>lords 24; 50, 51, 52</td>
<td><a href="#/rules/season.honnoji">season.honnoji</a></td>
</tr>
<tr>
<td>The rebels&#39; leader, in each of the five abilities</td>
<td>0</td>
<td>60</td>
<td><a href="#/rules/battle.war">battle.war</a></td>
</tr>
<tr>
<td>The rebels&#39; <code>mix</code></td>
<td>20/20/20/20/20</td>
<td>20/20/20/20/20</td>
<td><a href="#/rules/battle.war">battle.war</a></td>
</tr>
</tbody></table></div>
<p>The rebels need no other default: each uprising makes their army afresh.</p>
`},{id:`scenario.provinces`,title:`scenario.provinces`,depth:2,html:`<p><code>position</code> is the pair that <a href="#/rules/battle.deploy">battle.deploy</a> compares to find the side an attacker comes from (x grows eastward, y southward). It is a rule figure, too rough to draw with: keep it as it is even where it
contradicts the map. The last column is the fief of the 17-fief game that the province belongs to. A fief of that game has the name, <code>position</code> and battlefield of its <strong>bold</strong> province.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Province</th>
<th>Kanji</th>
<th>position</th>
<th>Historical provinces</th>
<th>In the 17</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Ezo</td>
<td>蝦夷</td>
<td>76,3</td>
<td>southern Ezo (the Oshima peninsula)</td>
<td></td>
</tr>
<tr>
<td>1</td>
<td>Mutsu</td>
<td>陸奥</td>
<td>77,9</td>
<td>the Tsugaru side of Mutsu</td>
<td></td>
</tr>
<tr>
<td>2</td>
<td>Morioka</td>
<td>盛岡</td>
<td>77,10</td>
<td>northern Rikuchū, the Nanbu side of Mutsu</td>
<td></td>
</tr>
<tr>
<td>3</td>
<td>Iwasaki</td>
<td>岩崎</td>
<td>77,11</td>
<td>southern Rikuchū</td>
<td></td>
</tr>
<tr>
<td>4</td>
<td>Ugo</td>
<td>羽後</td>
<td>73,10</td>
<td>Ugo (northern Dewa)</td>
<td></td>
</tr>
<tr>
<td>5</td>
<td>Rikuzen</td>
<td>陸前</td>
<td>74,15</td>
<td>Rikuzen</td>
<td></td>
</tr>
<tr>
<td>6</td>
<td>Uzen</td>
<td>羽前</td>
<td>72,15</td>
<td>Uzen (southern Dewa)</td>
<td></td>
</tr>
<tr>
<td>7</td>
<td>Iwaki</td>
<td>磐城</td>
<td>72,19</td>
<td>Iwaki</td>
<td></td>
</tr>
<tr>
<td>8</td>
<td>Iwashiro</td>
<td>岩代</td>
<td>69,18</td>
<td>Iwashiro</td>
<td></td>
</tr>
<tr>
<td>9</td>
<td>Echigo</td>
<td>越後</td>
<td>60,17</td>
<td>Echigo, Sado</td>
<td><strong>1</strong></td>
</tr>
<tr>
<td>10</td>
<td>Hitachi</td>
<td>常陸</td>
<td>70,24</td>
<td>Hitachi</td>
<td></td>
</tr>
<tr>
<td>11</td>
<td>Shimotsuke</td>
<td>下野</td>
<td>67,20</td>
<td>Shimotsuke, eastern Kōzuke</td>
<td></td>
</tr>
<tr>
<td>12</td>
<td>Awa (Bōsō)</td>
<td>安房</td>
<td>63,27</td>
<td>Awa, Kazusa</td>
<td></td>
</tr>
<tr>
<td>13</td>
<td>Musashi</td>
<td>武蔵</td>
<td>63,26</td>
<td>Musashi, Sagami, Izu, Shimōsa, western Kōzuke</td>
<td><strong>2</strong></td>
</tr>
<tr>
<td>14</td>
<td>Shinano</td>
<td>信濃</td>
<td>55,21</td>
<td>Kai, northern and central Shinano</td>
<td><strong>15</strong></td>
</tr>
<tr>
<td>15</td>
<td>Noto</td>
<td>能登</td>
<td>50,17</td>
<td>Noto</td>
<td><strong>0</strong></td>
</tr>
<tr>
<td>16</td>
<td>Etchū</td>
<td>越中</td>
<td>52,18</td>
<td>Etchū</td>
<td>3</td>
</tr>
<tr>
<td>17</td>
<td>Hida</td>
<td>飛騨</td>
<td>51,20</td>
<td>Hida</td>
<td><strong>5</strong></td>
</tr>
<tr>
<td>18</td>
<td>Kiso</td>
<td>木曽</td>
<td>52,22</td>
<td>the Kiso and lower Ina valleys of Shinano</td>
<td>15</td>
</tr>
<tr>
<td>19</td>
<td>Suruga</td>
<td>駿河</td>
<td>54,26</td>
<td>Suruga, Tōtōmi</td>
<td><strong>6</strong></td>
</tr>
<tr>
<td>20</td>
<td>Kaga</td>
<td>加賀</td>
<td>47,18</td>
<td>Kaga</td>
<td><strong>3</strong></td>
</tr>
<tr>
<td>21</td>
<td>Echizen</td>
<td>越前</td>
<td>46,19</td>
<td>Echizen</td>
<td><strong>4</strong></td>
</tr>
<tr>
<td>22</td>
<td>Mino</td>
<td>美濃</td>
<td>48,23</td>
<td>Mino</td>
<td><strong>8</strong></td>
</tr>
<tr>
<td>23</td>
<td>Mikawa</td>
<td>三河</td>
<td>49,25</td>
<td>Mikawa</td>
<td><strong>7</strong></td>
</tr>
<tr>
<td>24</td>
<td>Owari</td>
<td>尾張</td>
<td>46,24</td>
<td>Owari</td>
<td><strong>16</strong></td>
</tr>
<tr>
<td>25</td>
<td>Ise-Shima</td>
<td>伊勢志摩</td>
<td>44,26</td>
<td>Ise, Shima</td>
<td><strong>12</strong></td>
</tr>
<tr>
<td>26</td>
<td>Ōmi</td>
<td>近江</td>
<td>43,23</td>
<td>Ōmi</td>
<td><strong>10</strong></td>
</tr>
<tr>
<td>27</td>
<td>Iga</td>
<td>伊賀</td>
<td>42,24</td>
<td>Iga</td>
<td><strong>11</strong></td>
</tr>
<tr>
<td>28</td>
<td>Tango</td>
<td>丹後</td>
<td>37,20</td>
<td>Tango, Wakasa</td>
<td></td>
</tr>
<tr>
<td>29</td>
<td>Tanba</td>
<td>丹波</td>
<td>38,22</td>
<td>Tanba</td>
<td></td>
</tr>
<tr>
<td>30</td>
<td>Yamashiro</td>
<td>山城</td>
<td>40,24</td>
<td>Yamashiro</td>
<td><strong>13</strong></td>
</tr>
<tr>
<td>31</td>
<td>Yamato</td>
<td>大和</td>
<td>39,26</td>
<td>Yamato</td>
<td><strong>9</strong></td>
</tr>
<tr>
<td>32</td>
<td>Settsu</td>
<td>摂津</td>
<td>38,24</td>
<td>Settsu, Kawachi, Izumi</td>
<td><strong>14</strong></td>
</tr>
<tr>
<td>33</td>
<td>Kii</td>
<td>紀伊</td>
<td>41,31</td>
<td>Kii</td>
<td></td>
</tr>
<tr>
<td>34</td>
<td>Inaba</td>
<td>因幡</td>
<td>32,21</td>
<td>Inaba, Tajima</td>
<td></td>
</tr>
<tr>
<td>35</td>
<td>Harima</td>
<td>播磨</td>
<td>33,22</td>
<td>Harima, Awaji</td>
<td></td>
</tr>
<tr>
<td>36</td>
<td>Izumo</td>
<td>出雲</td>
<td>25,19</td>
<td>Izumo, Hōki, Oki</td>
<td></td>
</tr>
<tr>
<td>37</td>
<td>Sanbi</td>
<td>三備</td>
<td>25,20</td>
<td>Bizen, Bitchū, Bingo, Mimasaka</td>
<td></td>
</tr>
<tr>
<td>38</td>
<td>Aki</td>
<td>安芸</td>
<td>13,20</td>
<td>Aki, Suō, Nagato, Iwami</td>
<td></td>
</tr>
<tr>
<td>39</td>
<td>Sanuki</td>
<td>讃岐</td>
<td>31,24</td>
<td>Sanuki</td>
<td></td>
</tr>
<tr>
<td>40</td>
<td>Awa (Shikoku)</td>
<td>阿波</td>
<td>32,27</td>
<td>Awa</td>
<td></td>
</tr>
<tr>
<td>41</td>
<td>Iyo</td>
<td>伊予</td>
<td>21,24</td>
<td>Iyo</td>
<td></td>
</tr>
<tr>
<td>42</td>
<td>Tosa</td>
<td>土佐</td>
<td>23,27</td>
<td>Tosa without its western end</td>
<td></td>
</tr>
<tr>
<td>43</td>
<td>Nakamura</td>
<td>中村</td>
<td>21,27</td>
<td>the Hata district of Tosa</td>
<td></td>
</tr>
<tr>
<td>44</td>
<td>Buzen</td>
<td>豊前</td>
<td>12,22</td>
<td>Buzen</td>
<td></td>
</tr>
<tr>
<td>45</td>
<td>Chikuhi</td>
<td>筑肥</td>
<td>8,22</td>
<td>Chikuzen, Chikugo, Hizen, Iki, Tsushima</td>
<td></td>
</tr>
<tr>
<td>46</td>
<td>Bungo</td>
<td>豊後</td>
<td>12,24</td>
<td>Bungo</td>
<td></td>
</tr>
<tr>
<td>47</td>
<td>Higo</td>
<td>肥後</td>
<td>9,24</td>
<td>Higo</td>
<td></td>
</tr>
<tr>
<td>48</td>
<td>Hyūga</td>
<td>日向</td>
<td>11,27</td>
<td>Hyūga</td>
<td></td>
</tr>
<tr>
<td>49</td>
<td>Satsuma</td>
<td>薩摩</td>
<td>7,28</td>
<td>Satsuma, Ōsumi</td>
<td></td>
</tr>
</tbody></table></div>
<p>So on the small map <strong>Kaga covers Kaga and Etchū</strong> (20, 16) and <strong>Shinano covers Shinano and Kiso</strong> (14, 18); the other fifteen fiefs cover one province each, and the other 31 provinces are out of play.
Merging the large map in this way gives exactly the small map&#39;s borders.</p>
`},{id:`scenario.17`,title:`scenario.17`,depth:2,html:`<p>Neighbours are in table order, which is always ascending. Every border runs both ways.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Fief</th>
<th>gold</th>
<th>debt</th>
<th>town</th>
<th>rice</th>
<th>output</th>
<th>dams</th>
<th>loyalty</th>
<th>wealth</th>
<th>men</th>
<th>morale</th>
<th>skill</th>
<th>arms</th>
<th>koku</th>
<th>Neighbours</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Noto</td>
<td>33</td>
<td>0</td>
<td>25</td>
<td>44</td>
<td>30</td>
<td>26</td>
<td>24</td>
<td>38</td>
<td>48</td>
<td>23</td>
<td>53</td>
<td>51</td>
<td>1000</td>
<td>3</td>
</tr>
<tr>
<td>1</td>
<td>Echigo</td>
<td>63</td>
<td>0</td>
<td>48</td>
<td>79</td>
<td>80</td>
<td>78</td>
<td>79</td>
<td>70</td>
<td>74</td>
<td>74</td>
<td>61</td>
<td>71</td>
<td>1000</td>
<td>2 3 15</td>
</tr>
<tr>
<td>2</td>
<td>Musashi</td>
<td>53</td>
<td>0</td>
<td>61</td>
<td>80</td>
<td>80</td>
<td>75</td>
<td>63</td>
<td>65</td>
<td>70</td>
<td>68</td>
<td>68</td>
<td>65</td>
<td>1000</td>
<td>1 6 15</td>
</tr>
<tr>
<td>3</td>
<td>Kaga</td>
<td>42</td>
<td>0</td>
<td>38</td>
<td>58</td>
<td>61</td>
<td>52</td>
<td>74</td>
<td>72</td>
<td>41</td>
<td>53</td>
<td>41</td>
<td>38</td>
<td>1000</td>
<td>0 1 4 5 15</td>
</tr>
<tr>
<td>4</td>
<td>Echizen</td>
<td>52</td>
<td>0</td>
<td>44</td>
<td>68</td>
<td>70</td>
<td>71</td>
<td>59</td>
<td>54</td>
<td>62</td>
<td>56</td>
<td>58</td>
<td>59</td>
<td>1000</td>
<td>3 5 8 10</td>
</tr>
<tr>
<td>5</td>
<td>Hida</td>
<td>38</td>
<td>0</td>
<td>41</td>
<td>36</td>
<td>42</td>
<td>61</td>
<td>73</td>
<td>69</td>
<td>54</td>
<td>68</td>
<td>63</td>
<td>50</td>
<td>1000</td>
<td>3 4 8 15</td>
</tr>
<tr>
<td>6</td>
<td>Suruga</td>
<td>68</td>
<td>0</td>
<td>65</td>
<td>48</td>
<td>45</td>
<td>73</td>
<td>65</td>
<td>64</td>
<td>73</td>
<td>61</td>
<td>72</td>
<td>63</td>
<td>1000</td>
<td>2 7 15</td>
</tr>
<tr>
<td>7</td>
<td>Mikawa</td>
<td>69</td>
<td>0</td>
<td>66</td>
<td>75</td>
<td>80</td>
<td>80</td>
<td>76</td>
<td>77</td>
<td>71</td>
<td>75</td>
<td>74</td>
<td>73</td>
<td>1000</td>
<td>6 8 15 16</td>
</tr>
<tr>
<td>8</td>
<td>Mino</td>
<td>29</td>
<td>0</td>
<td>31</td>
<td>25</td>
<td>28</td>
<td>21</td>
<td>31</td>
<td>22</td>
<td>38</td>
<td>21</td>
<td>48</td>
<td>45</td>
<td>1000</td>
<td>4 5 7 10 12 15 16</td>
</tr>
<tr>
<td>9</td>
<td>Yamato</td>
<td>42</td>
<td>0</td>
<td>40</td>
<td>38</td>
<td>36</td>
<td>51</td>
<td>50</td>
<td>48</td>
<td>38</td>
<td>47</td>
<td>31</td>
<td>35</td>
<td>1000</td>
<td>11 12 13 14</td>
</tr>
<tr>
<td>10</td>
<td>Ōmi</td>
<td>58</td>
<td>0</td>
<td>53</td>
<td>69</td>
<td>57</td>
<td>61</td>
<td>58</td>
<td>57</td>
<td>58</td>
<td>61</td>
<td>72</td>
<td>63</td>
<td>1000</td>
<td>4 8 11 12 13</td>
</tr>
<tr>
<td>11</td>
<td>Iga</td>
<td>36</td>
<td>0</td>
<td>38</td>
<td>24</td>
<td>21</td>
<td>42</td>
<td>46</td>
<td>45</td>
<td>21</td>
<td>45</td>
<td>26</td>
<td>27</td>
<td>1000</td>
<td>9 10 12 13</td>
</tr>
<tr>
<td>12</td>
<td>Ise-Shima</td>
<td>55</td>
<td>0</td>
<td>51</td>
<td>52</td>
<td>48</td>
<td>76</td>
<td>65</td>
<td>60</td>
<td>74</td>
<td>65</td>
<td>75</td>
<td>71</td>
<td>1000</td>
<td>8 9 10 11 16</td>
</tr>
<tr>
<td>13</td>
<td>Yamashiro</td>
<td>63</td>
<td>0</td>
<td>68</td>
<td>57</td>
<td>61</td>
<td>48</td>
<td>38</td>
<td>46</td>
<td>52</td>
<td>36</td>
<td>56</td>
<td>48</td>
<td>1000</td>
<td>9 10 11 14</td>
</tr>
<tr>
<td>14</td>
<td>Settsu</td>
<td>62</td>
<td>0</td>
<td>68</td>
<td>69</td>
<td>63</td>
<td>63</td>
<td>65</td>
<td>61</td>
<td>69</td>
<td>70</td>
<td>69</td>
<td>58</td>
<td>1000</td>
<td>9 13</td>
</tr>
<tr>
<td>15</td>
<td>Shinano</td>
<td>73</td>
<td>0</td>
<td>78</td>
<td>40</td>
<td>46</td>
<td>80</td>
<td>74</td>
<td>68</td>
<td>72</td>
<td>73</td>
<td>71</td>
<td>63</td>
<td>1000</td>
<td>1 2 3 5 6 7 8</td>
</tr>
<tr>
<td>16</td>
<td>Owari</td>
<td>62</td>
<td>0</td>
<td>58</td>
<td>80</td>
<td>80</td>
<td>80</td>
<td>71</td>
<td>72</td>
<td>78</td>
<td>77</td>
<td>78</td>
<td>80</td>
<td>1000</td>
<td>7 8 12</td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Clan</th>
<th>Lord</th>
<th>Kanji</th>
<th>age</th>
<th>health</th>
<th>drive</th>
<th>luck</th>
<th>charm</th>
<th>iq</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Hatakeyama</td>
<td>Hatakeyama Yoshitsuna †</td>
<td>畠山義綱</td>
<td>21</td>
<td>95</td>
<td>81</td>
<td>83</td>
<td>46</td>
<td>70</td>
</tr>
<tr>
<td>1</td>
<td>Uesugi</td>
<td>Uesugi Kenshin</td>
<td>上杉謙信</td>
<td>30</td>
<td>82</td>
<td>106</td>
<td>89</td>
<td>113</td>
<td>110</td>
</tr>
<tr>
<td>2</td>
<td>Hōjō</td>
<td>Hōjō Ujimasa</td>
<td>北条氏政</td>
<td>22</td>
<td>91</td>
<td>101</td>
<td>104</td>
<td>88</td>
<td>106</td>
</tr>
<tr>
<td>3</td>
<td>Honganji</td>
<td>Honganji Kennyo †</td>
<td>本願寺顕如</td>
<td>30</td>
<td>83</td>
<td>96</td>
<td>88</td>
<td>80</td>
<td>65</td>
</tr>
<tr>
<td>4</td>
<td>Asakura</td>
<td>Asakura Yoshikage</td>
<td>朝倉義景</td>
<td>27</td>
<td>71</td>
<td>103</td>
<td>105</td>
<td>84</td>
<td>101</td>
</tr>
<tr>
<td>5</td>
<td>Anegakōji</td>
<td>Anegakōji Yoritsuna</td>
<td>姉小路頼綱</td>
<td>20</td>
<td>90</td>
<td>85</td>
<td>46</td>
<td>109</td>
<td>88</td>
</tr>
<tr>
<td>6</td>
<td>Imagawa</td>
<td>Imagawa Yoshimoto</td>
<td>今川義元</td>
<td>41</td>
<td>52</td>
<td>113</td>
<td>31</td>
<td>88</td>
<td>91</td>
</tr>
<tr>
<td>7</td>
<td>Tokugawa</td>
<td>Tokugawa Ieyasu</td>
<td>徳川家康</td>
<td>18</td>
<td>104</td>
<td>102</td>
<td>115</td>
<td>110</td>
<td>115</td>
</tr>
<tr>
<td>8</td>
<td>Saitō</td>
<td>Saitō Yoshitatsu</td>
<td>斎藤義龍</td>
<td>33</td>
<td>96</td>
<td>93</td>
<td>77</td>
<td>31</td>
<td>92</td>
</tr>
<tr>
<td>9</td>
<td>Tsutsui</td>
<td>Tsutsui Junkei</td>
<td>筒井順慶</td>
<td>11</td>
<td>86</td>
<td>52</td>
<td>95</td>
<td>51</td>
<td>81</td>
</tr>
<tr>
<td>10</td>
<td>Azai</td>
<td>Azai Nagamasa</td>
<td>浅井長政</td>
<td>15</td>
<td>86</td>
<td>90</td>
<td>96</td>
<td>81</td>
<td>92</td>
</tr>
<tr>
<td>11</td>
<td>Rokkaku</td>
<td>Rokkaku Yoshikata</td>
<td>六角義賢</td>
<td>39</td>
<td>90</td>
<td>36</td>
<td>52</td>
<td>60</td>
<td>81</td>
</tr>
<tr>
<td>12</td>
<td>Kitabatake</td>
<td>Kitabatake Tomonori</td>
<td>北畠具教</td>
<td>32</td>
<td>115</td>
<td>110</td>
<td>102</td>
<td>85</td>
<td>88</td>
</tr>
<tr>
<td>13</td>
<td>Ashikaga</td>
<td>Ashikaga Yoshiaki †</td>
<td>足利義昭</td>
<td>23</td>
<td>73</td>
<td>98</td>
<td>82</td>
<td>52</td>
<td>86</td>
</tr>
<tr>
<td>14</td>
<td>Miyoshi</td>
<td>Miyoshi Nagayoshi</td>
<td>三好長慶</td>
<td>38</td>
<td>96</td>
<td>106</td>
<td>86</td>
<td>101</td>
<td>81</td>
</tr>
<tr>
<td>15</td>
<td>Takeda</td>
<td>Takeda Shingen</td>
<td>武田信玄</td>
<td>39</td>
<td>98</td>
<td>104</td>
<td>93</td>
<td>101</td>
<td>112</td>
</tr>
<tr>
<td>16</td>
<td>Oda</td>
<td>Oda Nobunaga</td>
<td>織田信長</td>
<td>26</td>
<td>102</td>
<td>115</td>
<td>111</td>
<td>106</td>
<td>108</td>
</tr>
</tbody></table></div>
<p>These are the figures of the same provinces and lords in the large game, except that every <code>koku</code> is 1000 and Tsutsui&#39;s <code>charm</code> and <code>iq</code> are lower.</p>
`},{id:`scenario.50`,title:`scenario.50`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Fief</th>
<th>gold</th>
<th>debt</th>
<th>town</th>
<th>rice</th>
<th>output</th>
<th>dams</th>
<th>loyalty</th>
<th>wealth</th>
<th>men</th>
<th>morale</th>
<th>skill</th>
<th>arms</th>
<th>koku</th>
<th>Neighbours</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Ezo</td>
<td>22</td>
<td>0</td>
<td>26</td>
<td>33</td>
<td>27</td>
<td>46</td>
<td>69</td>
<td>48</td>
<td>23</td>
<td>36</td>
<td>28</td>
<td>25</td>
<td>600</td>
<td>1</td>
</tr>
<tr>
<td>1</td>
<td>Mutsu</td>
<td>24</td>
<td>0</td>
<td>22</td>
<td>28</td>
<td>30</td>
<td>58</td>
<td>48</td>
<td>62</td>
<td>26</td>
<td>41</td>
<td>23</td>
<td>22</td>
<td>600</td>
<td>0 2 4</td>
</tr>
<tr>
<td>2</td>
<td>Morioka</td>
<td>25</td>
<td>0</td>
<td>25</td>
<td>36</td>
<td>45</td>
<td>39</td>
<td>41</td>
<td>33</td>
<td>24</td>
<td>60</td>
<td>21</td>
<td>38</td>
<td>600</td>
<td>1 3 4</td>
</tr>
<tr>
<td>3</td>
<td>Iwasaki</td>
<td>58</td>
<td>0</td>
<td>46</td>
<td>43</td>
<td>41</td>
<td>35</td>
<td>38</td>
<td>58</td>
<td>33</td>
<td>73</td>
<td>48</td>
<td>35</td>
<td>600</td>
<td>2 4 5</td>
</tr>
<tr>
<td>4</td>
<td>Ugo</td>
<td>36</td>
<td>0</td>
<td>33</td>
<td>51</td>
<td>58</td>
<td>61</td>
<td>53</td>
<td>36</td>
<td>40</td>
<td>81</td>
<td>75</td>
<td>31</td>
<td>600</td>
<td>1 2 3 5 6</td>
</tr>
<tr>
<td>5</td>
<td>Rikuzen</td>
<td>61</td>
<td>0</td>
<td>52</td>
<td>35</td>
<td>37</td>
<td>68</td>
<td>58</td>
<td>49</td>
<td>43</td>
<td>78</td>
<td>63</td>
<td>54</td>
<td>600</td>
<td>3 4 6 7</td>
</tr>
<tr>
<td>6</td>
<td>Uzen</td>
<td>43</td>
<td>0</td>
<td>47</td>
<td>48</td>
<td>51</td>
<td>52</td>
<td>33</td>
<td>38</td>
<td>41</td>
<td>38</td>
<td>53</td>
<td>46</td>
<td>600</td>
<td>4 5 7 8 9</td>
</tr>
<tr>
<td>7</td>
<td>Iwaki</td>
<td>35</td>
<td>0</td>
<td>41</td>
<td>33</td>
<td>46</td>
<td>38</td>
<td>43</td>
<td>41</td>
<td>27</td>
<td>33</td>
<td>30</td>
<td>21</td>
<td>600</td>
<td>5 6 8 10 11</td>
</tr>
<tr>
<td>8</td>
<td>Iwashiro</td>
<td>49</td>
<td>0</td>
<td>38</td>
<td>41</td>
<td>31</td>
<td>50</td>
<td>72</td>
<td>63</td>
<td>38</td>
<td>58</td>
<td>53</td>
<td>30</td>
<td>600</td>
<td>6 7 9 11</td>
</tr>
<tr>
<td>9</td>
<td>Echigo</td>
<td>63</td>
<td>0</td>
<td>48</td>
<td>79</td>
<td>80</td>
<td>78</td>
<td>79</td>
<td>70</td>
<td>74</td>
<td>74</td>
<td>61</td>
<td>71</td>
<td>800</td>
<td>6 8 11 13 14 16</td>
</tr>
<tr>
<td>10</td>
<td>Hitachi</td>
<td>60</td>
<td>0</td>
<td>64</td>
<td>38</td>
<td>54</td>
<td>60</td>
<td>51</td>
<td>48</td>
<td>46</td>
<td>40</td>
<td>42</td>
<td>33</td>
<td>800</td>
<td>7 11 13</td>
</tr>
<tr>
<td>11</td>
<td>Shimotsuke</td>
<td>36</td>
<td>0</td>
<td>21</td>
<td>25</td>
<td>26</td>
<td>38</td>
<td>23</td>
<td>36</td>
<td>25</td>
<td>31</td>
<td>28</td>
<td>27</td>
<td>800</td>
<td>7 8 9 10 13</td>
</tr>
<tr>
<td>12</td>
<td>Awa (Bōsō)</td>
<td>26</td>
<td>0</td>
<td>31</td>
<td>22</td>
<td>34</td>
<td>59</td>
<td>58</td>
<td>61</td>
<td>46</td>
<td>62</td>
<td>50</td>
<td>36</td>
<td>800</td>
<td>13</td>
</tr>
<tr>
<td>13</td>
<td>Musashi</td>
<td>53</td>
<td>0</td>
<td>61</td>
<td>80</td>
<td>80</td>
<td>75</td>
<td>63</td>
<td>65</td>
<td>70</td>
<td>68</td>
<td>68</td>
<td>65</td>
<td>800</td>
<td>9 10 11 12 14 19</td>
</tr>
<tr>
<td>14</td>
<td>Shinano</td>
<td>73</td>
<td>0</td>
<td>78</td>
<td>40</td>
<td>46</td>
<td>80</td>
<td>74</td>
<td>68</td>
<td>72</td>
<td>73</td>
<td>71</td>
<td>63</td>
<td>800</td>
<td>9 13 16 17 18 19</td>
</tr>
<tr>
<td>15</td>
<td>Noto</td>
<td>33</td>
<td>0</td>
<td>25</td>
<td>44</td>
<td>30</td>
<td>26</td>
<td>24</td>
<td>38</td>
<td>48</td>
<td>23</td>
<td>53</td>
<td>51</td>
<td>800</td>
<td>16 20</td>
</tr>
<tr>
<td>16</td>
<td>Etchū</td>
<td>28</td>
<td>0</td>
<td>22</td>
<td>31</td>
<td>26</td>
<td>53</td>
<td>48</td>
<td>53</td>
<td>27</td>
<td>46</td>
<td>51</td>
<td>45</td>
<td>800</td>
<td>9 14 15 17 20</td>
</tr>
<tr>
<td>17</td>
<td>Hida</td>
<td>38</td>
<td>0</td>
<td>41</td>
<td>36</td>
<td>42</td>
<td>61</td>
<td>73</td>
<td>69</td>
<td>54</td>
<td>68</td>
<td>63</td>
<td>50</td>
<td>800</td>
<td>14 16 18 20 21 22</td>
</tr>
<tr>
<td>18</td>
<td>Kiso</td>
<td>26</td>
<td>0</td>
<td>31</td>
<td>38</td>
<td>32</td>
<td>46</td>
<td>39</td>
<td>28</td>
<td>36</td>
<td>34</td>
<td>48</td>
<td>40</td>
<td>800</td>
<td>14 17 19 22 23</td>
</tr>
<tr>
<td>19</td>
<td>Suruga</td>
<td>68</td>
<td>0</td>
<td>65</td>
<td>48</td>
<td>45</td>
<td>73</td>
<td>65</td>
<td>64</td>
<td>73</td>
<td>61</td>
<td>72</td>
<td>63</td>
<td>800</td>
<td>13 14 18 23</td>
</tr>
<tr>
<td>20</td>
<td>Kaga</td>
<td>42</td>
<td>0</td>
<td>38</td>
<td>58</td>
<td>61</td>
<td>52</td>
<td>74</td>
<td>72</td>
<td>41</td>
<td>53</td>
<td>41</td>
<td>38</td>
<td>800</td>
<td>15 16 17 21</td>
</tr>
<tr>
<td>21</td>
<td>Echizen</td>
<td>52</td>
<td>0</td>
<td>44</td>
<td>68</td>
<td>70</td>
<td>71</td>
<td>59</td>
<td>54</td>
<td>62</td>
<td>56</td>
<td>58</td>
<td>59</td>
<td>800</td>
<td>17 20 22 26 28</td>
</tr>
<tr>
<td>22</td>
<td>Mino</td>
<td>29</td>
<td>0</td>
<td>31</td>
<td>25</td>
<td>28</td>
<td>21</td>
<td>31</td>
<td>22</td>
<td>38</td>
<td>21</td>
<td>48</td>
<td>45</td>
<td>800</td>
<td>17 18 21 23 24 25 26</td>
</tr>
<tr>
<td>23</td>
<td>Mikawa</td>
<td>69</td>
<td>0</td>
<td>66</td>
<td>75</td>
<td>80</td>
<td>80</td>
<td>76</td>
<td>77</td>
<td>71</td>
<td>75</td>
<td>74</td>
<td>73</td>
<td>1000</td>
<td>18 19 22 24</td>
</tr>
<tr>
<td>24</td>
<td>Owari</td>
<td>62</td>
<td>0</td>
<td>58</td>
<td>80</td>
<td>80</td>
<td>80</td>
<td>71</td>
<td>72</td>
<td>78</td>
<td>77</td>
<td>78</td>
<td>80</td>
<td>1000</td>
<td>22 23 25</td>
</tr>
<tr>
<td>25</td>
<td>Ise-Shima</td>
<td>55</td>
<td>0</td>
<td>51</td>
<td>52</td>
<td>48</td>
<td>76</td>
<td>65</td>
<td>60</td>
<td>74</td>
<td>65</td>
<td>75</td>
<td>71</td>
<td>1000</td>
<td>22 24 26 27 31 33</td>
</tr>
<tr>
<td>26</td>
<td>Ōmi</td>
<td>58</td>
<td>0</td>
<td>53</td>
<td>69</td>
<td>57</td>
<td>61</td>
<td>58</td>
<td>57</td>
<td>58</td>
<td>61</td>
<td>72</td>
<td>63</td>
<td>1000</td>
<td>21 22 25 27 28 29 30</td>
</tr>
<tr>
<td>27</td>
<td>Iga</td>
<td>36</td>
<td>0</td>
<td>38</td>
<td>24</td>
<td>21</td>
<td>42</td>
<td>46</td>
<td>45</td>
<td>21</td>
<td>45</td>
<td>26</td>
<td>27</td>
<td>1000</td>
<td>25 26 30 31</td>
</tr>
<tr>
<td>28</td>
<td>Tango</td>
<td>43</td>
<td>0</td>
<td>36</td>
<td>21</td>
<td>22</td>
<td>38</td>
<td>32</td>
<td>39</td>
<td>39</td>
<td>36</td>
<td>39</td>
<td>48</td>
<td>1000</td>
<td>21 26 29 34</td>
</tr>
<tr>
<td>29</td>
<td>Tanba</td>
<td>26</td>
<td>0</td>
<td>24</td>
<td>38</td>
<td>33</td>
<td>21</td>
<td>27</td>
<td>31</td>
<td>20</td>
<td>27</td>
<td>21</td>
<td>22</td>
<td>1000</td>
<td>26 28 30 32 34 35</td>
</tr>
<tr>
<td>30</td>
<td>Yamashiro</td>
<td>63</td>
<td>0</td>
<td>68</td>
<td>57</td>
<td>61</td>
<td>48</td>
<td>38</td>
<td>46</td>
<td>52</td>
<td>36</td>
<td>56</td>
<td>48</td>
<td>1000</td>
<td>26 27 29 31 32</td>
</tr>
<tr>
<td>31</td>
<td>Yamato</td>
<td>42</td>
<td>0</td>
<td>40</td>
<td>38</td>
<td>36</td>
<td>51</td>
<td>50</td>
<td>48</td>
<td>38</td>
<td>47</td>
<td>31</td>
<td>35</td>
<td>1000</td>
<td>25 27 30 32 33</td>
</tr>
<tr>
<td>32</td>
<td>Settsu</td>
<td>62</td>
<td>0</td>
<td>68</td>
<td>69</td>
<td>63</td>
<td>63</td>
<td>65</td>
<td>61</td>
<td>69</td>
<td>70</td>
<td>69</td>
<td>58</td>
<td>1000</td>
<td>29 30 31 33 35</td>
</tr>
<tr>
<td>33</td>
<td>Kii</td>
<td>39</td>
<td>0</td>
<td>36</td>
<td>56</td>
<td>58</td>
<td>43</td>
<td>43</td>
<td>52</td>
<td>36</td>
<td>42</td>
<td>37</td>
<td>39</td>
<td>1000</td>
<td>25 31 32</td>
</tr>
<tr>
<td>34</td>
<td>Inaba</td>
<td>38</td>
<td>0</td>
<td>31</td>
<td>26</td>
<td>23</td>
<td>21</td>
<td>27</td>
<td>31</td>
<td>50</td>
<td>26</td>
<td>48</td>
<td>45</td>
<td>1000</td>
<td>28 29 35 36 37</td>
</tr>
<tr>
<td>35</td>
<td>Harima</td>
<td>21</td>
<td>0</td>
<td>24</td>
<td>22</td>
<td>26</td>
<td>25</td>
<td>20</td>
<td>28</td>
<td>41</td>
<td>23</td>
<td>43</td>
<td>36</td>
<td>1000</td>
<td>29 32 34 37 40</td>
</tr>
<tr>
<td>36</td>
<td>Izumo</td>
<td>58</td>
<td>0</td>
<td>51</td>
<td>42</td>
<td>39</td>
<td>58</td>
<td>52</td>
<td>55</td>
<td>49</td>
<td>53</td>
<td>51</td>
<td>56</td>
<td>1000</td>
<td>34 37 38</td>
</tr>
<tr>
<td>37</td>
<td>Sanbi</td>
<td>32</td>
<td>0</td>
<td>30</td>
<td>35</td>
<td>31</td>
<td>59</td>
<td>58</td>
<td>60</td>
<td>28</td>
<td>56</td>
<td>28</td>
<td>32</td>
<td>1000</td>
<td>34 35 36 38</td>
</tr>
<tr>
<td>38</td>
<td>Aki</td>
<td>78</td>
<td>0</td>
<td>76</td>
<td>48</td>
<td>41</td>
<td>76</td>
<td>79</td>
<td>76</td>
<td>68</td>
<td>79</td>
<td>78</td>
<td>80</td>
<td>1000</td>
<td>36 37 44</td>
</tr>
<tr>
<td>39</td>
<td>Sanuki</td>
<td>51</td>
<td>0</td>
<td>52</td>
<td>61</td>
<td>59</td>
<td>43</td>
<td>42</td>
<td>48</td>
<td>51</td>
<td>40</td>
<td>50</td>
<td>43</td>
<td>1000</td>
<td>40 41</td>
</tr>
<tr>
<td>40</td>
<td>Awa (Shikoku)</td>
<td>38</td>
<td>0</td>
<td>40</td>
<td>68</td>
<td>65</td>
<td>38</td>
<td>36</td>
<td>45</td>
<td>53</td>
<td>37</td>
<td>55</td>
<td>40</td>
<td>800</td>
<td>35 39 41 42</td>
</tr>
<tr>
<td>41</td>
<td>Iyo</td>
<td>31</td>
<td>0</td>
<td>31</td>
<td>67</td>
<td>63</td>
<td>36</td>
<td>35</td>
<td>40</td>
<td>37</td>
<td>33</td>
<td>35</td>
<td>30</td>
<td>800</td>
<td>39 40 42 43 46</td>
</tr>
<tr>
<td>42</td>
<td>Tosa</td>
<td>49</td>
<td>0</td>
<td>56</td>
<td>71</td>
<td>69</td>
<td>73</td>
<td>70</td>
<td>65</td>
<td>75</td>
<td>69</td>
<td>73</td>
<td>67</td>
<td>800</td>
<td>40 41 43</td>
</tr>
<tr>
<td>43</td>
<td>Nakamura</td>
<td>36</td>
<td>0</td>
<td>38</td>
<td>42</td>
<td>39</td>
<td>41</td>
<td>49</td>
<td>47</td>
<td>31</td>
<td>48</td>
<td>30</td>
<td>28</td>
<td>800</td>
<td>41 42</td>
</tr>
<tr>
<td>44</td>
<td>Buzen</td>
<td>32</td>
<td>0</td>
<td>30</td>
<td>48</td>
<td>45</td>
<td>39</td>
<td>32</td>
<td>38</td>
<td>46</td>
<td>38</td>
<td>48</td>
<td>46</td>
<td>800</td>
<td>38 45 46</td>
</tr>
<tr>
<td>45</td>
<td>Chikuhi</td>
<td>53</td>
<td>0</td>
<td>59</td>
<td>73</td>
<td>78</td>
<td>72</td>
<td>70</td>
<td>68</td>
<td>76</td>
<td>71</td>
<td>78</td>
<td>70</td>
<td>800</td>
<td>44 46 47</td>
</tr>
<tr>
<td>46</td>
<td>Bungo</td>
<td>25</td>
<td>0</td>
<td>28</td>
<td>65</td>
<td>61</td>
<td>48</td>
<td>36</td>
<td>39</td>
<td>62</td>
<td>41</td>
<td>59</td>
<td>63</td>
<td>800</td>
<td>41 44 45 47 48</td>
</tr>
<tr>
<td>47</td>
<td>Higo</td>
<td>35</td>
<td>0</td>
<td>32</td>
<td>68</td>
<td>63</td>
<td>50</td>
<td>45</td>
<td>43</td>
<td>28</td>
<td>39</td>
<td>31</td>
<td>25</td>
<td>800</td>
<td>45 46 48 49</td>
</tr>
<tr>
<td>48</td>
<td>Hyūga</td>
<td>30</td>
<td>0</td>
<td>26</td>
<td>28</td>
<td>31</td>
<td>49</td>
<td>48</td>
<td>50</td>
<td>36</td>
<td>35</td>
<td>32</td>
<td>27</td>
<td>800</td>
<td>46 47 49</td>
</tr>
<tr>
<td>49</td>
<td>Satsuma</td>
<td>48</td>
<td>0</td>
<td>45</td>
<td>47</td>
<td>47</td>
<td>62</td>
<td>65</td>
<td>61</td>
<td>60</td>
<td>63</td>
<td>61</td>
<td>57</td>
<td>800</td>
<td>47 48</td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Clan</th>
<th>Lord</th>
<th>Kanji</th>
<th>age</th>
<th>health</th>
<th>drive</th>
<th>luck</th>
<th>charm</th>
<th>iq</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Kakizaki</td>
<td>Kakizaki Yoshihiro</td>
<td>蠣崎慶広</td>
<td>11</td>
<td>106</td>
<td>30</td>
<td>75</td>
<td>61</td>
<td>52</td>
</tr>
<tr>
<td>1</td>
<td>Tsugaru</td>
<td>Tsugaru Tamenobu</td>
<td>津軽為信</td>
<td>10</td>
<td>102</td>
<td>98</td>
<td>74</td>
<td>69</td>
<td>72</td>
</tr>
<tr>
<td>2</td>
<td>Nanbu</td>
<td>Nanbu Harumasa †</td>
<td>南部晴政</td>
<td>62</td>
<td>63</td>
<td>102</td>
<td>88</td>
<td>73</td>
<td>81</td>
</tr>
<tr>
<td>3</td>
<td>Kasai</td>
<td>Kasai Harunobu</td>
<td>葛西晴信</td>
<td>26</td>
<td>72</td>
<td>52</td>
<td>41</td>
<td>68</td>
<td>61</td>
</tr>
<tr>
<td>4</td>
<td>Akita</td>
<td>Akita Chikasue</td>
<td>秋田愛季</td>
<td>23</td>
<td>90</td>
<td>95</td>
<td>100</td>
<td>72</td>
<td>81</td>
</tr>
<tr>
<td>5</td>
<td>Date</td>
<td>Date Terumune</td>
<td>伊達輝宗</td>
<td>17</td>
<td>81</td>
<td>108</td>
<td>48</td>
<td>92</td>
<td>102</td>
</tr>
<tr>
<td>6</td>
<td>Mogami</td>
<td>Mogami Yoshimori</td>
<td>最上義守</td>
<td>39</td>
<td>72</td>
<td>110</td>
<td>70</td>
<td>61</td>
<td>108</td>
</tr>
<tr>
<td>7</td>
<td>Yūki</td>
<td>Yūki Harutomo</td>
<td>結城晴朝</td>
<td>27</td>
<td>108</td>
<td>45</td>
<td>51</td>
<td>75</td>
<td>64</td>
</tr>
<tr>
<td>8</td>
<td>Ashina</td>
<td>Ashina Moriuji</td>
<td>蘆名盛氏</td>
<td>39</td>
<td>111</td>
<td>86</td>
<td>88</td>
<td>92</td>
<td>63</td>
</tr>
<tr>
<td>9</td>
<td>Uesugi</td>
<td>Uesugi Kenshin</td>
<td>上杉謙信</td>
<td>30</td>
<td>82</td>
<td>106</td>
<td>89</td>
<td>113</td>
<td>110</td>
</tr>
<tr>
<td>10</td>
<td>Satake</td>
<td>Satake Yoshishige</td>
<td>佐竹義重</td>
<td>13</td>
<td>81</td>
<td>75</td>
<td>108</td>
<td>61</td>
<td>98</td>
</tr>
<tr>
<td>11</td>
<td>Utsunomiya</td>
<td>Utsunomiya Hirotsuna</td>
<td>宇都宮広綱</td>
<td>17</td>
<td>77</td>
<td>59</td>
<td>75</td>
<td>31</td>
<td>64</td>
</tr>
<tr>
<td>12</td>
<td>Satomi</td>
<td>Satomi Yoshitaka</td>
<td>里見義堯</td>
<td>53</td>
<td>55</td>
<td>100</td>
<td>99</td>
<td>86</td>
<td>83</td>
</tr>
<tr>
<td>13</td>
<td>Hōjō</td>
<td>Hōjō Ujimasa</td>
<td>北条氏政</td>
<td>22</td>
<td>91</td>
<td>101</td>
<td>104</td>
<td>88</td>
<td>106</td>
</tr>
<tr>
<td>14</td>
<td>Takeda</td>
<td>Takeda Shingen</td>
<td>武田信玄</td>
<td>39</td>
<td>98</td>
<td>104</td>
<td>93</td>
<td>101</td>
<td>112</td>
</tr>
<tr>
<td>15</td>
<td>Hatakeyama</td>
<td>Hatakeyama Yoshitsuna †</td>
<td>畠山義綱</td>
<td>21</td>
<td>95</td>
<td>81</td>
<td>83</td>
<td>46</td>
<td>70</td>
</tr>
<tr>
<td>16</td>
<td>Jinbō</td>
<td>Jinbō Ujiharu †</td>
<td>神保氏張</td>
<td>22</td>
<td>102</td>
<td>60</td>
<td>51</td>
<td>78</td>
<td>69</td>
</tr>
<tr>
<td>17</td>
<td>Anegakōji</td>
<td>Anegakōji Yoritsuna</td>
<td>姉小路頼綱</td>
<td>20</td>
<td>90</td>
<td>85</td>
<td>46</td>
<td>109</td>
<td>88</td>
</tr>
<tr>
<td>18</td>
<td>Kiso</td>
<td>Kiso Yoshimasa</td>
<td>木曽義昌</td>
<td>20</td>
<td>85</td>
<td>98</td>
<td>112</td>
<td>59</td>
<td>79</td>
</tr>
<tr>
<td>19</td>
<td>Imagawa</td>
<td>Imagawa Yoshimoto</td>
<td>今川義元</td>
<td>41</td>
<td>52</td>
<td>113</td>
<td>31</td>
<td>88</td>
<td>91</td>
</tr>
<tr>
<td>20</td>
<td>Honganji</td>
<td>Honganji Kennyo †</td>
<td>本願寺顕如</td>
<td>30</td>
<td>83</td>
<td>96</td>
<td>88</td>
<td>80</td>
<td>65</td>
</tr>
<tr>
<td>21</td>
<td>Asakura</td>
<td>Asakura Yoshikage</td>
<td>朝倉義景</td>
<td>27</td>
<td>71</td>
<td>103</td>
<td>105</td>
<td>84</td>
<td>101</td>
</tr>
<tr>
<td>22</td>
<td>Saitō</td>
<td>Saitō Yoshitatsu</td>
<td>斎藤義龍</td>
<td>33</td>
<td>96</td>
<td>93</td>
<td>77</td>
<td>31</td>
<td>92</td>
</tr>
<tr>
<td>23</td>
<td>Tokugawa</td>
<td>Tokugawa Ieyasu</td>
<td>徳川家康</td>
<td>18</td>
<td>104</td>
<td>102</td>
<td>115</td>
<td>110</td>
<td>115</td>
</tr>
<tr>
<td>24</td>
<td>Oda</td>
<td>Oda Nobunaga</td>
<td>織田信長</td>
<td>26</td>
<td>102</td>
<td>115</td>
<td>111</td>
<td>106</td>
<td>108</td>
</tr>
<tr>
<td>25</td>
<td>Kitabatake</td>
<td>Kitabatake Tomonori</td>
<td>北畠具教</td>
<td>32</td>
<td>115</td>
<td>110</td>
<td>102</td>
<td>85</td>
<td>88</td>
</tr>
<tr>
<td>26</td>
<td>Azai</td>
<td>Azai Nagamasa</td>
<td>浅井長政</td>
<td>15</td>
<td>86</td>
<td>90</td>
<td>96</td>
<td>81</td>
<td>92</td>
</tr>
<tr>
<td>27</td>
<td>Rokkaku</td>
<td>Rokkaku Yoshikata</td>
<td>六角義賢</td>
<td>39</td>
<td>90</td>
<td>36</td>
<td>52</td>
<td>60</td>
<td>81</td>
</tr>
<tr>
<td>28</td>
<td>Isshiki</td>
<td>Isshiki Yoshimichi †</td>
<td>一色義道</td>
<td>49</td>
<td>81</td>
<td>88</td>
<td>69</td>
<td>52</td>
<td>68</td>
</tr>
<tr>
<td>29</td>
<td>Hatano</td>
<td>Hatano Hideharu †</td>
<td>波多野秀治</td>
<td>31</td>
<td>76</td>
<td>52</td>
<td>49</td>
<td>28</td>
<td>71</td>
</tr>
<tr>
<td>30</td>
<td>Ashikaga</td>
<td>Ashikaga Yoshiaki †</td>
<td>足利義昭</td>
<td>23</td>
<td>73</td>
<td>98</td>
<td>82</td>
<td>52</td>
<td>86</td>
</tr>
<tr>
<td>31</td>
<td>Tsutsui</td>
<td>Tsutsui Junkei</td>
<td>筒井順慶</td>
<td>11</td>
<td>86</td>
<td>52</td>
<td>95</td>
<td>61</td>
<td>92</td>
</tr>
<tr>
<td>32</td>
<td>Miyoshi</td>
<td>Miyoshi Nagayoshi</td>
<td>三好長慶</td>
<td>38</td>
<td>96</td>
<td>106</td>
<td>86</td>
<td>101</td>
<td>81</td>
</tr>
<tr>
<td>33</td>
<td>Horiuchi</td>
<td>Horiuchi Ujiyoshi</td>
<td>堀内氏善</td>
<td>11</td>
<td>85</td>
<td>61</td>
<td>83</td>
<td>51</td>
<td>63</td>
</tr>
<tr>
<td>34</td>
<td>Yamana</td>
<td>Yamana Toyokuni</td>
<td>山名豊国</td>
<td>12</td>
<td>91</td>
<td>85</td>
<td>75</td>
<td>41</td>
<td>36</td>
</tr>
<tr>
<td>35</td>
<td>Bessho</td>
<td>Bessho Nagaharu</td>
<td>別所長治</td>
<td>6</td>
<td>84</td>
<td>63</td>
<td>22</td>
<td>35</td>
<td>63</td>
</tr>
<tr>
<td>36</td>
<td>Amago</td>
<td>Amago Haruhisa</td>
<td>尼子晴久</td>
<td>46</td>
<td>62</td>
<td>92</td>
<td>88</td>
<td>76</td>
<td>83</td>
</tr>
<tr>
<td>37</td>
<td>Ukita</td>
<td>Ukita Naoie</td>
<td>宇喜多直家</td>
<td>30</td>
<td>70</td>
<td>43</td>
<td>61</td>
<td>76</td>
<td>88</td>
</tr>
<tr>
<td>38</td>
<td>Mōri</td>
<td>Mōri Motonari</td>
<td>毛利元就</td>
<td>63</td>
<td>75</td>
<td>102</td>
<td>93</td>
<td>111</td>
<td>113</td>
</tr>
<tr>
<td>39</td>
<td>Sogō</td>
<td>Sogō Masayasu</td>
<td>十河存保</td>
<td>6</td>
<td>95</td>
<td>91</td>
<td>76</td>
<td>61</td>
<td>70</td>
</tr>
<tr>
<td>40</td>
<td>Hosokawa</td>
<td>Hosokawa Harumoto</td>
<td>細川晴元</td>
<td>46</td>
<td>55</td>
<td>90</td>
<td>20</td>
<td>40</td>
<td>71</td>
</tr>
<tr>
<td>41</td>
<td>Kōno</td>
<td>Kōno Michinobu †</td>
<td>河野通宣</td>
<td>32</td>
<td>92</td>
<td>58</td>
<td>41</td>
<td>48</td>
<td>85</td>
</tr>
<tr>
<td>42</td>
<td>Chōsokabe</td>
<td>Chōsokabe Motochika</td>
<td>長宗我部元親</td>
<td>21</td>
<td>81</td>
<td>112</td>
<td>106</td>
<td>93</td>
<td>108</td>
</tr>
<tr>
<td>43</td>
<td>Ichijō</td>
<td>Ichijō Kanesada</td>
<td>一条兼定</td>
<td>17</td>
<td>65</td>
<td>53</td>
<td>49</td>
<td>67</td>
<td>71</td>
</tr>
<tr>
<td>44</td>
<td>Kii</td>
<td>Kii Shigefusa</td>
<td>城井鎮房</td>
<td>24</td>
<td>93</td>
<td>82</td>
<td>69</td>
<td>52</td>
<td>54</td>
</tr>
<tr>
<td>45</td>
<td>Ryūzōji</td>
<td>Ryūzōji Takanobu</td>
<td>龍造寺隆信</td>
<td>31</td>
<td>82</td>
<td>110</td>
<td>107</td>
<td>103</td>
<td>96</td>
</tr>
<tr>
<td>46</td>
<td>Ōtomo</td>
<td>Ōtomo Sōrin</td>
<td>大友宗麟</td>
<td>30</td>
<td>88</td>
<td>102</td>
<td>73</td>
<td>46</td>
<td>65</td>
</tr>
<tr>
<td>47</td>
<td>Aso</td>
<td>Aso Koremasa</td>
<td>阿蘇惟将</td>
<td>39</td>
<td>76</td>
<td>59</td>
<td>85</td>
<td>82</td>
<td>88</td>
</tr>
<tr>
<td>48</td>
<td>Itō</td>
<td>Itō Yoshisuke</td>
<td>伊東義祐</td>
<td>48</td>
<td>96</td>
<td>48</td>
<td>56</td>
<td>61</td>
<td>43</td>
</tr>
<tr>
<td>49</td>
<td>Shimazu</td>
<td>Shimazu Takahisa</td>
<td>島津貴久</td>
<td>46</td>
<td>103</td>
<td>83</td>
<td>69</td>
<td>96</td>
<td>95</td>
</tr>
<tr>
<td>50</td>
<td>Akechi</td>
<td>Akechi Mitsuhide</td>
<td>明智光秀</td>
<td>32</td>
<td>91</td>
<td>113</td>
<td>89</td>
<td>85</td>
<td>93</td>
</tr>
<tr>
<td>51</td>
<td>Hashiba</td>
<td>Hashiba Hideyoshi</td>
<td>羽柴秀吉</td>
<td>24</td>
<td>108</td>
<td>106</td>
<td>112</td>
<td>115</td>
<td>110</td>
</tr>
<tr>
<td>52</td>
<td>Shibata</td>
<td>Shibata Katsuie</td>
<td>柴田勝家</td>
<td>30</td>
<td>81</td>
<td>88</td>
<td>74</td>
<td>94</td>
<td>87</td>
</tr>
</tbody></table></div>
<p>Lords 50 to 52 hold no fief at the start.</p>
<p>The game names only the clan. Each lord above is the one of that clan whose age in 1560 best fits the game&#39;s; † marks one whose birth year is unknown or does not fit, or who was not the only candidate.
Ages are the game&#39;s, right or wrong. Hashiba and Tokugawa are given the names they took later.</p>
`},{id:`scenario.spellings`,title:`scenario.spellings`,depth:2,html:`<p>Saved games carry the NES spellings, cut to eight letters. Apart from macrons, they differ from ours as follows.</p>
<ul>
<li>Fiefs: <code>Shimotsu</code> Shimotsuke, <code>Ecchu</code> Etchū, <code>Iseshima</code> Ise-Shima, <code>Yamashir</code> Yamashiro, <code>Hiyuga</code> Hyūga, <code>Satuma</code> Satsuma. Fiefs 12 and 40 are both <code>Awa</code>.</li>
<li>Clans: <code>Utsunomi</code> Utsunomiya, <code>Hatakeya</code> Hatakeyama, <code>Anekoji</code> Anegakōji, <code>Kitabata</code> Kitabatake, <code>Asai</code> Azai, <code>Amako</code> Amago, <code>Chosokab</code> Chōsokabe, <code>Kinoi</code> Kii, <code>Ruzoji</code> Ryūzōji.</li>
</ul>
`},{id:`scenario.map`,title:`scenario.map`,depth:2,html:`<p>For drawing only. Each province has two to five <strong>approximate</strong> points inside it, as latitude north, longitude east. They are from general knowledge, not a survey, and may be several kilometres out.</p>
<p>Give each place on land to the province of the nearest point (multiply longitude by cos 36° first), counting only points on the same island: Hokkaido is province 0, Honshu 1 to 38, Shikoku 39 to 43, Kyushu 44 to 49.
Small islands follow the province table above. All 99 land borders then appear as shared edges. Three pairs that are not neighbours also meet, over water, so clip the cells to a coastline:
9 and 15 (Toyama Bay), 23 and 25 (Ise Bay), 33 and 35 (the Kitan Strait).</p>
<p>The other four borders cross the sea and need a drawn link. They count like any other border, and none is in the 17-fief game.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Border</th>
<th>Crossing</th>
</tr>
</thead>
<tbody><tr>
<td>0 Ezo and 1 Mutsu</td>
<td>Tsugaru Strait</td>
</tr>
<tr>
<td>35 Harima and 40 Awa (Shikoku)</td>
<td>Naruto Strait, by way of Awaji</td>
</tr>
<tr>
<td>38 Aki and 44 Buzen</td>
<td>Kanmon Strait</td>
</tr>
<tr>
<td>41 Iyo and 46 Bungo</td>
<td>Hōyo Strait</td>
</tr>
</tbody></table></div>
<p>No border crosses the Inland Sea between Shikoku and Sanbi or Aki.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Province</th>
<th>Points</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Ezo</td>
<td>41.55, 140.15; 41.85, 140.70; 42.25, 140.15; 42.70, 140.70</td>
</tr>
<tr>
<td>1</td>
<td>Mutsu</td>
<td>40.60, 140.45; 40.80, 140.75; 41.05, 140.45; 40.60, 140.05</td>
</tr>
<tr>
<td>2</td>
<td>Morioka</td>
<td>39.70, 141.15; 40.40, 141.30; 41.25, 141.10; 39.70, 141.80; 40.15, 141.05</td>
</tr>
<tr>
<td>3</td>
<td>Iwasaki</td>
<td>39.30, 141.05; 38.95, 141.15; 39.25, 141.70</td>
</tr>
<tr>
<td>4</td>
<td>Ugo</td>
<td>39.72, 140.15; 40.20, 140.40; 39.20, 140.55; 39.20, 140.05; 39.75, 140.65</td>
</tr>
<tr>
<td>5</td>
<td>Rikuzen</td>
<td>38.27, 140.87; 38.75, 140.80; 38.50, 141.30; 38.90, 141.55</td>
</tr>
<tr>
<td>6</td>
<td>Uzen</td>
<td>38.25, 140.33; 38.75, 140.30; 38.70, 139.85; 37.95, 140.10; 38.15, 139.90</td>
</tr>
<tr>
<td>7</td>
<td>Iwaki</td>
<td>37.05, 140.85; 37.10, 140.25; 37.75, 140.90; 38.00, 140.60; 37.42, 140.60</td>
</tr>
<tr>
<td>8</td>
<td>Iwashiro</td>
<td>37.55, 139.85; 37.70, 140.40; 37.20, 139.50; 37.35, 140.20</td>
</tr>
<tr>
<td>9</td>
<td>Echigo</td>
<td>37.05, 138.00; 37.45, 138.85; 37.90, 139.25; 38.25, 139.50; 37.00, 138.75</td>
</tr>
<tr>
<td>10</td>
<td>Hitachi</td>
<td>36.37, 140.45; 36.75, 140.50; 36.18, 140.10; 36.15, 140.50</td>
</tr>
<tr>
<td>11</td>
<td>Shimotsuke</td>
<td>36.56, 139.88; 36.90, 139.95; 36.75, 139.50; 36.35, 139.55; 36.75, 139.15</td>
</tr>
<tr>
<td>12</td>
<td>Awa (Bōsō)</td>
<td>35.05, 139.92; 35.33, 140.00; 35.30, 140.30</td>
</tr>
<tr>
<td>13</td>
<td>Musashi</td>
<td>35.70, 139.60; 35.76, 140.45; 35.10, 139.03; 36.55, 138.75; 36.10, 139.15</td>
</tr>
<tr>
<td>14</td>
<td>Shinano</td>
<td>36.65, 138.20; 36.20, 137.90; 36.10, 138.40; 35.60, 138.55; 36.65, 137.80</td>
</tr>
<tr>
<td>15</td>
<td>Noto</td>
<td>37.05, 136.90; 37.35, 137.05; 36.90, 136.80</td>
</tr>
<tr>
<td>16</td>
<td>Etchū</td>
<td>36.70, 137.20; 36.60, 136.93; 36.85, 137.55</td>
</tr>
<tr>
<td>17</td>
<td>Hida</td>
<td>36.15, 137.25; 36.25, 136.92; 35.85, 137.22; 36.28, 137.48; 36.03, 136.95</td>
</tr>
<tr>
<td>18</td>
<td>Kiso</td>
<td>35.85, 137.68; 35.50, 137.85; 35.32, 137.72</td>
</tr>
<tr>
<td>19</td>
<td>Suruga</td>
<td>35.00, 138.35; 35.18, 138.70; 34.75, 137.75; 35.10, 137.95; 34.75, 138.10</td>
</tr>
<tr>
<td>20</td>
<td>Kaga</td>
<td>36.58, 136.66; 36.32, 136.42; 36.20, 136.68</td>
</tr>
<tr>
<td>21</td>
<td>Echizen</td>
<td>36.06, 136.22; 35.97, 136.70; 35.68, 136.10</td>
</tr>
<tr>
<td>22</td>
<td>Mino</td>
<td>35.45, 136.85; 35.75, 136.95; 35.42, 137.35; 35.60, 136.50; 35.27, 136.55</td>
</tr>
<tr>
<td>23</td>
<td>Mikawa</td>
<td>34.95, 137.17; 34.77, 137.40; 35.17, 137.45; 34.62, 137.15</td>
</tr>
<tr>
<td>24</td>
<td>Owari</td>
<td>35.18, 136.82; 35.28, 137.02; 34.83, 136.89</td>
</tr>
<tr>
<td>25</td>
<td>Ise-Shima</td>
<td>35.03, 136.55; 34.72, 136.45; 34.42, 136.78; 34.38, 136.30</td>
</tr>
<tr>
<td>26</td>
<td>Ōmi</td>
<td>35.42, 136.27; 35.12, 136.20; 35.33, 135.93; 34.95, 136.12; 35.10, 135.92</td>
</tr>
<tr>
<td>27</td>
<td>Iga</td>
<td>34.77, 136.15; 34.63, 136.15</td>
</tr>
<tr>
<td>28</td>
<td>Tango</td>
<td>35.55, 135.15; 35.50, 135.80; 35.45, 135.40</td>
</tr>
<tr>
<td>29</td>
<td>Tanba</td>
<td>35.07, 135.22; 35.28, 135.12; 35.08, 135.52; 35.28, 135.70</td>
</tr>
<tr>
<td>30</td>
<td>Yamashiro</td>
<td>35.03, 135.76; 34.88, 135.78; 34.77, 135.93</td>
</tr>
<tr>
<td>31</td>
<td>Yamato</td>
<td>34.63, 135.80; 34.45, 136.00; 34.15, 135.80</td>
</tr>
<tr>
<td>32</td>
<td>Settsu</td>
<td>34.70, 135.52; 34.78, 135.22; 34.45, 135.45; 34.85, 135.55</td>
</tr>
<tr>
<td>33</td>
<td>Kii</td>
<td>34.20, 135.28; 33.75, 135.42; 33.72, 135.95; 34.07, 136.17</td>
</tr>
<tr>
<td>34</td>
<td>Inaba</td>
<td>35.48, 134.20; 35.50, 134.78; 35.28, 134.25; 35.28, 134.80</td>
</tr>
<tr>
<td>35</td>
<td>Harima</td>
<td>34.85, 134.68; 34.85, 135.00; 35.05, 134.50; 34.35, 134.82</td>
</tr>
<tr>
<td>36</td>
<td>Izumo</td>
<td>35.43, 133.05; 35.25, 132.72; 35.42, 133.75; 35.20, 133.30</td>
</tr>
<tr>
<td>37</td>
<td>Sanbi</td>
<td>34.70, 133.98; 35.07, 134.00; 34.85, 133.50; 34.52, 133.30; 34.82, 133.00</td>
</tr>
<tr>
<td>38</td>
<td>Aki</td>
<td>34.42, 132.50; 34.67, 132.70; 34.80, 132.05; 34.15, 131.60; 34.15, 131.05</td>
</tr>
<tr>
<td>39</td>
<td>Sanuki</td>
<td>34.30, 134.05; 34.12, 133.70; 34.22, 134.32</td>
</tr>
<tr>
<td>40</td>
<td>Awa (Shikoku)</td>
<td>34.07, 134.52; 33.95, 133.80; 33.75, 134.40; 34.02, 134.15</td>
</tr>
<tr>
<td>41</td>
<td>Iyo</td>
<td>33.83, 132.80; 33.94, 133.52; 33.50, 132.50; 33.20, 132.60; 33.65, 132.95</td>
</tr>
<tr>
<td>42</td>
<td>Tosa</td>
<td>33.58, 133.55; 33.45, 134.08; 33.38, 133.15; 33.70, 133.70</td>
</tr>
<tr>
<td>43</td>
<td>Nakamura</td>
<td>33.00, 132.93; 32.83, 132.80; 33.18, 132.92</td>
</tr>
<tr>
<td>44</td>
<td>Buzen</td>
<td>33.82, 130.90; 33.60, 131.05; 33.50, 131.33</td>
</tr>
<tr>
<td>45</td>
<td>Chikuhi</td>
<td>33.58, 130.45; 33.28, 130.25; 33.23, 130.65; 32.85, 129.98; 33.28, 129.80</td>
</tr>
<tr>
<td>46</td>
<td>Bungo</td>
<td>33.22, 131.60; 33.28, 131.00; 32.93, 131.80; 32.97, 131.35; 33.52, 131.60</td>
</tr>
<tr>
<td>47</td>
<td>Higo</td>
<td>32.80, 130.72; 32.92, 131.08; 32.22, 130.78; 32.40, 130.12; 32.55, 130.90</td>
</tr>
<tr>
<td>48</td>
<td>Hyūga</td>
<td>32.58, 131.60; 31.95, 131.38; 31.72, 131.08; 32.45, 131.22</td>
</tr>
<tr>
<td>49</td>
<td>Satsuma</td>
<td>31.60, 130.52; 32.00, 130.35; 31.38, 130.88; 31.78, 130.75</td>
</tr>
</tbody></table></div>
`}]},{id:`09-battlefields`,title:`9. The battlefields`,sections:[{id:`09-battlefields`,title:`9. The battlefields`,depth:1,html:`<p>Each province has one battlefield. These fifty are <strong>our own</strong>, drawn from the provinces&#39; real geography with north at the top. The NES game&#39;s maps are not shipped, but a player who owns the cartridge can load them
(<a href="#/rules/10-files">10-files.md</a>). A fief of the 17-fief game uses the battlefield of its province (<a href="#/rules/scenario.provinces">scenario.provinces</a>). The recorded cases carry battlefields of their own, and use none of these.</p>
<p>The notation is that of <a href="#/rules/battle.field">battle.field</a>: five rows of eleven cells, north row first, odd columns half a cell lower. <code>.</code> plain, <code>f</code> forest or hill, <code>T</code> town and <code>C</code> castle are <em>open</em>; <code>^</code> mountain, <code>~</code> water and <code>#</code> (outside the province) are not.</p>
<div class="scroller" tabindex="0"><pre><code>Echigo         Mikawa         Ōmi            Iga
~~~~~~.T^.f    ..~~~~.ff^^    ^ff..f.fC^^    fff.ff..fff
..^fCff^^..    .~.C~~..f.^    ^f.~~~~..f^    f.....C...f
..^^.^^^..f    .~.~~~T...f    f.~~~~~...f    f..........
f..^.^^.f.^    ..~.~......    ^.~~~....f^    ....T.....f
^f.......f^    f....~~..f~    fT.....ff^^    ff.ffff.fff
</code></pre></div>
`},{id:`field.valid`,title:`field.valid`,depth:2,html:`<p>Check every battlefield when it is loaded, whatever its source. A field is valid if:</p>
<ol>
<li>It has five rows of eleven characters, all from the seven above.</li>
<li>It has exactly one castle and exactly one town.</li>
<li>Every open cell can be reached from the castle through open cells, by hex neighbours.</li>
<li>The strip of each side that a neighbour attacks from (<a href="#/rules/battle.deploy">battle.deploy</a>) has at least <strong>ten</strong> <em>entry cells</em>: plain or forest cells that do not touch the castle.
Five are for the attackers. The other five are needed because the defenders deploy first and may all stand in the strip; with fewer, deployment could never end.</li>
</ol>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Side</th>
<th>Strip</th>
</tr>
</thead>
<tbody><tr>
<td>N</td>
<td>y 0 to 2</td>
</tr>
<tr>
<td>S</td>
<td>y 2 to 4</td>
</tr>
<tr>
<td>W</td>
<td>x 0 to 3</td>
</tr>
<tr>
<td>E</td>
<td>x 7 to 10</td>
</tr>
</tbody></table></div>
<p>Rebels may enter anywhere, so rule 4 leaves room for them too. The cartridge&#39;s fifty fields all pass, but its Ezo has only nine entry cells on a side that nobody attacks from, so do not demand all four sides of a field that a player brings.</p>
<p>Ours meet two stricter rules: ten entry cells on <strong>all four</strong> sides, so that they suit any borders; and the other open cells stay connected without passing through the castle.</p>
`},{id:`field.list`,title:`field.list`,depth:2,html:`<p><em>From</em> gives the sides that neighbours attack from, in either scenario. <em>Gates</em> counts the open cells that touch the castle. <em>Odds</em> is the break-even ratio of <a href="#/rules/field.balance">field.balance</a>. All three follow from the field, and no rule reads them.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>#</th>
<th>Province</th>
<th><code>field</code></th>
<th>From</th>
<th>Gates</th>
<th>Odds</th>
<th>The ground</th>
</tr>
</thead>
<tbody><tr>
<td>0</td>
<td>Ezo</td>
<td><code>~.ff^^fff.~/..ff^f..~~~/ff.ff.....~/..C..~~.T.f/~~~.~~~~...</code></td>
<td>S</td>
<td>5</td>
<td>1.7</td>
<td>The Oshima peninsula between two seas; Matsumae at its south-west tip, Hakodate across the bay</td>
</tr>
<tr>
<td>1</td>
<td>Mutsu</td>
<td><code>~.ff~~~.ff./...f~~~~~.f/.^...T....~/.^C..f^f..~/ff^.ff^~f.~</code></td>
<td>N S W</td>
<td>3</td>
<td>1.6</td>
<td>Mutsu Bay between two northern arms; the castle under Mount Iwaki; Hakkoda and Lake Towada to the south</td>
</tr>
<tr>
<td>2</td>
<td>Morioka</td>
<td><code>^f....f^f.~/^^f.~.f^ff./^f..~C^ff.~/f..T.~ff^f~/^^f.....f.~</code></td>
<td>N S W</td>
<td>3</td>
<td>1.4</td>
<td>The upper Kitakami between the Ou range and the highlands; the castle at a river fork; cliffs to the east</td>
</tr>
<tr>
<td>3</td>
<td>Iwasaki</td>
<td><code>^^f..~.f^f./^f..T..ff.~/f....~C.f../^f...~....~/^ff....f.~~</code></td>
<td>N S W</td>
<td>5</td>
<td>1.6</td>
<td>The lower Kitakami, forded in two places, and a coast of inlets</td>
</tr>
<tr>
<td>4</td>
<td>Ugo</td>
<td><code>~~...ff^f.^/ff.~...ff.f/~.~~C.T..f^/~~...~~...f/~..^f.....^</code></td>
<td>E S</td>
<td>4</td>
<td>1.5</td>
<td>The Oga peninsula and its lagoon; a castle at the river mouth; Mount Chokai to the south</td>
</tr>
<tr>
<td>5</td>
<td>Rikuzen</td>
<td><code>^ff...f..f./fff.~....ff/f..f...~~.f/^^C.T..~~~f/^f.....~~~~</code></td>
<td>N S W</td>
<td>5</td>
<td>1.5</td>
<td>The Sendai plain between the Ou range and Matsushima Bay</td>
</tr>
<tr>
<td>6</td>
<td>Uzen</td>
<td><code>~~...~~.ff^/~~.T....~.f/~..f^^f.~C^/~.ff^^f...^/..f..ff.ff^</code></td>
<td>N E S W</td>
<td>3</td>
<td>1.6</td>
<td>The Shonai coast, Gassan in the middle, and Yamagata behind the Mogami river</td>
</tr>
<tr>
<td>7</td>
<td>Iwaki</td>
<td><code>#f..~ff..~~/^f..~f^f.~~/^^..ff^f.T~/^C~.fff...~/^.....f..~~</code></td>
<td>N S W</td>
<td>2</td>
<td>1.6</td>
<td>The Abukuma hills between the coast and the castle at the Shirakawa barrier</td>
</tr>
<tr>
<td>8</td>
<td>Iwashiro</td>
<td><code>^^ff^^f^^ff/fff..ff^ff./^f.T^~f~~f./^ff.C^ff~ff/^^f^^^^fff^</code></td>
<td>E W</td>
<td>2</td>
<td>1.5</td>
<td>The Aizu basin shut in by mountains; Bandai above Lake Inawashiro</td>
</tr>
<tr>
<td>9</td>
<td>Echigo</td>
<td><code>~~~~~~.T^.f/..^fCff^^../..^^.^^^..f/f..^.^^.f.^/^f.......f^</code></td>
<td>E S W</td>
<td>3</td>
<td>1.9</td>
<td>A strip of coast walled in by mountains, with a single pass</td>
</tr>
<tr>
<td>10</td>
<td>Hitachi</td>
<td><code>#ff^ffC~f.~/.f..ff.~..~/...f...T..~/..^f.~~...~/....~~~.f..</code></td>
<td>N W</td>
<td>2</td>
<td>1.5</td>
<td>Open plain with Mount Tsukuba and Lake Kasumigaura; the castle in the northern hills</td>
</tr>
<tr>
<td>11</td>
<td>Shimotsuke</td>
<td><code>^^^ff^f.ff^/f^~f^~f..ff/fff^~C~..f^/^f..f.~T..f/f...~......</code></td>
<td>E S W</td>
<td>2</td>
<td>1.8</td>
<td>The Nikko mountains and Lake Chuzenji; the castle among the branches of the Kinu</td>
</tr>
<tr>
<td>12</td>
<td>Awa (Bōsō)</td>
<td><code>~....f....~/~...ff^f.../~~...fff.f~/~.T..^f..~~/~f.C.~~~~~~</code></td>
<td>N</td>
<td>3</td>
<td>1.5</td>
<td>The hilly Boso peninsula, with the castle at its far end</td>
</tr>
<tr>
<td>13</td>
<td>Musashi</td>
<td><code>^f..~~.~~../^ff......../^^f....T~../f..f~..~~~./.^^C.~~~~~.</code></td>
<td>N E S W</td>
<td>2</td>
<td>1.6</td>
<td>The Kanto plain between the Tone and Edo Bay; Odawara under Hakone</td>
</tr>
<tr>
<td>14</td>
<td>Shinano</td>
<td><code>^^f..ff^ff^/^ff.f^fffff/ff^T~f^f.^f/^ffff^f^C.f/^^f.ff^ffff</code></td>
<td>E S W</td>
<td>4</td>
<td>1.5</td>
<td>High valleys around Lake Suwa; the castle in the Kofu basin, north of Fuji</td>
</tr>
<tr>
<td>15</td>
<td>Noto</td>
<td><code>~~~~f.ff.f~/~~f.ffff~~~/~.ff.~~~~~./~..T..C~.../..ff^fff...</code></td>
<td>E W</td>
<td>2</td>
<td>1.8</td>
<td>A hooked peninsula; the castle above Nanao Bay</td>
</tr>
<tr>
<td>16</td>
<td>Etchū</td>
<td><code>.f.~~~~~~../ff..~~~...f/f...T.~..^^/^f.~C~...f^/^^f.^^f.^^^</code></td>
<td>E S W</td>
<td>3</td>
<td>1.6</td>
<td>A plain curved around Toyama Bay, cut by rivers, with Tateyama behind</td>
</tr>
<tr>
<td>17</td>
<td>Hida</td>
<td><code>^ff^^f^ff^^/^^fff.ff^^f/fff^.T..fff/^f^f^C^f^f^/^ffff^ff^^^</code></td>
<td>N E S W</td>
<td>3</td>
<td>1.3</td>
<td>Wooded gorges that meet in the small Takayama basin</td>
</tr>
<tr>
<td>18</td>
<td>Kiso</td>
<td><code>^^^^^ff..ff/ff^^ff.^^^f/f.ff.^C^^ff/...T~^^^fff/f.~~^^ffff^</code></td>
<td>N E S W</td>
<td>2</td>
<td>2.1</td>
<td>One road along the Kiso gorge, between Ontake and the Kiso range</td>
</tr>
<tr>
<td>19</td>
<td>Suruga</td>
<td><code>#^^ff^^f^^f/ff.f^^f.f^f/..~.C....../.....T~~~.f/~..~~~~~~f^</code></td>
<td>N E W</td>
<td>4</td>
<td>1.6</td>
<td>The coast road between the mountains and Suruga Bay; Fuji and Izu to the east</td>
</tr>
<tr>
<td>20</td>
<td>Kaga</td>
<td><code>~~~~~.~..ff/~~....T~.ff/~.....C..f^/...~..~ff^^/....ff.f^^#</code></td>
<td>E W</td>
<td>4</td>
<td>1.6</td>
<td>A coastal plain under Hakusan; the temple fort between two rivers</td>
</tr>
<tr>
<td>21</td>
<td>Echizen</td>
<td><code>~~~..~...f^/~~f...~.ff^/~~f.T..f^^f/~~~f...fC^f/..f.ff^^fff</code></td>
<td>E S W</td>
<td>3</td>
<td>1.3</td>
<td>The Kuzuryu plain and Tsuruga Bay; the castle up the Ichijodani valley</td>
</tr>
<tr>
<td>22</td>
<td>Mino</td>
<td><code>^^f^^ff^^f^/^fff~f^ffff/^f..~Cff.f^/f...T...~ff/^f.~..~~.f^</code></td>
<td>N E S W</td>
<td>5</td>
<td>1.5</td>
<td>Mountains to the north, three rivers to the south; Inabayama above the Nagara</td>
</tr>
<tr>
<td>23</td>
<td>Mikawa</td>
<td><code>..~~~~.ff^^/.~.C~~..f.^/.~.~~~T...f/..~.~....../f....~~..f~</code></td>
<td>N E W</td>
<td>2</td>
<td>1.9</td>
<td>Okazaki moated by its rivers; the one causeway is reached the long way round</td>
</tr>
<tr>
<td>24</td>
<td>Owari</td>
<td><code>..~~.....ff/.....~~...f/.~..~C..f.f/..~~~~T...f/.~~~~~~.f~~</code></td>
<td>E W</td>
<td>2</td>
<td>1.4</td>
<td>Flat land between the Kiso delta and the eastern hills; Kiyosu in a river bend above Ise Bay</td>
</tr>
<tr>
<td>25</td>
<td>Ise-Shima</td>
<td><code>f^f......~~/fff...~~~~./f^f.....~../f^Cf...T..f/^ff^ff.f.f~</code></td>
<td>N E S W</td>
<td>4</td>
<td>1.3</td>
<td>The shore of Ise Bay, the Shima capes, and a castle in the western hills</td>
</tr>
<tr>
<td>26</td>
<td>Ōmi</td>
<td><code>^ff..f.fC^^/^f.~~~~..f^/f.~~~~~...f/^.~~~....f^/fT.....ff^^</code></td>
<td>N E S W</td>
<td>2</td>
<td>1.3</td>
<td>Lake Biwa, with a road along each shore; Odani in the north-east, Otsu in the south-west</td>
</tr>
<tr>
<td>27</td>
<td>Iga</td>
<td><code>fff.ff..fff/f.....C...f/f........../....T.....f/ff.ffff.fff</code></td>
<td>E W</td>
<td>6</td>
<td>1.6</td>
<td>An open basin with a rim of low hills; nothing bars the way</td>
</tr>
<tr>
<td>28</td>
<td>Tango</td>
<td><code>~.ff~~~~~~f/..f..~~~f~./.f^.T.~C.../f^^f..^f.ff/#f.ff...ff#</code></td>
<td>E S W</td>
<td>3</td>
<td>1.3</td>
<td>The Tango peninsula and the bays of Miyazu and Wakasa; Oeyama inland</td>
</tr>
<tr>
<td>29</td>
<td>Tanba</td>
<td><code>f..~.ff^ff^/..f...fff.f/^ff^ff^f.../f..T.C^f.~./#f..f^ff..f</code></td>
<td>N E S W</td>
<td>4</td>
<td>1.2</td>
<td>Small basins among wooded ridges; Yagami on its hill</td>
</tr>
<tr>
<td>30</td>
<td>Yamashiro</td>
<td><code>^^ff^^ff^^^/^f..C.T.f^f/ff.~...~..f/^f......f^^/#^...~~..f^</code></td>
<td>E S W</td>
<td>4</td>
<td>1.5</td>
<td>Kyoto, with mountains on three sides, two rivers, and Ogura pond to the south</td>
</tr>
<tr>
<td>31</td>
<td>Yamato</td>
<td><code>f..T..ff.f^/f^C~...ffff/ff....f^^f./fff~~.~~fff/#ffff^^^f^^</code></td>
<td>N E S</td>
<td>4</td>
<td>1.6</td>
<td>The Nara basin in the north-west; the Yoshino river and the Omine mountains to the south</td>
</tr>
<tr>
<td>32</td>
<td>Settsu</td>
<td><code>f^^ff..f.~./......~...f/....~~C~..^/~~..~~....f/~~~~~.T..f^</code></td>
<td>N E S W</td>
<td>3</td>
<td>1.4</td>
<td>Osaka Bay under Mount Rokko; the castle in the Yodo delta, and Sakai to its south</td>
</tr>
<tr>
<td>33</td>
<td>Kii</td>
<td><code>.T..ff.ff../...~~f^fff./~.fff^^f^f./.f.f^ff.C~~/~~f..ff.~~~</code></td>
<td>N</td>
<td>3</td>
<td>1.3</td>
<td>A mountainous peninsula; the Kino valley in the north, Shingu on the far coast</td>
</tr>
<tr>
<td>34</td>
<td>Inaba</td>
<td><code>~~~~~..~~~~/...~.T.^f../f...~.C^ff./^ff...f^^ff/#^^ff^fff^#</code></td>
<td>E W</td>
<td>4</td>
<td>1.5</td>
<td>Dunes and a lagoon; Tottori against the ridge that parts Inaba from Tajima</td>
</tr>
<tr>
<td>35</td>
<td>Harima</td>
<td><code>#^ff^ff.ff^/ff.f..~.^ff/...T...~C.f/~.~...~..../~~~~~~~~~.f</code></td>
<td>E S W</td>
<td>4</td>
<td>1.4</td>
<td>A plain on the Inland Sea; Miki behind the Kako river</td>
</tr>
<tr>
<td>36</td>
<td>Izumo</td>
<td><code>~~ff.fff~~~/~T.~~.~~.../~........^f/..f.f^C^f^f/f^ff^^^ff^#</code></td>
<td>E S W</td>
<td>3</td>
<td>1.8</td>
<td>The lagoons Shinji and Nakaumi; Gassan-Toda in the hills; Daisen to the east</td>
</tr>
<tr>
<td>37</td>
<td>Sanbi</td>
<td><code>^fff^^f.ff^/ff.f~ff^fff/fff...~C^f./..~.T....../~..~.~~f~~~</code></td>
<td>N E W</td>
<td>3</td>
<td>1.6</td>
<td>The Kibi plateau falling to the Inland Sea; the castle on the Asahi river</td>
</tr>
<tr>
<td>38</td>
<td>Aki</td>
<td><code>~~~^ff^^C^f/~f.ff^ff.^f/..f^f..ff../.....~T..f./~.~~f~~~.~~</code></td>
<td>E S</td>
<td>1</td>
<td>1.6</td>
<td>The long western end of Honshu; Koriyama at the head of a valley above Hiroshima Bay</td>
</tr>
<tr>
<td>39</td>
<td>Sanuki</td>
<td><code>~.~~f~~f~~~/ff~...T..~./...f.~.C~../..~.....^.f/f^^ff^^ffff</code></td>
<td>S W</td>
<td>4</td>
<td>1.5</td>
<td>A plain of ponds between the Inland Sea and the Sanuki range</td>
</tr>
<tr>
<td>40</td>
<td>Awa (Shikoku)</td>
<td><code>#f^^ff.f..f/f.....^C~.~/.~~..~.T..~/ff^f^ff..../fff^^fff.f~</code></td>
<td>N W</td>
<td>4</td>
<td>1.6</td>
<td>The Yoshino river running east to Naruto; Mount Tsurugi to the south</td>
</tr>
<tr>
<td>41</td>
<td>Iyo</td>
<td><code>~~~~~.f.~~./~~~..C^..../~...T.^^^ff/.f...f^^ff#/~...f.fff##</code></td>
<td>E S W</td>
<td>4</td>
<td>1.3</td>
<td>A long shore from Cape Sada to the north-east, with Ishizuchi behind</td>
</tr>
<tr>
<td>42</td>
<td>Tosa</td>
<td><code>#^^f^^^f^^#/^fff.^C^ff^/ff..T...f^f/f..~~~~~.ff/..~~~~~~~.f</code></td>
<td>N E W</td>
<td>2</td>
<td>1.4</td>
<td>A narrow arc between the mountains and Tosa Bay</td>
</tr>
<tr>
<td>43</td>
<td>Nakamura</td>
<td><code>#f^f~ff^f../~ff..~.f.../~~..f.CT..~/...f^f.~..~/~~..~ff.f~~</code></td>
<td>N E</td>
<td>5</td>
<td>1.4</td>
<td>The mouth of the Shimanto, and Cape Ashizuri</td>
</tr>
<tr>
<td>44</td>
<td>Buzen</td>
<td><code>..T.~~~~~~~/.ff.f.~~~../f^ff^...~.f/fff^C.~..ff/##f^ff.fff^</code></td>
<td>N S W</td>
<td>4</td>
<td>1.5</td>
<td>The Kanmon strait and the Suo shore; a valley castle below Hikosan</td>
</tr>
<tr>
<td>45</td>
<td>Chikuhi</td>
<td><code>~~.~~~.T..f/~.f.f^^...f/~~.f...~.../~f~..C~..ff/~.f.~~~~..#</code></td>
<td>E S</td>
<td>2</td>
<td>1.8</td>
<td>Hakata in the north, the Sefuri hills, and Saga among the creeks of the Ariake Sea</td>
</tr>
<tr>
<td>46</td>
<td>Bungo</td>
<td><code>#f...f^ff.~/f.f^f..~~~~/.f^^f.T.C~./ff.f......./#^ff.^ff.ff</code></td>
<td>N E S W</td>
<td>2</td>
<td>1.5</td>
<td>Kunisaki and Beppu Bay; Kuju inland; a castle on the shore</td>
</tr>
<tr>
<td>47</td>
<td>Higo</td>
<td><code>~~..f.ff^^f/~~~....f..f/~~..T.f^^f^/~f...~.C^ff/f.~.ff^^ff#</code></td>
<td>N E S</td>
<td>2</td>
<td>1.3</td>
<td>The Amakusa shore, the Kumamoto plain, and the castle south of the Aso caldera</td>
</tr>
<tr>
<td>48</td>
<td>Hyūga</td>
<td><code>#^ff^ff...~/^ff^^f.~..~/f.ff^C^...~/^^ff~..T.~~/^f..fff.ff~</code></td>
<td>N W</td>
<td>3</td>
<td>1.5</td>
<td>A straight eastern coast with mountains behind; Kirishima in the south-west</td>
</tr>
<tr>
<td>49</td>
<td>Satsuma</td>
<td><code>...ffff^^f./~.ff^..ff.f/~..^C~~^f../~f.T.~~~.ff/~ff.^~~ff.~</code></td>
<td>N E</td>
<td>3</td>
<td>1.5</td>
<td>Two peninsulas around Kagoshima Bay and Sakurajima</td>
</tr>
</tbody></table></div>
`},{id:`field.balance`,title:`field.balance`,depth:2,html:`<p>The <em>break-even ratio</em> is the number of attackers for each defender at which the attacker wins half the time. We measured it by letting the NES game&#39;s computer fight both sides, on our fields and on its own.</p>
<p>The defender had 100 men and the attacker 90 to 400, in eleven steps. Both had equal lords and equal morale, skill and arms (ties favour the defender), a mix of 32/27/20/10/11, twice as much rice as men, and no gold;
neither was led. The steps were fought three or four times on each field, taking in every side under <em>From</em>. A single field&#39;s figure is therefore rough: its standard error is about 0.1, and up to 0.4 on the strongest fields.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th></th>
<th>Battles</th>
<th>Lowest</th>
<th>Median</th>
<th>Highest</th>
<th>Mean days</th>
<th>Ran out of days</th>
</tr>
</thead>
<tbody><tr>
<td>The NES fields</td>
<td>1,958</td>
<td>1.13</td>
<td>1.51</td>
<td>2.76</td>
<td>14.7</td>
<td>4%</td>
</tr>
<tr>
<td>Ours</td>
<td>1,958</td>
<td>1.25</td>
<td>1.50</td>
<td>2.10</td>
<td>13.1</td>
<td>3%</td>
</tr>
</tbody></table></div>
<p>Every field of ours lies within the NES range. Province by province the two differ by 0.18 on average, and by 0.90 at most. Echigo and Mikawa are among our strongest fields, as on the NES,
but are milder (1.9 and 1.9 against 2.6 and 2.8). No battle hung, in these or in 278 more that took each field from each of its sides, with and without the defending lord.
Nothing was measured with a human in command.</p>
`},{id:`field.originality`,title:`field.originality`,depth:2,html:`<p>Our fields agree with the NES fields of the same provinces in 39% of cells on average, and in 55% at most. For scale, an NES field agrees with the most similar <em>other</em> NES field in 57% on average,
and a shuffle of our cells would give 30%. No castle or town is in the same cell. What we kept on purpose is each province&#39;s character: a broadly like mix of ground, and a number of gates within one of the NES field&#39;s.</p>
`}]},{id:`10-files`,title:`10. Files a player may bring`,sections:[{id:`10-files`,title:`10. Files a player may bring`,depth:1,html:`<p>Offsets are hexadecimal and sizes decimal. A <em>word</em> is two bytes, low byte first. Everything about the NES is for the USA cartridge, and was <strong>verified</strong> by running that game unless it is marked <em>reported</em>
(taken from others&#39; documents) or <em>inferred</em>. Nothing about the SNES or the Super Famicom could be verified. The Famicom cartridges and their saves were not examined.</p>
`},{id:`file.nes-page`,title:`file.nes-page: the NES game's memory`,depth:2,html:`<p>The cartridge has two pages of 8,192 bytes. The <em>live</em> page holds the game in progress. The <em>saved</em> page, kept by the battery, holds one copy of it. Both have the layout below.
The console sees either page at addresses 6000 to 7FFF, so subtract 6000 from an address in a cheat list to get our offset.</p>
<p><code>n</code> is the number of fiefs. There are 17 lords if <code>n</code> is 17, else 53. Tables always have room for the large game; ignore the entries past those counts.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Size</th>
<th>Field</th>
<th>Encoding</th>
</tr>
</thead>
<tbody><tr>
<td>0003</td>
<td>8 a fief</td>
<td><code>marks</code></td>
<td>four signed words: output, dams, loyalty, wealth</td>
</tr>
<tr>
<td>0193</td>
<td>54 x 54</td>
<td><code>pacts</code>, <code>marriages</code></td>
<td>for a &lt; b, the pact [a, b] is the byte at <code>0193 + 54*a + b</code> and the marriage [a, b] the byte at <code>0193 + 54*b + a</code>; 0 is none. Both lists are sorted by a, then b. Read a byte with a = b as a marriage</td>
</tr>
<tr>
<td>0CF7</td>
<td>1 a fief</td>
<td><code>policy</code></td>
<td>0 computer, 1 industrial, 2 military, 3 balanced, 4 farming, 5 direct, 255 vacant</td>
</tr>
<tr>
<td>0D2D</td>
<td>1 a fief</td>
<td><code>tax</code></td>
<td></td>
</tr>
<tr>
<td>0D5F</td>
<td>word</td>
<td><code>season</code></td>
<td>0 spring to 3 winter</td>
</tr>
<tr>
<td>0D61</td>
<td>word</td>
<td>(players at set-up)</td>
<td>not in the state</td>
</tr>
<tr>
<td>0D63</td>
<td>word</td>
<td><code>difficulty</code></td>
<td></td>
</tr>
<tr>
<td>0D67</td>
<td>1 a lord</td>
<td><code>rest</code></td>
<td></td>
</tr>
<tr>
<td>0D9D</td>
<td>word</td>
<td><code>scenario</code></td>
<td><code>n</code></td>
</tr>
<tr>
<td>0D9F</td>
<td>word</td>
<td><code>year</code></td>
<td></td>
</tr>
<tr>
<td>0DA1</td>
<td>1</td>
<td><code>over</code></td>
<td>bit 7. Bit 0 is the merchant&#39;s presence on the current turn</td>
</tr>
<tr>
<td>0DA2</td>
<td>1 a fief</td>
<td><code>capital</code></td>
<td>true unless 0</td>
</tr>
<tr>
<td>0DD4</td>
<td>1 a lord</td>
<td><code>sick</code></td>
<td>true unless 0</td>
</tr>
<tr>
<td>0E09</td>
<td>word</td>
<td><code>seats_empty</code></td>
<td></td>
</tr>
<tr>
<td>0E0B</td>
<td>10</td>
<td><code>market</code></td>
<td>five signed words: loan, rice, arms, men, ninja</td>
</tr>
<tr>
<td>0E15</td>
<td>1 a fief</td>
<td><code>owner</code></td>
<td>a vacant fief keeps its last owner</td>
</tr>
<tr>
<td>0E48</td>
<td>1</td>
<td><code>honnoji</code></td>
<td></td>
</tr>
<tr>
<td>0E4A</td>
<td>1</td>
<td>length of <code>pool</code></td>
<td></td>
</tr>
<tr>
<td>0E4B</td>
<td>1 an entry</td>
<td><code>pool</code></td>
<td>in list order</td>
</tr>
<tr>
<td>0E7D</td>
<td>1</td>
<td><code>watch</code></td>
<td>true unless 0</td>
</tr>
<tr>
<td>0E7F</td>
<td>1 a lord, to 49</td>
<td><code>grudge</code></td>
<td>255 is null. Always null for lords 50 to 52</td>
</tr>
<tr>
<td>0F1B</td>
<td>1 a fief</td>
<td><code>order</code></td>
<td></td>
</tr>
<tr>
<td>1001</td>
<td>26 a fief</td>
<td>the 13 values</td>
<td>signed words: gold, debt, town, rice, output, dams, loyalty, wealth, men, morale, skill, arms, koku</td>
</tr>
<tr>
<td>152F</td>
<td>7 a lord</td>
<td>age and abilities</td>
<td>unsigned bytes: age, health, drive, luck, charm, iq, then a flag that is 1 once a new lord has taken this number</td>
</tr>
<tr>
<td>16A9</td>
<td>5 a fief</td>
<td><code>mix</code></td>
<td></td>
</tr>
<tr>
<td>17A8</td>
<td>9 a lord</td>
<td>clan name</td>
<td>ASCII up to the first zero byte; what follows it is junk</td>
</tr>
<tr>
<td>1985</td>
<td>10 a fief</td>
<td>fief name</td>
<td>likewise; never changes</td>
</tr>
<tr>
<td>1FD5</td>
<td>8</td>
<td><code>seats</code></td>
<td>lords; skip every 255</td>
</tr>
<tr>
<td>1FEB</td>
<td>word</td>
<td>checksum</td>
<td>saved page only</td>
</tr>
<tr>
<td>1FED</td>
<td>5</td>
<td>signature</td>
<td><code>KOEI</code> and a zero byte; saved page only</td>
</tr>
</tbody></table></div>
<p>The rest is settings, pictures and working space. A page holds no battlefields, borders or positions (take them from the scenario) and nothing of the random generator, so the rolls after loading are fresh.</p>
<ul>
<li><strong>Names.</strong> If a lord&#39;s flag is 0 he is the scenario&#39;s lord, so use our full name for him. If it is 1, use the page&#39;s name, which has four letters.</li>
<li><strong>Seats.</strong> A dead player&#39;s lord stays in <code>seats</code>, and his number may since have gone to a computer lord. A seat is still in play if its lord owns a fief whose policy is neither computer nor vacant.</li>
</ul>
`},{id:`file.nes-save`,title:`file.nes-save`,depth:2,html:`<p><strong>Checksum.</strong> Add the bytes at 0001 to 0FFF and 1001 to 1FEA, modulo 65536. Bytes 0000, 1000 and 1FF2 onward mean nothing.</p>
<p>The NES game loads a page only if the signature and the sum are both right. When the sum is wrong it also overwrites the signature with four spaces and a zero, so such a page is a save that it has already rejected.</p>
<p><strong>When it is written.</strong> Asking to save only sets a flag. The page is written when that season&#39;s last fief has had its turn, before anything of the next turnover. So <code>year</code> and <code>season</code> name the season <strong>just finished</strong>,
<code>order</code> is that season&#39;s, and <strong>play resumes with the turnover</strong>, at the top of <a href="#/rules/game.loop">game.loop</a>. A save marked winter 1567 opens in spring 1568. Vacant fiefs may be present; the turnover deals with them.</p>
`},{id:`file.nes-live`,title:`file.nes-live`,depth:2,html:`<p>A dump of the live page has no signature and no checksum, and may have been taken at any moment. These bytes say which:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td>1FD3</td>
<td>3 during a hex battle; 1 at a player&#39;s orders</td>
</tr>
<tr>
<td>1FDD</td>
<td>the fief that a player last began to give orders in</td>
</tr>
<tr>
<td>0F5F</td>
<td>the fief being dealt with; equal to 1FDD at the order menu</td>
</tr>
</tbody></table></div>
<ul>
<li>If 1FD3 is 3, call the battle off (<a href="#/rules/file.nes-battle">file.nes-battle</a>), and resume with the turnover.</li>
<li>If 1FD3 is 1, the other two agree, and that fief is direct, resume at <strong>that fief&#39;s order</strong>, with the merchant as bit 0 of 0DA1 says. The fiefs after it in <code>order</code> have yet to act this season.</li>
<li>Otherwise the moment is unknown. The best guess is to resume with the turnover.</li>
</ul>
<p>A dump taken at a question during the turnover (a bid, a riot) can pass the second test, and then part of a season is lost. Always tell the player that a live dump is unchecked, and where play resumes.</p>
`},{id:`file.nes-battle`,title:`file.nes-battle: a live page in a battle`,depth:2,html:`<p>These offsets are <em>reported</em>, by the labels of the disassembly in chrisaacson69/na1-decompiler. They agree with 25 pages that Mesen wrote in real play.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Word</th>
</tr>
</thead>
<tbody><tr>
<td>0F5F</td>
<td>the fief that the attacker left, or 50 for rebels</td>
</tr>
<tr>
<td>0F63</td>
<td>the fief under attack</td>
</tr>
<tr>
<td>0F7D, 0F7F, 0F81</td>
<td>the attacker&#39;s gold, rice and men, as they now stand</td>
</tr>
<tr>
<td>0F83, 0F85, 0F87</td>
<td>the defender&#39;s</td>
</tr>
</tbody></table></div>
<p>In the table of fiefs, the army has been taken from its source, and the fief under attack keeps its figures from before the battle. Leave that fief as it is, and tell the player that the battle is called off.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Battle</th>
<th>To call it off</th>
</tr>
</thead>
<tbody><tr>
<td>An invasion</td>
<td>Add the attacker&#39;s three words to its source. If both fiefs have one owner, the conquest is already in the table: add nothing (<em>inferred</em>)</td>
</tr>
<tr>
<td>A riot or revolt</td>
<td>Nothing: the rebels disperse, with what they took</td>
</tr>
<tr>
<td>Honno-ji (<em>inferred</em> from <a href="#/rules/season.honnoji">season.honnoji</a>)</td>
<td>Whatever 1FD3 says, it is under way if fief 30 is lord 24&#39;s and either <code>honnoji</code> is 1 or lord 50 owns a fief. Give lord 50&#39;s fiefs back to lord 24, and make the computer&#39;s one direct. A <code>honnoji</code> of 1 becomes 0. The army came from no fief, and returns to none</td>
</tr>
</tbody></table></div>
<p>The rest of the season is lost. For a riot, a revolt or Honno-ji, which come in the turnover, that is all of its orders.</p>
`},{id:`file.nes-reading`,title:`file.nes-reading`,depth:2,html:`<ol>
<li>Cut the file into pages of 8,192 bytes, from its start and again from its byte 40. An 8 KB file is one page, usually the saved one. A 16 KB file holds both; do not assume their order. Any amount of padding may follow.
A file of an SNES dump&#39;s or an image&#39;s size is a save if its first page that is not blank has the game&#39;s <code>scenario</code> and date.</li>
<li>Take the first page with a right signature and sum. Prefer it to a live page, even a later one.</li>
<li>If a page has the signature (or the four spaces) but a wrong sum, report a damaged save.</li>
<li>Otherwise take the first page that is sane as a live dump. If none is, say that the file is empty, cut short (it ends within a page), blank (one byte value throughout) or not of this game.</li>
<li>Give the policy computer to any player&#39;s fief whose owner has no seat, since nobody could give its orders.</li>
</ol>
<p>A page is <em>sane</em> if <code>scenario</code> is 17 or 50, <code>season</code> 0 to 3, <code>difficulty</code> 1 to 5 and <code>year</code> at least 1559; every policy is in the table; every owner, seat, grudge and pool entry is a lord of the scenario; the pool has at most
50 entries; each <code>mix</code> sums to 100; and <code>order</code> names each fief once. Test a signed page too, as the sum is weak. Do not reject fief values for being out of range: the rules allow that between settlements.</p>
<p>Mesen writes the live page, as three real <code>.sav</code> files show, so one that is closed in a battle leaves a page in a battle. <em>Reported</em>, from emulators&#39; sources and forums, with no real file to try: FCEUX writes the saved page; MiSTer may pad
to 32 KB, and a flash cartridge to 128 KB; some consoles put 40 hexadecimal digits in ASCII first; and RetroArch may compress the file, which then starts with <code>#RZIPv</code>.</p>
<p><strong data-rule="file.rzip">file.rzip.</strong> RetroArch&#39;s header has 20 bytes: <code>#RZIPv</code>, the version byte and <code>#</code>; the largest unpacked chunk size (4 bytes); the whole unpacked size (8 bytes). Chunks follow to the end of the file, each its packed size (4 bytes) and then a stream: zlib in version 1, zstd in version 2. Numbers are low byte first. That version 2 lays its chunks out in the same way is <em>inferred</em>.</p>
<p><strong>Samples.</strong> Each <code>NAME.sav</code> or <code>NAME.dmp</code> has its expected state, without <code>field</code>, in <code>NAME.json</code>. <code>index.json</code> gives its kind, the offset of the page to choose, the clan names, the lords whose flag is 1 and, for a live dump,
the fief on turn and the merchant. The NES game wrote them all, in scripted play with the players&#39; fiefs topped up to keep them alive (the Honno-ji and the revolts were arranged). Every byte outside the tables above was then
zeroed and the sum redone. The game still loads each save to the same state. The 16 KB files are its two pages joined, in either order.</p>
`},{id:`file.nes-rom`,title:`file.nes-rom: the NES cartridge image`,depth:2,html:`<p>The program is 262,144 bytes, with CRC-32 <code>4642dda6</code> and SHA-1 <code>d9fe4f00109b7d75456e1673c2b30de68a125a5b</code>.</p>
<ol>
<li>If the file starts with <code>4E 45 53 1A</code>, skip its 16-byte header, and 512 bytes more if bit 2 of byte 6 is set. Trust nothing else in the header. The usual sizes are 262,160 with a header and 262,144 without.</li>
<li>Take the next 262,144 bytes, ignoring any tail, and compare the hash.</li>
<li>If the hash differs but the text <code>NOBU-NES10</code> is at 3FFE0, it may be a patched copy. Accept it only if its tables pass their checks, and say so.</li>
</ol>
<p><em>Reported:</em> the Famicom cartridges have CRC-32 <code>3f7ad415</code> and <code>2b11e0b0</code>. Name them and decline.</p>
<p>Offsets in the program (add hexadecimal 10 for a file with the usual header):</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Size</th>
<th>Content</th>
</tr>
</thead>
<tbody><tr>
<td>0C004</td>
<td>8,144</td>
<td>the 50-fief scenario block</td>
</tr>
<tr>
<td>0E004</td>
<td>8,144</td>
<td>the 17-fief scenario block</td>
</tr>
<tr>
<td>10004</td>
<td>8 a fief</td>
<td>the 50-fief borders: neighbours in table order, ended by 255</td>
</tr>
<tr>
<td>10300</td>
<td>8 a fief</td>
<td>the 17-fief borders</td>
</tr>
<tr>
<td>0B0BA, 0B0EC</td>
<td>50 each</td>
<td>each province&#39;s <code>position</code>: all the x, then all the y</td>
</tr>
<tr>
<td>3F70E</td>
<td>17</td>
<td>the province of each fief of the 17-fief game</td>
</tr>
<tr>
<td>1257E</td>
<td>55 a province</td>
<td>the 50 battlefields</td>
</tr>
</tbody></table></div>
<p>A <strong>scenario block</strong> is a ready-made live page without its first byte: page offset <code>p</code> is at <code>block + p - 1</code>. So the fiefs&#39; 13 values start at 0D004 (50) and 0F004 (17), and the lords at 0D532 and 0F532.
A block gives the base state of <a href="#/rules/08-scenarios">08-scenarios.md</a>, apart from what set-up supplies (<code>order</code>, <code>market</code>, <code>difficulty</code>, <code>watch</code> and the seats, which lie past its end). The small block&#39;s fiefs 17 to 49 are unused leftovers.</p>
<p>A <strong>battlefield</strong> is five rows of eleven bytes, north row first and west to east, in the same cell order as <code>field</code>. The 17-fief game uses its provinces&#39; battlefields. All 50 pass <a href="#/rules/field.valid">field.valid</a>.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Byte</th>
<th>02</th>
<th>04</th>
<th>08</th>
<th>10</th>
<th>20</th>
<th>40</th>
<th>80</th>
</tr>
</thead>
<tbody><tr>
<td>Cell</td>
<td><code>#</code></td>
<td><code>.</code></td>
<td><code>T</code></td>
<td><code>f</code></td>
<td><code>C</code></td>
<td><code>~</code></td>
<td><code>^</code></td>
</tr>
</tbody></table></div>
<p>The 2,750 battlefield bytes have CRC-32 <code>7965199d</code>.</p>
`},{id:`file.published-addresses`,title:`file.published-addresses: a misreading`,depth:2,html:`<p>The NES/SNES comparison says that the cartridge&#39;s fief records have <code>koku</code> first and are moved about on loading; that they are in clan order, starting with Mikawa and Owari; and that the 17-fief table is at <code>$3:9258</code> and
the 50-fief table at <code>$3:B0BE</code>. On the NES <strong>none of this holds</strong>. There is one record format, with <code>koku</code> last, in province order, and a new game copies it unchanged.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Published address</th>
<th>Offset</th>
<th>What is really there</th>
</tr>
</thead>
<tbody><tr>
<td><code>$3:9258</code>, &quot;17 fiefs&quot;</td>
<td>0D258</td>
<td>596 bytes into the <strong>50</strong>-fief table: the last word of record 22, which is Mino&#39;s <code>koku</code>, 800. Mikawa (23) and Owari (24) follow.</td>
</tr>
<tr>
<td><code>$3:B0BE</code>, &quot;50 fiefs&quot;</td>
<td>0F0BE</td>
<td>186 bytes into the <strong>17</strong>-fief table: the <code>town</code> of record 7, Mikawa.</td>
</tr>
</tbody></table></div>
<p>Both lie at Mikawa&#39;s record, and the two labels are swapped. Starting one word early explains each of the claims:</p>
<ul>
<li>Every fief seems to begin with a <code>koku</code>, which belongs to the fief before it. Debt still reads 0, so that check cannot catch the slip.</li>
<li>&quot;Clan order&quot; is provinces 23 to 39. Only eight of those are in the 17-fief game.</li>
<li>&quot;800 against 1000&quot; is Mino&#39;s <code>koku</code> in the large game against Mikawa&#39;s in the small one. It is no sign of a roll (though <code>koku</code> is rolled, later, by <a href="#/rules/setup.koku">setup.koku</a>).</li>
</ul>
`},{id:`file.snes-rom`,title:`file.snes-rom: the SNES cartridge image`,depth:2,html:`<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Fact</th>
<th>Standing</th>
</tr>
</thead>
<tbody><tr>
<td>524,288 bytes; skip a 512-byte copier header if the size modulo 1024 is 512</td>
<td>reported</td>
</tr>
<tr>
<td>USA: CRC-32 <code>49da3583</code>, SHA-1 <code>2400f6d79aff8eb82c2dba767901c0c0a5d08ea9</code>. Japan: <code>a644416f</code>, <code>92b62361d59aef006859fa574f27c8f1de523f1c</code></td>
<td>reported, by a dump database</td>
</tr>
<tr>
<td>HiROM, so address <code>$C3:xxxx</code> is offset 3xxxx</td>
<td>reported</td>
</tr>
<tr>
<td>The Japanese header, at 0FFC0, reads <code>SUPER ZENKOKUBAN</code></td>
<td>reported</td>
</tr>
<tr>
<td>The USA release has the same kinds of table as the Japanese one, probably elsewhere. The comparison finds 1560&#39;s fiefs at <code>$C3:903D</code> and <code>$C3:BB0D</code>; if it slipped as on the NES, the 50-fief table starts at 38DE9 and the 17-fief one near 3BA53</td>
<td>reported; the offsets are inferred</td>
</tr>
</tbody></table></div>
<p>The rest of this section is <em>reported</em> for the Japanese release by tzengyuxio/superfamicom-re, whose author checked it in an emulator. There are four scenarios: 17 fiefs in 1560, and 50 fiefs in 1560, 1571 and 1582.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Table</th>
<th>Size</th>
<th>17 fiefs</th>
<th>50 fiefs, 1560</th>
<th>Step to 1571, and again to 1582</th>
</tr>
</thead>
<tbody><tr>
<td>Fiefs: 13 words, gold first and <code>koku</code> last, as on the NES</td>
<td>51 x 26</td>
<td>3C7A5</td>
<td>39A5F</td>
<td>52E</td>
</tr>
<tr>
<td>Lords: age, health, drive, luck, charm, iq, a person&#39;s number, 0</td>
<td>53 x 8</td>
<td>398AF</td>
<td>38AFC</td>
<td>1B0</td>
</tr>
<tr>
<td>Each fief&#39;s lord</td>
<td>51</td>
<td>3C4F6</td>
<td>39816</td>
<td>33</td>
</tr>
</tbody></table></div>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Content</th>
</tr>
</thead>
<tbody><tr>
<td>38737</td>
<td>three words: the years of the 50-fief scenarios</td>
</tr>
<tr>
<td>3873D</td>
<td>three words: their numbers of lords, 50, 38 and 26</td>
</tr>
<tr>
<td>3AA88</td>
<td>the 50 battlefields, encoded as on the NES</td>
</tr>
<tr>
<td>7B9DA</td>
<td>17 bytes: the province of each fief of the 17-fief game</td>
</tr>
</tbody></table></div>
<p>Lord k begins in fief k, an unused number is all zeros, and 50 to 52 are Honno-ji&#39;s lords. Names are in the game&#39;s own font code, which Tenka does not read.</p>
<p>The fiefs of 1560, the borders and the battlefields equal the Famicom&#39;s. <strong>The lords do not:</strong> only 1 of the 53 has the same abilities, and none of the 17. The rule set <code>snes</code> changes rules and no figures,
so with the built-in scenarios it <strong>uses the NES&#39;s lords</strong>. The SNES&#39;s own come only from an image.</p>
<p><strong data-rule="file.snes-scenario">file.snes-scenario.</strong> A scenario from an image takes its borders, positions, merchant towns and favoured fiefs from the built-in one of that size and year, and has no pacts or marriages. In 1560 each lord has the name of ours with his number.
A lord of 1571 or 1582 takes the first of these names that applies, all of which is <em>inferred</em>:</p>
<ol>
<li>That of the lord of 1560 who has his person&#39;s number, and is younger by the years between, give or take one.</li>
<li>That of our lord of that year who has the same capital, unless step 1 has used it.</li>
<li>That of one of ours whose capital he holds, and whose age is within five years of his, likewise.</li>
<li>His fief&#39;s, as in &quot;Lord of Etchū&quot;.</li>
</ol>
<p>The roles of Oda and Honganji go to the lords of those clans.</p>
`},{id:`file.locate`,title:`file.locate: finding a table by its content`,depth:2,html:`<p>Do not trust an address. Search at every offset, odd ones too, for figures from <a href="#/rules/08-scenarios">08-scenarios.md</a>:</p>
<ol>
<li>Write out the first twelve values (all but <code>koku</code>) of fiefs 0 and 1 as words. Find the first 24 bytes with the second 24 bytes starting 26 further on. Two fiefs are needed, as Noto is in both tables.</li>
<li>Call the match <code>t</code>. Check that every fief <code>i</code> has its twelve values at <code>t + 26*i</code>, and report any that differ.</li>
<li>Settle where <code>koku</code> is from the 50-fief table: the word just before Mikawa&#39;s gold, at <code>t + 596</code>, is 800 if <code>koku</code> comes last and 1000 if it comes first.</li>
</ol>
<p>To find tables whose figures are unknown, such as 1571 and 1582, look for 17 or more consecutive 26-byte records in which debt is 0, <code>koku</code> is a multiple of 100 from 100 to 9900, dams is at most 100,
and each other value is from 1 to <code>koku</code>. On the NES image each search finds 0D004 and 0F004 and nothing else (the second search runs on through the small table&#39;s leftovers). Neither has been tried on an SNES image.</p>
`},{id:`file.snes-locate`,title:`file.snes-locate: the other tables of the USA image`,depth:2,html:`<p>An image with neither the Japanese hash nor that header is searched for the Japanese release&#39;s tables, with the same records and steps. All of this is <em>inferred</em>, and has not been tried on a real image.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Table</th>
<th>Known by</th>
</tr>
</thead>
<tbody><tr>
<td>Fiefs, 1571 and 1582</td>
<td>50 records of figures from 0 to 9999 at both steps after the table of 1560. Otherwise, the two further tables that <a href="#/rules/file.locate">file.locate</a> finds, in their order</td>
</tr>
<tr>
<td>Owners</td>
<td>The bytes 0 to 49, followed at both steps by 50 bytes in which every owner holds the fief of his own number</td>
</tr>
<tr>
<td>Lords, 50 fiefs</td>
<td>50 records with an age from 1 to 99, abilities from 1 to 210 and a last byte of 0. Prefer the place whose numbers in use fit the owners in all three years, and then that with most ages equal to the NES&#39;s</td>
</tr>
<tr>
<td>Lords, 17 fiefs</td>
<td>17 such records outside those tables, with most ages equal to the NES&#39;s, or most persons equal to the large game&#39;s</td>
</tr>
<tr>
<td>Battlefields</td>
<td>2,750 bytes of ground with the NES&#39;s CRC-32, or else the only such bytes that give each field one castle</td>
</tr>
</tbody></table></div>
<p>Where there are several runs of lords and the best matches under half of them, none is taken. A table of fiefs whose lords or owners are not found is shown, and cannot be played. Battlefields that are not found are ours.</p>
`},{id:`file.snes-ram`,title:`file.snes-ram: SNES memory and saves`,depth:2,html:`<p>Offsets are in a dump of the 128 KB of work memory (bank <code>$7E</code> first). All are <em>reported</em>: 2D63 and 2E17 by the NES/SNES comparison, the others for the Japanese release.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Offset</th>
<th>Meaning</th>
</tr>
</thead>
<tbody><tr>
<td>2001</td>
<td>year</td>
</tr>
<tr>
<td>2D63</td>
<td>difficulty</td>
</tr>
<tr>
<td>2D9C</td>
<td>number of fiefs</td>
</tr>
<tr>
<td>2E17</td>
<td>turn order</td>
</tr>
<tr>
<td>2F7E</td>
<td>lords, as in the image</td>
</tr>
<tr>
<td>3160</td>
<td>each fief&#39;s lord</td>
</tr>
<tr>
<td>340F</td>
<td>fiefs, as in the image</td>
</tr>
<tr>
<td>3B69</td>
<td>borders: 8 bytes a fief, ended by 255</td>
</tr>
<tr>
<td>unknown</td>
<td>season, policies, capitals, seats, prices and all else</td>
</tr>
</tbody></table></div>
<p>The NES layout cannot be shifted to read the rest: the year, difficulty and turn order lie 1262, 2000 and 1EFC past their NES page offsets.</p>
<p>Read the fiefs, lords, owners, year and difficulty at these offsets. Take a lord&#39;s capital to be the fief of his number, or else his first. Name him after the lord of his number in our scenarios who was born nearest to him,
within five years, or else after that fief.</p>
<p>If the fiefs are not there, look for 17 or 50 consecutive 26-byte records with <code>koku</code> from 1200 to 2000 and dams from 0 to 100. On every NES sample this finds offset 1001 of each page and nothing else.
Then, or if the year, the difficulty or an owner is impossible, read the fiefs alone. Either way that is enough to <strong>show</strong> a dump, labelled as unverified, but not to resume its game.</p>
<p>The SNES battery save is 8,192 bytes (reported), with an unknown layout. By size it looks like an NES page, so mention the SNES when such a file fails <a href="#/rules/file.nes-reading">file.nes-reading</a>.</p>
`}]},{id:`11-rule-sets`,title:`11. Rule sets, house rules and the attack matrix`,sections:[{id:`11-rule-sets`,title:`11. Rule sets, house rules and the attack matrix`,depth:1,html:`<p>Chapters 1 to 7 are the rule set <code>nes</code>, the only one recorded from a running original. The other two are <code>nes</code> with the
switches below, and the product says wherever it offers them what they rest on. No switch changes a roll of <code>nes</code> while it is off.</p>
`},{id:`11-rule-sets.standing`,title:`standing`,depth:2,html:`<p>The standing of fief <code>a</code> against fief <code>b</code> is <code>men * (1000 + 4 * edge) * handicap</code>, where:</p>
<ul>
<li><code>men</code> is <code>a</code>&#39;s men;</li>
<li><code>edge</code> is <a href="#/rules/battle.edge">battle.edge</a>, with the would-be attacker as the attacker and the other fief getting the rest of the 100;</li>
<li><code>handicap</code> is <code>115 - 15 * difficulty</code> for a player&#39;s fief and 100 for any other.</li>
</ul>
<p>An attacker is <strong>favoured</strong> if its standing is strictly the greater. Shown to people, standing is divided by 100,000, so that it reads as men.</p>
`},{id:`11-rule-sets.matrix`,title:`matrix`,depth:2,html:`<p>For each fief that has an enemy: its <em>target</em> is the enemy with the fewest men, the first on a tie. The matrix says whether the fief
is favoured against it as a computer lord&#39;s, and as a player&#39;s at each difficulty, the target counting as a computer lord&#39;s.
A <em>magnet</em> is a fief that is the target of others.</p>
<p>Published figures for the 17-fief base state, which the product must compute:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Finding</th>
<th>Value</th>
</tr>
</thead>
<tbody><tr>
<td>Fiefs favoured: computer, then difficulty 1 to 5</td>
<td>12, 12, 12, 11, 10, 6</td>
</tr>
<tr>
<td>Mino is the target of</td>
<td>Echizen, Hida, Mikawa, Shinano, Owari</td>
</tr>
<tr>
<td>Iga is the target of</td>
<td>Yamato, Omi, Ise-Shima, Yamashiro</td>
</tr>
<tr>
<td>Not favoured even as the computer</td>
<td>Musashi, Kaga, Suruga, Mino, Iga</td>
</tr>
</tbody></table></div>
<p>The base state is only the middle of a spread, since set-up rolls come first. Over many set-ups, the matrix gives each flag and each target as a share.
Standing is how an <code>snes</code> lord judges a war. It is no forecast of the battle, and <code>nes</code> lords use <a href="#/rules/attack.target">attack.target</a> and <a href="#/rules/attack.nerve">attack.nerve</a> instead.</p>
<p>With seats, the matrix also gives the targets <em>under the player&#39;s handicap</em>: those that <a href="#/rules/snes.standing">snes.standing</a> chooses at the game&#39;s difficulty, once any
truce is over. At difficulty 5, a player&#39;s 78 men in Owari count as 31, so Mikawa and Mino turn on him.</p>
`},{id:`11-rule-sets.snes`,title:`snes`,depth:2,html:`<p>As a published comparison of the two versions reports it (na1-snes-decompiler&#39;s author). It was not checked against a cartridge,
and the second and third switches may be misreadings: its own figures also fit the NES rules.</p>
<p><code>snes</code> changes rules, not scenarios: it uses the NES&#39;s lords, although the Super Famicom cartridge is reported to give them other abilities.
To play with those, import the cartridge and choose one of its scenarios (<a href="#/rules/10-files">chapter 10</a>).</p>
<p>In a game&#39;s first five years, <strong><code>snes</code> fights about ten times as many wars as <code>nes</code></strong>, though its source says that the two behave alike.
Most of that comes from <a href="#/rules/snes.standing">snes.standing</a>. These are the mean wars a game, from <code>tenka sim --scenario S --rules R --years 5 --games 1000</code>:</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Rules</th>
<th align="right">17 fiefs</th>
<th align="right">50 fiefs</th>
<th align="right">1571</th>
<th align="right">1582</th>
</tr>
</thead>
<tbody><tr>
<td><code>nes</code></td>
<td align="right">9.0</td>
<td align="right">28.6</td>
<td align="right">22.0</td>
<td align="right">13.0</td>
</tr>
<tr>
<td><code>snes</code></td>
<td align="right">86.6</td>
<td align="right">251.6</td>
<td align="right">234.2</td>
<td align="right">169.8</td>
</tr>
<tr>
<td><code>nes+<a href="#/rules/snes.standing">snes.standing</a></code></td>
<td align="right">67.3</td>
<td align="right">202.6</td>
<td align="right">187.0</td>
<td align="right">153.5</td>
</tr>
<tr>
<td><code>nes+<a href="#/rules/snes.one-resolver">snes.one-resolver</a></code></td>
<td align="right">15.4</td>
<td align="right">48.2</td>
<td align="right">36.1</td>
<td align="right">19.4</td>
</tr>
<tr>
<td><code>nes+<a href="#/rules/snes.lucky-fief">snes.lucky-fief</a></code></td>
<td align="right">6.8</td>
<td align="right">22.6</td>
<td align="right">17.2</td>
<td align="right">10.0</td>
</tr>
</tbody></table></div>
<p>The gap narrows as lords die out: over 25 years (100 games) it is 4 to 7 times.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Switch</th>
<th>Rule</th>
</tr>
</thead>
<tbody><tr>
<td data-rule="snes.one-resolver">snes.one-resolver</td>
<td>Every war is a hex battle, played exactly as under <code>nes</code> with <code>watch</code> on. <code>watch</code> only decides whether players are shown it, so the same seed gives the same game either way.</td>
</tr>
<tr>
<td data-rule="snes.standing">snes.standing</td>
<td>Replaces steps 2 to 6 of considering an attack. The target is the enemy with the least <code>men * handicap</code>, the first on a tie, so a player&#39;s fief looks weaker than it is. The lord is keen if he is favoured against it. Steps 7 onward stay.</td>
</tr>
<tr>
<td data-rule="snes.lucky-fief">snes.lucky-fief</td>
<td>Replaces <a href="#/rules/setup.favour">setup.favour</a> and <a href="#/rules/setup.marriages">setup.marriages</a>. After step 3 of set-up, fief <code>roll(n)</code> gets <code>men += pct(men, 50)</code>.</td>
</tr>
</tbody></table></div>
`},{id:`11-rule-sets.pc98`,title:`pc98`,depth:2,html:`<p>As Koei&#39;s manuals describe the game, where the NES differs. They give no numbers, so those below are ours.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Switch</th>
<th>Rule</th>
</tr>
</thead>
<tbody><tr>
<td data-rule="pc98.lifespan">pc98.lifespan</td>
<td>Each lord has a hidden lifespan: <code>60 + roll(21)</code>, and at least his age plus 5, drawn last in set-up or in <a href="#/rules/lord.new">lord.new</a>. It replaces the age test of <a href="#/rules/season.death">season.death</a>: in spring, a lord who has reached it dies unless <code>roll(250) &lt; health</code>.</td>
</tr>
<tr>
<td data-rule="pc98.illness">pc98.illness</td>
<td>A lord who falls sick in <a href="#/rules/season.illness">season.illness</a> loses <code>roll(5) + 1</code> health, stopping at 0. At <a href="#/rules/season.settle">season.settle</a> a sick lord stays so if <code>roll(4) == 0</code>. Plague in his capital always makes him sick.</td>
</tr>
<tr>
<td data-rule="pc98.grudge">pc98.grudge</td>
<td>Replaces <a href="#/rules/attack.grudge">attack.grudge</a>: if any enemy belongs to the lord named by this fief&#39;s grudge, the weakest of those is the target, and <a href="#/rules/attack.pounce">attack.pounce</a> does not change it.</td>
</tr>
<tr>
<td data-rule="pc98.leader">pc98.leader</td>
<td>A led side&#39;s strength is doubled, in place of the term for being led in <a href="#/rules/battle.strength">battle.strength</a> and <a href="#/rules/offscreen.power">offscreen.power</a>.</td>
</tr>
<tr>
<td data-rule="pc98.kaga">pc98.kaga</td>
<td>Kaga never riots, whoever holds it. This replaces Honganji&#39;s exemption in <a href="#/rules/season.riot-check">season.riot-check</a>.</td>
</tr>
<tr>
<td data-rule="pc98.guards">pc98.guards</td>
<td>An assassin must first pass the garrison: the mission fails unless <code>roll(T.men + 1) &lt; 10 * a.ninja</code>. After any failed attempt on a computer lord, on <code>roll(4) &gt; 0</code> the target loses <code>roll(5) + 1</code> health, stopping at 1.</td>
</tr>
<tr>
<td data-rule="pc98.regent">pc98.regent</td>
<td>While a player rests, <a href="#/rules/turn.rest">turn.rest</a> still counts down and heals him, and then his direct fiefs play <a href="#/rules/computer.balanced">computer.balanced</a> and his granted ones their policy. A resting lord never leads an attack and cannot flee.</td>
</tr>
</tbody></table></div>
<p>Where the switches meet: <a href="#/rules/pc98.grudge">pc98.grudge</a> also applies under <a href="#/rules/snes.standing">snes.standing</a>; <a href="#/rules/pc98.leader">pc98.leader</a> doubles <a href="#/rules/offscreen.power">offscreen.power</a> before the bonus for drive;
and under <a href="#/rules/pc98.illness">pc98.illness</a> a lord who is already sick loses no more health.</p>
`},{id:`11-rule-sets.house-rules`,title:`House rules`,depth:2,html:`<p>Each can be added to any rule set. A game that uses one says so.</p>
<div class="scroller" tabindex="0"><table>
<thead>
<tr>
<th>Name</th>
<th>Rule</th>
</tr>
</thead>
<tbody><tr>
<td><code>truce</code></td>
<td>Until a player&#39;s first turn is over, his fiefs do not riot or revolt and nobody counts them as enemies. Weak starts otherwise often die before giving an order.</td>
</tr>
<tr>
<td><code>no-assassins</code></td>
<td>No seat can send ninja to assassinate.</td>
</tr>
<tr>
<td><code>open</code></td>
<td>Every fief&#39;s values and every lord&#39;s abilities are shown to all, with no spy.</td>
</tr>
</tbody></table></div>
`},{id:`11-rule-sets.what-a-seat-knows`,title:`What a seat knows`,depth:2,html:`<ul>
<li>Everything public: the map, each fief&#39;s lord and whether it is his capital, the date, prices, and the events that everyone is told.</li>
<li>Everything about its own fiefs and lord, including what the original never shows: <code>koku</code>, <code>marks</code>, and its own ties with their strength.</li>
<li>Of other fiefs and lords: the scenario&#39;s base figures, and what spies and its own battles have shown, each with its date. Under <code>open</code>, all of it.</li>
<li>Never the dice, the coming turn order, or a <code>pc98</code> lifespan.</li>
</ul>
`},{id:`11-rule-sets.other-scenarios`,title:`Other scenarios`,depth:2,html:`<p>The rules often take a fief&#39;s number for a lord&#39;s, so every scenario is laid out like the two originals.</p>
<ul>
<li>There are n lord numbers, and three more if it has Honno-ji. A lord takes his capital&#39;s number. Unused numbers start in <code>pool</code>, in ascending order, with abilities of 60.</li>
<li><a href="#/rules/setup.boost">setup.boost</a> raises a lord&#39;s abilities once, and each of his fiefs. All of a player&#39;s fiefs start direct.</li>
<li>1560 and 1559 in the rules mean the scenario&#39;s first year and the year before.</li>
<li>Each special role is named in the scenario and is optional: merchant towns, Kyoto, Honganji, Kaga, Owari, Honno-ji&#39;s lords, the favoured fiefs with their multipliers, and the rebel leader&#39;s abilities.</li>
</ul>
`}]}],l=[[`aim`,`flag`,[`game.end`]],[`turn`,`spring`,[`order.turn`,`game.loop`]],[`land`,`rice`,[`season.harvest`,`season.riot`]],[`war`,`war`,[`order.war`,`battle.edge`,`battle.strength`]]],u=[[`boost`,[`setup.boost`]],[`favour`,[`setup.favour`,`setup.marriages`]],[`spring`,[`season.spring`]],[`harvest`,[`season.harvest`]],[`growth`,[`computer.grow`,`computer.arm`]],[`taxes`,[`computer.tax`,`computer.trade`,`computer.give`]],[`gifts`,[`computer.relief`,`computer.windfall`,`computer.study`,`computer.smith`]],[`aim`,[`attack.target`,`attack.pounce`,`attack.coin`]],[`handicap`,[`battle.strength`,`shared.grow`,`order.build`]]];function d({ids:t}){return e(`span`,{class:`book-rules`,lang:`en`,children:t.map(t=>e(`a`,{href:`#/rules/${t}`,children:t},t))})}function f(){return e(`article`,{children:[e(`h2`,{"data-rule":``,tabindex:-1,children:n(`book.opening`)}),e(`p`,{children:n(`book.about`)}),e(`div`,{class:`book-basics`,children:l.map(([t,r,i])=>e(`section`,{children:[e(`h3`,{children:[e(s,{name:r,size:24}),` `,n(`book.basic.${t}.title`)]}),e(`p`,{children:n(`book.basic.${t}`)}),e(d,{ids:i})]},t))}),e(`h3`,{children:n(`book.bonuses`)}),e(`p`,{children:n(`book.bonuses.about`)}),e(`ul`,{children:u.map(([t,r])=>e(`li`,{children:[n(`book.bonus.${t}`),` `,e(d,{ids:r})]},t))})]})}var p=e=>e.replace(/[À-ſ]/g,e=>e.normalize(`NFD`).charAt(0)).toLowerCase(),m=e=>p(e.normalize(`NFKC`)).split(/\s+/).filter(Boolean),h=function(e){let t=new DOMParser,n=e.flatMap(e=>e.sections.map(n=>{let r=(t.parseFromString(n.html,`text/html`).body.textContent??``).replace(/\s+/g,` `);return{chapter:e,section:n,text:r,body:p(r),title:p(n.title)}}));return e=>{let t=e.join(` `),r=({title:e,body:n,section:r})=>(e.includes(t)||r.html.includes(`data-rule="${t}"`)?1e3:0)+n.split(t).length;return n.filter(({title:t,body:n})=>e.every(e=>t.includes(e)||n.includes(e))).sort((e,t)=>r(t)-r(e)).map(({chapter:n,section:r,text:i,body:a})=>{let o=[t,...e].map(e=>a.indexOf(e)).find(e=>e>=0)??0,s=o>80?i.lastIndexOf(` `,o-80)+1:0,c=i.indexOf(` `,o+160);return{chapter:n,section:r,excerpt:`${s>0?`…`:``}${c<0?i.slice(s):`${i.slice(s,c)}…`}`}})}}(c),g=e=>c.find(({sections:t})=>t.some(({id:t,html:n})=>t===e||n.includes(`data-rule="${e}"`)));function _({place:c,onGo:l}){let[u,d]=a(``),[p,_]=a(!1),[x,S]=a(0),C=i(null),w=m(u),T=w.length>0,E=o(()=>T?h(w):[],[u]),D=g(c);return r(()=>{C.current?.scrollTo(0,0)},[u]),r(()=>{let e=C.current?.querySelector(`[data-rule="${CSS.escape(c)}"]`);if(e&&(c||x!==0))return e.tabIndex=-1,e.classList.add(`link-target`),e.focus({preventScroll:!0}),e.scrollIntoView({block:`start`}),()=>e.classList.remove(`link-target`)},[c,x]),e(`div`,{class:p?`book contents-open`:`book`,onClick:function(e){let t=e.target.closest(`a`)?.getAttribute(`href`);!t||e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),d(``),_(!1),S(x+1),l(t.replace(`#/rules/`,``)))},children:[e(`search`,{class:`book-search`,children:[e(s,{name:`search`}),e(`input`,{type:`search`,"aria-label":n(`book.search`),placeholder:n(`book.search`),value:u,onInput:e=>{d(e.currentTarget.value),_(!1)}}),e(t,{pressed:p,onClick:()=>_(!p),children:n(`book.contents`)})]}),e(v,{open:D}),e(`div`,{ref:C,class:`book-page`,children:[e(`p`,{role:`status`,class:`muted`,children:T&&(E.length>0?n(`book.found`,{count:E.length}):n(`book.notFound`))}),T?e(b,{matches:E,words:w}):D?e(y,{chapter:D}):e(f,{})]})]})}function v({open:t}){return e(`nav`,{class:`book-contents`,"aria-label":n(`book.contents`),children:[e(`a`,{href:`#/rules/`,"aria-current":!t&&`page`,children:n(`book.opening`)}),e(`ul`,{lang:`en`,children:c.map(n=>e(`li`,{children:[e(`a`,{href:`#/rules/${n.id}`,"aria-current":n===t&&`page`,children:n.title}),n===t&&e(`ul`,{children:n.sections.slice(1).map(({id:t,title:n,depth:r})=>e(`li`,{class:`depth-${r}`,children:e(`a`,{href:`#/rules/${t}`,children:n})},t))})]},n.id))})]})}function y({chapter:t}){let n=c[c.indexOf(t)+1];return e(`article`,{lang:`en`,children:[t.sections.map(({id:t,title:n,depth:r,html:i})=>{let a=`h${r+1}`;return e(`section`,{children:[e(a,{"data-rule":t,children:n}),e(`div`,{dangerouslySetInnerHTML:{__html:i}})]},t)}),n&&e(`a`,{class:`button`,href:`#/rules/${n.id}`,children:[n.title,` `,e(s,{name:`pass`})]})]},t.id)}function b({matches:t,words:n}){let r=t=>function(e,t){let n=RegExp(`(${t.map(e=>e.replace(/[^\w\u0080-\uffff]/g,`\\$&`)).join(`|`)})`),r=0;return p(e).split(n).map(({length:t})=>(r+=t,e.slice(r-t,r)))}(t,n).map((t,n)=>n%2?e(`mark`,{children:t},n):t);return e(`ul`,{class:`book-matches`,lang:`en`,children:t.map(({chapter:t,section:n,excerpt:i})=>e(`li`,{children:[e(`a`,{href:`#/rules/${n.id}`,children:r(n.title)}),` `,e(`span`,{class:`small muted`,children:t.title}),e(`p`,{children:r(i)})]},n.id))})}export{_ as Book};