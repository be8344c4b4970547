package review

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func TestVerdictsAsPeopleTypeThem(t *testing.T) {
	for want, marks := range map[string][]string{
		"approved Pat": {
			"так", " Так", " ТАК!", " так.", " +", " +1", " '''так'''", " {{так}}", " {{За}}" + signature, " Так" + signature, " yes", " ✅",
			"\u00a0так\r", "\n* так", "\nтак", " тaк", " <s>ні</s> так", " <b>так</b>", " «так»", ` "так"`, " — так", " - так", " (так)",
			" [[:en:Velmar 1]]", " так, згоден", " так --[[User:Pat|Pat]] 10:00, 1 січня 2027 (UTC)", " так [[Користувач:Pat|Pat]]",
			` так <span style="color:red">[[User:Pat|'''П''']]</span> <sup>[[User talk:Pat|обг]]</sup> 10:00, 1 January 2027 (UTC)`,
		},
		"rejected Pat":                          {" ні", " Ні.", " -", " −" + signature, " -" + signature, " нi", " не те", " {{ні}}", " — ні", " так\n* ні"},
		"rejected Pat це корабель":              {" ні, це корабель", " Ні: це корабель" + signature, " ні — це корабель", " Ні. це корабель"},
		"rejected Pat так":                      {" ні: так"},
		"rejected Pat о 12:30, 5 травня":        {" ні, о 12:30, 5 травня" + signature},
		"rejected Pat плутаєте з [[:en:Other]]": {" ні, плутаєте з [[:en:Other]]"},
		"approved Pat Velmar River": {
			" [[:en:Velmar River]]", " [[en:Velmar_River|річка]]", " en:Velmar River" + signature, " так, [[:en:Velmar River]]",
			" має бути [[:en:Velmar River]]", " ні, має бути [[:en:Velmar River]].", " → [[:en:Velmar River]]",
			" https://en.wikipedia.org/wiki/Velmar_River",
		},
		"open": {
			" так?", " так собі", " також", " нічого не знаю", " <!-- так -->", " так, але краще [[:en:Other]]", " [[:de:Welmar]]",
			" так\n* скасувати", " hi", " +/-", " не знаю", " так, але не певен", " + ні", " так, крім статті Міст", " за змістом не те",
			"\n: так", "\n: ні", " — а це точно та сама країна?", " - це корабель", " no idea", " Помилка в статті", " ні?", " має бути інша",
			" [[:en:Velmar#History]]", " [[:en:Other]] чи щось таке", " так" + signature + " але не в Місті", " <s><b>так</b></s>",
			" так --[[User:Admin|Admin]] 10:00, 1 січня 2027 (UTC)", " перенаправлення", "\n** так", " так 👎", " - [[:en:Velmar 1]]", " Н. Бор там не жив",
			" так [[User:Pat|Pat]] але не в Місті [[User:Pat|Pat]] 10:00, 1 січня 2027 (UTC)",
		},
	} {
		for _, mark := range marks {
			h := newHistory()
			if h.mark("Pat", mark); h.outcome() != want {
				t.Errorf("%q: %s, want %s", mark, h.outcome(), want)
			}
			p := h.Proposals[0]
			if want == "open" && (len(p.Remarks) == 0 || p.Note == nil && !strings.Contains(mark, "скасувати")) {
				t.Errorf("%q is not kept and answered: %+v", mark, p)
			}
		}
	}
}

func TestMethods(t *testing.T) {
	for mark, want := range map[string]string{
		" так": "", " Перенаправлення": " redirect", " так, написання": " respell", " [[Велмар]]": " Велмар",
		" перенаправлення → [[Велмар]]": " Велмар redirect",
	} {
		h := newHistory()
		h.Proposals[0].Kind = answer.Local
		h.redraw()
		if h.mark("Pat", mark); h.outcome() != "approved Pat"+want {
			t.Errorf("%q: %s", mark, h.outcome())
		}
	}
	for want, actions := range map[string][]string{
		"approved Pat":          {"Pat~перенаправлення", "run", "Pat=@ перенаправлення→@ так"},
		"approved Pat redirect": {"Pat~перенаправлення", "run", "Col>* так"},
		"approved Col redirect": {"Pat~перенаправлення", "Col>: хм", "run", "Col~так"},
		"open":                  {"Pat~[[Міст]]"},
	} {
		h := newHistory()
		h.Proposals[0].Kind = answer.Local
		if h.play(append([]string{"run"}, actions...)...); h.outcome() != want {
			t.Errorf("%q: %s, want %s", actions, h.outcome(), want)
		}
	}
}

