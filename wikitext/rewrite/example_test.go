package rewrite_test

import (
	"fmt"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

func Example() {
	r := rewrite.Rewriter{
		Profile:  profile.Builtin("uk"),
		Language: "en",
		Fixes:    map[string]rewrite.Fix{"Вельмар": {Foreign: "Velmar"}},
	}
	const text = "Місто над [[Вельмар]]ом.<ref>[[Вельмар]]</ref>"
	result := r.Rewrite(text)
	fmt.Println(rewrite.Apply(text, result.Edits))
	for _, skip := range result.Skips {
		fmt.Println("left:", skip.Reason.Explain())
	}
	// Output:
	// Місто над {{нп|Вельмар|Вельмаром|en|Velmar}}.<ref>[[Вельмар]]</ref>
	// left: it is in a reference
}
