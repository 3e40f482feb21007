package smoke

import (
	"testing"
	"time"

	"reversi/engine/service"
)

// A book's move draws on no allowance, and loads no weights.
func TestTheMiddleGameIsPastTheBook(t *testing.T) {
	searched := false
	request := service.Request{Line: service.Line{Size: 8, Moves: middleGame}, Level: "expert"}
	_, err := service.New(1<<16).Answer(t.Context(), "move", request, func(time.Duration) service.Grant {
		searched = true
		return service.Grant{Budget: time.Millisecond}
	})
	if err != nil || !searched {
		t.Errorf("searched = %v, error = %v", searched, err)
	}
}
