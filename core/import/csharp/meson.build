core_sources += files(
  'lm-cs-lexer.c',
  'lm-cs-parse-expression.c',
  'lm-cs-parse-file.c',
  'lm-cs-parse-statement.c',
  'lm-cs-parser.c',
)
