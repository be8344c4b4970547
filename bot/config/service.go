package config

// ServiceSections are the parts of the file for the wanted lists and the web service.
type ServiceSections struct{}

func defaultServiceSections() ServiceSections { return ServiceSections{} }

func (s *ServiceSections) paths() []*string { return nil }

func (s *ServiceSections) check(*problems) {}
