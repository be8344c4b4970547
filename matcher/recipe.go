package matcher

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// A recipe is all that a model was made from, apart from the index and the XML
// dump. The model's file holds it, so that one which is damaged or of another
// version is trained again as it was.
type recipe struct {
	Method   Method
	Without  features.Family
	Dumps    string
	Template profile.Spec
	// Facts are the dictionary and the editors' verdicts.
	Facts []knowledge.Fact
}

const recipeSection = "recipe"

func (m *Matcher) recipeOf(o TrainOptions) (recipe, error) {
	facts, err := readDictionary(o.Dictionary, m.Index.Source.Wiki, m.Index.Target.Wiki)
	for _, v := range o.Verdicts {
		f := knowledge.Fact{Title: v.Title, Match: v.Match, Origin: knowledge.Rejected}
		if v.Right {
			f.Origin = knowledge.Editors
		}
		facts = append(facts, f)
	}
	return recipe{Method: o.Method, Without: o.Without, Dumps: o.Dumps, Template: o.Template, Facts: facts}, err
}

func readRecipe(path string) (r recipe, err error) {
	if datadir.Peek(path, recipeSection, &r) == nil {
		return r, nil
	}
	// The rest of the model tells nearly as much, if that is sound.
	f, err := datadir.Open(path, "")
	if err != nil {
		return r, err
	}
	defer f.Close()
	if err := f.Verify(context.Background()); err != nil {
		return r, err
	}
	f.JSON("numbers", &[]any{&r.Method})
	known := knowledge.Base{Text: f.Bytes("known.text"), Starts: datadir.Slice[uint32](f, "known.starts")}
	r.Facts = known.Facts()
	return r, f.Err()
}
