package wikitext_test

import (
	"fmt"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func Example() {
	page := wikitext.BuiltinSite("en").Scan(`{{Infobox town|river=[[Velmar]]}}
'''Orn''' is a [[town]] in [[Norland|the north]].<!-- [[Hidden]] --> [[Category:Towns]]`)
	for link := range page.Links() {
		if link.Title.IsArticle() {
			fmt.Printf("%s, in prose: %t\n", link.Title.Name, link.Place == wikitext.InText)
		}
	}
	fmt.Println(page.Plain())
	// Output:
	// Velmar, in prose: false
	// Town, in prose: true
	// Norland, in prose: true
	// Orn is a town in the north.
}

func ExampleSite_Article() {
	uk := wikitext.BuiltinSite("uk")
	for _, typed := range []string{"новий_Вельмар", ":uk:Орн", "Категорія:Міста", "en:Orn"} {
		name, ok := uk.Article(typed)
		fmt.Printf("%q %t\n", name, ok)
	}
	// Output:
	// "Новий Вельмар" true
	// "Орн" true
	// "" false
	// "" false
}

func ExampleVariantKey() {
	key := wikitext.VariantKey("zh")
	fmt.Println(key("洛文圖書館") == key("洛文图书馆"))
	// Output: true
}
