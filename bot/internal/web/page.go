package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
)

var (
	//go:embed static
	static embed.FS
	//go:embed page.html
	pageTemplate string
)

// settings are what the page's script is told.
type settings struct {
	Messages map[string]string `json:"messages"`
	Source   string            `json:"source"` // the address of its index.php
	Target   string            `json:"target"`
}

// addPage serves the page for people, its files and the API's description.
func (s *Service) addPage(routes *http.ServeMux) error {
	t, err := template.New("page").Funcs(template.FuncMap{
		"say": func(key string) string { return s.words.Text(key, s.words.InTarget()) },
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	messages := s.words.Section("web-")
	for key, text := range s.words.Section("wanted-") {
		messages["wanted-"+key] = text
	}
	messages["in-target"] = s.words.InTarget()
	var page bytes.Buffer
	err = t.Execute(&page, map[string]any{
		"Language": s.config.Language(),
		"Settings": settings{messages, s.config.Source.IndexURL(), s.config.Target.IndexURL()},
	})
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Write(page.Bytes())
	})
	routes.Handle("GET /static/{file}", http.FileServerFS(static))
	routes.HandleFunc("GET /api/v1/openapi.json", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, static, "static/openapi.json")
	})
	return err
}
