// Package service is every use of a game: create, show, move, undo, plan, advise, copy, import and export.
//
// Start with [New]. The local page, online tables and the command line all call it. A [Caller] says who makes a
// request, and every refusal is an [*Error]. Nobody sees a change until the [Store] has it, so a refusal or a failed
// write leaves a game as it was. The package uses no network, database or child process, and builds for WebAssembly.
package service

import (
	"crypto/rand"
	"encoding/binary"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/tenka/tenka/internal/fair"
)

// Options change how a service works. The zero value suits one user.
type Options struct {
	// Now and NewSeed are the system's clock and random numbers unless they are set.
	Now     func() time.Time
	NewSeed func() uint64
	// IdleTime is how long a game stays in memory after its last request. At 0, each request reads it afresh.
	IdleTime time.Duration
	// OperatorOwnsScenarios says that users cannot remove a scenario, and so must not be told to.
	OperatorOwnsScenarios bool
	// KeepsNoRecords says that the games are guests', and earn the store's owner nothing.
	KeepsNoRecords bool
}

// Service is the games of one store. It is safe for concurrent use.
type Service struct {
	// Cores runs the expensive work of every request that is attached to it. It leaves one core to quick requests.
	Cores *fair.Pool

	store   Store
	options Options

	cacheLock sync.Mutex
	cache     map[string]*cachedGame
	loaded    atomic.Int64

	// updateLimiter bounds the updates under way, and updates counts them.
	updateLimiter   *semaphore.Weighted
	updates         atomic.Int64
	forecastLimiter *semaphore.Weighted
	// refreshLock is held while the games of an earlier release are brought up to date. It is taken before any game's lock.
	refreshLock sync.Mutex
	// labLock is held by the one Lab job that is running.
	labLock sync.Mutex
	// lastWhatIf is guarded by labLock.
	lastWhatIf lastWhatIf
	labGames   *lru.Cache[string, *labGame]
	ratings    *lru.Cache[ratingKey, *Starts]
}

// New returns the service of a store.
func New(store Store, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.NewSeed == nil {
		options.NewSeed = randomSeed
	}
	ratings, _ := lru.New[ratingKey, *Starts](maxRatings) // it fails only for a size below 1
	labGames, _ := lru.New[string, *labGame](maxLabGames)
	return &Service{
		Cores: fair.NewPool(sharedCores()), store: store, options: options, cache: map[string]*cachedGame{}, ratings: ratings,
		updateLimiter: semaphore.NewWeighted(maxUpdates), forecastLimiter: semaphore.NewWeighted(maxForecasts), labGames: labGames,
	}
}

func sharedCores() int { return max(1, runtime.GOMAXPROCS(0)-1) }

func (s *Service) now() int64 { return s.options.Now().UnixMilli() }

func randomSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // it never fails
	return binary.LittleEndian.Uint64(seed[:])
}

const idLength = 10

// NewID returns an id for a game.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }
