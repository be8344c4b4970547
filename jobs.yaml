# Put your tool's name in place of NAME, then: toolforge jobs load jobs.yaml
- name: nightly
  image: tool-NAME/tool-NAME:latest
  command: nightly # an entry of the Procfile
  schedule: "17 2 * * *" # UTC; any hour will do
  mem: 4Gi
  cpu: "2"
  mount: all # the dumps, and the tool's home with config.toml
  timeout: 43200 # seconds; the next night goes on where this one was stopped
  emails: onfailure

# Only with apply.enabled, once the wiki has approved the bot to edit articles.
# It shares the store with the job above, so it starts after that one's timeout.
# - name: approved
#   image: tool-NAME/tool-NAME:latest
#   command: approved
#   schedule: "17 15 * * *"
#   mount: all
#   timeout: 21600
#   emails: onfailure