// An action is "User~text", typed on the decision line, "User>line", added under
// the row, "User=old→new", "User<" for the wiki's undo, or "run".
func (h *history) play(actions ...string) {
	for _, action := range actions {
		at := strings.IndexAny(action+"~", "~>=<")
		switch user, text := action[:at], (action + "!")[at:]; text[0] {
		case '!':
			h.redraw()
		case '~':
			h.mark(user, " "+action[at+1:])
		case '>':
			h.reply(user, action[at+1:])
		case '<':
			h.undo(user)
		default:
			old, new, _ := strings.Cut(strings.ReplaceAll(action[at+1:], "@", label), "→")
			h.change(user, old, new)
		}
	}
}

func TestHistories(t *testing.T) {
	for _, c := range []struct {
		want    string
		actions []string
	}{
		// Replies never decide.
		{"rejected Pat це інший", []string{"Pat~ні, це інший", "Col>: Згоден"}},
		{"rejected Pat це інший", []string{"Pat~ні, це інший", "Col>: +1"}},
		{"rejected Pat це інший", []string{"Pat~ні, це інший", "Col>* так"}},
		{"rejected Pat", []string{"Pat~ні", "Col=@ ні→@ так"}},
		{"approved Pat", []string{"Pat~так", "Col>: Згоден"}},
		{"approved Pat", []string{"Pat~так", "Col>* так"}},
		{"approved Pat", []string{"Pat~так", "Newbie>* ні"}},
		// Doubt holds, and a plain yes confirms.
		{"held Pat", []string{"Pat~так", "Col>: Помилка в статті «Наука», я вже виправив"}},
		{"held Pat", []string{"Pat~так", "Pat>Стоп! Я помилився, не застосовуйте"}},
		{"held Pat", []string{"Pat~так", "Pat~Стоп! Я помилився, не застосовуйте"}},
		{"held Pat", []string{"Pat~так", "Col>: хм", "Col>: Згоден"}},
		{"held Pat", []string{"Pat~так", "Col>: <!-- не чіпайте -->"}},
		{"held Pat", []string{"Pat~так", "Col=<tr><td colspan→Не поспішайте\n<tr><td colspan"}},
		{"held Pat", []string{"Pat~так", "Col=__NOTOC__→Вельмар — це не річка\n__NOTOC__"}},
		{"held Pat", []string{"Pat~так", "Col>== Зауваження ==\nце не та річка"}},
		{"held Pat", []string{"Pat~так", "Col=__NOTOC__→вельмар не чіпайте\n__NOTOC__"}},
		// A link or a "yes" among other words approves nothing.
		{"open", []string{"Pat~так\n: але не в Місті"}},
		{"rejected Pat можливі варіанти:", []string{"Pat~ні, можливі варіанти:\n* [[:en:A]]\n* [[:en:B]]"}},
		{"rejected Pat варіанти:", []string{"Pat~ні, варіанти:", "!", "Pat>* [[:en:A]]"}},
		{"open", []string{"Pat>* [[:en:A]]\n* [[:en:B]]"}},
		{"open", []string{"Pat>* Треба перевірити\n* https://en.wikipedia.org/wiki/Velmar_1"}},
		{"rejected Pat [[:en:Other]]", []string{"Pat~ні", "Pat=@ ні→@ ні, [[:en:Other]]"}},
		{"approved Pat without Міст", []string{"Pat=[[:Міст]]→[[:Міст]] ❌", "!", "Pat~так"}},
		// Agreement after an objection may be with the objection.
		{"held Pat", []string{"Pat~так", "Col>: Стоп, це корабель!", "Admin>* Згоден"}},
		{"held Pat", []string{"Pat~так", "Col>: Стоп, це корабель!", "Admin>* Так, згоден"}},
		{"held Pat", []string{"Pat~так", "Col>: Стоп", "!", "Newbie=\n: Стоп→", "!", "Admin>* так"}},
		{"open", []string{"Pat~Це інший Вельмар", "Col>* +1"}},
		{"approved Admin", []string{"Pat~так", "Col>: Стоп, це корабель!", "Admin>* схвалюю"}},
		{"open", []string{"Pat~ні це інший", "Col>* так"}},
		{"rejected Pat Це інший", []string{"Pat~{{Проти}} Це інший", "Col>* Підтримую"}},
		{"rejected Pat different person", []string{"Pat~'''Oppose''' different person"}},
		{"approved Col", []string{"Pat~так", "Col>: хм", "Col>* так"}},
		{"held Pat", []string{"Pat~так", "Col>: ні, це не те", "Pat>* так"}},
		{"approved Col", []string{"Pat~так", "Col>: ні, це не те", "Col>* так"}},
		{"open", []string{"Col>: ні", "Pat~так"}},
		// Stopping is easy.
		{"rejected Col це не те", []string{"Pat~Так", "run", "Col~ні, це не те"}},
		{"rejected Admin", []string{"Pat~так", "Newbie=Імовірність→Дурня\nІмовірність", "Admin>* ні"}},
		{"rejected Admin", []string{"Pat~так", "run", "Newbie=[[:en:Velmar 1]]→[[:en:Poo]]", "Admin>* ні"}},
		{"rejected Admin", []string{"Newbie=id=\"rlb-1\"→id=\"rlb-2\"", "Admin~ні"}},
		{"rejected Admin", []string{"Newbie==== [[:Вельмар]]→", "Admin~ні"}},
		{"rejected Admin", []string{"Pat~так", "Admin=@ так→@ ні"}},
		{"held Pat", []string{"Pat~так", "Col=@ так→@"}},
		{"held Pat", []string{"Pat~так", "Col<"}},
		// Taking back.
		{"open", []string{"Pat~ні", "Pat~скасувати"}},
		{"open", []string{"Pat~ні", "Pat=@ ні→@"}},
		{"open", []string{"Pat~так", "Pat=@ так→@"}},
		{"open", []string{"Pat~так", "Pat=@ так→@ <s>так</s>"}},
		{"open", []string{"Pat~так", "Pat<"}},
		{"open", []string{"Pat~ні", "Col>* скасувати"}},
		{"rejected Pat", []string{"Pat~ні", "Col=@ ні→@"}},
		{"rejected Pat", []string{"Pat~ні", "Col>* ні", "Col>* скасувати"}},
		{"rejected Col", []string{"Pat~так", "Col>* ні", "Pat>* скасовую"}},
		{"open", []string{"Pat~так", "Col>* ні", "Pat>* скасовую", "Pat>* скасувати"}},
		{"approved Pat", []string{"Pat~так", "Col>* ні", "Pat>* скасувати\n* так"}},
		{"approved Col", []string{"Pat~ні", "Col>* скасувати\n* так"}},
		{"approved Pat", []string{"Pat~ні", "Pat=@ ні→@ так"}},
		{"approved Pat", []string{"Pat~так", "Pat=@ так→@ ні", "Pat=@ ні→@ так"}},
		{"rejected Pat", []string{"Pat~ні", "Pat=@ ні→@ так", "Pat=@ так→@ ні"}},
		{"approved Col", []string{"Pat~так", "Pat=@ так→@", "Col~так"}},
		{"rejected Pat корабель", []string{"Pat~ні", "Pat=@ ні→@ ні, корабель"}},
		{"rejected Pat", []string{"Pat~ні", "Pat=@ ні→@ це ж корабель"}},
		{"approved Pat", []string{"Pat=* @→так"}},
		{"approved Pat", []string{"Pat='''Рішення:'''→'''Рішення: так'''"}},
		// Corrections.
		{"approved Pat Other", []string{"Pat~так", "Pat>* [[:en:Other]]"}},
		{"held Col Other", []string{"Pat~так", "Col>* [[:en:Other]]"}},
		{"approved Admin Other", []string{"Pat~так", "Col>* [[:en:Other]]", "run", "Admin~так"}},
		{"approved Pat Velmar River", []string{"Pat=[[:en:Velmar 1]]→[[:en:Velmar River]]", "!", "Pat~так"}},
		{"approved Pat without Міст", []string{"Pat=[[:Міст]] · →", "Pat~так"}},
		{"approved Pat without Міст", []string{"Pat=[[:Міст]]→<s>[[:Міст]]</s>", "Pat~так"}},
		{"approved Pat without Міст", []string{"Pat=[[:Міст]]→<!-- [[:Міст]] -->", "Pat~так"}},
		{"approved Pat without Міст", []string{"Col~ні", "Pat=[[:Міст]] · →", "!", "Pat>* скасувати\n* так"}},
		{"open without Міст", []string{"Pat=[[:Міст]] · →", "Pat~так", "Col>* скасувати"}},
		{"held Pat without Міст without Берег", []string{"Pat=[[:Міст]] · →", "Pat~так", "Col=[[:Берег]]→"}},
		{"held Pat without Міст", []string{"Pat~так", "Col=[[:Міст]] · →"}},
		// Nobody can have a trusted editor's edit approve for them.
		{"approved Pat", []string{"Newbie~так", "Pat>* так"}},
		{"approved Pat", []string{"Newbie~так", "!", "Pat~" + strings.TrimSpace(signature)}},
		{"open", []string{"Newbie~так", "!", "Pat=@ так→@ '''Так.'''"}},
		{"open", []string{"Newbie~так", "Pat~{{непідписано|Newbie}}"}},
		{"open", []string{"Newbie~<!-- так -->", "!", "Pat=<!-- так -->→так"}},
		{"open", []string{"Newbie~<s>так</s>", "!", "Pat=<s>так</s>→так"}},
		{"open", []string{"Newbie>: так", "!", "Pat=\n: так→\n* так"}},
		{"open", []string{"Newbie>== а ==\n* так", "!", "Pat=== а ==\n→"}},
		{"open", []string{"Newbie~так", "!", "Newbie=@ так→@", "!", "Pat<"}},
		{"open", []string{"Newbie~так", "!", "Newbie=@ так→@", "!", "Pat~так"}},
		{"open", []string{"Newbie~так", "!", "run", "Pat<"}},
		{"open", []string{"Newbie=[[:en:Velmar 1]]→[[:en:Poo]]", "!", "Pat~так"}},
		{"open", []string{"Newbie=Імовірність→Точно", "!", "Pat~так"}},
		{"open", []string{"Newbie=<!--1-->→<!--1--> так" + strings.Repeat("\n* бу", 200), "!", "Pat=" + strings.Repeat("\n* бу", 200) + "→"}},
		{"rejected Pat", []string{"Newbie~так", "!", "Pat=@ так→@ <s>так</s> ні"}},
		// Vandalism costs nothing, unless it stays and offers something else.
		{"approved Pat", []string{"Pat~так", "Newbie=[[:en:Velmar 1]]→[[:en:Poo]]", "!", "Admin<"}},
		{"approved Pat", []string{"Pat~так", "Newbie=@ так→@", "!", "Admin<"}},
		{"approved Pat", []string{"Pat~так", "Newbie>* ні", "!", "Admin<"}},
		{"approved Pat", []string{"Pat~так", "Newbie~бу", "!", "Admin<"}},
		{"approved Pat", []string{"Newbie>бу", "!", "Pat~так"}},
		{"rejected Pat", []string{"Pat~ні", "Newbie=@ ні→@ так"}},
		{"held Pat", []string{"Pat~так", "Newbie=[[:en:Velmar 1]]→[[:en:Poo]]"}},
	} {
		// The bot may run between any two actions but those joined by "!", and the outcome is the same.
		for _, runs := range []bool{false, true} {
			var actions []string
			for i, action := range c.actions {
				if action == "!" {
					continue
				}
				// After a run, the wiki's undo would undo the bot, and a row shows less evidence.
				next := append(slices.Clone(c.actions[i+1:]), "")[0]
				actions = append(actions, action)
				if runs && next != "!" && !strings.HasSuffix(next, "<") && !strings.Contains(next, "Імовірність") {
					actions = append(actions, "run")
				}
			}
			h := newHistory()
			if h.play(actions...); h.outcome() != c.want {
				t.Errorf("%.200q: %s, want %s", actions, h.outcome(), c.want)
			}
		}
	}
}

