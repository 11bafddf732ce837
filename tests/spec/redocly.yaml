extends: [recommended-strict]
telemetry: 'off'
rules:
  info-license: 'off' # The document has no terms apart from the project's.
  no-path-trailing-slash: 'off' # The arena's clients ask for /generators/ and /solvers/.
