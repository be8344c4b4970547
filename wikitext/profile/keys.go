package profile

// Keys are the names of a template's parameters for each part of a [Call].
// The first that has a value counts.
type Keys struct{ Title, Text, Language, Foreign, Item []string }

// Keys gives those of a template, by its normalised name.
func (p *Profile) Keys(template string) Keys {
	var keys [fixed][]string
	if f := p.reader(template); f != nil {
		for _, param := range f.params {
			if param.role != fixed {
				keys[param.role] = append(keys[param.role], param.key)
			}
		}
	}
	return Keys{keys[title], keys[text], keys[language], keys[foreign], keys[item]}
}
