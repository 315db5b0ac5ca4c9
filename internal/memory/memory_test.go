package memory_test

import (
	"testing"

	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

func TestStore(t *testing.T) {
	storetest.Run(t, func(*testing.T) service.Store { return memory.New() })
}
