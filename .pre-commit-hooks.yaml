- id: cardengine-check
  name: cardengine check
  description: Check every ruleset whenever one changes, because others may extend it.
  language: python
  entry: cardengine check
  args: [rulesets]
  types: [yaml]
  pass_filenames: false