func TestNothingTypedVanishes(t *testing.T) {
	h := newHistory()
	h.play("Pat~так", "Col>: а це [[точно]] він?"+strings.ReplaceAll(signature, "Pat", "Col"), "Newbie>* мені здається, ні",
		"Admin=<tr><td colspan→усередині рядка\n<tr><td colspan", "Admin=__NOTOC__→== Інше ==\n[[Ар]] → [[:en:Ar]]\n__NOTOC__",
		"Newbie=: а це [[точно]] він?→")
	for range 3 {
		h.redraw()
		for _, words := range []string{"а це &#91;&#91;точно&#93;&#93; він?", "мені здається, ні", "усередині рядка", "Ar&#93;&#93;", "Призупинено"} {
			if strings.Count(h.text, words) == 0 {
				t.Fatalf("no %q in\n%s", words, h.text)
			}
		}
	}
	// A trusted editor clears junk away for good, and a flood stays bounded.
	at := strings.Index(h.text, `: <span class="rlb-by">Newbie`)
	h.change("Pat", h.text[at:at+strings.Index(h.text[at:], "\n")], "")
	if h.redraw(); strings.Contains(h.text, "мені здається") {
		t.Errorf("erased junk came back:\n%s", h.text)
	}
	for i := range 30 {
		h.reply("Newbie", ": "+strings.Repeat("бу", 2000+i))
		h.redraw()
	}
	if len(h.text) > 20_000 || !strings.Contains(h.text, "точно") {
		t.Errorf("a flood left %d bytes", len(h.text))
	}
}

