package online

import (
	"regexp"
	"strings"

	"github.com/tenka/tenka/internal/naming"
)

// Slack has no escapes, so each sign that it or Discord acts on gives way to one that looks like it.
var (
	markupSigns = strings.NewReplacer(
		"@", "＠", "<", "‹", ">", "›", "[", "(", "]", ")", "://", " ",
		"*", "＊", "_", "＿", "~", "～", "`", "｀", "|", "｜", `\`, "＼", "#", "＃", "&", "＆",
	)
	// markupInContext finds a list's marker, an emoji's code, and the dot of a domain name, which would become a link.
	markupInContext = regexp.MustCompile(`^[-+] |^\d+[.)] |:[\w+-]+:|\.\pL{2}`)
	contextSigns    = strings.NewReplacer("-", "‐", "+", "＋", ".", "․", ")", "）", ":", "：")
)

// withoutMarkup keeps a name from becoming Markdown, a mention or a link in a chat service.
func withoutMarkup(name string) string {
	return markupInContext.ReplaceAllStringFunc(markupSigns.Replace(naming.Clean(name, naming.MaxTitle)), contextSigns.Replace)
}
