package online

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// maxPendingWebhooks bounds the announcements on their way. A webhook that is down loses the rest.
const maxPendingWebhooks = 64

// webhookBody is an announcement with a link and a sentence for a chat service.
type webhookBody struct {
	announcement
	URL string `json:"url,omitempty"`
	// Slack and others like it show Text, and Discord shows Content.
	Text    string `json:"text"`
	Content string `json:"content"`
}

func newWebhookBody(a announcement, publicURL string) webhookBody {
	b := webhookBody{announcement: a}
	title := cmp.Or(withoutMarkup(a.Name), "Tenka")
	switch a.Event {
	case eventTurn:
		b.Text = fmt.Sprintf("%s: it is %s's turn.", title, withoutMarkup(a.Player))
	case eventStopped:
		b.Text = title + ": everyone is away, so the game waits for someone to return."
	case eventFinished:
		b.Text = title + ": the game is over."
	}
	if publicURL != "" {
		b.URL = strings.TrimSuffix(publicURL, "/") + "/#/join/" + a.Game
		b.Text += " " + b.URL
	}
	b.Content = b.Text
	return b
}

func (t *Tables) sendToWebhook(a announcement) {
	t.webhooks.add(delivery{game: a.Game, post: func(ctx context.Context, client *http.Client) (*http.Response, error) {
		body, err := json.Marshal(newWebhookBody(a, t.options.PublicURL))
		if err != nil {
			return nil, err
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.options.Webhook, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Content-Type", "application/json")
		return client.Do(request)
	}})
}