func TestGapHolds(t *testing.T) {
	h := newHistory()
	h.mark("Pat", " так")
	h.Read(Revision{ID: h.Ledger.Revision + 1, Parent: h.Ledger.Revision, Hidden: true})
	h.reply("Col", ": Згоден")
	// Neither of these has seen why it is on hold.
	if h.reply("Col", "* так"); h.outcome() != "held Pat" || h.Proposals[0].Note.Cause != proposal.Unseen {
		t.Errorf("%s, %+v", h.outcome(), h.Proposals[0].Note)
	}
	if h.play("run", "Col~так"); h.outcome() != "approved Col" {
		t.Error(h.outcome())
	}
}

func TestArchiveTakesBack(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"\n\n==", "\nскасувати Вельмар\n\n==", "open"},
		{"\n\n==", "\n* [[вельмар]]\n\n==", "open"},
		{"\n\n==", "\n[[Вельмар]] — скасувати\n\n==", "open"},
		{"</i></td></tr>", "</i> скасувати</td></tr>", "open"},
		{"</i></td></tr>", "</i></td></tr>\n* Скасувати" + signature, "open"},
		{"</i></td></tr>", "</i></td></tr>\n* так", "rejected Col село"},
		{"\n\n==", "\nскасувати Вельмар, це таки річка\n\n==", "open"},
		{"\n\n==", "\nскасувати [[Інша]], [[Вельмар]]\n\n==", "open"},
		{"\n\n==", "\nЧому відхилили [[Вельмар]]?\n\n==", "rejected Col село"},
		{"\n\n==", "\nНе скасовуйте [[Вельмар]], там усе правильно\n\n==", "rejected Col село"},
		{"\n\n==", "\nдякую\n\n==", "rejected Col село"},
	} {
		h := newHistory()
		h.play("Col~ні, село")
		p := h.Proposals[0]
		p.Archive = 1
		h.Reader = Reader{Style: style, Ledger: &Ledger{}, Archive: true, Proposals: h.Proposals[:1]}
		h.Lookup = func(title string) *proposal.Proposal { return map[string]*proposal.Proposal{p.Title: p}[title] }
		h.Resume("", "")
		h.save("Bot", style.ArchivePage(h.Proposals))
		if h.change("Newbie", c.old, c.new); h.outcome() != "rejected Col село" || p.Archive != 1 || len(h.Ledger.Remarks) != 1 {
			t.Errorf("a newcomer's %q: %s, with the remarks %v", c.new, h.outcome(), h.Ledger.Remarks)
		}
		h.save("Bot", style.ArchivePage(h.Proposals))
		if h.change("Pat", c.old, c.new); h.outcome() != c.want {
			t.Errorf("%q: %s, want %s", c.new, h.outcome(), c.want)
		}
	}
}

