package strategist_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"testing"
	"text/tabwriter"
)

var (
	calibrationGames = flag.Int("games", 70, "games behind TestCalibration")
	calibrationSeed  = flag.Uint64("seed", 80000, "the first seed of TestCalibration")
)

// The chances that are shown.
const (
	plainWin      = "win"
	stewardWin    = "win by the steward"
	hold          = "hold the conquest"
	loseHome      = "lose the fief left"
	loseFief      = "lose a fief"
	assassination = "assassination"
	threat        = "threat"
	riot          = "riot"
	revolt        = "revolt"
)

// band sums the chances shown in one band, and how often each came true.
type band struct{ count, shown, happened, squaredError float64 }

func (b *band) gap() float64 { return 100 * (b.shown - b.happened) / b.count }

// standardError is that of the gap, in points.
func (b *band) standardError() float64 {
	mean := (b.shown - b.happened) / b.count
	if b.count < minBandCount {
		return 50 / math.Sqrt(b.count) // the most that it can be
	}
	return 100 * math.Sqrt((b.squaredError/b.count-mean*mean)/b.count)
}

// minBandCount is the fewest chances whose spread is worth measuring.
const minBandCount = 20

func (b *band) String() string {
	if b.count == 0 {
		return "none"
	}
	return fmt.Sprintf("%.1f / %.1f ±%.1f (%.0f)", 100*b.shown/b.count, 100*b.happened/b.count, b.standardError(), b.count)
}

type row struct {
	chance string
	// early is for the first three years, of fiefs that the seat has never seen.
	early bool
}

// calibration holds the bands 0 to 30, 30 to 70 and 70 to 100% of each row.
type calibration map[row]*[3]band

func (c calibration) add(chance string, early bool, shown, happened float64) {
	for _, r := range []row{{chance, false}, {chance, true}} {
		if c[r] == nil {
			c[r] = new([3]band)
		}
		if r.early && !early {
			continue
		}
		b := &c[r][0]
		if shown >= 0.7 {
			b = &c[r][2]
		} else if shown >= 0.3 {
			b = &c[r][1]
		}
		*b = band{b.count + 1, b.shown + shown, b.happened + happened, b.squaredError + (shown-happened)*(shown-happened)}
	}
}

// Source of truth: the true state, played on with fresh dice and the real steward.
// A band fails if it is more than 5 points out, after two standard errors are allowed for the luck of the sample.
// With -v it prints the table of docs/previews.md.
func TestCalibration(t *testing.T) {
	t.Parallel()
	c := calibration{}
	for game := range uint64(*calibrationGames) {
		c.sampleGame(t, *calibrationSeed+game)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, chance := range []string{plainWin, stewardWin, hold, loseHome, loseFief, assassination, threat, riot, revolt} {
		for _, early := range []bool{false, true} {
			bands := c[row{chance, early}]
			fmt.Fprintf(table, "%s\tearly: %v\t%v\t%v\t%v\n", chance, early, &bands[0], &bands[1], &bands[2])
			for i, b := range bands {
				// The rules make no riot likelier than about 15%, and no revolt likelier than about 60%.
				possible := i == 0 || chance != riot && (chance != revolt || i == 1)
				if b.count == 0 && possible && !early {
					t.Errorf("%s: no chance fell in band %d", chance, i)
				}
				if b.count > 0 && math.Abs(b.gap()) > 5+2*b.standardError() {
					t.Errorf("%s, early %v: shown / happened is %v", chance, early, &b)
				}
			}
		}
	}
	if testing.Verbose() {
		table.Flush()
	}
}