func TestArchiveTakesBackItsOwnRow(t *testing.T) {
	for _, title := range []string{"Вельмар", "Готель «Україна»", "«Динамо» (Київ)", "Джон Сміт мол."} {
		h := newHistory()
		h.play("Col~ні")
		p := h.Proposals[0]
		p.Title, p.Archive = title, 1
		newer := &proposal.Proposal{ID: 9, Title: title, Kind: proposal.Upkeep, Status: proposal.Open}
		h.Reader = Reader{Style: style, Ledger: &Ledger{}, Archive: true, Proposals: h.Proposals[:1]}
		h.Lookup = func(asked string) *proposal.Proposal { return map[string]*proposal.Proposal{title: newer}[asked] }
		h.Resume("", "")
		h.save("Bot", style.ArchivePage(h.Proposals))
		if h.change("Pat", "\n\n==", "\nскасувати "+title+"\n\n=="); h.outcome() != "open" || len(newer.Remarks) > 0 {
			t.Errorf("%s: %s, and the newer row has %v", title, h.outcome(), newer.Remarks)
		}
	}
}

func TestRecoverReadsBackWhatWasDrawn(t *testing.T) {
	for _, actions := range [][]string{
		nil, {"Pat~так"}, {"Pat~ні, це <село> & [[ще]]", "Col>* ні"}, {"Pat~[[:en:Other]]", "Col>: хм"}, {"Pat=[[:Міст]] · →", "Pat~так"},
	} {
		h := newHistory()
		h.play(append(actions, "run")...)
		want, drawn := h.outcome(), h.text
		h.Proposals = style.Recover(drawn, false)
		slices.SortFunc(h.Proposals, func(a, b *proposal.Proposal) int { return int(a.ID - b.ID) })
		h.Resume(drawn, drawn)
		if h.outcome() != want {
			t.Errorf("%q: %s, want %s", actions, h.outcome(), want)
		}
		if again := style.Page(h.Proposals); len(actions) < 2 && again != drawn {
			t.Errorf("%q is drawn differently:\n%s\n%s", actions, drawn, again)
		}
	}
}

// An editor replaces a whole section by a verdict, which then ends the row above.
func TestWordsInPlaceOfARow(t *testing.T) {
	for _, words := range []string{"так", "* так", "* ні"} {
		h := newHistory()
		h.save("Pat", h.text[:strings.Index(h.text, "=== [[:Норланд]]")]+words)
		if h.outcome() != "open" || len(h.Proposals[0].Remarks) != 1 {
			t.Errorf("%q: %s, with the remarks %v", words, h.outcome(), h.Proposals[0].Remarks)
		}
	}
}

func TestSeveralArticlesStruckAtOnce(t *testing.T) {
	h := newHistory()
	h.Proposals[0].Articles = append(h.Proposals[0].Articles, proposal.Article{Title: "Мол"})
	h.redraw()
	h.save("Pat", strings.NewReplacer("[[:Міст]] · [[:Берег]] · [[:Мол]]", "[[:Берег]]", label, label+" так").Replace(h.text))
	if got := h.outcome(); got != "approved Pat without Міст without Мол" {
		t.Error(got)
	}
}
